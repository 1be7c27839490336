"""A polars frame, eager or lazy. Columns are handled as Series, since polars reads * as a pattern."""

from collections.abc import Mapping
from decimal import Decimal
from numbers import Real
from pathlib import Path

import polars as pl

from anchormatch.api.connection import Connection
from anchormatch.api.frames import Frame
from anchormatch.errors import InputError

_IS_NUMBER = "\x1fis number "  # as in tabular/source.py, which the user's process must not import


class PolarsFrame(Frame):
    form = "arrow"

    def __init__(self, frame: pl.DataFrame | pl.LazyFrame) -> None:
        self._is_lazy = isinstance(frame, pl.LazyFrame)
        self._frame = frame.collect() if isinstance(frame, pl.LazyFrame) else frame
        super().__init__(self._frame.columns)

    def _columns(self) -> dict[str, pl.Series]:
        return dict(zip(self.names, self._frame.iter_columns(), strict=True))

    def _write(self, server: Connection, path: Path) -> None:
        columns = {name: _storable(series) for name, series in self._columns().items()}
        for name, series in self._columns().items():
            if series.dtype == pl.Object:
                columns[_IS_NUMBER + name] = pl.Series([isinstance(cell, Real | Decimal) for cell in series])
        try:
            with path.open("wb") as file:
                pl.DataFrame(columns).write_parquet(file, compression="lz4")
        except pl.exceptions.PolarsError as error:
            raise InputError(f"The frame cannot be passed on as Parquet: {error}") from None

    def converted(self, exported: Path, unchanged: Mapping[str, str]) -> pl.DataFrame | pl.LazyFrame:
        own = self._columns()
        columns = read_exported(exported).to_dict() | {name: own[old] for name, old in unchanged.items()}
        frame = pl.DataFrame(columns)
        return frame.lazy() if self._is_lazy else frame


def _storable(series: pl.Series) -> pl.Series:
    if series.dtype != pl.Object:
        return series
    return pl.Series([None if cell is None else str(cell) for cell in series], dtype=pl.String)


def read_exported(path: Path) -> pl.DataFrame:
    """From its bytes, since the file is about to go."""
    return pl.read_ipc(path.read_bytes())
