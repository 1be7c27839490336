"""What a few cells look like at a glance: dates, numbers, codes, e-mail addresses. Nothing is converted."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from tabular.cells import BLANKS, BOOLEANS
from tabular.numbers import parse_number
from tabular.units import parse_unit

Shape = Literal["integer", "decimal", "date", "guid", "geometry", "code", "yes_no", "word", "phrase"]
SHAPES: tuple[Shape, ...] = get_args(Shape)

_MOST_CELLS = 20
_CELLS_KEPT = 4_096  # columns share many, such as small numbers
LONGEST_CELL = 80
_LONGEST_UNIT = 6  # a number before a longer word begins a phrase
_LONGEST_CODE_OF_LETTERS = 2
_DATE = re.compile(
    r"\d{4}[-/.]\s?\d\d?[-/.]\s?\d\d?(?!\d).*|\d\d?[-/.]\d\d?[-/.]\d{2,4}\b.*|\d\d?:\d\d.*"
    r"|(?:19|20)\d\d[01]\d[0-3]\d|1\d{12}"
    r"|(?:\d\d?[- ])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[- ]\d[-\d, ]{1,8}"
)
_PATTERNS: dict[Shape, re.Pattern[str]] = {
    "guid": re.compile(r"\{?[0-9a-f]{8}-[0-9a-f-]{27}\}?"),
    "geometry": re.compile(r"(?:multi)?(?:point|linestring|polygon|polyline)\b.*"),
    "code": re.compile(r"\S*\d\S*"),
}
# What cells hold, in the words of a column's name, and how each cell then reads. The first that fits wins.
_CONTENTS = {
    "email address": r"[^@\s]+@[^@\s]+\.\w+",
    "url": r"(?:https?://|www\.)\S+",
    "ip address": r"\d{1,3}(?:\.\d{1,3}){3}",
    "time of day": r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?",
    "year": r"1[6-9]\d\d|20[0-5]\d",
    "latitude or longitude": r"-?(?:\d\d?|1[0-7]\d)[.,]\d{5,}",
    "phone number": r"\+\d[\d ().-]{7,}|\(?\d{2,4}\)?[ .-]\d{3,4}[ .-]\d{4}",
    "postal code": r"\d{5}-\d{4}|[a-z]\d[a-z] ?\d[a-z]\d|[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}|\d{4} ?[a-z]{2}",
    "price amount": r"[$€£¥₩] ?[\d.,]+|[\d.,]+ ?[€원]",
    "percentage": r"[\d.,]+ ?%",
}
_CONTENT_PATTERNS = {content: re.compile(pattern) for content, pattern in _CONTENTS.items()}
_ANY_CONTENT = re.compile("|".join(_CONTENTS.values()))
_CONTENT_OF_SHAPE = {"date": "date", "guid": "unique id", "geometry": "geometry", "yes_no": "yes or no flag"}
_MOST = 0.7  # of the cells


class Glance(NamedTuple):
    text: str  # in lower case
    shape: Shape
    number: float | None


def glance_at(cells: Sequence[str]) -> list[Glance]:
    """The first few cells, without repeats and blanks."""
    texts = dict.fromkeys(cell.strip().lower()[:LONGEST_CELL] for cell in cells[:_MOST_CELLS])
    return [_glance(text) for text in texts if text and text not in BLANKS]


def shape_shares(cells: Sequence[Glance]) -> dict[Shape, float]:
    shapes = [cell.shape for cell in cells]
    return {shape: shapes.count(shape) / len(shapes) for shape in dict.fromkeys(shapes)}


def content_of(cells: Sequence[Glance]) -> str:
    """What most of the cells plainly hold, such as `email address` or `year`. Otherwise empty."""
    if not cells:
        return ""
    may_fit = _ANY_CONTENT.fullmatch(cells[0].text) or _ANY_CONTENT.fullmatch(cells[-1].text)
    for content, pattern in _CONTENT_PATTERNS.items() if may_fit else ():
        if pattern.fullmatch(cells[0].text) or pattern.fullmatch(cells[-1].text):
            fitting = sum(bool(pattern.fullmatch(cell.text)) for cell in cells)
            if fitting >= _MOST * len(cells):
                return content
    usual = [shape for shape, share in shape_shares(cells).items() if share >= _MOST]
    return _CONTENT_OF_SHAPE.get(usual[0], "") if usual else ""


@lru_cache(_CELLS_KEPT)
def _glance(text: str) -> Glance:
    if _DATE.fullmatch(text):
        return Glance(text, "date", None)
    number = parse_number(text, ".")
    if number and len(number.unit) <= _LONGEST_UNIT and " " not in number.unit:
        if (
            number.unit
            and not parse_unit(number.unit)
            and not _CONTENT_PATTERNS["price amount"].fullmatch(text)
        ):
            return Glance(text, "code", None)
        return Glance(text, "integer" if number.value.is_integer() else "decimal", number.value)
    for shape, pattern in _PATTERNS.items():
        if pattern.fullmatch(text):
            return Glance(text, shape, None)
    if text in BOOLEANS:
        return Glance(text, "yes_no", None)
    if " " in text:
        return Glance(text, "phrase", None)
    is_code = len(text) <= _LONGEST_CODE_OF_LETTERS and text.isascii()
    return Glance(text, "code" if is_code else "word", None)
