"""A harmonized table as a program wants it: dates as dates, and geometry as WKT."""

import json
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from harmonize.rows import UNMAPPED
from retrieval.standards.model import Entity
from tabular.frames import columns_of

_DAY = "%Y-%m-%d"
_MOMENT = f"{_DAY}T%H:%M:%S%.f"
_DAY_LENGTH = len("2024-01-02")


def typed_frame(path: Path, entity: Entity) -> pl.DataFrame:
    """Reads a Parquet file that a run wrote for `entity`."""
    columns = columns_of(_read(path))
    for name, attribute in entity.by_path.items():
        if attribute.kind in ("date", "datetime") and name in columns and columns[name].dtype == pl.String:
            columns[name] = _as_dates(columns[name], with_time=attribute.kind == "datetime")
    with path.open("rb") as file:
        geo = pl.read_parquet_metadata(file).get("geo")
    if geo:
        from tabular.geometry import as_wkt

        name = json.loads(geo)["primary_column"]
        columns[name] = as_wkt(columns[name])
    return pl.DataFrame(columns)


def _read(path: Path) -> pl.DataFrame:
    return pl.read_parquet(path, glob=False, hive_partitioning=False)


def _as_dates(texts: pl.Series, with_time: bool) -> pl.Series:
    """Dates, times, or times in UTC: the first that holds every ISO text without adding to it or losing any.

    A column with bare years or months, or with a zone on only some times, stays text.
    """
    is_day = texts.str.len_bytes() == _DAY_LENGTH
    if is_day.all() and not with_time:
        dates = texts.str.to_date(_DAY, strict=False)
    elif texts.str.contains(r"T.*[Z+-]").any():
        dates = texts.str.to_datetime(f"{_MOMENT}%#z", time_unit="us", time_zone="UTC", strict=False)
    else:
        moments = (texts + "T00:00:00").zip_with(is_day, texts)
        dates = moments.str.to_datetime(_MOMENT, time_unit="us", strict=False)
    return dates if dates.null_count() == texts.null_count() else texts


def unchanged_columns(frame: pl.DataFrame, carried: Sequence[str], source: Path) -> dict[str, str]:
    """The `carried` columns that equal one of the source's, row for row, each with its name there."""
    given, made = _read(source).to_dict(), frame.to_dict()
    unchanged: dict[str, str] = {}
    for name in carried:
        for original in (name, name.removesuffix(UNMAPPED)):
            if name in made and original in given and made[name].equals(given[original]):
                unchanged.setdefault(name, original)
    return unchanged
