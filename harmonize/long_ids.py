"""Long ids that a spreadsheet took for numbers, and rounded."""

from collections.abc import Collection

import polars as pl

from harmonize.survey import Survey
from tabular.frames import as_text
from tabular.long_ids import LONG_NUMBER, rounding_notes
from tabular.source import Source


def rounded_ids(source: Source, survey: Survey, quantities: Collection[str]) -> list[str]:
    """A warning for each column, other than `quantities`, whose long numbers have all lost digits."""
    notes = []
    for name in source.columns:
        series = survey.head.get_column(name)
        if name in quantities or not (series.dtype == pl.String or series.dtype.is_numeric()):
            continue
        texts = as_text(series).drop_nulls()
        notes += rounding_notes(source, name, texts.filter(texts.str.contains(LONG_NUMBER)).to_list())
    return notes
