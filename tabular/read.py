"""A whole table in memory, every cell as text."""

from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from tabular.text import read_text


class Contents(NamedTuple):
    frame: pl.DataFrame
    geometry: Any  # an array of shapely geometries, or None
    crs: str | None  # as pyproj.CRS takes it


def read_table(
    path: Path, *, sheet: str | None = None, encoding: str | None = None, crs: str | None = None
) -> Contents:
    suffix = path.suffix.lower()
    if suffix in (".geojson", ".shp", ".gpkg"):
        import pyogrio.raw
        import shapely

        meta, _, wkb, fields = pyogrio.raw.read(path, layer=sheet, encoding=encoding)
        series = [pl.Series(n, list(f) if f.dtype == object else f, nan_to_null=True)
                  for n, f in zip(meta["fields"], fields, strict=True)]  # fmt: skip
        frame = pl.DataFrame(series).cast(pl.String)
        return Contents(frame, None if wkb is None else shapely.from_wkb(wkb), crs or meta["crs"])
    if suffix == ".parquet":
        return Contents(pl.read_parquet(path).cast(pl.String), None, crs)
    if suffix == ".xlsx":
        return Contents(pl.read_excel(path, sheet_name=sheet, infer_schema_length=0), None, crs)
    text = read_text(path, encoding)
    separator = max(",;\t", key=text[:4096].count)
    return Contents(pl.read_csv(text.encode(), separator=separator, infer_schema=False), None, crs)
