"""Writes batches of rows as CSV, Excel, Parquet, GeoJSON or GeoPackage."""

import json
import re
import shutil
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import polars as pl

from tabular.csv_rows import CsvRows
from tabular.errors import InputError
from tabular.frames import as_full_text, columns_of
from tabular.header import unique_names
from tabular.source import CRS_SUFFIX, GEOMETRY, GEOMETRY_NAME
from tabular.withheld import shown

_EXCEL_ROWS = 1_048_576
_EXCEL_CHARACTERS = 32_767
_EXCEL_DIGITS = 15
# Text that Excel shows unchanged as a number. 007, 1.10, 1e5, 0.00001 and ids of 12 digits are not.
_PLAIN_NUMBER = r"^(?:0|-?0\.0{0,3}[1-9](?:[0-9]*[1-9])?|-?[1-9][0-9]{0,10}(?:\.[0-9]*[1-9])?)$"
_DIGITS = r"^-?[0-9]+(?:\.[0-9]+)?$"


class Target(NamedTuple):
    path: Path
    crs: str | None = None
    geometry: str = GEOMETRY_NAME  # the name for the batches' GEOMETRY column
    texts: frozenset[str] = frozenset()  # columns that stay text even where they look like numbers
    measures: frozenset[str] = frozenset()  # columns in which 1.0 is as good as 1, and quicker to write
    defuses: bool = True  # whether a CSV cell that a spreadsheet would evaluate gets an apostrophe
    note_apostrophes: Callable[[int], None] = lambda count: None


Batches = Iterator[pl.DataFrame]


def writer_for(path: Path) -> Callable[[Batches, Target], None]:
    """A writer takes one batch at least, all of one schema."""
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"Cannot write {path.name}. End the output's name with one of {' '.join(_WRITERS)}.")
    return _WRITERS[path.suffix.lower()]


def needs_geometry(path: Path) -> bool:
    return path.suffix.lower() in (".geojson", ".gpkg")


def _flat(batch: pl.DataFrame, target: Target) -> dict[str, pl.Series]:
    """With geometry as WKT, and its CRS beside it."""
    columns = columns_of(batch)
    if GEOMETRY in columns:
        from tabular.geometry import as_wkt

        columns[target.geometry] = as_wkt(columns.pop(GEOMETRY))
        if target.crs:
            columns[target.geometry + CRS_SUFFIX] = pl.repeat(target.crs, batch.height, eager=True)
    return columns


def _simple(series: pl.Series) -> pl.Series:
    """Numbers and booleans as they are, and everything else as text."""
    dtype = series.dtype
    if dtype == pl.Float64:
        return series.set(~series.is_finite().fill_null(True), None)
    return series if dtype.is_signed_integer() or dtype == pl.Boolean else as_full_text(series)


def _one_ahead(batches: Batches) -> Iterator[pl.DataFrame]:
    """The next batch is read and converted while this one is written."""
    remaining = iter(batches)
    context = copy_context()  # the call's, which says whether its messages may quote cells
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(context.run, lambda: next(remaining, None))
        while (batch := coming.result()) is not None:
            coming = reader.submit(context.run, lambda: next(remaining, None))
            yield batch


def _write_delimited(batches: Batches, target: Target) -> None:
    with target.path.open("wb") as file, ThreadPoolExecutor(1) as behind:
        rows = CsvRows(file, "\t" if target.path.suffix.lower() == ".tsv" else ",", target.defuses)
        writing = None
        for batch in _one_ahead(batches):
            columns = _flat(batch, target)
            if writing is None:
                rows.write_header(list(columns))
            else:
                writing.result()
            cells = (
                each if name in target.measures else as_full_text(each) for name, each in columns.items()
            )
            frame = pl.DataFrame({str(at): each for at, each in enumerate(cells)})
            writing = behind.submit(rows.write, frame)
        if writing:
            writing.result()
    target.note_apostrophes(rows.apostrophes)


def _write_excel(batches: Batches, target: Target) -> None:
    import xlsxwriter

    with TemporaryDirectory() as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        with target.path.open("wb") as file, xlsxwriter.Workbook(file, options) as book:
            sheet = book.add_worksheet()
            sheet.freeze_panes(1, 0)
            writers = {str: sheet.write_string, bool: sheet.write_boolean}
            row = 0
            for batch in batches:
                columns = _flat(batch, target)
                if row + batch.height >= _EXCEL_ROWS + bool(row):
                    raise InputError(f"A sheet holds {_EXCEL_ROWS:,} rows at most. Write CSV or Parquet.")
                cells = [_excel_cells(series, name, name in target.texts) for name, series in columns.items()]
                for values in chain([] if row else [tuple(columns)], zip(*cells, strict=True)):
                    for at, value in enumerate(values):
                        if isinstance(value, str) and value.startswith("<r>") and value.endswith("</r>"):
                            sheet.write_rich_string(row, at, "<", "r", value[2:])  # or it is taken for XML
                        elif value is not None:
                            writers.get(type(value), sheet.write_number)(row, at, value)
                    row += 1


def _excel_cells(series: pl.Series, name: str, stays_text: bool) -> list[object]:
    series = _simple(series)
    if series.dtype.is_integer() and (series.abs() >= 10**_EXCEL_DIGITS).any():
        series = series.cast(pl.String)
    if series.dtype != pl.String:
        return series.to_list()
    if (series.str.len_chars() > _EXCEL_CHARACTERS).any():
        raise InputError(f"{name} has a cell of over {_EXCEL_CHARACTERS:,} characters. Excel cannot hold it.")
    is_number = series.str.contains(_PLAIN_NUMBER) & (series.str.count_matches("[0-9]") <= _EXCEL_DIGITS)
    # Beside 007 or 1.10, which must stay as they are, 123 and 1.2 are ids or versions too.
    if stays_text or (series.str.contains(_DIGITS) & ~is_number).any():
        return series.to_list()
    pairs = zip(series.to_list(), is_number.to_list(), strict=True)
    return [float(text) if as_number else text for text, as_number in pairs]


def _with_wkb(batch: pl.DataFrame, name: str) -> dict[str, pl.Series]:
    columns = columns_of(batch)
    if GEOMETRY in columns:
        from tabular.geometry import as_wkb, shapes_of

        geometry = columns.pop(GEOMETRY)
        columns[name] = geometry if geometry.dtype == pl.Binary else as_wkb(shapes_of(geometry))
    return columns


def _write_parquet(batches: Batches, target: Target) -> None:
    # Batches are spooled because a sink pulls its rows on other threads, which would hide their errors.
    with TemporaryDirectory(dir=target.path.parent) as scratch:
        parts, metadata = [], None
        for number, batch in enumerate(batches):
            parts.append(Path(scratch, f"{number}.arrow"))
            with parts[-1].open("wb") as file:
                pl.DataFrame(_with_wkb(batch, target.geometry)).write_ipc(file, compression="lz4")
            if number == 0 and GEOMETRY in batch:
                metadata = {"geo": _geoparquet(target)}
        with target.path.open("wb") as file:
            pl.scan_ipc(parts, glob=False, hive_partitioning=False).sink_parquet(file, metadata=metadata)


def _geoparquet(target: Target) -> str:
    import pyproj

    crs = pyproj.CRS(target.crs).to_json_dict() if target.crs else None
    column: dict[str, object] = {"encoding": "WKB", "geometry_types": [], "crs": crs}
    return json.dumps(
        {"version": "1.1.0", "primary_column": target.geometry, "columns": {target.geometry: column}}
    )


def _write_geojson(batches: Batches, target: Target) -> None:
    import shapely

    from tabular.geometry import WGS84, shapes_of

    member = ""
    if target.crs and target.crs != WGS84:
        is_code = "[" not in target.crs
        name = f"urn:ogc:def:crs:{target.crs.replace(':', '::')}" if is_code else target.crs
        member = f'"crs":{json.dumps({"type": "name", "properties": {"name": name}})},'
    with target.path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(f'{{"type":"FeatureCollection",{member}"features":[')
        comma = ""
        for batch in batches:
            columns = columns_of(batch)
            geometry = columns.pop(GEOMETRY, None)
            shapes = [None] * batch.height if geometry is None else shapely.to_geojson(shapes_of(geometry))
            simple = pl.DataFrame({name: _simple(each) for name, each in columns.items()})
            properties = simple.write_ndjson().split("\n")
            for shape, row in zip(shapes, properties if columns else ["{}"] * len(shapes), strict=False):
                file.write(f'{comma}\n{{"type":"Feature","properties":{row},"geometry":{shape or "null"}}}')
                comma = ","
        file.write("\n]}\n")


def _write_geopackage(batches: Batches, target: Target) -> None:
    import pyogrio.raw

    columns = _with_wkb(pl.concat(list(batches)), GEOMETRY)
    geometry = columns.pop(GEOMETRY, None)
    # SQLite ignores the case of names, and GDAL claims two of them.
    *folded, key, shape = unique_names([*(name.lower() for name in columns), "fid", "geom"], target.path.name)
    names = [name + lower[len(name.lower()) :] for name, lower in zip(columns, folded, strict=True)]
    fields = [series if series.dtype == pl.Date else _simple(series) for series in columns.values()]
    with TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        plain = Path(scratch, "table.gpkg")  # pyogrio reads `!` and `;` in a path as syntax
        try:
            pyogrio.raw.write(
                plain,
                None if geometry is None else geometry.to_numpy(),
                [
                    (
                        each if each.dtype in (pl.String, pl.Date) else each.fill_null(strategy="zero")
                    ).to_numpy()
                    for each in fields
                ],
                names,
                field_mask=[each.is_null().to_numpy() for each in fields],
                layer=re.sub(r"^\W+|^(?=gpkg)", "t_", target.path.stem),
                driver="GPKG",
                geometry_type=None if geometry is None else _geometry_type(geometry),
                crs=target.crs,
                layer_options={"FID": key, "GEOMETRY_NAME": shape},
            )
        except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
            raise InputError(f"Cannot write {target.path.name}: {shown(error)}") from error
        shutil.move(plain, target.path)


def _geometry_type(geometry: pl.Series) -> str:
    from tabular.geometry import shapes_of

    kinds = {shape.geom_type + " Z" * shape.has_z for shape in shapes_of(geometry.drop_nulls())}
    return kinds.pop() if len(kinds) == 1 else "Unknown"


_WRITERS = {
    ".csv": _write_delimited,
    ".tsv": _write_delimited,
    ".xlsx": _write_excel,
    ".parquet": _write_parquet,
    ".geojson": _write_geojson,
    ".gpkg": _write_geopackage,
}
