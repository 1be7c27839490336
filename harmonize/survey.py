"""A look at the values before converting them, to settle units, decimal marks and the order of dates."""

from collections.abc import Iterable
from dataclasses import dataclass

import polars as pl

from tabular.frames import as_text
from tabular.source import Source

_QUICK_ROWS = 2_000
_HEAD_ROWS = 1_000
_VALUES = 400  # of each batch


@dataclass
class Survey:
    head: pl.DataFrame  # the first rows, with every column
    values: dict[str, list[str]]  # evenly spread over the rows seen
    oddities: dict[str, list[str]]  # distinct: the extremes, and what is not a plain number
    is_whole: bool

    def distinct(self, column: str) -> list[str]:
        return list(dict.fromkeys(self.values[column] + self.oddities[column]))


def survey(source: Source, columns: Iterable[str], whole: bool) -> Survey:
    """Of the first few thousand rows, which nearly always settle everything, or of all."""
    values: dict[str, list[str]] = {column: [] for column in columns}
    oddities: dict[str, list[str]] = {column: [] for column in values}
    heads, rows, is_whole = [], 0, True
    for batch in source.batches():
        if rows < _HEAD_ROWS:
            heads.append(batch.head(_HEAD_ROWS - rows))
        rows += batch.height
        for column in values:
            texts = as_text(batch.get_column(column)).drop_nulls()
            numbers = texts.cast(pl.Float64, strict=False)
            extremes = [at for at in (numbers.arg_min(), numbers.arg_max()) if at is not None]
            odd = texts.filter(numbers.is_null()).unique(maintain_order=True)
            values[column] += texts.gather_every(texts.len() // _VALUES + 1).to_list()
            oddities[column] += [texts[at] for at in extremes] + odd.gather_every(
                odd.len() // _VALUES + 1
            ).to_list()
        if rows >= _QUICK_ROWS and not whole:
            is_whole = False
            break
    distinct = {column: list(dict.fromkeys(texts)) for column, texts in oddities.items()}
    return Survey(pl.concat(heads), _thinned(values), _thinned(distinct), is_whole)


def _thinned(columns: dict[str, list[str]]) -> dict[str, list[str]]:
    return {column: texts[:: len(texts) // (4 * _VALUES) + 1] for column, texts in columns.items()}
