"""Tells which headers belong to one series, as those of years, days or numbered meters do."""

import re

from tabular.calendar_words import month_named
from tabular.dates import DateDoubt, iso_date

FIGURE = r"\d+(?:[.,]\d+)?"
_COUNTER = re.compile(rf"{FIGURE}|(?<=[ _])[A-Z]\b")
_DIGIT = re.compile(r"\d")
_WORD = re.compile(r"[^\W\d_]+")


def stem_of(header: str) -> tuple[str, ...]:
    """What is left of it without its figures, or a last letter such as the A of `Meter A`."""
    return tuple(_COUNTER.split(header))


def is_period(header: str) -> bool:
    """Whether it names a month or a day."""
    if month_named(header):
        return True
    try:
        return bool(_DIGIT.search(header)) and not header.isdecimal() and "-" in (iso_date(header) or "")
    except DateDoubt:
        return True


def are_alike(header: str, other: str) -> bool:
    """Whether they differ only in a number or a month, as `Jan 2024 (kWh)` and `Feb 2025 (kWh)` do."""
    stems = {stem_of(_WORD.sub(_month_as_figure, each)) for each in (header, other)}
    return len(stems) == 1 or (is_period(header) and is_period(other))


def _month_as_figure(word: re.Match[str]) -> str:
    return "1" if month_named(word[0]) else word[0]
