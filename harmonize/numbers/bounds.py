"""Judges a converted value by its attribute's range and published minimum."""

import math

from harmonize.converter import SENTINEL, Outcome
from retrieval.standards.model import Attribute
from tabular.cells import FILLERS
from tabular.numbers import Number
from tabular.units import RATIO, Unit

DECIMALS = 9
_FAR = 3  # this many times past the attribute's range, a value is wrong rather than unusual
_FRACTION_SLACK = 0.1  # sensors report 103% humidity, but not 250%
_HALF_TURN = 180


class Bounds:
    def __init__(self, attribute: Attribute, unit: Unit | None) -> None:
        self.attribute = attribute
        self.low, self.high = attribute.range or (-math.inf, math.inf)
        self._is_fraction = unit == RATIO and self.high == 1
        self._is_bearing = bool(unit and unit.symbol == "degree" and -self.low == self.high == _HALF_TURN)

    def narrow(self, low: float, high: float) -> None:
        self.low, self.high = max(self.low, low), min(self.high, high)

    def judge(self, value: float, number: Number, is_suspect: bool) -> Outcome:
        """`value` was converted from `number`, which `is_suspect` if it may be a sentinel."""
        if self._is_bearing and _HALF_TURN < value <= 2 * _HALF_TURN:
            value = round(value - 2 * _HALF_TURN, DECIMALS)
        shown, minimum = f"{value:g} {self.attribute.unit}".strip(), self.attribute.minimum
        if self.low <= value <= self.high:
            if is_suspect:
                return Outcome(value, "doubtful", "it lies far from the others, and may stand for no value")
            if minimum is not None and value < minimum:
                return Outcome(value, "doubtful", f"{shown} lies below the published minimum of {minimum:g}")
            return Outcome(value)
        # Outside the range, a filler needs no further evidence.
        if number.value in FILLERS and not number.unit:
            return SENTINEL
        reason = f"{shown} lies outside {self.low:g} to {self.high:g}"
        return Outcome(value, "doubtful", reason) if self.is_near(value) else Outcome(None, "failed", reason)

    def is_near(self, value: float) -> bool:
        """Whether a value is at worst unusual, rather than wrong."""
        span = self.high - self.low
        low = self.low / _FAR if self.low > 0 else min(self.low * _FAR, self.low - span / 1000)
        if self._is_fraction:
            return max(low, self.low - _FRACTION_SLACK) <= value <= 1 + _FRACTION_SLACK
        return low <= value <= self.high + (_FAR - 1) * span
