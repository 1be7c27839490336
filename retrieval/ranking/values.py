"""What a column's sample values look like, and what an attribute's should."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retrieval.standards.model import Attribute
from retrieval.text.names import content_words, fold, tokens_of
from tabular.cells import COMMON_FILLERS
from tabular.shapes import SHAPES, Glance, Shape, content_of, glance_at, shape_shares
from tabular.units import Unit, units_of

_NOT_A_LETTER = re.compile(r"[\W_]+")
_DIGIT, _LETTER, _REPEATS = re.compile(r"\d"), re.compile(r"[^\W\d_]"), re.compile(r"(a|9)\1+")
_WIDE_BIN = 3  # octaves
_TEXTUAL = ("code", "yes_no", "word", "phrase")
_WORDY = ("word", "phrase")
_VALUES_ENCODED, _LONGEST_ENCODED = 3, 36  # values and characters: each token costs as much as a name's
_QUANTILES = (0.2, 0.5, 0.79)
_EVERYDAY_RATIOS = 9e-4, 500  # a unit further off than this, such as km for mm, is no likely mix-up
_ZERO_IN_KELVIN = {"degC": 273.15, "degF": 255.372}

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
# As a number a flag is one digit, and a date is at least a year.
_RANGE_OF_TYPE = {"boolean": (-1.0, 9.0), "date": (1000.0, math.inf), "datetime": (1000.0, math.inf)}
# The kind of an attribute that has no type, by the usual shape of its values in a target table.
_KIND_OF_SHAPE = {
    "integer": "integer",
    "decimal": "number",
    "date": "date",
    "guid": "identifier",
    "geometry": "geometry",
    "code": "identifier",
    "yes_no": "boolean",
    "word": "text",
    "phrase": "text",
}


class Profile(NamedTuple):
    cells: list[Glance]
    shapes: dict[Shape, float]  # each one's share of the cells
    quantiles: tuple[float, ...]  # a low, a middle and a high one of the numbers, fillers aside; else NaN
    codes: list[str]
    words: tuple[str, ...]
    content: str  # what the values plainly are, such as `email address`
    text: str  # for the encoder: that, or else a few of the values that are words


def code_of(value: str) -> str:
    """A value as code lists are compared."""
    return fold(_NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", value).lower()))


def words_of(values: Sequence[str]) -> tuple[str, ...]:
    return content_words(tokens_of(" 0 ".join(values).lower()))


def profile_of(samples: Sequence[str]) -> Profile:
    cells = glance_at(samples)
    numbers = sorted(
        cell.number for cell in cells if cell.number is not None and cell.number not in COMMON_FILLERS
    )
    texts = [cell.text for cell in cells if cell.shape in _TEXTUAL]
    wordy = [cell.text for cell in cells if cell.shape in _WORDY]
    content = content_of(cells)
    return Profile(
        cells=cells,
        shapes=shape_shares(cells),
        quantiles=tuple(numbers[int(share * len(numbers))] if numbers else math.nan for share in _QUANTILES),
        codes=list(map(code_of, texts)),
        words=words_of(texts) if texts else (),
        content=content,
        text=content or ", ".join(wordy[:_VALUES_ENCODED])[:_LONGEST_ENCODED],
    )


def traits_of(cells: Sequence[Glance]) -> list[str]:
    """What cells have in common with others of their kind, from their shape down to their very text."""
    traits = [content_of(cells)]
    for text, shape, number in cells:
        pattern = _DIGIT.sub("9", _LETTER.sub("a", text))
        size = len(text) if number is None else abs(number)
        outline, octave = _outline(pattern), math.log2(1 + size)
        # Two widths of bin, so that sizes that are near share at least the wider.
        traits += [shape, f"~{outline}", f"#{pattern}", f"={text}"]
        traits += [f"{shape} {octave // 1}", f"{shape} about {octave // _WIDE_BIN}"]
    return list(filter(None, traits))


@lru_cache(4096)
def _outline(pattern: str) -> str:
    return _REPEATS.sub(r"\1", pattern)


def measured_part(attribute: Attribute) -> Attribute:
    """The attribute itself, or the first of its parts where they are all alike, as phases are."""
    alike = len({(part.type, part.unit) for part in attribute.parts}) == 1
    return attribute.parts[0] if alike else attribute


def kind_of(attribute: Attribute) -> str:
    """One of KINDS."""
    if attribute.values:
        return "enum"
    kind = _KIND_OF_TYPE.get(attribute.kind, attribute.kind)
    if kind in KINDS:
        return kind
    return "number" if attribute.is_numeric else _KIND_OF_SHAPE.get(attribute.shape, "unknown")


def range_of(attribute: Attribute) -> tuple[float, float]:
    """Where its values lie if they are numbers. NaN if nothing is known."""
    return attribute.range or _RANGE_OF_TYPE.get(attribute.kind, (math.nan, math.nan))


def listed_values(attribute: Attribute) -> list[str]:
    return [*attribute.values, *(text for spellings in attribute.codes.values() for text in spellings)]


def in_si(values: Sequence[float], unit: Unit | None) -> list[float]:
    """NaN where there is no unit."""
    if unit is None:
        return [math.nan] * len(values)
    return [value * unit.si_factor + _ZERO_IN_KELVIN.get(unit.symbol, 0) for value in values]


def usual_factors(unit: Unit | None) -> list[float]:
    """What turns a value in another everyday unit of the same quantity into this unit, nearest first."""
    if unit is None:
        return [1.0]
    least, most = _EVERYDAY_RATIOS
    ratios = {other.si_factor / unit.si_factor for other in units_of(unit.quantity)}
    return sorted((ratio for ratio in ratios if least < ratio < most), key=lambda ratio: abs(math.log(ratio)))
