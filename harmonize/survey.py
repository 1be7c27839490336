"""A look at the values before converting them, to settle units, decimal marks and the order of dates."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tabular.cells import FILLERS
from tabular.frames import are_few, as_text, column_of, is_filled
from tabular.real_numbers import figures_of
from tabular.source import Source

_QUICK_ROWS = 2_000
_HEAD_ROWS = 1_000
_DISTINCT = 400  # texts kept of a column's plain numbers, and as many of its other cells
_VALUES = 400
_FILLERS = np.array(sorted(FILLERS))


@dataclass
class Survey:
    """But for `head`, it is the same whatever the order of the rows that were seen."""

    head: pl.DataFrame  # the first rows, with every column
    values: dict[str, list[str]]  # a sample, in which a common text is common
    oddities: dict[str, list[str]]  # distinct: the extremes, and what the sample may have missed
    is_whole: bool
    rows: int

    def batches(self, source: Source) -> Iterable[pl.DataFrame]:
        """All rows of the surveyed table. One that fits in `head` is not read again."""
        return [self.head] if self.rows == self.head.height else source.batches()

    def distinct(self, column: str) -> list[str]:
        return list(dict.fromkeys(self.values[column] + self.oddities[column]))


class _Tally:
    """The counts of the texts that have the lowest hashes: a fair sample that ignores the rows' order."""

    def __init__(self) -> None:
        self._counts: dict[tuple[int, str], int] = {}  # by hash and text, the lowest hash first
        self.cells = 0

    @property
    def texts(self) -> list[str]:
        return [text for _, text in self._counts]

    def add(self, texts: pl.Series, hashes: NDArray[np.uint64], rows: NDArray[np.intp]) -> None:
        """Counts the `rows` of a column's `texts`, which have these `hashes`."""
        self.cells += len(rows)
        if len(self._counts) == _DISTINCT:
            highest, _ = next(reversed(self._counts))
            rows = rows[hashes[rows] <= highest]
        if not len(rows):
            return
        if are_few(len(rows)):
            counts = [1] * len(rows)
        else:
            _, firsts, all_counts = np.unique(hashes[rows], return_index=True, return_counts=True)
            rows, counts = rows[firsts[:_DISTINCT]], all_counts[:_DISTINCT].tolist()
        keys = zip(hashes[rows].tolist(), map(texts.__getitem__, rows.tolist()), strict=True)
        for key, count in zip(keys, counts, strict=True):
            self._counts[key] = self._counts.get(key, 0) + count
        self._counts = dict(sorted(self._counts.items())[:_DISTINCT])

    def sample(self, size: int) -> list[str]:
        """`size` texts, each as often as its share of the counts."""
        if not size or not self._counts:
            return []
        ends, texts = list(accumulate(self._counts.values())), self.texts
        return [texts[bisect_left(ends, (at + 0.5) * ends[-1] / size)] for at in range(size)]


class _Column:
    """It works in numpy, since a folder may have thousands of short columns, and polars is slow to call."""

    def __init__(self) -> None:
        self._numbers, self._others = _Tally(), _Tally()
        self._extremes: list[tuple[float, str]] = []

    def add(self, texts: pl.Series, hashes: NDArray[np.uint64]) -> None:
        parsed = texts.cast(pl.Float64, strict=False)
        is_number = is_filled(parsed)
        if parsed.count() < texts.count():
            self._others.add(texts, hashes, (is_filled(texts) & ~is_number).nonzero()[0])
        if not parsed.count():
            return
        self._numbers.add(texts, hashes, is_number.nonzero()[0])
        numbers = parsed.to_numpy()
        extremes = [(numbers[at], texts[at]) for at in _extreme_places(numbers)]
        if self._extremes:
            both = self._extremes + extremes
            extremes = [both[at] for at in _extreme_places(np.array([number for number, _ in both]))]
        self._extremes = extremes

    def values(self) -> list[str]:
        tallies = (self._numbers, self._others)
        share = min(1, _VALUES / max(1, sum(tally.cells for tally in tallies)))
        return [text for tally in tallies for text in tally.sample(round(tally.cells * share))]

    def oddities(self) -> list[str]:
        extremes = [text for _, text in self._extremes]
        return list(dict.fromkeys(extremes + self._others.texts + self._numbers.texts))


def _extreme_places(numbers: NDArray[np.float64]) -> list[int]:
    """Of the least and the greatest, with fillers and without: those are judged by how far the rest reach."""
    present = (~np.isnan(numbers)).nonzero()[0]
    places = _ends(numbers, present)
    if FILLERS.isdisjoint(numbers[places].tolist()):
        return places
    return places + _ends(numbers, present[(numbers[present, None] != _FILLERS).all(axis=1)])


def _ends(numbers: NDArray[np.float64], rows: NDArray[np.intp]) -> list[int]:
    among = numbers[rows]
    return [int(rows[among.argmin()]), int(rows[among.argmax()])] if len(rows) else []


def _hashes(columns: Sequence[pl.Series]) -> Iterable[NDArray[np.uint64]]:
    """Short columns are hashed in one call."""
    if columns and are_few(columns[0].len()):
        cells = pl.Series("", [cell for column in columns for cell in column.to_list()], pl.String)
        return cells.hash().to_numpy().reshape(len(columns), columns[0].len())
    return (column.hash().to_numpy() for column in columns)


def survey(source: Source, columns: Iterable[str], whole: bool, numeric: Container[str]) -> Survey:
    """Of the first few thousand rows, which nearly always settle everything, or of all.

    The `numeric` columns are those that will be read as numbers.
    """
    seen = {column: _Column() for column in columns}
    heads, rows, is_whole = [], 0, True
    for batch in source.batches():
        if rows < _HEAD_ROWS:
            heads.append(batch.head(_HEAD_ROWS - rows))
        rows += batch.height
        texts = [as_text((figures_of if name in numeric else column_of)(batch, name)) for name in seen]
        for column, own, hashes in zip(seen.values(), texts, _hashes(texts), strict=True):
            column.add(own, hashes)
        if rows >= _QUICK_ROWS and not whole:
            is_whole = False
            break
    values = {name: column.values() for name, column in seen.items()}
    oddities = {name: column.oddities() for name, column in seen.items()}
    return Survey(pl.concat(heads), values, oddities, is_whole, rows)
