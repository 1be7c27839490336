"""Long ids that a spreadsheet took for numbers, and rounded."""

import re
from collections.abc import Sequence

from tabular.source import Source
from tabular.withheld import shown

_IN_FULL = re.compile(r"[1-9]\d{14}0{1,15}")  # a sheet keeps 15 digits, and zeros stand for the rest
_AS_SAVED = r"\d[.,]\d{1,14}[eE]\+[12]\d"  # and it saves them to CSV as 4.11101E+18
LONG_NUMBER = rf"^(?:\d{{16,}}|{_AS_SAVED})$"
_is_long = re.compile(LONG_NUMBER).match


def rounding_notes(source: Source, column: str, texts: Sequence[str]) -> list[str]:
    """A warning, if the long numbers among a column's texts have all lost digits."""
    long = list(filter(_is_long, texts))
    if not long:
        return []
    in_full = list(filter(str.isdigit, long))
    were_numbers = source.separator is None and all(map(_IN_FULL.fullmatch, in_full))
    rounded = long if were_numbers else [text for text in long if not text.isdigit()]
    if not rounded:
        return []
    return [
        f"{column!r} has long numbers such as {shown(rounded[0])}. Excel rounds these to 15 digits or "
        "fewer, so if they are ids, their last digits are lost. Export them again as text."
    ]
