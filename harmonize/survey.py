"""A look at the values before converting them, to settle units, decimal marks and the order of dates."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl

from harmonize.converter import only
from tabular.cells import FILLERS
from tabular.frames import as_text, column_of
from tabular.real_numbers import figures_of
from tabular.source import Source

_QUICK_ROWS = 2_000
_HEAD_ROWS = 1_000
_DISTINCT = 400  # texts kept of a column's plain numbers, and as many of its other cells
_VALUES = 400
_FILLERS = sorted(map(float, FILLERS))


@dataclass
class Survey:
    """But for `head`, it is the same whatever the order of the rows that were seen."""

    head: pl.DataFrame  # the first rows, with every column
    values: dict[str, list[str]]  # a sample, in which a common text is common
    oddities: dict[str, list[str]]  # distinct: the extremes, and what the sample may have missed
    is_whole: bool
    rows: int

    def distinct(self, column: str) -> list[str]:
        return list(dict.fromkeys(self.values[column] + self.oddities[column]))


class _Tally:
    """The counts of the texts that have the lowest hashes: a fair sample that ignores the rows' order."""

    def __init__(self) -> None:
        self.counts = pl.DataFrame(schema={"text": pl.String, "hash": pl.UInt64, "count": pl.Int64})
        self.cells = 0

    def add(self, texts: pl.Series) -> None:
        self.cells += texts.len()
        if texts.is_empty():
            return
        hashes = texts.hash()
        is_full = self.counts.height == _DISTINCT
        highest = self.counts["hash"][-1] if is_full else hashes.unique().bottom_k(_DISTINCT).max()
        found = pl.DataFrame({"text": texts, "hash": hashes}).filter(hashes <= highest)
        counted = found.group_by("hash").agg(pl.first("text"), count=pl.len().cast(pl.Int64))
        both = pl.concat([self.counts, counted.select(self.counts.columns)])
        summed = both.group_by("text", "hash").agg(pl.sum("count"))
        self.counts = summed.sort("hash").head(_DISTINCT)

    def sample(self, size: int) -> list[str]:
        """`size` texts, each as often as its share of the counts."""
        ends = np.cumsum(self.counts["count"].to_numpy())
        if not size or not len(ends):
            return []
        places = np.searchsorted(ends, (np.arange(size) + 0.5) * ends[-1] / size)
        return self.counts["text"].gather(places).to_list()


class _Column:
    def __init__(self) -> None:
        self._numbers, self._others = _Tally(), _Tally()
        self._extremes = pl.Series(dtype=pl.String)

    def add(self, series: pl.Series) -> None:
        texts = as_text(series).drop_nulls()
        numbers = texts.cast(pl.Float64, strict=False)
        self._numbers.add(texts.filter(numbers.is_not_null()))
        self._others.add(texts.filter(numbers.is_null()))
        self._extremes = _extremes(pl.concat([self._extremes, _extremes(texts, numbers)]))

    def values(self) -> list[str]:
        tallies = (self._numbers, self._others)
        share = min(1, _VALUES / max(1, sum(tally.cells for tally in tallies)))
        return [text for tally in tallies for text in tally.sample(round(tally.cells * share))]

    def oddities(self) -> list[str]:
        texts = [*self._extremes, *self._others.counts["text"], *self._numbers.counts["text"]]
        return list(dict.fromkeys(texts))


def _extremes(texts: pl.Series, numbers: pl.Series | None = None) -> pl.Series:
    """The least and the greatest, with fillers and without: those are judged by how far the rest reach."""
    numbers = texts.cast(pl.Float64) if numbers is None else numbers
    real = only(numbers, ~numbers.is_in(_FILLERS))
    places = [at for each in (numbers, real) for at in (each.arg_min(), each.arg_max()) if at is not None]
    return texts.gather(places).rename("")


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
        for name, column in seen.items():
            column.add(figures_of(batch, name) if name in numeric else column_of(batch, name))
        if rows >= _QUICK_ROWS and not whole:
            is_whole = False
            break
    values = {name: column.values() for name, column in seen.items()}
    oddities = {name: column.oddities() for name, column in seen.items()}
    return Survey(pl.concat(heads), values, oddities, is_whole, rows)
