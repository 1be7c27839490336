"""How one table is to be converted: a converter for each chosen column, with everything settled."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import polars as pl

from harmonize.choosing.choices import Choice, Choices, meant_column
from harmonize.codes.codebook import Codebook, code_key, codes_for
from harmonize.codes.inference import infer_codes
from harmonize.converter import Converter, Objection
from harmonize.numbers.decimals import DecimalMarks
from harmonize.numbers.long_ids import rounded_ids
from harmonize.numbers.measures import MeasureConverter
from harmonize.places import CoordinateConverter, check_geometries, holds_coordinates
from harmonize.replay.mapping_file import SavedColumn
from harmonize.replay.units import unit_change
from harmonize.request import Code, Request
from harmonize.survey import survey
from harmonize.texts import BooleanConverter, CodeConverter, TextConverter, TimeConverter, holds_times
from harmonize.times.clocks import clock_for
from harmonize.times.moments import DateConverter
from harmonize.units.cases import UnitCase, question_on, question_on_result, settle_system
from harmonize.units.evidence import Evidence
from harmonize.units.stated import heading_of, is_map_length
from harmonize.units.unit_columns import unit_columns
from retrieval.standards.model import Attribute, Entity, System
from tabular.errors import Question
from tabular.names import find_name, name_key
from tabular.numbers import Mark
from tabular.source import GEOMETRY, Source


@dataclass
class Step:
    choice: Choice
    converter: Converter
    codes: dict[str, Code]  # the caller's and the replayed ones
    cases: list[UnitCase] = field(default_factory=list)  # on its plain numbers, then on its sizes


class Plan:
    def __init__(
        self, source: Source, entity: Entity, choices: Choices, request: Request, whole: bool, is_merged: bool
    ) -> None:
        self.source, self.entity, self.choices, self._request = source, entity, choices, request
        self.steps: list[Step] = []
        self.questions: list[Question] = []
        self.notes: list[str] = []
        self._measured: set[str] = set()  # attributes whose column gave way to the geometry
        self._units = self._units_by_name()
        columns = [choice.column for choice in choices.chosen]
        numeric = [each.column for each in choices.chosen if self._is_quantity(each, is_merged)]
        self._numeric = set(numeric)
        places = [each.column for each in choices.chosen if holds_coordinates(entity.by_path[each.attribute])]
        rules = [each.rule for each in choices.chosen if each.rule and each.column in self._numeric]
        operands = [column for rule in rules for column in rule.value_columns]
        beside = [name for column in numeric + operands for name in unit_columns(column, source.columns)]
        self.survey = survey(source, columns + operands + beside, whole, {*numeric, *places})
        self._marks = DecimalMarks(source, self.survey, numeric + places, request.decimal, self.questions)
        attributes = [entity.by_path[choice.attribute] for choice in choices.chosen]
        self._evidence = Evidence(source, self.survey, attributes, self._units, self.questions)
        for choice in list(choices.chosen):
            try:
                self.steps.append(self._step(choice))
            except Objection as objection:
                choices.hold(choice, objection.reason)
                if objection.geometry_is_better:
                    self._measured.add(choice.attribute)
        self.system, self.system_reason = self._settle_units()
        if not self.steps:
            self.notes.append("No column was applied. Name the ones to convert in `mapping`.")
        if not request.entities:  # or another entity may use them
            self._note_unused()
        self.notes += rounded_ids(source, self.survey, numeric)
        self._share_sizes()
        self.derived = self._derived()

    def _step(self, choice: Choice) -> Step:
        attribute, column = self.entity.by_path[choice.attribute], choice.column
        saved = choice.saved or SavedColumn(attribute=choice.attribute)
        codes = self._codes(choice, attribute, saved)
        codebook = Codebook(attribute)
        for text, code in codes.items():
            codebook.give(text, code)
        texts = self.survey.distinct(column)
        infer_codes(codebook, column, self.entity, choice.attribute, texts, self._request.code_sources)
        converter: Converter
        if holds_coordinates(attribute):
            converter = CoordinateConverter(column, attribute, codebook, self._decimal(choice), texts)
        elif column in self._numeric:
            converter = MeasureConverter(column, attribute, codebook, self._decimal(choice), texts)
        elif attribute.kind == "boolean":
            converter = BooleanConverter(column, attribute, codebook, texts)
        elif attribute.kind in ("date", "datetime"):
            converter = self._date_converter(choice, codebook, saved)
        elif attribute.values or attribute.codes:
            converter = CodeConverter(column, attribute, codebook)
        elif holds_times(attribute):
            converter = TimeConverter(column, attribute, codebook, texts)
        else:
            converter = TextConverter(column, attribute, codebook, texts)
            if converter.drops_point:
                self.notes.append(f"Every id in {column!r} ended in .0, which was dropped.")
        converter.keeps_original |= saved.keeps_original
        if self._request.exact:
            converter.may_add_column = False
        elif choice.saved and not saved.is_format_1 and converter.keeps_original and not saved.keeps_original:
            converter.may_add_column = False
            self.choices.changes.append(
                f"{self.source.name}: {column!r} now has cells that {attribute.name} does not show in full. "
                "For a column of them, set its `keeps_original` to true in the mapping file."
            )
        step = Step(choice, converter, codes)
        self._examine(step, saved)
        return step

    def _date_converter(self, choice: Choice, codebook: Codebook, saved: SavedColumn) -> DateConverter:
        column, attribute, request = choice.column, self.entity.by_path[choice.attribute], self._request
        clock = clock_for(choice, self.choices, self.entity, self.survey)
        converter = DateConverter(
            column, attribute, codebook, self.source, self.survey, request, saved, clock
        )
        self.questions += converter.questions
        if clock:
            self.notes.append(f"{column!r} was joined with the time of day in {clock!r}.")
        if request.date_order and converter.order not in (None, request.date_order):
            self.notes.append(f"{column!r} was read as {converter.order}, as its header or values show.")
        return converter

    def _is_quantity(self, choice: Choice, is_merged: bool) -> bool:
        """An attribute without a type keeps its text, unless tables in several units may meet in it."""
        attribute = self.entity.by_path[choice.attribute]
        if attribute.kind or attribute.values or attribute.codes or attribute.is_numeric:
            return attribute.is_numeric
        is_told = self._given_unit(choice) or (choice.saved and choice.saved.unit)
        return bool(is_told) or (is_merged and heading_of(choice.column, attribute).has_scale)

    def _decimal(self, choice: Choice) -> Mark | None:
        return self._marks.of(choice.column, choice.saved.decimal if choice.saved else None)

    def _examine(self, step: Step, saved: SavedColumn) -> None:
        """Gathers what bears on a quantity or a place. Raises an objection if it must not be applied."""
        choice, converter = step.choice, step.converter
        values, is_automatic = self.survey.values[choice.column], choice.basis == "match"
        if isinstance(converter, MeasureConverter):
            converter.is_decimal_given = self._request.decimal is not None
        if isinstance(converter, CoordinateConverter):
            self.questions += converter.settle(self.source, values, is_automatic)
        elif isinstance(converter, MeasureConverter):
            given = self._given_unit(choice)
            step.cases = self._evidence.cases(converter, given, saved, choice)
            if step.cases and not given and not converter.companion:
                converter.unit_holds = step.cases[0].holds_for
            if change := unit_change(converter.attribute, converter.target, saved):
                self.choices.changes.append(f"{self.source.name}: {change}")
            converter.end_survey()
        elif converter.attribute.kind == "geometry":
            check_geometries(converter.attribute, values)

    def _units_by_name(self) -> dict[str, str]:
        """`units` goes by a column's name, or else by an attribute's. A rule's result has only the latter."""
        columns = self.source.columns
        results = {each.attribute: each.column for each in self.choices.chosen if each.has_own_unit}
        named = {}
        for name, unit in self._request.units.items():
            attribute = find_name(name, results) if name in results or name not in columns else None
            named[results[attribute] if attribute else meant_column(name, columns) or name_key(name)] = unit
        return named

    def _given_unit(self, choice: Choice) -> str | None:
        return self._units.get(choice.column) or self._units.get(name_key(choice.attribute))

    def _codes(self, choice: Choice, attribute: Attribute, saved: SavedColumn) -> dict[str, Code]:
        codes: dict[str, Code] = {text: code for text, code in saved.codes.items() if code is not None}
        loose = {text: code for text, code in self._request.codes.items() if not isinstance(code, Mapping)}
        if loose and (attribute.codes or attribute.values or attribute.kind == "boolean"):
            # Codes without a column's name go to the columns that hold their text and can take their value.
            present = set(map(code_key, self.survey.distinct(choice.column)))
            codebook = Codebook(attribute)
            codes |= {t: code for t, code in loose.items() if code_key(t) in present and codebook.takes(code)}
        return codes | codes_for((choice.column, choice.attribute), self._request.codes)

    def _settle_units(self) -> tuple[System | None, str]:
        given = self._request.unit_system
        cases = [case for step in self.steps if not step.choice.has_own_unit for case in step.cases]
        system, reason = settle_system(cases, given)
        for step in self.steps:
            for case in step.cases if step.choice.has_own_unit else ():
                case.settle_computed(system)
        for step in list(self.steps):
            if not (isinstance(step.converter, MeasureConverter) and step.cases):
                continue
            step.converter.unit, step.converter.size_unit = (case.unit for case in step.cases)
            for case in [case for case in step.cases if case.is_open][:1]:
                if step.choice.basis == "match" and (system or case.doubt or not case.fitting):
                    self.choices.hold(step.choice, question_on(case, True).text)
                    self.steps.remove(step)
                elif step.choice.has_own_unit or (step.choice.rule and case.doubt):
                    self.questions.append(question_on_result(case, step.choice.attribute))
                else:
                    self.questions.append(question_on(case, bool(given)))
        if self.questions and reason and not system:
            self.questions.append(Question(f"the table mixes unit systems: {reason}", "units"))
        return system, reason

    def _note_unused(self) -> None:
        applied = {step.choice.column for step in self.steps}
        applied.update(
            name
            for step in self.steps
            if step.choice.rule and not step.choice.has_own_unit
            for name in step.choice.rule.columns
        )
        attributes = {name_key(step.choice.attribute) for step in self.steps}
        coded = [name for name, table in self._request.codes.items() if isinstance(table, Mapping)]
        for argument, names in {"units": list(self._request.units), "codes": coded}.items():
            for name in names:
                column = meant_column(name, self.source.columns)
                if column and column not in applied and name_key(name) not in attributes:
                    self.notes.append(f"`{argument}` names {column!r}, which was not applied. See `mapping`.")

    def _share_sizes(self) -> None:
        for step in self.steps:
            converter = step.converter
            if isinstance(converter, MeasureConverter) and converter.has_sizes:
                for name, attribute in self.entity.by_path.items():
                    if attribute.size_part and name != step.choice.attribute:
                        converter.takers[attribute.size_part] = name, attribute
                        converter.parts[name] = pl.Int64() if attribute.kind == "integer" else pl.Float64()

    def _derived(self) -> list[str]:
        """The attributes that the geometry gives, since no column does or may."""
        if not self.source.geometry:
            return []
        from tabular.geometry import coordinates_of, ground_lengths, shapes_of

        shapes = shapes_of(self.survey.head.get_column(GEOMETRY))
        has = dict.fromkeys("xy", coordinates_of(shapes, "x").count() > 0)
        has["length"] = bool(self.source.crs and ground_lengths(shapes, self.source.crs).count())
        taken = {step.choice.attribute for step in self.steps}
        taken |= {
            held.attribute for held in self.choices.held if not is_map_length(held.column)
        } - self._measured
        return [
            name
            for name, attribute in self.entity.by_path.items()
            if attribute.from_geometry and has[attribute.from_geometry] and name not in taken
        ]
