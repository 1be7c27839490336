"""The converter for numbers, with their units, sentinels and sizes."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from statistics import median_high
from typing import NamedTuple

import polars as pl

from harmonize.codes import Codebook
from harmonize.converter import SENTINEL, Converted, Converter, Outcome, Unplanned, only
from harmonize.sentinels import HUGE, Sentinels
from harmonize.stated import doubt_in, mismatch, other_unit, target_unit, unit_in
from retrieval.standards.model import Attribute
from tabular.cells import FILLERS, NEGATIVE_FILLERS, NO_VALUE
from tabular.conversion import Conversion, conversion
from tabular.frames import as_text
from tabular.heading_notes import parse_note
from tabular.numbers import EitherMark, Mark, Number, marks_in, parse_number, parse_size, plain_spelling
from tabular.units import COUNT, MONEY, RATIO, Unit

_DECIMALS = 9
_FAR = 3  # this many times past the attribute's range, a value is wrong rather than unusual
_FRACTION_SLACK = 0.1  # sensors report 103% humidity, but not 250%
_SLENDEREST = 20  # 2x600 is twin pipes, not a slot
_EXACT_BELOW = 2**53  # whole numbers that a float holds
_RECHECKED = 200  # values of each batch
_HALF_TURN = 180
_SHORTHANDS = ("K", "M", "B")  # after a mere number: kelvins and metres, or thousands and millions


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
        self.unread = ""  # words of the header that may be a unit, where the attribute has none
        self.takers: dict[str, tuple[str, Attribute]] = {}  # the attribute that takes each part of a size
        self._low, self._high = attribute.range or (-math.inf, math.inf)
        words = "|".join(map(re.escape, sorted(attribute.affixes, key=len, reverse=True)))
        self._affixes = (
            re.compile(rf"(?i)^(?:(?:{words})[ =:-]*?)+ ?(?=[-+\d])|(?<![a-z]) ?(?:{words})$")
            if words
            else None
        )
        self._no_value = NO_VALUE | {text.casefold() for text in attribute.missing}
        self._surveyed: dict[str, Reading | None] = {}
        self._sentinels = Sentinels(attribute)
        readings = self.readings(texts)
        self._sentinels.see(reading.own.value for reading in readings)
        readings = [reading for reading in readings if reading.own.value not in self._sentinels]
        # What the survey saw is checked against every batch, so that the order of rows decides nothing.
        self.unit_holds: Callable[[Sequence[float]], bool] | None = None
        self.known_notes = {reading.own.unit for reading in readings} | {""}
        self.is_decimal_given = False
        self._numbers = pl.Series(dtype=pl.Float64)  # the batch's plain ones, and those read one by one
        self._read_singly: list[Number] = []
        self._has_other_mark = False
        self.has_sizes = any(reading.parts for reading in readings)
        looked_up = attribute.codes and len(readings) < len(
            [t for t in texts if t.strip().casefold() not in NO_VALUE]
        )
        self._is_all_codes = bool(looked_up) and not readings
        self.keeps_original |= self.has_sizes or bool(looked_up)

    def convert(self, batch: pl.DataFrame, rows_before: int, may_replan: bool) -> Converted:
        converted = super().convert(batch, rows_before, may_replan)
        if may_replan and self._is_surprised():
            raise Unplanned
        self._numbers, self._read_singly = self._numbers.clear(), []
        return converted

    def _is_surprised(self) -> bool:
        """Whether the last batch, had it come first, could have led to another plan."""
        if self._has_other_mark or any(each.unit not in self.known_notes for each in self._read_singly):
            return True
        numbers = self._numbers.drop_nulls().cast(pl.Float64)
        real = numbers.filter(~numbers.is_in(list(map(float, self._sentinels.candidates))))
        ends = [real[at] for at in (real.arg_min(), real.arg_max(), real.abs().arg_min()) if at is not None]
        sample = numbers.gather_every(numbers.len() // _RECHECKED + 1).to_list() + ends
        varied = real.unique().head(_RECHECKED).to_list() if self._sentinels.wants_variety else []
        if self._sentinels.see(sample + varied + [each.value for each in self._read_singly]):
            return True
        bare = sample or [each.value for each in self._read_singly if not each.unit]
        telling = [value for value in bare if value not in self._sentinels]
        return self.unit_holds is not None and not self.unit_holds(telling)

    def readings(self, texts: Iterable[str]) -> list[Reading]:
        """Of the texts that are numbers, without sentinels."""
        found = []
        for text in texts:
            if text not in self._surveyed:
                try:
                    self._surveyed[text] = self._read(plain_spelling(text))
                except EitherMark:
                    self._surveyed[text] = None
            reading = self._surveyed[text]
            if reading and reading.own.value not in self._sentinels:
                found.append(reading)
        return found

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
        is_unchanged = scale == Conversion(1)
        if self.dtype == pl.Int64 and is_unchanged:
            numbers = as_text(series).cast(pl.Int64, strict=False)  # ids can be too long for a float
        elif self.dtype == pl.Int64:
            return None
        else:
            numbers = self._plain_numbers(series)
        self._numbers = numbers
        values = numbers if is_unchanged else scale(numbers).round(_decimals(scale))
        limit = _EXACT_BELOW - 1 if is_unchanged and self.dtype != pl.Int64 else HUGE
        low = max(self._low, -limit, -math.inf if self.attribute.minimum is None else self.attribute.minimum)
        usual = values.is_between(low, min(self._high, limit))
        # Those outside the range are caught already.
        watched = (*self._sentinels.sure, *self._sentinels.suspect)
        if inside := [float(each) for each in watched if self._low <= scale(each) <= self._high]:
            usual &= ~numbers.cast(pl.Float64).is_in(inside)
        return only(values, usual)

    def _plain_numbers(self, series: pl.Series) -> pl.Series:
        if series.dtype == pl.Float64 or series.dtype.is_integer():
            return series.cast(pl.Float64)
        texts = as_text(series)
        if self.decimal == ",":
            texts = only(texts, ~texts.str.contains(".", literal=True)).str.replace(",", ".", literal=True)
        elif self.decimal is None:
            texts = only(texts, ~texts.str.contains(r"^[-+]?[1-9]\d{0,2}\.\d{3}$"))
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
        if reading:
            self._read_singly.append(Number(reading.own.value, reading.own.unit or companion))
            if not self.is_decimal_given:
                self._has_other_mark |= bool(marks_in([spelling]).proven - {self.decimal or "."})
        if reading and reading.own.value in self._sentinels:
            return SENTINEL
        if reading and spelling.isdigit() and int(spelling) != reading.own.value and not self.target:
            return Outcome(None, "failed", "more digits than a number holds; it may be an identifier")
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

    def unit_of(self, note: str, column_unit: Unit | None = None) -> Unit | str:
        """The unit that a cell or its unit column states, or else why that is not known."""
        target = self.target or COUNT
        if note in _SHORTHANDS and target.quantity in (COUNT.quantity, MONEY):
            return f"{note!r} could be a unit or a multiplier"
        heading = parse_note(note, target)
        if heading.has_scale and not heading.measure and not heading.leftover and column_unit:
            return column_unit.times(heading.multiplier)  # `1.2 million`, under `(kWh)`
        unit = unit_in(heading, target)
        if doubt := doubt_in(heading, target):
            return doubt
        if unit is None:
            return f"{note[:30]!r} is not a unit that this column can be in"
        # Under `(thousands)`, $12 is twelve thousand dollars.
        if unit.quantity == MONEY and unit.multiplier == 1 and column_unit:
            return unit.times(column_unit.multiplier)
        return unit

    def _measure(self, number: Number, companion: str, unit: Unit | None) -> Outcome:
        stated = number.unit or ("" if companion.casefold() in NO_VALUE else companion)
        if stated:
            own = self.unit_of(stated, unit)
            if isinstance(own, str):
                return Outcome(None, "failed", own)
            if self.target is None and own.base != COUNT:
                return Outcome(None, "failed", f"it is in {own.symbol}, unlike the rest of its column")
            unit = own
        scale = Conversion(unit.multiplier) if stated and unit and not self.target else self._scale(unit)
        if scale is None and unit and self.target:
            return Outcome(None, "failed", mismatch(unit, self.target))
        if scale is None and (number.value or (self.target and self.target.quantity == "temperature")):
            return Outcome(None, "unplanned", "its unit is not known; give `units`")
        value = _round(scale(number.value), scale) if scale else 0.0
        if self.dtype == pl.Int64 and not (value.is_integer() and abs(value) < _EXACT_BELOW):
            return Outcome(None, "failed", "not a whole number")
        outcome = self._within_range(value, number)
        is_stray = outcome.status == "failed" and unit and not stated
        if is_stray and unit and (other := other_unit(self.attribute, number.value, unit)) and other != unit:
            reason = f"it was read in {other.symbol}, unlike the rest of its column"
            return self._measure(number, "", other)._replace(status="doubtful", reason=reason)
        return outcome

    def _within_range(self, value: float, number: Number) -> Outcome:
        """The converted `value` of `number`, judged by the attribute's bounds."""
        is_bearing = (
            self.target and self.target.symbol == "degree" and self._low == -self._high == -_HALF_TURN
        )
        if is_bearing and _HALF_TURN < value <= 2 * _HALF_TURN:
            value = round(value - 2 * _HALF_TURN, _DECIMALS)
        shown, minimum = f"{value:g} {self.attribute.unit}".strip(), self.attribute.minimum
        if self._low <= value <= self._high:
            if number.value in self._sentinels.suspect:
                return Outcome(value, "doubtful", "it lies far from the others, and may stand for no value")
            if minimum is not None and value < minimum:
                return Outcome(value, "doubtful", f"{shown} lies below the published minimum of {minimum:g}")
            return Outcome(value)
        # Outside the range, a filler needs no further evidence.
        if number.value in FILLERS and not number.unit:
            return SENTINEL
        reason = f"{shown} lies outside {self._low:g} to {self._high:g}"
        return Outcome(value, "doubtful", reason) if self._is_near(value) else Outcome(None, "failed", reason)

    def _is_near(self, value: float) -> bool:
        span = self._high - self._low
        low = self._low / _FAR if self._low > 0 else min(self._low * _FAR, self._low - span / 1000)
        if self.target == RATIO and self._high == 1:
            return max(low, self._low - _FRACTION_SLACK) <= value <= 1 + _FRACTION_SLACK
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
