"""Settles the unit of a column's bare numbers, or leaves it open. Nothing is assumed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from harmonize.numbers.readings import typical
from harmonize.units.usual import SYSTEMS, is_nominal, source_units, usual_values
from retrieval.standards.model import Attribute, System
from tabular.cells import FILLERS
from tabular.conversion import Conversion, conversion
from tabular.errors import Question
from tabular.heading_notes import measure_named
from tabular.units import MONEY, RATIO, Unit, units_of
from tabular.withheld import shown

_BEYOND_USUAL = 2.5  # a stated unit is disbelieved when the median lies this far past the usual ones
_WHOLE_FROM = 50  # a unit whose usual values start here is not used with several decimals
_LARGEST_FRACTION = 1.2  # a battery may have 110% of its nominal capacity
_SHARE = 0.8  # of the values, that must be nominal sizes


class Operand(NamedTuple):
    """A unit that is stated for a column that a rule reads."""

    statement: str
    unit: Unit | None  # None if it is not understood

    def is_in(self, unit: Unit) -> bool:
        return self.unit is not None and conversion(self.unit, unit) == Conversion(1)


@dataclass
class UnitCase:
    """The evidence on one set of numbers, and the verdict."""

    column: str
    attribute: Attribute
    target: Unit
    values: Sequence[float]
    unit: Unit | None = None
    reason: str = ""
    options: dict[System, list[Unit]] = field(init=False)
    median: float | None = field(init=False)
    nominal: Unit | None = field(init=False)  # the one unit in which the values are nominal sizes
    doubt: str = ""  # what was stated and cannot be used; then only the caller can settle the unit
    hints: Sequence[str] = ()  # words that may state the unit; none is inferred against them
    operands: Sequence[Operand] = ()  # of a rule's result; nor against these

    def __post_init__(self) -> None:
        self.median = typical(self.values)
        listed = source_units(self.attribute, self.target)
        self.options = {system: list(filter(self._fits, listed[system])) for system in SYSTEMS}
        nominal = [
            [unit for unit in self.options[system] if self._are_nominal(unit, system)] for system in SYSTEMS
        ]
        self.nominal = None if all(nominal) else next(iter(nominal[0] + nominal[1]), None)

    @property
    def is_open(self) -> bool:
        """A column of zeros needs no unit, unless it is a temperature."""
        needs_unit = self.median is not None or (bool(self.values) and self.target.quantity == "temperature")
        return self.unit is None and (needs_unit or bool(self.doubt and self.values))

    @property
    def fitting(self) -> list[Unit]:
        return list(dict.fromkeys(unit for units in self.options.values() for unit in units))

    @property
    def is_neutral(self) -> bool:
        """No unit system tells watts from kilowatts."""
        metric, us = (self.options[system][:1] for system in SYSTEMS)
        return metric == us

    def in_range(self, unit: Unit, value: float | None) -> bool:
        scale, bounds = conversion(unit, self.target), self.attribute.range
        return bool(scale and (value is None or not bounds or bounds[0] <= scale(value) <= bounds[1]))

    def _fits(self, unit: Unit) -> bool:
        usual = usual_values(self.attribute, unit)
        if unit == RATIO and not self._could_be_fractions:
            return False
        if usual and self.median is not None:
            # 293.142 is a level in metres, not a depth in centimetres.
            is_too_fine = usual[0] >= _WHOLE_FROM and abs(self.median - round(self.median, 1)) > 1e-3
            return usual[0] <= self.median <= usual[1] and not is_too_fine
        return self.in_range(unit, self.median)

    @property
    def _could_be_fractions(self) -> bool:
        """Per cent of 0.4, 0.9 and 3 has a fraction's median."""
        return all(abs(value) <= _LARGEST_FRACTION or value in FILLERS for value in self.values)

    def _are_nominal(self, unit: Unit, system: System) -> bool:
        """Pipes come in series: 12, 18 and 24 are inches, while 25, 40 and 50 are centimetres."""
        if system not in self.attribute.sizes:
            return False
        distinct = set(self.values)
        count = sum(is_nominal(self.attribute, system, value, unit) for value in distinct)
        return bool(count) and count >= _SHARE * len(distinct)

    def believes(self, unit: Unit) -> bool:
        usual = usual_values(self.attribute, unit)
        if usual and self.median is not None:
            is_near = usual[0] / _BEYOND_USUAL <= self.median <= usual[1] * _BEYOND_USUAL
            return self._fits(unit) or (is_near and self.in_range(unit, self.median))
        return self.in_range(unit, self.median)

    @property
    def typical(self) -> str:
        """The median, for a message."""
        return shown(f"{self.median or 0:g}")

    def settle(self, unit: Unit, reason: str) -> None:
        self.unit, self.reason = unit, reason

    def infer(self, unit: Unit, reason: str) -> None:
        """Settles on a unit that nobody stated, unless a hint speaks of another."""
        for hint in self.hints:
            hinted = measure_named(hint, self.target)
            if not (hinted and conversion(hinted, unit) == Conversion(1)):
                self.doubt = f"{hint!r} in its header or the title may be its unit"
                return
        self._settle_unless_read_otherwise(unit, reason)

    def _settle_unless_read_otherwise(self, unit: Unit, reason: str) -> None:
        if other := next((each for each in self.operands if not each.is_in(unit)), None):
            self.doubt = f"{other.statement}, and the rule may or may not convert that"
        else:
            self.settle(unit, reason)

    def weigh(self, stated: Sequence[tuple[Unit, str]], length_ratio: float | None) -> None:
        """`stated` holds units and who states them. `length_ratio` is of the values to the lines' metres."""
        measured = _unit_of_ratio(length_ratio) if length_ratio else None
        if stated:
            self._weigh_statements(stated, measured)
        elif measured:
            self.settle(measured, "the geometry has these lengths")
        elif self.target.quantity == "ratio" and not self.attribute.source_units:
            self._weigh_ratio()
        elif self.median is not None and len(self.fitting) == 1:
            is_money = self.target.quantity == MONEY  # any currency fits any amount
            reason = "no other currency is named" if is_money else "the values fit no other unit"
            self.infer(self.fitting[0], reason)

    def _weigh_statements(self, stated: Sequence[tuple[Unit, str]], measured: Unit | None) -> None:
        """A stated unit holds, unless the geometry or the standard's usual values speak against it."""
        for unit, where in stated:
            is_credible = not usual_values(self.attribute, unit) or self.believes(unit) or not self.fitting
            if unit == measured or (measured is None and is_credible):
                self.settle(unit, f"{where} says so")
                return
        unit, where = stated[0]
        # Whoever wrote `mm` over 0.45 thought in metres, not in feet.
        others = [other for other in self.fitting if other.system == unit.system] or self.fitting
        if measured:
            self.settle(measured, f"the geometry has these lengths, though {where} says {unit.symbol}")
        elif len(others) == 1 and not self.in_range(unit, self.median):
            self.settle(others[0], f"the values fit no other unit, though {where} says {unit.symbol}")
        else:
            self.doubt = f"{where} says {unit.symbol}, which the values do not bear out"

    def _weigh_ratio(self) -> None:
        if self.median is None:
            return
        if abs(self.median) > _LARGEST_FRACTION and len(self.fitting) == 1:
            self._settle_unless_read_otherwise(self.fitting[0], "the values fit no other unit")
        elif self.target == RATIO and RATIO in self.fitting:
            self._settle_unless_read_otherwise(RATIO, "the values fit the attribute's own")

    def holds_for(self, values: Sequence[float]) -> bool:
        """Whether other values of the column, taken alone, would be judged as these were."""
        other = UnitCase(self.column, self.attribute, self.target, values)
        if other.median is None:
            return True
        verdicts = [
            (each.options, each.nominal, self.unit and each.believes(self.unit)) for each in (self, other)
        ]
        return verdicts[0] == verdicts[1]

    def settle_computed(self, system: System | None) -> None:
        """A rule may have converted its column already, so a system settles only on the attribute's unit."""
        if system and self.is_open and not self.doubt and self.options[system][:1] == [self.target]:
            self.infer(self.target, f"the unit system is {system}")

    def apply_system(self, system: System, is_given: bool, reason: str) -> None:
        """A caller's system means its usual unit. One that was inferred must leave a single unit."""
        options = self.options[system]
        carries_over = self.attribute.source_units or self.target.quantity in ("length", "area")
        if self.nominal and self.nominal in options:
            options = [self.nominal]
        is_clear = carries_over and len(options) == 1 and self.nominal in (None, options[0])
        if options and ((is_given and not self.is_neutral) or is_clear):
            self.infer(options[0], reason)


def settle_system(cases: Sequence[UnitCase], given: System | None) -> tuple[System | None, str]:
    """The table's unit system and why, after settling by it the cases that were open."""
    system, reason = (given, "it was given") if given else _inferred(cases)
    if system is None and not reason:
        _settle_nominal(cases)
        system, reason = _inferred(cases)
    for case in cases:
        if system and case.is_open and not case.doubt:
            case.apply_system(system, bool(given), f"the unit system is {system}")
    if system is None:
        _settle_nominal(cases)
    return system, reason


def _settle_nominal(cases: Sequence[UnitCase]) -> None:
    for case in cases:
        if case.is_open and case.nominal and not case.doubt:
            case.infer(case.nominal, "the values are nominal sizes in it")


def _inferred(cases: Sequence[UnitCase]) -> tuple[System | None, str]:
    votes: dict[System, str] = {}
    for case in cases:
        if case.unit and case.unit.quantity == "length":
            is_us = case.unit.system == "us" or case.unit.symbol == "mile"
            votes.setdefault("us" if is_us else "metric", f"{case.column} is in {case.unit.symbol}")
    return (next(iter(votes)) if len(votes) == 1 else None), ", but ".join(votes.values())


def question_on(case: UnitCase, has_system: bool) -> Question:
    fitting = tuple(unit.symbol for unit in case.fitting)
    return Question(_question_text(case, has_system), "units", case.column, () if case.doubt else fitting)


def question_on_result(case: UnitCase, path: str) -> Question:
    """Of a rule, whose unit is given under its attribute's `path`."""
    fitting = () if case.doubt else tuple(unit.symbol for unit in case.fitting)
    doubt = case.doubt or (f"it could be in {' or '.join(fitting)}" if fitting else "it fits no usual unit")
    text = (
        f"the rule for {path} (typically {case.typical}): {doubt}. Give the unit of its result in `units`, "
        f"under {path!r}: {case.target.symbol} if it needs no converting"
    )
    return Question(text, "units", path, fitting)


def _question_text(case: UnitCase, has_system: bool) -> str:
    subject = f"{case.column!r} ({case.attribute.name}, typically {case.typical})"
    if case.doubt:
        return f"{subject}: {case.doubt}; give its unit in `units`"
    if not case.fitting:
        return f"{subject} fits no usual unit; give it in `units`"
    choices = " or ".join(unit.symbol for unit in case.fitting)
    if case.target.quantity == "ratio":
        return f"{subject} could be a fraction or in percent; give it in `units`"
    if has_system or case.is_neutral:
        return f"{subject} could be in {choices}; give it in `units`"
    meanings = ", ".join(
        f"{system} means {units[0].symbol}" for system, units in case.options.items() if units
    )
    return f"{subject} could be in {choices}; give `unit_system` ({meanings}) or `units`"


def _unit_of_ratio(ratio: float) -> Unit | None:
    return next((unit for unit in units_of("length") if 0.8 < ratio * unit.si_factor < 1.25), None)
