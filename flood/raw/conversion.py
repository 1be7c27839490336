"""Harmonizes one raw table, answering what the rest of the network answers, and accounts for it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import shapely

from flood.network.advice import reworded
from flood.network.elements import some
from flood.network.kinds import type_columns
from flood.network.measures import says_something
from flood.network.plane import FOOT
from flood.raw.table import ENTITIES, STANDARD, Matching, RawTable
from flood.report import HarmonizedTable, UsedColumn
from flood.study import Leftovers, SpareColumn, Study
from harmonize.choosing.choices import meant_column
from harmonize.report import Report
from harmonize.request import Code, OtherCrsStated, Request
from retrieval.standards.model import System
from tabular.conversion import unit_named
from tabular.errors import InputError, OpenQuestions, Question
from tabular.source import ReadOptions
from tabular.units import parse_unit

Codes = Mapping[str, Mapping[str, Code] | Code]

# A model is little worse without these, so a doubt about one stops nothing. The column is named as unused.
_DISPENSABLE = ("Thickness", "SedimentHeight", "InitialFlow", "MaximumFlow", "SeepageLossRate",
                "InitialDepth", "SurchargeDepth", "PondedArea")  # fmt: skip
_OF_NO_ACCOUNT = ("Name", "Thickness", "X", "Y")  # when a column that may be one is unused
_WORTH_NAMING = 0.3  # the confidence from which an unused column is
_CODES_NAMED = 10
_OF_A_BANK = re.compile(r"side|bank|batter|böschung|talu[ds]|측면|비탈|법면", re.I)


@dataclass
class Conversion:
    table: RawTable
    units: dict[str, str]  # the user's, and then the answers
    codes: Codes
    report: Report | None = None
    questions: list[Question] = field(default_factory=list)  # if it has no report

    def run(self, study: Study, system: System | None, is_given: bool, matching: Matching) -> None:
        """Sets `report`, or else `questions`. `system` is the user's, or else that of the other tables."""
        # Another table's system settles levels, but not a pump's flow, nor whether 12 is inches.
        is_enough = is_given or self.table.kind == "junctions"
        while True:
            request = self._request(study, system if is_enough else None)
            try:
                self.report, self.questions = _harmonize(request, study.crs, matching), []
                return
            except OpenQuestions as error:
                self.questions = error.questions
            if not [question for question in self.questions if self._answer(question, system)]:
                return

    def _request(self, study: Study, system: System | None) -> Request:
        table = self.table
        columns = table.layer.frame.columns
        attributes = {guess.attribute for guess in table.guesses.values()} | set(table.mapping.values())
        return Request(
            path=str(table.path),
            standard=STANDARD,
            entity=ENTITIES[table.kind],
            output=str(study.output / f"{table.kind}.harmonized.csv"),
            mapping=dict.fromkeys(table.spares.values()) | table.mapping,
            units={name: unit for name, unit in self.units.items() if name not in table.spares.values()},
            unit_system=system,
            codes={
                name: code
                for name, code in self.codes.items()
                if not isinstance(code, Mapping) or meant_column(name, columns) or name in attributes
            },
            reading=ReadOptions(table.sheet),
            join=table.shaping.join,
            where=table.shaping.where,
            overwrite=study.overwrite,
        )

    def _answer(self, question: Question, system: System | None) -> bool:
        table, column = self.table, question.column
        if not column or column in self.units or question.argument != "units":
            return False
        guess = table.guesses.get(column)
        units = {name: unit for name in question.choices if (unit := unit_named(name))}
        nominal = [
            name for name in units if table.are_nominal(column, table.mapping.get(column), units[name])
        ]
        fitting = [
            name for name in nominal or units if len(nominal) == 1 or units[name].system in (system, "both")
        ]
        if system and len(fitting) == 1:
            self.units[column] = fitting[0]
        elif guess and column not in table.given and _is_dispensable(table, column):
            table.settled[column] = None
        else:
            return False
        return True

    def suppose_answers(self) -> None:
        """Takes any answer, so that a trial can find what else is lacking."""
        for question in self.questions:
            if question.column and question.argument == "units" and question.choices:
                self.units[question.column] = question.choices[0]

    def asked(self) -> list[Question]:
        """The open questions, in the terms of a flood's arguments."""
        kind = self.table.kind

        def worded(question: Question) -> str:
            is_about_unit = question.argument == "units" and question.column
            flag = f" (`units` {kind}:{question.column}=UNIT)" if is_about_unit else ""
            return reworded(question.text) + flag

        return [question._replace(text=worded(question), source=kind) for question in self.questions]

    @property
    def system(self) -> System | None:
        return self.report.tables[0].unit_system if self.report else None

    def leftovers(self, study: Study, system: System | None, matching: Matching) -> Leftovers:
        """A curve is in the units that its header names, or else in its table's."""
        spares = [
            spare
            for attribute in self.table.spares
            if (spare := self._spare(attribute, study, system, matching))
        ]
        usual = leftovers_in(self.system or system)
        words = re.findall(r"[^\s(),;:\[\]_]+", self.table.column_of("Curve") or "")
        named = {unit.quantity: unit.si_factor for unit in filter(None, map(parse_unit, words))}
        length, flow = (unit_named(symbol) for symbol in ("m", "m^3/s"))
        assert length and flow
        return Leftovers(
            spares,
            named.get(length.quantity, usual.length_factor),
            named.get(flow.quantity, usual.flow_factor),
        )

    def _spare(
        self, attribute: str, study: Study, system: System | None, matching: Matching
    ) -> SpareColumn | None:
        """A dry run on the column alone finds its unit, which need not be the first column's."""
        assert self.report
        column = self.table.spares[attribute]
        request = self._request(study, self.system or system)._replace(
            mapping=dict.fromkeys(self.table.layer.frame.columns) | {column: attribute},
            units={name: unit for name, unit in self.units.items() if name == column},
            codes={},
            output=None,
            dry_run=True,
        )
        try:
            applied = _harmonize(request, study.crs, matching).applied
        except InputError:
            return None
        units = (unit_named(item.unit) for item in applied if item.column == column and item.unit)
        return next((SpareColumn(column, attribute, unit.si_factor) for unit in units if unit), None)

    def summary(self, spares: Sequence[SpareColumn]) -> HarmonizedTable:
        table, report = self.table, self.report
        assert report
        applied = [
            UsedColumn(
                column=item.column,
                attribute=item.attribute,
                unit=item.unit,
                reason=table.reasons.get(item.column, ""),
            )
            for item in report.applied
        ]
        reason = "it fills the first column's gaps"
        applied += [
            UsedColumn(column=each.column, attribute=each.attribute, unit=None, reason=reason)
            for each in spares
        ]
        notes = [f"It is {table.sheet!r} of {table.path.name}."] if table.sheet else []
        notes += map(reworded, report.notes)
        return HarmonizedTable(
            table=table.kind,
            output=str(report.output),
            applied=applied,
            unsure=self._unused(report, applied),
            # The notes on rows within another table are that table's.
            notes=[*([] if table.shaping.where else notes), *_unknown_codes(report)],
        )

    def _unused(self, report: Report, applied: list[UsedColumn]) -> dict[str, str]:
        """The columns that look relevant and were not used, each with the attribute that it may be."""
        table = self.table
        possible = {
            name: each.attribute for name, each in table.guesses.items() if each.confidence >= _WORTH_NAMING
        }
        possible |= {held.column: held.attribute for held in report.review}
        filled = {each.attribute for each in applied}
        passed_over = {each.column for each in applied} | table.left_to_others
        passed_over |= {column for column, attribute in table.given.items() if not attribute}
        types = type_columns(table.layer.frame.columns)  # which are read whether they are mapped or not
        return {
            column: attribute
            for column, attribute in possible.items()
            if column not in passed_over and attribute not in _OF_NO_ACCOUNT and table.filled(column)
            if not (attribute == "Length" and attribute in filled)
            if attribute != "SideSlope" or _OF_A_BANK.search(column)  # any other slope is the pipe's own
            if not (column in types and attribute in ("NodeType", "LinkType"))
        }

    def remove_files(self) -> None:
        if report := self.report:
            for name in filter(None, (report.output, report.mapping_file, report.problems_file)):
                Path(name).unlink(missing_ok=True)


def _is_dispensable(table: RawTable, column: str) -> bool:
    attribute = table.mapping.get(column, table.guesses[column].attribute)
    return attribute in _DISPENSABLE or (
        attribute == "Area" and (shapely.area(table.layer.geometry) > 0).all()
    )


def leftovers_in(system: System | None) -> Leftovers:
    return Leftovers((), FOOT, FOOT**3) if system == "us" else Leftovers()


def _harmonize(request: Request, crs: str | None, matching: Matching) -> Report:
    try:
        return matching.harmonize(request._replace(reading=request.reading._replace(crs=crs)))
    except OtherCrsStated:  # the study's `crs` is meant for another file
        return matching.harmonize(request)


def _unknown_codes(report: Report) -> list[str]:
    by_column = defaultdict(list)
    for code in report.unknown_codes:
        if says_something(code.text):
            by_column[code.column, code.attribute].append(code.text)
    stand_ins = {"Roughness": "n = 0.013 was taken", "Shape": "their sizes gave the shape"}
    return [
        f"{column} has unknown codes, so {stand_ins.get(attribute, 'they count as blank')}: "
        f"{some(texts, _CODES_NAMED)}. Explain them in `codes`, as in {column}:CODE=MEANING."
        for (column, attribute), texts in by_column.items()
    ]
