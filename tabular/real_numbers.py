"""Real numbers in a column that also has texts, as a sheet, JSON and a frame's objects may.

Such a column is read as text, where 1.234 could pass for a thousand. An IS_NUMBER column tells them apart.
"""

import re
from collections.abc import Sequence

import polars as pl

from tabular.frames import column_of
from tabular.header import unique_names
from tabular.source import IS_NUMBER

# A sign or a currency may stand before the digits, and a unit after them.
_LIKE_THOUSANDS = r"^(\D*[1-9]\d{0,2})\.(\d{3})(\D.*)?$"
_RESPELT = re.compile(r"(\D*[1-9]\d{0,2})(\d{3})e-3(\D.*)?")


def figures_of(batch: pl.DataFrame, name: str) -> pl.Series:
    """A column that is to be read as numbers. A real 1.234 is spelt 1234e-3, which needs no decimal mark."""
    series = column_of(batch, name)
    marks = batch.get_column(IS_NUMBER + name, default=None)  # `in` would list every column's name
    if marks is None:
        return series
    is_number = marks.alias("").fill_null(False)
    return series.str.replace(_LIKE_THOUSANDS, "${1}${2}e-3${3}").zip_with(is_number, series)


def as_written(figure: str) -> str:
    """A cell of `figures_of`, as the user knows it."""
    respelt = _RESPELT.fullmatch(figure)
    return respelt.expand(r"\1.\2\3") if respelt else figure


def unique_marked_names(names: Sequence[str], table: str) -> list[str]:
    """As `unique_names`, where each IS_NUMBER column follows the one that it is about."""
    marks = {IS_NUMBER + name for name in names}
    own = [name for name in names if name not in marks]
    renamed = dict(zip(own, unique_names(own, table), strict=True))
    renamed |= {IS_NUMBER + old: IS_NUMBER + new for old, new in renamed.items()}
    return [renamed[name] for name in names]
