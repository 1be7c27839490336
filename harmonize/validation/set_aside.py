"""The file of invalid rows."""

import shutil
from pathlib import Path
from typing import IO

import polars as pl

from tabular.csv_rows import CsvRows
from tabular.frames import as_full_text
from tabular.target import Target, with_wkt

_OWN_COLUMNS = ("invalid_row", "invalid_because")


class SetAside:
    """A CSV file with each row's place in its table, what is wrong with it, and then its converted values."""

    def __init__(self, scratch: IO[bytes], target: Target) -> None:
        self._scratch, self._target = scratch, target
        self._rows = CsvRows(scratch, ",", target.defuses)
        self.is_empty = True

    def add(self, batch: pl.DataFrame, numbers: pl.Series, reasons: pl.Series) -> None:
        columns = with_wkt(batch, self._target)
        if self.is_empty:
            self._rows.write_header([*_OWN_COLUMNS, *columns])
        self.is_empty = False
        cells = map(as_full_text, (numbers, reasons, *columns.values()))
        self._rows.write(pl.DataFrame({str(at): each for at, each in enumerate(cells)}))

    def save(self, path: Path) -> None:
        self._scratch.seek(0)
        with path.open("wb") as file:
            shutil.copyfileobj(self._scratch, file)
