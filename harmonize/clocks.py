"""Finds times of day that stand in a column of their own, apart from their dates."""

import polars as pl

from harmonize.wording import says
from tabular.date_grammar import is_time_of_day
from tabular.frames import as_text
from tabular.numbers import plain_spelling

_TEXTS_TRIED = 20
_BARE_TIME = r"^(?:[0-2]?\d(?:[0-5]\d){0,2}(?:\.0)?|\d\d?[.]\d\d|0[.,]\d+)$"  # 7, 1215, 12.15, a day's share


def holds_times_of_day(cells: pl.Series) -> bool:
    """Whether most of a column's cells are such times. Bare numbers are, only under a name such as `Hour`."""
    if says("no_clock", cells.name) or says("statistic", cells.name):
        return False
    texts = as_text(cells).drop_nulls().unique(maintain_order=True).head(_TEXTS_TRIED)
    times = sum(is_time_of_day(plain_spelling(text)) for text in texts)
    if says("clock", cells.name):
        times += int(texts.str.contains(_BARE_TIME).sum())
    return 2 * times > texts.len()
