"""Long ids that a spreadsheet took for numbers, and rounded."""

from collections.abc import Collection

import polars as pl

from harmonize.survey import Survey
from tabular.frames import as_text
from tabular.source import Source

_IN_FULL = r"^[1-9]\d{14}0{1,15}$"  # a sheet keeps 15 digits, and zeros stand for the rest
_AS_SAVED = r"^\d[.,]\d{1,14}[eE]\+[12]\d$"  # and it saves them to CSV as 4.11101E+18


def rounded_ids(source: Source, survey: Survey, quantities: Collection[str]) -> list[str]:
    """A warning for each column, other than `quantities`, whose long numbers have all lost digits."""
    notes = []
    for name in source.columns:
        series = survey.head.get_column(name)
        if name in quantities or not (series.dtype == pl.String or series.dtype.is_numeric()):
            continue
        texts = as_text(series).drop_nulls()
        long = texts.filter(texts.str.contains(r"^\d{16,}$"))
        was_a_number = source.separator is None and long.str.contains(_IN_FULL).all()
        rounded = long if was_a_number and long.len() else texts.filter(texts.str.contains(_AS_SAVED))
        if rounded.len():
            notes.append(
                f"{name!r} has long numbers such as {rounded[0]}. Excel rounds these to 15 digits or fewer, "
                "so if they are ids, their last digits are lost. Export them again as text."
            )
    return notes
