"""Writes batches of rows as GeoJSON or GeoPackage."""

import re
import shutil
import warnings
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tabular.errors import InputError
from tabular.frames import as_full_text, columns_of, plain_column
from tabular.header import unique_names
from tabular.json_columns import json_members, json_objects
from tabular.source import GEOMETRY
from tabular.target import Batches, Target, with_wkb
from tabular.typed_dates import DateKind, moment_in
from tabular.withheld import shown

# GDAL counts offsets in quarters of an hour from 100, and has 0 for none.
_GDAL_UTC, _GDAL_STEP = 100, timedelta(minutes=15)


def write_geojson(batches: Batches, target: Target) -> None:
    from tabular.geojson import feature_geometries
    from tabular.geometry import WGS84, shapes_of

    with target.path.open("w", encoding="utf-8", newline="\n") as file:
        file.write('{"type":"FeatureCollection","features":[')
        comma = ""
        for batch in batches:
            columns = columns_of(batch)
            shapes = properties = pl.Series(dtype=pl.String).clear(batch.height)
            if GEOMETRY in columns:
                shapes = feature_geometries(shapes_of(columns.pop(GEOMETRY)), target.crs)
                if target.crs not in (None, WGS84):
                    target.note(f"GeoJSON is in {WGS84}, so the geometry was put into it. Columns were not.")
            if columns:
                properties = json_objects(json_members(columns, "null"))
            for shape, row in zip(shapes.fill_null("null"), properties.fill_null("{}"), strict=True):
                file.write(f'{comma}\n{{"type":"Feature","properties":{row},"geometry":{shape}}}')
                comma = ","
        file.write("\n]}\n")


def write_geopackage(batches: Batches, target: Target) -> None:
    import pyogrio.raw

    columns = with_wkb(pl.concat(list(batches)), GEOMETRY)
    geometry = columns.pop(GEOMETRY, None)
    # SQLite ignores the case of names, and GDAL claims two of them.
    *folded, key, shape = unique_names([*(name.lower() for name in columns), "fid", "geom"], target.path.name)
    names = [name + lower[len(name.lower()) :] for name, lower in zip(columns, folded, strict=True)]
    fields, masks, offsets = [], [], {}
    for name, (column, series) in zip(names, columns.items(), strict=True):
        kind = target.dates.get(column) or _own_date_kind(series)
        series = plain_column(series)
        masks.append(series.is_null().to_numpy())
        if kind and (dated := _date_field(series, kind)):
            fields.append(dated[0])
            offsets[name] = dated[1]
            continue
        if column in target.dates:
            target.note_text_dates(column)
        fields.append((series if series.dtype == pl.String else series.fill_null(strategy="zero")).to_numpy())
    with TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        plain = Path(scratch, "table.gpkg")  # pyogrio reads `!` and `;` in a path as syntax
        try:
            pyogrio.raw.write(
                plain,
                None if geometry is None else geometry.to_numpy(),
                fields,
                names,
                field_mask=masks,
                gdal_tz_offsets=offsets,
                layer=re.sub(r"^\W+|^(?=gpkg)", "t_", target.path.stem),
                driver="GPKG",
                geometry_type=None if geometry is None else _geometry_type(geometry),
                crs=target.crs,
                layer_options={"FID": key, "GEOMETRY_NAME": shape},
            )
        except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
            raise InputError(f"Cannot write {target.path.name}: {shown(error)}") from error
        shutil.move(plain, target.path)


def _own_date_kind(series: pl.Series) -> DateKind | None:
    return "date" if series.dtype == pl.Date else "datetime" if series.dtype == pl.Datetime else None


def _date_field(texts: pl.Series, kind: DateKind) -> tuple[NDArray[Any], NDArray[Any]] | None:
    """The local dates and GDAL's offsets. None if these cannot hold every text."""
    local: list[datetime | None] = []
    offsets = []
    for text in as_full_text(texts).to_list():
        moment = moment_in(text) if text else None
        offset = moment.utcoffset() if moment else None
        if (text and not moment) or (offset and offset % _GDAL_STEP):
            return None
        local.append(moment and moment.replace(tzinfo=None))
        offsets.append(0 if offset is None else _GDAL_UTC + offset // _GDAL_STEP)
    moments = pl.Series(local, dtype=pl.Datetime("ms")).to_numpy()  # numpy is slow to read them
    return moments.astype("datetime64[D]" if kind == "date" else "datetime64[ms]"), np.array(offsets)


def _geometry_type(geometry: pl.Series) -> str:
    from tabular.geometry import shapes_of

    kinds = {shape.geom_type + " Z" * shape.has_z for shape in shapes_of(geometry.drop_nulls())}
    return kinds.pop() if len(kinds) == 1 else "Unknown"
