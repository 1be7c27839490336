"""Gathers what a table shows of a column's unit: header, cells, a unit column, geometry and title."""

import re
from collections import Counter
from dataclasses import dataclass

from harmonize.mapping_file import SavedColumn
from harmonize.measures import MeasureConverter, Reading, typical
from harmonize.stated import (
    companion_of,
    header_unit,
    is_map_length,
    mismatch,
    target_unit,
    title_unit,
    wrong_quantity,
)
from harmonize.survey import Survey
from harmonize.units import UnitCase
from retrieval.standards.model import Attribute
from tabular.conversion import conversion, unit_named
from tabular.errors import InputError, Question
from tabular.frames import as_text
from tabular.source import GEOMETRY, Source
from tabular.units import Unit

_LINES_COMPARED = 200
_METRES_A_DEGREE = 111_000


@dataclass
class Objection(Exception):
    """The column must not be copied into its attribute."""

    reason: str
    geometry_is_better: bool = False


def known_unit(text: str) -> Unit:
    if unit := unit_named(text):
        return unit
    raise InputError(f"Unknown unit {text[:60]!r}. Write it like mm, ft, m^3/s or degF.")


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
        """One on the column's plain numbers and one on its sizes; none if the attribute has no unit."""
        column, attribute, target = converter.column, converter.attribute, converter.target
        fixed = known_unit(text) if (text := given or saved.unit) else None
        readings = converter.readings(self.survey.values[column])
        if is_automatic and not attribute.codes and _mostly_words(converter, self.survey.values[column]):
            raise Objection("most of its values are not numbers")
        if not fixed and (reason := wrong_quantity(column, attribute)):
            raise Objection(reason)
        in_cells = Counter(unit_named(reading.own.unit) for reading in readings if reading.own.unit)
        cell_unit = next(iter(in_cells)) if len(in_cells) == 1 else None
        if target is None:
            self._keep_unit(converter, fixed or header_unit(column, attribute) or cell_unit)
            return []
        for unit in (fixed, cell_unit if in_cells.total() == len(readings) else None):
            if unit and not conversion(unit, target):
                raise Objection(mismatch(unit, target))

        ratio = None if fixed else self._length_ratio(converter)
        if is_automatic and is_map_length(column) and not (ratio or fixed):
            raise Objection("it is in the units of a map, and there is no geometry to check them by")
        companion_unit, unexplained = (None, None) if given else self._find_companion(converter, target)
        plain = [each for each in (readings if unexplained is None else unexplained) if not each.parts]
        sizes = [each for each in converter.readings(self.survey.distinct(column)) if each.parts]
        sources = {"its unit column": companion_unit, "the header": header_unit(column, attribute)}
        sources["another cell"] = cell_unit
        stated = [(unit, where) for where, unit in sources.items() if unit and conversion(unit, target)]
        cases = [UnitCase(column, attribute, target, _bare(group)) for group in (plain, sizes)]
        fixed_sizes = known_unit(saved.size_unit) if saved.size_unit and not given else fixed
        for case, group, unit in zip(cases, (plain, sizes), (fixed, fixed_sizes), strict=True):
            # Registers give boxes in metres beside pipes in millimetres, under one header.
            if unit and (group is plain or case.believes(unit)):
                case.settle(unit, "it was given" if given else "the mapping file says so")
            elif group and cell_unit and not case.values:
                case.settle(cell_unit, "the cells say so")
            elif group or case is cases[0]:
                case.weigh(stated, ratio)
            if case.is_open and (hint := title_unit(self.source.title)) and hint in case.fitting:
                case.settle(hint, "the title says so")
        has_moved = not (saved.typical and 0.4 < (cases[0].median or 0) / saved.typical < 2.5)
        if fixed and not given and has_moved and not cases[0].believes(fixed) and cases[0].fitting:
            text = f"{column!r} was in {fixed.symbol}, but is now typically {cases[0].median:g}"
            fitting = tuple(unit.symbol for unit in cases[0].fitting)
            self.questions.append(Question(f"{text}; give it in `units`", "units", column, fitting))
        return cases

    def _keep_unit(self, converter: MeasureConverter, unit: Unit | None) -> None:
        attribute = converter.attribute
        if unit is None:
            return
        if attribute.unit:
            raise Objection(f"{unit.symbol} cannot be converted to the standard's {attribute.unit!r}")
        if attribute.codes or attribute.kind == "integer":
            if len(unit.symbol) > 1 and unit.quantity != "time":
                raise Objection(f"{attribute.name} has no unit, but the column is in {unit.symbol}")
        else:
            self.notes.append(f"The standard gives {attribute.name} no unit, so it stays in {unit.symbol}.")
        converter.unit = unit

    def _find_companion(
        self, converter: MeasureConverter, target: Unit
    ) -> tuple[Unit | None, list[Reading] | None]:
        """Takes up a unit column that suits the values. Returns its only unit, and the numbers it skips."""
        quantities = [unit.quantity for unit in map(target_unit, self.attributes) if unit]
        name = companion_of(converter.column, self.source.columns, quantities.count(target.quantity) == 1)
        if name is None:
            return None, None
        groups: dict[Unit, list[str]] = {}
        gaps = []
        for text, spelling in zip(self._head(converter.column), self._head(name), strict=True):
            if not spelling.strip():
                gaps.append(text)
            elif not spelling.isdigit() and (unit := unit_named(spelling)):
                groups.setdefault(unit, []).append(text)
        is_named_for_it = companion_of(converter.column, [name], False) == name
        only = next(iter(groups)) if len(groups) == 1 else None
        if is_named_for_it and groups and not any(conversion(unit, target) for unit in groups):
            raise Objection(mismatch(next(iter(groups)), target))
        for unit, texts in groups.items():
            if UnitCase(name, converter.attribute, target, _bare(converter.readings(texts))).believes(unit):
                converter.companion = name
                return only, converter.readings(gaps)
        return only if is_named_for_it else None, None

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


def _bare(readings: list[Reading]) -> list[float]:
    return [reading.own.value for reading in readings if not reading.own.unit]


def _mostly_words(converter: MeasureConverter, texts: list[str]) -> bool:
    words = (text.strip() for text in texts if not re.search(r"\d", text))
    return 2 * sum(converter.outcome(word).status == "failed" for word in words) > len(texts)
