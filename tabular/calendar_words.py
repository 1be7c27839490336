"""The names of months and weekdays. A table, since loading two dozen locales is too slow for matching."""

import re
import unicodedata
from functools import cache
from pathlib import Path

_NO_LETTER = re.compile(r"\W")
_MONTHS = range(1, 13)


def month_named(word: str) -> int | None:
    """A month's number, unless languages disagree: `listopad` is October in Croatian, November in Polish."""
    return _months().get(_key(word))


def is_weekday(word: str) -> bool:
    return _key(word) in _words()["weekday"]


def _key(word: str) -> str:
    """Without case, accents or dots."""
    return _NO_LETTER.sub("", unicodedata.normalize("NFKD", word.casefold()))


@cache
def _words() -> dict[str, frozenset[str]]:
    """By a month's number, and under `weekday`."""
    lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {meaning: frozenset(words.split()) for meaning, words in rows}


@cache
def _months() -> dict[str, int]:
    return {word: number for number in _MONTHS for word in _words()[str(number)]}
