"""What a column's sample values look like, and what an attribute's should."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from retrieval.standards.model import Attribute
from retrieval.text.names import content_words, fold, tokens_of
from tabular.cells import BLANKS, COMMON_FILLERS
from tabular.numbers import parse_number
from tabular.units import Unit, parse_unit, units_of

_MOST_SAMPLES = 20
_LONGEST_VALUE = 80
_LONGEST_UNIT = 6  # a number before a longer word begins a phrase
_YES_NO = frozenset(
    ["y", "n", "yes", "no", "true", "false", "t", "f", "ja", "nein", "oui", "non", "유", "무", "예", "아니오"]
)
_SHAPES = re.compile(
    r"(?P<date>\d{4}[-/.]\s?\d\d?[-/.]\s?\d\d?\b.*|\d\d?[-/.]\d\d?[-/.]\d{2,4}\b.*|\d\d?:\d\d.*"
    r"|(?:19|20)\d\d[01]\d[0-3]\d|1\d{12})"
    r"|(?P<guid>\{?[0-9a-f]{8}-[0-9a-f-]{27}\}?)"
    r"|(?P<geometry>(?:multi)?(?:point|linestring|polygon|polyline)\b.*)"
    r"|(?P<code>\S*\d\S*)"
)
_NOT_A_LETTER = re.compile(r"[\W_]+")

SHAPES = ("integer", "decimal", "date", "guid", "geometry", "code", "yes_no", "word", "phrase")
PROFILE = (
    "has_values",
    *(f"is_{shape}" for shape in SHAPES),
    "constant",
    "value_length",
    "blank",
    "magnitude",
)
KINDS = ("identifier", "text", "enum", "number", "integer", "boolean", "date", "geometry", "unknown")
_KIND_OF_TYPE = {"string": "text", "datetime": "date", "time": "date"}  # the others keep their names
# How well each of SHAPES suits each of KINDS.
SUITS = {
    "identifier": (1, 0.1, 0.2, 1, 0, 1, 0, 0.6, 0.3),
    "text": (0.6, 0.3, 0.3, 0.8, 0.3, 1, 0.6, 1, 1),
    "enum": (0.5, 0.1, 0, 0, 0, 0.8, 0.8, 1, 1),
    "number": (1, 1, 0.1, 0, 0, 0.3, 0, 0, 0),
    "integer": (1, 0.6, 0.2, 0.1, 0, 0.3, 0, 0, 0),
    "boolean": (0.5, 0, 0, 0, 0, 0, 1, 0.4, 0.2),
    "date": (0.5, 0.1, 1, 0, 0, 0.6, 0, 0, 0.3),
    "geometry": (0.3, 1, 0, 0, 1, 0.6, 0, 0.2, 0.6),
    "unknown": (0.7,) * len(SHAPES),
}


class Profile(NamedTuple):
    features: list[float]  # as PROFILE names them
    quantiles: tuple[float, float, float]  # of the numbers that are no sentinel; NaN without any
    codes: list[str]
    words: tuple[str, ...]
    text: str  # a few of the values that are words, for the encoder


def code_of(value: str) -> str:
    """A value as code lists are compared."""
    return fold(_NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", value).lower()))


def words_of(values: Sequence[str]) -> tuple[str, ...]:
    return content_words(tokens_of(" 0 ".join(values).lower()))


def _read(value: str) -> tuple[str, float | None]:
    found = _SHAPES.fullmatch(value)
    if found and found["date"]:
        return "date", None
    number = parse_number(value, ".")
    if number and len(number.unit) <= _LONGEST_UNIT and " " not in number.unit:
        if number.unit and not parse_unit(number.unit):
            return "code", None
        return "integer" if number.value.is_integer() else "decimal", number.value
    if found:
        return found.lastgroup or "code", None
    if value in _YES_NO:
        return "yes_no", None
    return "phrase" if " " in value else "code" if len(value) < 3 and value.isascii() else "word", None


def profile_of(samples: Sequence[str]) -> Profile:
    cells = dict.fromkeys(sample.strip().lower()[:_LONGEST_VALUE] for sample in samples[:_MOST_SAMPLES])
    values = [value for value in cells if value and value not in BLANKS]
    if not values:
        return Profile([0.0] * len(PROFILE), (math.nan,) * 3, [], (), "")
    read = list(map(_read, values))
    shapes = [shape for shape, _ in read]
    numbers = sorted(number for _, number in read if number is not None and number not in COMMON_FILLERS)
    low, middle, high = (numbers[int(q * len(numbers))] if numbers else math.nan for q in (0.2, 0.5, 0.79))
    texts = [value for value, shape in zip(values, shapes, strict=True) if shape in SHAPES[-4:]]
    wordy = [value for value, shape in zip(values, shapes, strict=True) if shape in ("word", "phrase")]
    features = [
        1.0,
        *(shapes.count(shape) / len(shapes) for shape in SHAPES),
        float(len(values) == 1),
        math.log(sum(map(len, texts)) / len(texts)) / 3 if texts else 0.0,
        float(not numbers and all(number is not None for _, number in read)),
        min(math.log10(1 + abs(middle)), 7) / 4 if numbers else 0.0,
    ]
    return Profile(
        features,
        (low, middle, high),
        list(map(code_of, texts)),
        words_of(texts) if texts else (),
        ", ".join(wordy[:4])[:_LONGEST_VALUE],
    )


def measured_part(attribute: Attribute) -> Attribute:
    """The attribute itself, or the first of its parts where they are all alike, as phases are."""
    alike = len({(part.type, part.unit) for part in attribute.parts}) == 1
    return attribute.parts[0] if alike else attribute


def kind_of(attribute: Attribute) -> str:
    if attribute.values:
        return "enum"
    kind = _KIND_OF_TYPE.get(attribute.kind, attribute.kind)
    return kind if kind in KINDS else "unknown"


def listed_values(attribute: Attribute) -> list[str]:
    return [*attribute.values, *(text for spellings in attribute.codes.values() for text in spellings)]


def usual_factors(unit: Unit | None) -> list[float]:
    """What turns a value in another everyday unit of the same quantity into this unit."""
    if unit is None:
        return [1.0]
    ratios = {other.si_factor / unit.si_factor for other in units_of(unit.quantity)}
    return sorted((ratio for ratio in ratios if 9e-4 < ratio < 500), key=lambda ratio: abs(math.log(ratio)))
