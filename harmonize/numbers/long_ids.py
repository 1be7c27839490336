"""Long ids that a spreadsheet took for numbers, and rounded."""

from collections.abc import Collection

import polars as pl

from harmonize.survey import Survey
from tabular.frames import are_few, as_text, cells_matching, columns_of
from tabular.long_ids import LONG_NUMBER, rounding_notes
from tabular.source import Source


def rounded_ids(source: Source, survey: Survey, quantities: Collection[str]) -> list[str]:
    """A warning for each column, other than `quantities`, whose long numbers have all lost digits."""
    columns = columns_of(survey.head)
    names = [
        name
        for name in source.columns
        if name not in quantities and (columns[name].dtype == pl.String or columns[name].dtype.is_numeric())
    ]
    texts = [as_text(columns[name]) for name in names]
    suspects: dict[int, list[str]] = {}
    if are_few(len(names) * survey.head.height, calls=4):
        suspects = {at: list(filter(None, column.to_list())) for at, column in enumerate(texts)}
    else:
        for at, text in cells_matching(texts, LONG_NUMBER).iter_rows():
            suspects.setdefault(at, []).append(text)
    return [note for at, own in suspects.items() for note in rounding_notes(source, names[at], own)]
