"""The names of months and weekdays, from Unicode's locale data."""

import re
import unicodedata
from functools import cache

_ENGLISH = ("en", "en_GB")
_OTHERS = (
    "de", "de_AT", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "hr", "hu", "ro", "tr",
    "ru", "uk", "el", "id", "ca",
)  # fmt: skip
_USUAL_SHORT_FORMS = {"mrz": 3, "fev": 2, "avr": 4, "aou": 8}  # Excel's and databases', which the data lacks
_SHORTEST = 3  # letters


def month_named(word: str) -> int | None:
    """A month's number, unless languages disagree: `listopad` is October in Croatian, November in Polish."""
    key = _key(word)
    if not key.isalpha():  # the other languages take a while to load
        return None
    return _months(_ENGLISH).get(key) or _months(_OTHERS).get(key) or _USUAL_SHORT_FORMS.get(key)


def is_weekday(word: str) -> bool:
    key = _key(word)
    return key in _weekdays(_ENGLISH) or key in _weekdays((*_OTHERS, "ko", "ja", "zh"))


def _key(word: str) -> str:
    """Without case, accents or dots."""
    return re.sub(r"\W", "", unicodedata.normalize("NFKD", word.casefold()))


@cache
def _months(languages: tuple[str, ...]) -> dict[str, int]:
    from babel.dates import get_month_names

    numbers: dict[str, set[int]] = {}
    for language in languages:
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for number, name in get_month_names(width, context, language).items():
                    numbers.setdefault(_key(name), set()).add(number)
    return {key: min(found) for key, found in numbers.items() if len(found) == 1 and len(key) >= _SHORTEST}


@cache
def _weekdays(languages: tuple[str, ...]) -> set[str]:
    from babel.dates import get_day_names

    return {
        _key(name)
        for language in languages
        for width in ("wide", "abbreviated", "short")
        for name in get_day_names(width, "format", language).values()
    }
