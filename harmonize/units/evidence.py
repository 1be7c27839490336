"""Gathers what a table shows of a column's unit: header, cells, a unit column, geometry and title."""

import re
from typing import NamedTuple

from harmonize.choosing.choices import Choice
from harmonize.converter import Objection
from harmonize.numbers.measures import MeasureConverter
from harmonize.numbers.readings import Reading, bare_values
from harmonize.replay.mapping_file import SavedColumn
from harmonize.replay.units import known_unit, question_on_saved, saved_unit
from harmonize.survey import Survey
from harmonize.units.cases import Operand, UnitCase
from harmonize.units.line_lengths import length_ratio
from harmonize.units.own import named_unit, own_target, unread_unit
from harmonize.units.ruled import Operands
from harmonize.units.stated import (
    cell_units,
    doubt_in,
    heading_of,
    is_map_length,
    mismatch,
    mixed_kinds,
    target_unit,
    unit_in,
    with_zero,
    wrong_quantity,
)
from harmonize.units.titles import Title
from harmonize.units.unit_columns import UnitColumn, UnitColumns
from retrieval.standards.model import Attribute
from tabular.conversion import conversion
from tabular.errors import Question
from tabular.headings import Heading
from tabular.source import Source
from tabular.units import COUNT, MONEY, Unit

_YEAR = re.compile(r"(?:19|20)\d\d")


class _Statements(NamedTuple):
    """What the table says outright of one column's unit."""

    heading: Heading
    in_cells: list[Unit]
    has_sums: bool
    unit_column: UnitColumn
    title: Title

    def units(self, target: Unit) -> list[tuple[Unit, str]]:
        """Those that may be the unit of its bare numbers, each with who states it, the weightiest first."""
        sources = {"its unit column": self.unit_column.unit, "the header": unit_in(self.heading, target)}
        # 0.5 beside 85% may be either, and so may 500 beside $1.2M and 6 beside 5'11".
        only = self.in_cells[0] if len(self.in_cells) == 1 and not self.has_sums else None
        if only and only.quantity != "ratio" and only.multiplier == 1:
            sources["another cell"] = only
        return [(unit, where) for where, unit in sources.items() if unit and conversion(unit, target)]

    def doubt(self, target: Unit) -> str:
        if doubt := doubt_in(self.heading, target):
            return f"in its header, {doubt}"
        return "" if self.units(target) else self.unit_column.doubt


class Evidence:
    """`attributes` are all that the table's columns are mapped to. What must be asked joins `questions`.

    `units` are the caller's, by column.
    """

    def __init__(
        self,
        source: Source,
        survey: Survey,
        attributes: list[Attribute],
        units: dict[str, str],
        questions: list[Question],
    ) -> None:
        self._source, self._survey, self._questions = source, survey, questions
        self._unit_columns = UnitColumns(source.columns, survey, attributes)
        self._operands = Operands(source.title, survey, self._unit_columns, units)

    def cases(
        self, converter: MeasureConverter, given: str | None, saved: SavedColumn, choice: Choice
    ) -> list[UnitCase]:
        """One on the column's plain numbers and one on its sizes; none if they are mere numbers.

        Sets the converter's target. Raises an objection if the column must not be applied. Neither the
        title nor a unit column speaks of a rule's result that has its own unit.
        """
        column, attribute = converter.column, converter.attribute
        is_automatic, is_computed = choice.basis == "match", choice.has_own_unit
        fixed = (
            known_unit(given, converter.target) if given else saved_unit(saved, attribute, converter.target)
        )
        if is_automatic and not attribute.codes and _mostly_words(converter, self._survey.values[column]):
            raise Objection("most of its values are not numbers")
        if not fixed and (reason := wrong_quantity(column, attribute)):
            raise Objection(reason)
        heading = heading_of(column, attribute)
        distinct = converter.readings(self._survey.distinct(column))
        notes = {reading.own.unit for reading in distinct}
        if converter.target is None:
            converter.unread = "" if fixed else unread_unit(column, heading, attribute)
            heading = Heading() if converter.unread else heading
            own = (
                fixed
                or unit_in(heading, COUNT)
                or (None if is_computed else self._unit_in_rows(column, notes))
            )
            converter.target = own_target(attribute, own, saved) if own else None
        operands = [] if fixed else self._operands_of(choice, converter)
        title = Title("" if is_computed else self._source.title, column, converter.target)
        if not fixed and heading.multiplier == 1:
            self._check_multipliers(converter, title, bool(heading.measure or notes - {""}))
        if converter.target is None:
            return []
        if converter.target.quantity == "temperature":  # a column of differences stays one
            converter.target = with_zero(converter.target, column)
        target = converter.target
        in_cells = cell_units(notes, target)
        self._check_dimension(converter, target, fixed, heading, in_cells)
        ratio = None if fixed else self._length_ratio(converter, is_automatic)
        has_unit = heading.measure is not None
        unit_column = (
            UnitColumn() if given or is_computed else self._unit_columns.take_up(converter, target, has_unit)
        )
        said = _Statements(heading, in_cells, any(each.is_sum for each in distinct), unit_column, title)

        plain, sizes = self._bare_groups(converter, target, distinct, unit_column)
        cases = [
            UnitCase(column, attribute, target, bare_values(group), operands=operands)
            for group in (plain, sizes)
        ]
        reason = "it was given" if given else "the mapping file says so"
        if fixed:
            cases[0].settle(fixed, reason)
        else:
            _weigh(cases[0], plain, said, ratio)
        # Registers give boxes in metres beside pipes in millimetres, under one header.
        fixed_sizes = known_unit(saved.size_unit, target) if saved.size_unit and not given else fixed
        if fixed_sizes and cases[1].believes(fixed_sizes):
            cases[1].settle(fixed_sizes, reason)
        elif sizes:
            _weigh(cases[1], sizes, said, ratio)
        if fixed and not given:
            stated = None if said.doubt(target) else unit_in(heading, target)
            if question := question_on_saved(cases[0], fixed, saved, stated):
                self._questions.append(question)
        return cases

    def _operands_of(self, choice: Choice, converter: MeasureConverter) -> list[Operand]:
        """Where they have another unit than the attribute's name has, that becomes the converter's target."""
        target = choice.rule and (converter.target or named_unit(converter.attribute, COUNT))
        if not (choice.rule and target):
            return []
        operands = self._operands.of(choice.rule.value_columns, converter.attribute, target)
        if not all(each.is_in(target) for each in operands if each.unit):
            converter.target = target
        return operands

    def _unit_in_rows(self, column: str, notes: set[str]) -> Unit | None:
        """One of those that its cells' `notes` or its unit column name."""
        return next(iter(cell_units(notes | self._unit_columns.spellings(column), None)), None)

    def _check_multipliers(self, converter: MeasureConverter, title: Title, has_unit: bool) -> None:
        """Objects if the title or another column has a multiplier that this one may or may not take."""
        target = converter.target
        is_year = all(map(_YEAR.fullmatch, self._survey.distinct(converter.column)))
        if converter.attribute.codes or (is_year and not target) or (target and target.quantity == "ratio"):
            return
        if name := self._unit_columns.multiplier_column():
            raise Objection(
                f"{name!r} gives rows a multiplier. Keep the rows that share one, and give it with "
                "the unit in `units`, as in `1000 USD`"
            )
        takes_title = target and target.quantity == MONEY and not (has_unit or converter.unread)
        if title.multiplier != 1 and not (
            takes_title and self._unit_columns.is_absent(converter.column, target)
        ):
            unit = target.base_symbol if target else COUNT.symbol
            raise Objection(
                f"the title's multiplier may be meant for it; give `{title.multiplier:.15g} {unit}` "
                f"or `{unit}` in `units`"
            )

    def _check_dimension(
        self,
        converter: MeasureConverter,
        target: Unit,
        fixed: Unit | None,
        heading: Heading,
        in_cells: list[Unit],
    ) -> None:
        if fixed and not conversion(fixed, target):
            raise Objection(mismatch(fixed, target))
        others = [unit for unit in in_cells if not conversion(unit, target)]
        if others and not (fixed or heading.measure or target_unit(converter.attribute)):
            raise Objection(mixed_kinds("it", target, others[0].symbol, converter.attribute))
        if in_cells and not any(conversion(unit, target) for unit in in_cells):
            # A few such cells are slips. Many give their unit to the bare numbers beside them.
            sampled = converter.readings(self._survey.values[converter.column])
            if not (fixed or heading.measure) or not bare_values(sampled):
                raise Objection(mismatch(in_cells[0], target))

    def _length_ratio(self, converter: MeasureConverter, is_automatic: bool) -> float | None:
        ratio, crs = None, self._source.crs
        if converter.attribute.from_geometry == "length" and self._source.geometry and crs:
            ratio = length_ratio(converter, self._survey, crs)
        if is_automatic and is_map_length(converter.column) and not ratio:
            raise Objection("it is in the units of a map, and there is no geometry to check them by")
        return ratio

    def _bare_groups(
        self, converter: MeasureConverter, target: Unit, distinct: list[Reading], unit_column: UnitColumn
    ) -> tuple[list[Reading], list[Reading]]:
        """A sample of the plain numbers that no unit column speaks for, and the sizes."""
        sample = unit_column.gaps
        if sample is None:
            sample = converter.readings(self._survey.values[converter.column])
            if target.quantity == "ratio" and distinct:  # the largest value tells, however rare
                sample.append(max(distinct, key=lambda reading: abs(reading.own.value)))
        return [each for each in sample if not each.parts], [each for each in distinct if each.parts]


def _weigh(case: UnitCase, readings: list[Reading], said: _Statements, ratio: float | None) -> None:
    """Settles a case by what is stated of its `readings`, or leaves it open."""
    doubt = said.doubt(case.target)
    if doubt and (case.values or not readings):
        case.doubt = doubt
    elif readings and len(said.in_cells) == 1 and not case.values and not said.heading.has_scale:
        case.settle(said.in_cells[0], "the cells say so")
    else:
        case.hints = said.heading.hints + said.title.hints
        case.weigh(said.units(case.target) or _by_title(case, said.title), ratio)


def _by_title(case: UnitCase, title: Title) -> list[tuple[Unit, str]]:
    """A title's unit counts only where this column can be in it."""
    units = title.units
    if units and not any(conversion(unit, case.target) for unit in units):
        raise Objection(f"by the title, {mismatch(units[0], case.target)}")
    units = [u for u in units if (u in case.fitting if case.attribute.source_units else case.believes(u))]
    if len(units) == 1:
        return [(units[0], "the title")]
    case.hints = [*case.hints, *(unit.symbol for unit in units if unit.multiplier != 1)]
    return []


def _mostly_words(converter: MeasureConverter, texts: list[str]) -> bool:
    words = (text.strip() for text in texts if not re.search(r"\d", text))
    return 2 * sum(converter.outcome(word).status == "failed" for word in words) > len(texts)
