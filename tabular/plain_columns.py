"""Frames as plain columns, which a pandas user's process can read and write with neither polars nor Arrow.

The file is a pickle of {name: (values, missing, zone)}, and so only for a parent and its child, in a folder
of their own. `values` is a NumPy array, or a list of str, bool, int, float and None. `missing` marks the
gaps of an array of whole numbers or booleans, and `zone` is the time zone of an array of UTC times.
"""

import pickle
from collections.abc import Container
from pathlib import Path
from typing import Any

import polars as pl

from tabular.errors import InputError
from tabular.frames import as_text, typed_series

PlainColumn = tuple[Any, Any, str | None]


def read_columns(path: Path) -> pl.DataFrame:
    columns: dict[str, PlainColumn] = pickle.loads(path.read_bytes())
    return pl.DataFrame({name: _series(name, column) for name, column in columns.items()})


def _series(name: str, column: PlainColumn) -> pl.Series:
    values, missing, zone = column
    if isinstance(values, list):
        try:
            return typed_series(name, values)
        except UnicodeEncodeError:
            raise InputError(
                f"Column {name!r} holds text that was decoded wrongly. Read its file with the right encoding."
            ) from None
    series = pl.Series(name, values, nan_to_null=True)
    if missing is not None:
        series = series.set(pl.Series(missing), None)
    return series.dt.replace_time_zone("UTC").dt.convert_time_zone(zone) if zone else series


def write_columns(frame: pl.DataFrame, path: Path, left_out: Container[str]) -> None:
    """A column that is `left_out` keeps its place, as None."""
    columns = {each.name: None if each.name in left_out else _plain(each) for each in frame.iter_columns()}
    path.write_bytes(pickle.dumps(columns, pickle.HIGHEST_PROTOCOL))


def _plain(series: pl.Series) -> PlainColumn:
    dtype = series.dtype
    if dtype.is_integer() or dtype == pl.Boolean:
        missing = series.is_null().to_numpy() if series.has_nulls() else None
        return series.fill_null(strategy="zero").to_numpy(), missing, None
    if isinstance(dtype, pl.Datetime):
        return series.to_numpy(), None, dtype.time_zone
    if dtype.is_float() or dtype in (pl.Date, pl.Duration):
        return series.to_numpy(), None, None
    return as_text(series).to_list(), None, None
