"""Keeps the text of every cell that a run empties or doubts, so that none is lost."""

import shutil
from pathlib import Path
from typing import IO

import polars as pl

from harmonize.account import TEXT_SHOWN
from harmonize.converter import SENTINEL
from harmonize.report import Problem
from tabular.csv_rows import defused

PROBLEMS_SHOWN = 30
_ROWS_WAITING = 200  # one write of so many costs little more than one of a single row


class Problems:
    """Sentinels are listed in the file too, but are not counted or shown as problems."""

    def __init__(self, scratch: IO[bytes], defuses: bool) -> None:
        self._scratch, self._defuses = scratch, defuses
        self._waiting: list[pl.DataFrame] = []
        self.is_empty = True
        self.count = 0
        self.shown: list[Problem] = []

    def note(self, found: pl.DataFrame) -> None:
        """`found` has the fields of `Problem`. They may wait for a `flush`."""
        self._waiting.append(found)
        if sum(each.height for each in self._waiting) >= _ROWS_WAITING:
            self.flush()

    def flush(self) -> None:
        if not self._waiting:
            return
        found, self._waiting = pl.concat(self._waiting, how="vertical_relaxed", rechunk=True), []
        listed = defused(found)[0] if self._defuses else found
        listed.write_csv(self._scratch, include_header=self.is_empty)
        self.is_empty = False
        real = found.filter(pl.col("reason") != SENTINEL.reason)
        self.count += real.height
        for row in real.head(PROBLEMS_SHOWN - len(self.shown)).iter_rows(named=True):
            self.shown.append(Problem(**row | {"text": row["text"][:TEXT_SHOWN]}))

    def save(self, path: Path) -> None:
        self._scratch.seek(0)
        with path.open("wb") as file:
            shutil.copyfileobj(self._scratch, file)
