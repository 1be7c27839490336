"""Gathers what a table shows of a column's unit: header, cells, a unit column, geometry and title."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from harmonize.converter import Objection, Unplanned
from harmonize.mapping_file import SavedColumn
from harmonize.measures import MeasureConverter, Reading, typical
from harmonize.stated import (
    companion_of,
    doubt_in,
    heading_of,
    is_map_length,
    mismatch,
    target_unit,
    title_units,
    unit_in,
    wrong_quantity,
)
from harmonize.survey import Survey
from harmonize.units import UnitCase
from retrieval.standards.model import Attribute
from tabular.cells import NO_VALUE
from tabular.conversion import conversion
from tabular.errors import InputError, Question
from tabular.frames import as_text
from tabular.heading_notes import PER, measure_named
from tabular.headings import Heading, bears_on_scale, parse_heading
from tabular.source import GEOMETRY, Source
from tabular.units import COUNT, MONEY, RATIO, Unit

_LINES_COMPARED = 200
_MULTIPLES = r"(?i)thousand|million|billion|tenths|cents|[^\d]000|천|백만|千|万"
_METRES_A_DEGREE = 111_000


class _Companion(NamedTuple):
    """What a column of units says."""

    unit: Unit | None = None  # if it names just one
    gaps: list[Reading] | None = None  # if it is read row by row: the numbers that it gives no unit
    doubt: str = ""


def known_unit(text: str, target: Unit | None) -> Unit:
    if unit := measure_named(text, target or COUNT):
        return unit
    raise InputError(f"Unknown unit {text[:60]!r}. Write it like mm, m^3/s, degF, 1000 gal or EUR.")


def unit_columns(column: str, columns: list[str]) -> list[str]:
    """The columns that may give this one's unit or currency."""
    found = (companion_of(column, columns, True, is_money) for is_money in (False, True))
    return [name for name in found if name]


@dataclass
class Evidence:
    source: Source
    survey: Survey
    attributes: list[Attribute]  # all that the table's columns are mapped to
    questions: list[Question]
    notes: list[str]

    def cases(
        self, converter: MeasureConverter, given: str | None, saved: SavedColumn, is_automatic: bool
    ) -> list[UnitCase]:
        """One on the column's plain numbers and one on its sizes; none if they are mere numbers."""
        column, attribute = converter.column, converter.attribute
        fixed = known_unit(given, converter.target) if given else _saved_unit(saved, converter)
        if is_automatic and not attribute.codes and _mostly_words(converter, self.survey.values[column]):
            raise Objection("most of its values are not numbers")
        if not fixed and (reason := wrong_quantity(column, attribute)):
            raise Objection(reason)
        heading = heading_of(column, attribute)
        if converter.target is None:
            converter.target = self._own_target(converter, heading, fixed, saved)
        target = converter.target
        if target is None:
            return []
        distinct = converter.readings(self.survey.distinct(column))
        in_cells = _units_in(converter, {reading.own.unit for reading in distinct})
        if fixed and not conversion(fixed, target):
            raise Objection(mismatch(fixed, target))
        if in_cells and not any(conversion(unit, target) for unit in in_cells):
            # A few such cells are slips. Many give their unit to the bare numbers beside them.
            sampled = converter.readings(self.survey.values[column])
            if not (fixed or heading.measure) or not _bare(sampled):
                raise Objection(mismatch(in_cells[0], target))

        ratio = None if fixed else self._length_ratio(converter)
        if is_automatic and is_map_length(column) and not (ratio or fixed):
            raise Objection("it is in the units of a map, and there is no geometry to check them by")
        companion = _Companion() if given else self._find_companion(converter, target)
        plain = converter.readings(self.survey.values[column]) if companion.gaps is None else companion.gaps
        if target.quantity == "ratio" and companion.gaps is None:  # the largest value tells, however rare
            plain += [max(distinct, key=lambda reading: abs(reading.own.value))] if distinct else []
        groups = [each for each in plain if not each.parts], [each for each in distinct if each.parts]
        cases = [UnitCase(column, attribute, target, _bare(group)) for group in groups]

        cell_unit = in_cells[0] if len(in_cells) == 1 else None
        sources = {"its unit column": companion.unit, "the header": unit_in(heading, target)}
        # 0.5 beside 85% may be either, and so may 500 beside $1.2M.
        is_shared = cell_unit and cell_unit.quantity != "ratio" and cell_unit.multiplier == 1
        sources["another cell"] = cell_unit if is_shared else None
        stated = [(unit, where) for where, unit in sources.items() if unit and conversion(unit, target)]
        doubt = doubt_in(heading, target)
        doubt = f"in its header, {doubt}" if doubt else "" if stated else companion.doubt
        fixed_sizes = known_unit(saved.size_unit, target) if saved.size_unit and not given else fixed
        for case, group, unit in zip(cases, groups, (fixed, fixed_sizes), strict=True):
            # Registers give boxes in metres beside pipes in millimetres, under one header.
            if unit and (case is cases[0] or case.believes(unit)):
                case.settle(unit, "it was given" if given else "the mapping file says so")
            elif doubt and (case.values or not group):
                case.doubt = doubt
            elif group and cell_unit and not case.values and not heading.has_scale:
                case.settle(cell_unit, "the cells say so")
            elif group or case is cases[0]:
                case.weigh(stated or self._title_says(case), ratio)
        if fixed and not given:
            self._check_replayed(cases[0], fixed, saved, None if doubt else sources["the header"])
        return cases

    def _own_target(
        self, converter: MeasureConverter, heading: Heading, fixed: Unit | None, saved: SavedColumn
    ) -> Unit | None:
        """The unit to write an attribute in that the standard gives none: its name's, or the column's own."""
        attribute, column = converter.attribute, converter.column
        if heading.leftover and not fixed:
            # A rate such as `(per 1000)` is copied as it is, but `(x10)` or `(1000 tons)` would mislead.
            is_rate = any(map(PER.match, heading.leftover))
            if not is_rate and (heading.multiplier != 1 or any(map(bears_on_scale, heading.leftover))):
                raise Objection(f"in its header, {doubt_in(heading, COUNT)}; give its unit in `units`")
            understood = unit_in(heading, COUNT)
            converter.unread = " ".join([*heading.leftover, understood.symbol if understood else ""]).strip()
            heading.leftover, heading.unit, heading.currency, heading.multiplier = [], None, "", 1
        notes = {reading.own.unit for reading in converter.readings(self.survey.distinct(column))}
        for name in self._companions(converter, None):
            notes |= {text.strip() for text in self.survey.distinct(name) if len(text.strip()) > 1}
        own = fixed or unit_in(heading, COUNT) or next(iter(_units_in(converter, notes)), None)
        if own is None:
            return None
        named = parse_heading(attribute.name)
        if not named.leftover and (target := unit_in(named, own.base if named.multiplier != 1 else COUNT)):
            return target
        if own.multiplier != 1 and re.search(_MULTIPLES, f"{attribute.name} {attribute.description}"):
            raise Objection(f"the column is in {own.symbol}; give {attribute.name} a `unit` in the standard")
        if own.base in (COUNT, RATIO):
            return own.base
        if attribute.codes or attribute.kind == "integer":
            if len(own.symbol) == 1:
                heading.unit = None  # a letter that names the value, as in `Roughness (n)`
                return None
            if own.quantity not in ("time", MONEY):
                raise Objection(f"{attribute.name} has no unit, but the column is in {own.symbol}")
        written = measure_named(saved.to_unit) if saved.to_unit else None
        return written if written and conversion(own, written) else own.base

    def _title_says(self, case: UnitCase) -> list[tuple[Unit, str]]:
        """A title speaks of the whole table, so its unit counts only where this column can be in it."""
        units = title_units(self.source.title, case.target)
        if units and not any(conversion(unit, case.target) for unit in units):
            raise Objection(f"by the title, {mismatch(units[0], case.target)}")
        units = [u for u in units if (u in case.fitting if case.attribute.source_units else case.believes(u))]
        return [(units[0], "the title")] if len(units) == 1 else []

    def _check_replayed(self, case: UnitCase, unit: Unit, saved: SavedColumn, stated: Unit | None) -> None:
        has_moved = not (saved.typical and 0.4 < (case.median or 0) / saved.typical < 2.5)
        if has_moved and not case.believes(unit) and case.fitting:
            doubt = f"was in {unit.symbol}, but is now typically {case.median or 0:g}"
        elif saved.is_format_1 and stated and not _is_same(stated, unit) and case.believes(stated):
            # Those files were written by a version that read less of a header.
            doubt = (
                f"is in {stated.symbol} by its header, but in {unit.symbol} by the mapping file, "
                "so earlier results may be wrong"
            )
        else:
            return
        choices = tuple(dict.fromkeys(each.symbol for each in (stated, *case.fitting) if each))
        text = f"{case.column!r} {doubt}; give it in `units`"
        self.questions.append(Question(text, "units", case.column, choices))

    def _companions(self, converter: MeasureConverter, target: Unit | None) -> list[str]:
        quantities = [unit and unit.quantity for unit in map(target_unit, self.attributes)]
        is_alone = target is not None and quantities.count(target.quantity) == 1
        kinds = (True, False) if target and target.quantity == MONEY else (False,)
        found = (
            companion_of(converter.column, self.source.columns, is_alone, is_money) for is_money in kinds
        )
        return [name for name in found if name][:1]

    def _find_companion(self, converter: MeasureConverter, target: Unit) -> "_Companion":
        """Takes up a unit column that suits the values."""
        name = next(iter(self._companions(converter, target)), None)
        if name is None:
            return _Companion()
        spellings = {text.strip() for text in self.survey.distinct(name)}
        spellings = {
            text for text in spellings if text.casefold() not in NO_VALUE | {""} and not text.isdigit()
        }
        if not (spellings or self.survey.is_whole):
            raise Unplanned  # it may name units further down
        units = _units_in(converter, spellings)
        suitable = [unit for unit in units if conversion(unit, target)]
        # A bare `Unit` may be a flat's number, or the unit of some other column.
        is_its_own = target.quantity == MONEY or companion_of(converter.column, [name], False) == name
        if units and not suitable and is_its_own:
            raise Objection(mismatch(units[0], target))
        if not suitable:
            words = sorted(text for text in spellings if is_its_own or (text.isalpha() and len(text) > 2))
            return _Companion(doubt=f"{name!r} holds {words[0][:30]!r}" if words and not units else "")
        groups: dict[Unit | str, list[str]] = {}
        for text, spelling in zip(self._head(converter.column), self._head(name), strict=True):
            is_blank = spelling.strip().casefold() in NO_VALUE | {""}
            groups.setdefault("" if is_blank else converter.unit_of(spelling.strip()), []).append(text)
        only = units[0] if len(units) == 1 else None
        for unit in suitable:
            values = _bare(converter.readings(groups.get(unit, [])))
            case = UnitCase(name, converter.attribute, target, values)
            if case.believes(unit) or not converter.attribute.source_units:
                converter.companion = name
                converter.known_notes |= {text.strip() for text in self.survey.distinct(name)}
                return _Companion(only, converter.readings(groups.get("", [])))
        return _Companion(only if is_its_own else None)

    def _head(self, column: str) -> list[str]:
        return as_text(self.survey.head.get_column(column)).fill_null("").to_list()

    def _length_ratio(self, converter: MeasureConverter) -> float | None:
        """Of the column's values to the metres that their lines measure."""
        crs = self.source.crs
        if converter.attribute.from_geometry != "length" or not (self.source.geometry and crs):
            return None
        from tabular.geometry import ground_lengths, mercator_scale, shapes_of

        shapes = shapes_of(self.survey.head.get_column(GEOMETRY).head(_LINES_COMPARED))
        pairs = zip(self._head(converter.column), ground_lengths(shapes, crs), strict=False)
        ratios = [
            value / metres for text, metres in pairs if metres for value in _bare(converter.readings([text]))
        ]
        ratio = typical(ratios)
        if ratio and (scale := mercator_scale(shapes, crs)) > 1.02:
            is_stretched = 2 * sum(abs(each / scale - 1) < 0.006 for each in ratios) > len(ratios)
            if is_stretched:
                raise Objection(
                    f"it is in Web Mercator units, {ratio:.2f} times the length on the ground", True
                )
        if ratio and 0.9 < ratio * _METRES_A_DEGREE < 3:
            raise Objection("it is in degrees", True)
        is_drawn_to_scale = ratio and 2 * sum(abs(each / ratio - 1) < 0.15 for each in ratios) > len(ratios)
        return ratio if is_drawn_to_scale else None


def _saved_unit(saved: SavedColumn, converter: MeasureConverter) -> Unit | None:
    if not saved.unit:
        return None
    unit, target = known_unit(saved.unit, converter.target), converter.target
    former = measure_named(converter.attribute.former_unit) if saved.is_format_1 else None
    # The standard has respelt its unit since, as var for VA.
    if former and target and not conversion(unit, target) and (scale := conversion(unit, former)):
        return target.times(scale.factor)
    return unit


def _is_same(one: Unit, other: Unit) -> bool:
    scale = conversion(one, other)
    return scale is not None and math.isclose(scale(1), 1)


def _units_in(converter: MeasureConverter, notes: set[str]) -> list[Unit]:
    """Those that cells name, in an order that does not depend on the rows'."""
    read = (converter.unit_of(note) for note in notes if note)
    return sorted({unit for unit in read if isinstance(unit, Unit)})


def _bare(readings: list[Reading]) -> list[float]:
    return [reading.own.value for reading in readings if not reading.own.unit]


def _mostly_words(converter: MeasureConverter, texts: list[str]) -> bool:
    words = (text.strip() for text in texts if not re.search(r"\d", text))
    return 2 * sum(converter.outcome(word).status == "failed" for word in words) > len(texts)
