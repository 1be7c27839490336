"""Reads the numbers in a cell, before any conversion: `Ø300`, `2@1.5x1.5`, `5 ft 4 in`."""

import re
from collections.abc import Iterable
from statistics import median_high
from typing import NamedTuple

from harmonize.per_attribute import per_attribute
from retrieval.standards.model import Attribute
from tabular.cells import NEGATIVE_FILLERS
from tabular.numbers import Mark, Number, parse_number, parse_size
from tabular.sums import parse_sum

_BOX = re.compile("(?i)box")


class Reading(NamedTuple):
    """A cell's numbers, before any conversion."""

    own: Number
    parts: dict[str, Number]  # by `size_part`; empty unless the cell is a size
    is_sum: bool = False  # such as 5'11", which tells nothing of a bare 70 beside it


@per_attribute
def _affixes_of(attribute: Attribute) -> re.Pattern[str] | None:
    words = "|".join(map(re.escape, sorted(attribute.affixes, key=len, reverse=True)))
    affixes = rf"(?i)^(?:(?:{words})[ =:-]*?)+ ?(?=[-+\d])|(?<![a-z]) ?(?:{words})$"
    return re.compile(affixes) if words else None


class CellReader:
    def __init__(self, attribute: Attribute, decimal: Mark | None, is_duration: bool) -> None:
        self._size_part, self._decimal, self._is_duration = attribute.size_part, decimal, is_duration
        self._affixes = _affixes_of(attribute)

    def read(self, text: str) -> Reading | None:
        """`text` is in plain spelling. Raises `EitherMark` for 1,234 while the decimal mark is open."""
        if text.replace(".", "").isdigit():
            number = parse_number(text, self._decimal)
            return Reading(number, {}) if number else None
        if self._size_part in ("width", "height") and (size := parse_size(_BOX.sub("", text).strip())):
            height, width = self._number(size.height), self._number(size.width or size.height)
            if not (height and width):
                return None
            parts = {
                "height": Number(height.value, height.unit or width.unit),
                "width": Number(width.value, width.unit or height.unit),
                "count": Number(size.barrels),
            }
            return Reading(parts[self._size_part], parts if size.width else parts | {"width": Number(0)})
        if total := parse_sum(text, self._is_duration):
            return Reading(total, {}, is_sum=True)
        number = self._number(text)
        return Reading(number, {}) if number else None

    def _number(self, text: str) -> Number | None:
        return parse_number(self._affixes.sub("", text) if self._affixes else text, self._decimal)


def bare_values(readings: Iterable[Reading]) -> list[float]:
    """Of the cells that state no unit."""
    return [reading.own.value for reading in readings if not reading.own.unit]


def typical(values: Iterable[float]) -> float | None:
    """The median, without zeros and fillers, which say nothing of a unit."""
    telling = [value for value in values if value and value != -1 and value not in NEGATIVE_FILLERS]
    return median_high(telling) if telling else None
