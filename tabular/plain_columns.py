"""Frames as plain columns, which a pandas user's process can read and write with neither polars nor Arrow.

The file is a pickle of {name: (values, missing, zone)}, and so only for a parent and its child, in a folder
of their own. `values` is a NumPy array, or a list of str, bool, int, float, Decimal and None. `missing` marks
the gaps of an array of whole numbers or booleans, and `zone` is the time zone of an array of UTC times.
"""

import pickle
from collections.abc import Container
from pathlib import Path
from typing import Any

import polars as pl

from tabular.errors import InputError
from tabular.frames import as_text, columns_of, typed_columns

PlainColumn = tuple[Any, Any, str | None]


def read_columns(path: Path) -> pl.DataFrame:
    columns: dict[str, PlainColumn] = pickle.loads(path.read_bytes())
    typed: dict[str, pl.Series] = {}
    for name, column in columns.items():
        typed |= _from_cells(name, column[0]) if isinstance(column[0], list) else {name: _from_array(column)}
    return pl.DataFrame(typed)


def _from_cells(name: str, cells: list[Any]) -> dict[str, pl.Series]:
    try:
        return typed_columns(name, cells)
    except UnicodeEncodeError:
        raise InputError(
            f"Column {name!r} holds text that was decoded wrongly. Read its file with the right encoding."
        ) from None


def _from_array(column: PlainColumn) -> pl.Series:
    values, missing, zone = column
    series = pl.Series(values, nan_to_null=True)
    if missing is not None:
        series = series.set(pl.Series(missing), None)
    return series.dt.replace_time_zone("UTC").dt.convert_time_zone(zone) if zone else series


def write_columns(frame: pl.DataFrame, path: Path, left_out: Container[str]) -> None:
    """A column that is `left_out` keeps its place, as None."""
    columns = {name: None if name in left_out else _plain(each) for name, each in columns_of(frame).items()}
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
