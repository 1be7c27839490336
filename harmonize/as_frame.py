"""A harmonized table as a program wants it: dates as dates, and geometry as WKT."""

import json
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from harmonize.rows import UNMAPPED
from tabular.frames import columns_of


def typed_frame(path: Path) -> pl.DataFrame:
    """Reads a Parquet file that a run wrote."""
    columns = columns_of(_read(path))
    with path.open("rb") as file:
        geo = pl.read_parquet_metadata(file).get("geo")
    if geo:
        from tabular.geometry import as_wkt

        name = json.loads(geo)["primary_column"]
        columns[name] = as_wkt(columns[name])
    return pl.DataFrame(columns)


def _read(path: Path) -> pl.DataFrame:
    return pl.read_parquet(path, glob=False, hive_partitioning=False)


def unchanged_columns(frame: pl.DataFrame, carried: Sequence[str], source: Path) -> dict[str, str]:
    """The `carried` columns that equal one of the source's, row for row, each with its name there."""
    given, made = _read(source).to_dict(), frame.to_dict()
    unchanged: dict[str, str] = {}
    for name in carried:
        for original in (name, name.removesuffix(UNMAPPED)):
            if name in made and original in given and made[name].equals(given[original]):
                unchanged.setdefault(name, original)
    return unchanged
