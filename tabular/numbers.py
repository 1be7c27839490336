"""Numbers as people write them: 1.234,5 and 250 mm and 2@1.5x1.5."""

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

from tabular.heading_words import currencies

Mark = Literal[".", ","]

_BODY = r"(?:[0-9](?:[0-9.,]|[ '’](?=[0-9]{3}(?![0-9])))*|[.,][0-9]+)"
_CURRENCY_SIGN = r"(?:[A-Z]{1,2}(?=\$))?[$€£¥₩₹₽₺]|" + "|".join(sorted(filter(str.isupper, currencies())))
_NUMBER = re.compile(
    rf"([-+]?) ?({_CURRENCY_SIGN})? ?((?<![-+])-)?({_BODY})([eE][-+]?[0-9]+)?(-?) ?"
    r"((?:[^\W\d]|[%‰°'\"′”$€£¥₩₹₽₺]).{0,23})?"
)
_IN_BRACKETS = re.compile(rf"({_CURRENCY_SIGN})? ?\((.+)\) ?([%€])?")  # as accountants write a minus
_NO_CENTS = re.compile(r"(?<=[0-9])[.,]--?(?![0-9])")  # 5,- is five, and not minus five
_SIMPLE = re.compile(r"-?[0-9]{1,15}(?:\.(?:[0-9]{1,2}|[0-9]{4,20}))?")  # the same in every locale
_EITHER = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ '’.,])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)([.,])([0-9]+))?")
_LAKHS = re.compile(r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}(?:\.[0-9]+)?")  # as India groups: 12,34,567
_PLAIN = re.compile(r"[0-9]*([.,]?)[0-9]*")
_SIZE = re.compile(
    r"(?:(?P<before>[0-9]{1,2}) ?(?:@|[련연連]) ?)?"
    r"(?:(?P<width>[^@xX×*]+?) ?[xX×*] ?)?(?P<height>[^@xX×*]+?)"
    r"(?: ?@ ?(?P<after>[0-9]{1,2})[련연連]?| ?[xX×*( ] ?(?P<cells>[0-9]{1,2}) ?[련연連]\)?)?"
)
_POWER = re.compile("(?<=[0-9])(?=[⁻⁰¹²³⁴-⁹])")
_RING = re.compile(r"[º˚](?= ?[CFK]\b)")  # typed for a degree sign
_DASHES = str.maketrans("−–—‐", "----")


class Number(NamedTuple):
    value: float
    unit: str = ""  # its currency sign, and whatever follows it


class Size(NamedTuple):
    width: str | None  # None for several round barrels, as in 2@600
    height: str
    barrels: int


class EitherMark(ValueError):
    """1,234 where nothing says whether the comma is the decimal mark."""


def plain_spelling(text: str) -> str:
    """With ordinary digits, spaces and minus signs."""
    if text.isascii():
        return " ".join(text.split())
    text = _RING.sub("°", text)
    text = _POWER.sub("^", text)  # or 10³ would become 103
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())


def parse_number(text: str, decimal: Mark | None) -> Number | None:
    """`text` is in plain spelling. `decimal` is consulted only where the number itself does not tell."""
    if _SIMPLE.fullmatch(text):
        return Number(float(text))
    in_brackets = _IN_BRACKETS.fullmatch(text)
    text = "".join(in_brackets.groups("")) if in_brackets else text
    found = _NUMBER.fullmatch(_NO_CENTS.sub("", text))
    if not found:
        return None
    sign, currency, minus_before, body, exponent, minus_after, unit = found.groups("")
    if _EITHER.fullmatch(body) and not exponent:
        if decimal is None:
            raise EitherMark
        digits = body.replace(decimal, ".") if decimal in body else body[:-4] + body[-3:]
    elif _PLAIN.fullmatch(body):
        digits = body.replace(",", ".")
    elif _LAKHS.fullmatch(body):
        digits = body.replace(",", "")
    elif grouped := _GROUPED.fullmatch(body):
        digits = f"{grouped[1].replace(grouped[2], '')}.{grouped[4] or 0}"
    else:
        return None
    value = float(digits + exponent)
    negatives = (sign == "-") + bool(minus_before) + bool(minus_after) + bool(in_brackets)
    if negatives > 1 or (sign and minus_before) or not math.isfinite(value):
        return None
    return Number(-value if negatives else value, f"{currency} {unit}".strip())


def bare_number(text: str, decimal: Mark | None = ".") -> float | None:
    """The value of a cell that holds a number and nothing else."""
    number = parse_number(plain_spelling(text), decimal)
    return number.value if number and not number.unit else None


def parse_size(text: str) -> Size | None:
    """Width by height, and how many of them: `2.0x1.5`, `2@1.5x1.5`, `1.5×1.5×2련`."""
    found = _SIZE.fullmatch(text) if len(text) < 60 else None
    if not found:
        return None
    counts = [int(count) for count in found.group("before", "after", "cells") if count]
    width, height = found.group("width", "height")
    if len(counts) > 1 or not (counts or width):
        return None
    if width and width[0] in "Hh" and height[0] in "BbWw":
        width, height = height, width
    return Size(width, height, counts[0] if counts else 1)


class Marks(NamedTuple):
    """What a column's numbers show of their decimal mark."""

    proven: frozenset[str]
    doubtful: frozenset[str]  # met only as in 1,234
    has_whole: bool  # numbers such as 450 stand among them
    example: str

    @property
    def decimal(self) -> Mark | None:
        """The mark, if just one is proven."""
        return "," if self.proven == {","} else "." if self.proven == {"."} else None


def marks_in(texts: Iterable[str]) -> Marks:
    proven, doubtful, has_whole, example = set(), set(), False, ""
    for text in texts:
        for body in re.findall(_BODY, _NO_CENTS.sub("", text))[:3]:
            if _EITHER.fullmatch(body) and "e" not in text.partition(body)[2][:1].lower():
                doubtful.add(body[-4])
                example = example or text
            elif plain := _PLAIN.fullmatch(body.rstrip(".,")):
                proven.add(plain[1])
                has_whole = has_whole or (not plain[1] and len(body) == 3)
            elif _LAKHS.fullmatch(body):
                proven.add(".")
            elif grouped := _GROUPED.fullmatch(body):
                proven.add(grouped[3] or {".": ",", ",": "."}.get(grouped[2], ""))
    return Marks(frozenset(proven - {""}), frozenset(doubtful), has_whole, example)
