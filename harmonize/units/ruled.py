"""What the columns that a rule reads say of their units. No other unit is inferred for its result."""

from collections.abc import Iterable, Iterator

from harmonize.converter import Unplanned
from harmonize.survey import Survey
from harmonize.units.cases import Operand
from harmonize.units.stated import cell_units, heading_of, unit_in
from harmonize.units.titles import Title
from harmonize.units.unit_columns import UnitColumns
from retrieval.standards.model import Attribute
from tabular.cells import NO_VALUE
from tabular.heading_notes import measure_named
from tabular.numbers import parse_number, plain_spelling
from tabular.units import Unit
from tabular.withheld import quoted_cell, shown


class Operands:
    """Those of one table. `given` has the caller's units, by column."""

    def __init__(self, title: str, survey: Survey, beside: UnitColumns, given: dict[str, str]) -> None:
        self._title, self._survey, self._beside, self._given = title, survey, beside, given

    def of(self, columns: Iterable[str], attribute: Attribute, target: Unit) -> list[Operand]:
        return [each for column in columns for each in self._stated(column, attribute, target)]

    def _stated(self, column: str, attribute: Attribute, target: Unit) -> Iterator[Operand]:
        if given := self._given.get(column):
            yield Operand(f"{column!r} is in {given}", measure_named(given, target))
            return
        yield from self._in_rows(column, target)
        heading = heading_of(column, attribute)
        for word in (*heading.leftover, *heading.hints):
            yield Operand(f"{column!r} may be in {word!r}", measure_named(word, target))
        if heading.has_scale:
            unit = unit_in(heading, target) or target.times(heading.multiplier)
            yield Operand(f"{column!r} is in {unit.symbol}", unit)
        title = Title(self._title, column, target)
        scaled = [target.times(title.multiplier)] * (title.multiplier != 1 and heading.multiplier == 1)
        for unit in scaled if heading.measure else title.units or scaled:
            yield Operand(f"the title speaks of {unit.symbol}", unit)

    def _in_rows(self, column: str, target: Unit) -> list[Operand]:
        numbers = (parse_number(plain_spelling(text), ".") for text in self._survey.distinct(column))
        units = cell_units({number.unit for number in numbers if number}, target)
        found = [Operand(f"{column!r} has cells in {shown(unit.symbol)}", unit) for unit in units]
        name = self._beside.name_of(column, target)
        if (name or found) and not self._survey.is_whole:
            raise Unplanned  # another unit may come further down
        for text in sorted(self._beside.texts(name)) if name else ():
            if text and not text.isdigit() and text.casefold() not in NO_VALUE:
                found.append(Operand(f"{name!r} holds {quoted_cell(text)}", measure_named(text, target)))
        if name := self._beside.multiplier_column():
            found.append(Operand(f"{name!r} gives rows a multiplier", None))
        return found
