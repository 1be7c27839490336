"""Tells which headers belong to one series, as those of years, days or numbered meters do."""

import re

from tabular.calendar_words import month_named
from tabular.dates import DateDoubt, iso_date

FIGURE = r"\d+(?:[.,]\d+)?"


def stem_of(header: str) -> tuple[str, ...]:
    """What is left of it without its figures, or a last letter such as the A of `Meter A`."""
    return tuple(re.split(rf"{FIGURE}|(?<=[ _])[A-Z]\b", header))


def is_period(header: str) -> bool:
    """Whether it names a month or a day."""
    try:
        return bool(month_named(header)) or ("-" in (iso_date(header) or "") and not header.isdecimal())
    except DateDoubt:
        return True


def are_alike(header: str, other: str) -> bool:
    return stem_of(header) == stem_of(other) or (is_period(header) and is_period(other))
