"""The converter for numbers, with their units, sentinels and sizes."""

import math
import re
from collections.abc import Iterable
from statistics import median_high
from typing import NamedTuple

import polars as pl

from harmonize.codes import Codebook
from harmonize.converter import SENTINEL, Converter, Outcome, only
from harmonize.stated import mismatch, other_unit, target_unit
from retrieval.standards.model import Attribute
from tabular.cells import FILLERS, HIGH_FILLERS, NEGATIVE_FILLERS, NO_VALUE
from tabular.conversion import Conversion, conversion, unit_named
from tabular.frames import as_text
from tabular.numbers import EitherMark, Mark, Number, parse_number, parse_size, plain_spelling
from tabular.units import Unit

_HUGE = 1e30  # the largest float, which GIS software writes
_DECIMALS = 9
_FAR = 3  # this many times past the attribute's range, a value is wrong rather than unusual
_SLENDEREST = 20  # 2x600 is twin pipes, not a slot


class Reading(NamedTuple):
    """A cell's numbers, before any conversion."""

    own: Number
    parts: dict[str, Number]  # by `size_part`; empty unless the cell is a size


class MeasureConverter(Converter):
    def __init__(
        self, column: str, attribute: Attribute, codebook: Codebook, decimal: Mark | None, texts: list[str]
    ) -> None:
        super().__init__(column, attribute, codebook)
        self.dtype = pl.Int64() if attribute.kind == "integer" else pl.Float64()
        self.decimal = decimal
        self.target = target_unit(attribute)
        self.unit: Unit | None = None  # of bare numbers
        self.size_unit: Unit | None = None  # of bare sizes, which registers give in metres beside pipes in mm
        self.takers: dict[str, tuple[str, Attribute]] = {}  # the attribute that takes each part of a size
        self._low, self._high = attribute.range or (-math.inf, math.inf)
        words = "|".join(map(re.escape, sorted(attribute.affixes, key=len, reverse=True)))
        self._affixes = (
            re.compile(rf"(?i)^(?:(?:{words})[ =:-]*?)+ ?(?=[-+\d])|(?<![a-z]) ?(?:{words})$")
            if words
            else None
        )
        listed = {text.casefold(): parse_number(text, ".") for text in attribute.missing}
        self._no_value = NO_VALUE | listed.keys()
        self._sentinels = {number.value for number in listed.values() if number}
        readings = self.readings(texts)
        self._sentinels |= self._lone_fillers({reading.own.value for reading in readings})
        self.has_sizes = any(reading.parts for reading in readings)
        looked_up = attribute.codes and len(readings) < len(
            [t for t in texts if t.strip().casefold() not in NO_VALUE]
        )
        self._is_all_codes = bool(looked_up) and not readings
        self.keeps_original |= self.has_sizes or bool(looked_up)

    def _lone_fillers(self, values: set[float]) -> set[float]:
        """-99 among positive values is a filler, but among longitudes it is Mexico City. Likewise 999."""
        real = values - FILLERS - self._sentinels
        lone = {filler for filler in NEGATIVE_FILLERS if min(real, default=0) > filler / 2}
        if self.target and len(real) > 1:
            lone |= {filler for filler in HIGH_FILLERS & values if max(real) < filler / _FAR}
        if self.attribute.missing_if_far:
            filler, distance = self.attribute.missing_if_far
            others = real - {filler}
            if others and min(abs(value - filler) for value in others) > max(
                distance, max(others) - min(others)
            ):
                lone.add(filler)
        return lone

    def readings(self, texts: Iterable[str]) -> list[Reading]:
        """Of the texts that are numbers, without sentinels."""
        found = []
        for text in texts:
            try:
                reading = self._read(plain_spelling(text))
            except EitherMark:
                continue
            if reading and not self._is_sentinel(reading.own.value):
                found.append(reading)
        return found

    def _is_sentinel(self, value: float) -> bool:
        return value in self._sentinels or abs(value) > _HUGE

    def _number(self, text: str) -> Number | None:
        bare = self._affixes.sub("", text) if self._affixes and not text.replace(".", "").isdigit() else text
        return parse_number(bare, self.decimal)

    def _read(self, text: str) -> Reading | None:
        part = self.attribute.size_part
        may_be_size = part in ("width", "height") and not text.replace(".", "").isdigit()
        size = parse_size(re.sub("(?i)box", "", text).strip()) if may_be_size else None
        if size is None:
            number = self._number(text)
            return Reading(number, {}) if number else None
        height, width = self._number(size.height), self._number(size.width or size.height)
        if not (height and width):
            return None
        parts = {"height": Number(height.value, height.unit or width.unit), "count": Number(size.barrels)}
        parts["width"] = Number(width.value, width.unit or height.unit)
        return Reading(parts[str(part)], parts if size.width else parts | {"width": Number(0)})

    def ordinary(self, series: pl.Series) -> pl.Series | None:
        scale = self._scale(self.unit)
        if self.companion or scale is None or self._is_all_codes:
            return None
        if self.dtype == pl.Int64 and scale == Conversion(1):
            numbers = as_text(series).cast(pl.Int64, strict=False)  # ids can be too long for a float
        elif self.dtype == pl.Int64:
            return None
        else:
            numbers = self._plain_numbers(series)
        values = numbers if scale == Conversion(1) else scale(numbers).round(_decimals(scale))
        usual = values.is_between(max(self._low, -_HUGE), min(self._high, _HUGE))
        # Those outside the range are caught already.
        for sentinel in (each for each in self._sentinels if self._low <= scale(each) <= self._high):
            usual &= numbers != sentinel
        return only(values, usual)

    def _plain_numbers(self, series: pl.Series) -> pl.Series:
        if series.dtype == pl.Float64 or series.dtype.is_integer():
            return series.cast(pl.Float64)
        texts = as_text(series)
        if self.decimal == ",":
            texts = only(texts, ~texts.str.contains(".", literal=True)).str.replace(",", ".", literal=True)
        elif self.decimal is None:
            texts = only(texts, ~texts.str.contains(r"\.\d{3}$"))
        return texts.cast(pl.Float64, strict=False)

    def _scale(self, unit: Unit | None) -> Conversion | None:
        if self.target is None:
            return Conversion(1)
        return conversion(unit, self.target) if unit else None

    def cell(self, text: str, companion: str = "") -> Outcome:
        spelling = plain_spelling(text)
        try:
            reading = self._read(spelling)
        except EitherMark:
            return Outcome(
                None, "unplanned", "its separator could mark decimals or thousands; give `decimal`"
            )
        if reading and self._is_sentinel(reading.own.value):
            return SENTINEL
        if self.attribute.codes and not (
            reading and not reading.own.unit and self._is_near(reading.own.value)
        ):
            if not self.keeps_original and spelling.casefold() not in self._no_value:
                return Outcome(None, "unplanned", "a code among numbers")
            if known := parse_number(self.codebook.known(text) or "", "."):
                return Outcome(known.value)
            if spelling.casefold() not in self._no_value - {"unk", "unknown"}:
                return Outcome(status="unknown")
        if reading is None:
            return (
                SENTINEL if spelling.casefold() in self._no_value else Outcome(None, "failed", "not a number")
            )
        if not reading.parts:
            return self._measure(reading.own, companion, self.unit)
        if not self.has_sizes:
            return Outcome(None, "unplanned", "a size among plain numbers")
        return self._size(reading, companion)

    def _size(self, reading: Reading, companion: str) -> Outcome:
        outcome = self._measure(reading.own, companion, self.size_unit)
        if outcome.value is None:
            return outcome
        width, height = reading.parts["width"], reading.parts["height"]
        if (
            width.value
            and width.unit == height.unit
            and not abs(height.value) < abs(width.value) * _SLENDEREST
        ):
            return Outcome(None, "failed", "not a width by a height")
        parts = {"count": reading.parts["count"].value}
        for part in ("width", "height"):
            number = reading.parts[part]
            if number.value:
                side = self._measure(number, companion, self.size_unit).value
                if not isinstance(side, float):
                    return Outcome(None, "failed", "not a width by a height")
                parts[part] = side
        given = {}
        for part, (name, attribute) in self.takers.items():
            unit = target_unit(attribute)
            scale = conversion(self.target, unit) if self.target and unit else Conversion(1)
            if part in parts and scale:
                given[name] = _round(scale(parts[part]), scale)
        return outcome._replace(parts=given)

    def _measure(self, number: Number, companion: str, unit: Unit | None) -> Outcome:
        if stated := number.unit or ("" if companion.casefold() in NO_VALUE else companion):
            own = unit_named(stated)
            if own is None or (self.target is None and own != unit):
                return Outcome(None, "failed", f"{stated[:30]!r} is not a unit that this column can be in")
            unit = own
        scale = self._scale(unit)
        if scale is None and unit and self.target:
            return Outcome(None, "failed", mismatch(unit, self.target))
        if scale is None and (number.value or (self.target and self.target.quantity == "temperature")):
            return Outcome(None, "unplanned", "its unit is not known; give `units`")
        value = _round(scale(number.value), scale) if scale else 0.0
        if self.dtype == pl.Int64 and not (value.is_integer() and abs(value) < 2**53):
            return Outcome(None, "failed", "not a whole number")
        if self._low <= value <= self._high:
            return Outcome(value)
        if number.value in FILLERS:
            return SENTINEL
        reason = f"{value:g} {self.attribute.unit}".strip() + f" lies outside {self._low:g} to {self._high:g}"
        if self._is_near(value):
            return Outcome(value, "doubtful", reason)
        other = other_unit(self.attribute, number.value, unit) if unit and not stated else None
        if other and other != unit:
            reason = f"it was read in {other.symbol}, unlike the rest of its column"
            return self._measure(number, "", other)._replace(status="doubtful", reason=reason)
        return Outcome(None, "failed", reason)

    def _is_near(self, value: float) -> bool:
        span = self._high - self._low
        low = self._low / _FAR if self._low > 0 else min(self._low * _FAR, self._low - span / 1000)
        return low <= value <= self._high + (_FAR - 1) * span


def typical(values: Iterable[float]) -> float | None:
    """The median, without zeros and fillers, which say nothing of a unit."""
    telling = [value for value in values if value and value not in (-1, *NEGATIVE_FILLERS)]
    return median_high(telling) if telling else None


def _decimals(scale: Conversion) -> int:
    """Kept of a converted value, so that a foot is 0.3048 and not 0.30479999999999996."""
    return _DECIMALS - min(0, math.floor(math.log10(abs(scale.factor))))


def _round(value: float, scale: Conversion) -> float:
    return value if scale == Conversion(1) else round(value, _decimals(scale)) + 0.0
