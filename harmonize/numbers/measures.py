"""The converter for numbers: takes each cell to its attribute's unit."""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np
import polars as pl

from harmonize.codes.codebook import Codebook
from harmonize.converter import SENTINEL, Converted, Converter, Outcome, Unplanned, only
from harmonize.numbers.bounds import DECIMALS, Bounds
from harmonize.numbers.readings import CellReader, Reading
from harmonize.numbers.sentinels import HUGE, Sentinels, missing_texts
from harmonize.units.stated import cell_unit, mismatch, target_unit
from harmonize.units.usual import other_unit
from retrieval.standards.model import Attribute
from tabular.cells import NO_VALUE
from tabular.conversion import Conversion, conversion
from tabular.frames import as_text
from tabular.numbers import EitherMark, Mark, Number, marks_in, parse_number, plain_spelling
from tabular.units import COUNT, Unit

_SLENDEREST = 20  # 2x600 is twin pipes, not a slot
_EXACT_BELOW = 2**53  # whole numbers that a float holds
_RECHECKED = 200  # values of each batch
_UNKNOWN_CODES = {"unk", "unknown"}  # listed with the unknown codes, rather than counted as no value


class MeasureConverter(Converter):
    reads_numbers = True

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
        self.bounds = Bounds(attribute, self.target)
        self._reader = CellReader(attribute, decimal, bool(self.target and self.target.quantity == "time"))
        self._no_value = missing_texts(attribute, NO_VALUE)
        self._surveyed: dict[str, Reading | None] = {}
        self._sentinels = Sentinels(attribute)
        readings = self.readings(texts)
        self._sentinels.see(reading.own.value for reading in readings)
        readings = self._sentinels_apart(readings)
        # What the survey saw is checked against every batch, so that the order of rows decides nothing.
        self.unit_holds: Callable[[Sequence[float]], bool] | None = None
        self.known_notes = {reading.own.unit for reading in readings} | {""}
        self.is_decimal_given = False
        self._numbers = pl.Series(dtype=pl.Float64)  # the batch's plain ones, and those read one by one
        self._read_singly: list[Number] = []
        self._has_other_mark = False
        self.has_sizes = any(reading.parts for reading in readings)
        filled = sum(text.strip().casefold() not in NO_VALUE for text in texts if attribute.codes)
        has_codes = len(readings) < filled
        self._is_all_codes = has_codes and not readings
        self.keeps_original |= self.has_sizes or has_codes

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
        numbers = self._numbers.cast(pl.Float64).to_numpy()
        numbers = numbers[~np.isnan(numbers)]
        real = numbers[~np.isin(numbers, list(self._sentinels.candidates))]
        ends = real[[real.argmin(), real.argmax(), abs(real).argmin()]].tolist() if len(real) else []
        sample = numbers[:: len(numbers) // _RECHECKED + 1].tolist() + ends
        varied = np.unique(real)[:_RECHECKED].tolist() if self._sentinels.wants_variety else []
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
            if reading := self._surveyed[text]:
                found.append(reading)
        return self._sentinels_apart(found)

    def _sentinels_apart(self, readings: list[Reading]) -> list[Reading]:
        if not self._sentinels.are_among([reading.own.value for reading in readings]):
            return readings
        return [reading for reading in readings if reading.own.value not in self._sentinels]

    def end_survey(self) -> None:
        """Lets go of the survey's readings, which a folder would hold for each of its tables."""
        self._surveyed.clear()

    def _read(self, text: str) -> Reading | None:
        return self._reader.read(text)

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
        low, high, minimum = self.bounds.low, self.bounds.high, self.attribute.minimum
        lowest, highest = max(low, -limit, -math.inf if minimum is None else minimum), min(high, limit)
        converted, written = values.to_numpy(), numbers.to_numpy()
        usual = (converted >= lowest) & (converted <= highest)
        if usual.any():  # the sentinels outside of these numbers need no looking for
            least, most = written[usual].min().item(), written[usual].max().item()
            for each in (*self._sentinels.sure, *self._sentinels.suspect):
                if least <= each <= most:
                    usual &= written != each
        return values if np.count_nonzero(usual) == values.count() else only(values, pl.Series(usual))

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
            if reading.own.value in self._sentinels:
                return SENTINEL
            if spelling.isdigit() and int(spelling) != reading.own.value and not self.target:
                return Outcome(None, "failed", "more digits than a number holds; it may be an identifier")
        is_no_value = spelling.casefold() in self._no_value
        is_plain = reading and not reading.own.unit and self.bounds.is_near(reading.own.value)
        if self.attribute.codes and not is_plain:
            if not (self.keeps_original or is_no_value):
                return Outcome(None, "unplanned", "a code among numbers")
            if known := parse_number(self.codebook.known(text) or "", "."):
                return Outcome(known.value)
            if not is_no_value or spelling.casefold() in _UNKNOWN_CODES:
                return Outcome(status="unknown")
        if reading is None:
            return SENTINEL if is_no_value else Outcome(None, "failed", "not a number")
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
        is_slot = abs(height.value) >= abs(width.value) * _SLENDEREST
        if width.value and width.unit == height.unit and is_slot:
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
        stated = number.unit or ("" if companion.casefold() in NO_VALUE else companion)
        if stated:
            own = cell_unit(stated, self.target, unit)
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
        return self.bounds.judge(value, number, is_suspect=number.value in self._sentinels.suspect)


def _decimals(scale: Conversion) -> int:
    """Kept of a converted value, so that a foot is 0.3048 and not 0.30479999999999996."""
    return DECIMALS - min(0, math.floor(math.log10(abs(scale.factor))))


def _round(value: float, scale: Conversion) -> float:
    return value if scale == Conversion(1) else round(value, _decimals(scale)) + 0.0
