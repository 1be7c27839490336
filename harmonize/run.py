"""Harmonizes a table, or a folder of tables."""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import polars as pl

from harmonize import account
from harmonize.advice import Adviser
from harmonize.choices import Choices
from harmonize.choosing import choose
from harmonize.codes import Value
from harmonize.converter import Unplanned
from harmonize.inputs import Chooser, Input, check_files, check_names, joined_files, open_input, table_files
from harmonize.mapping_file import (
    FORMAT,
    MappingFile,
    invalid_path,
    load_mapping,
    mapping_path,
    problems_path,
)
from harmonize.merge import Merger, agree_on_units, source_column
from harmonize.output.finishing import Finisher
from harmonize.plan import Plan
from harmonize.problems import Problems
from harmonize.report import PreviewRow, Report, TableSummary
from harmonize.request import OtherCrsStated, Request
from harmonize.rows import Rows
from harmonize.scrutiny import NotBorneOut
from harmonize.stops import InputWatch, check_applied, lost_attributes
from retrieval.answer import Answer
from retrieval.progress import Progress, no_progress
from retrieval.standards.model import Entity, Standard
from retrieval.table import Table
from tabular.atomic import atomic_write, check_replaceable
from tabular.errors import InputError, OpenQuestions
from tabular.frames import as_text
from tabular.protected import check_unprotected, protecting_inputs
from tabular.roots import Roots
from tabular.source import Source
from tabular.write import needs_geometry, writer_for

PREVIEW_ROWS = 5


@protecting_inputs()
def harmonize(
    request: Request,
    roots: Roots,
    standard_named: Callable[[str], Standard],
    suggest: Callable[[str, Table], Answer],
    progress: Progress = no_progress,
    afterwards: Callable[[str, Sequence[Plan], Report], None] | None = None,
) -> Report:
    """`suggest` matches a table to a named standard. A replay never calls it.

    `afterwards` gets the standard's name, the plans and the report of a run that has succeeded.
    """
    path = roots.readable(request.path)
    output = roots.writable(request.output) if request.output else None
    replay = roots.readable(request.replay) if request.replay else None
    replayed = load_mapping(replay) if replay else None
    request = replayed.completing(request) if replayed else request
    name = request.standard or (replayed and replayed.standard)
    if not name or not (output or request.dry_run):
        raise InputError("Give a `standard` (or `replay`), and an `output` (or `dry_run`).")
    standard = standard_named(name)
    looked_up = joined_files(request, replayed, roots)
    files, notes = table_files(path, roots, output, looked_up) if path.is_dir() else ({path.name: path}, [])
    check_files(request, files)
    # Replaying a run onto its own output leaves its mapping file, now an input, as it is.
    keeps_mapping = bool(output and replay and mapping_path(output).resolve() == replay)
    if output:
        _check_output(output, request, keeps_mapping)

    watch = InputWatch(files.values())
    with watch.explaining():
        inputs = [open_input(*file, request, replayed, roots) for file in files.items()]
        if not path.is_dir():
            _check_crs(inputs[0].source, request.reading.crs)
        adviser = Adviser(request, standard, partial(suggest, name))
        adviser.check([each.source.columns for each in inputs])
        chooser = Chooser(standard, adviser.suggest)
        entity = chooser.entity(
            request.entity or (replayed.entity if replayed else None), request.mapping, inputs
        )
        check_names(request, inputs, entity)
        chosen = [choose(each, chooser, entity) for each in inputs]
        inputs, choices = [each for each, _ in chosen], [each for _, each in chosen]
        record = MappingFile.model_construct(
            format=FORMAT,
            standard=_name_to_store(name, roots),
            standard_digest=standard.digest,
            fingerprint=replayed.fingerprint if replayed else chooser.fingerprint or standard.digest,
            entity=entity.name,
            exact=bool(request.exact),
            strict=bool(request.strict),
            split_invalid=bool(request.split_invalid),
            adds_attributes=request.adds_attributes,
            merged_columns=replayed.merged_columns if replayed else [],
        )

        def carry_out(plans: Sequence[Plan]) -> Report:
            with TemporaryFile() as scratch, TemporaryFile() as aside:
                problems = Problems(scratch, request.apostrophes)
                run = _Run(
                    plans,
                    request,
                    path.is_dir(),
                    output,
                    problems,
                    aside,
                    record.merged_columns,
                    watch,
                    progress,
                )
                report = run.carry_out(inputs, record, keeps_mapping)
            if afterwards:
                afterwards(name, plans, report)
            return report

        report = _attempts(inputs, choices, entity, carry_out)
    report.notes[:0] = notes
    if keeps_mapping and not request.dry_run:
        report.notes.append("The replayed mapping file is left as it was, without this call's arguments.")
    if replayed and path.is_dir() and len(files) < len(replayed.tables):
        report.changes.append(f"The folder had {len(replayed.tables)} tables, and now has {len(files)}.")
    if replayed and replayed.standard_digest != standard.digest:
        report.changes.append("The standard has changed since the mapping file was written.")
    return report


def _name_to_store(standard: str, roots: Roots) -> str:
    """A standard's file goes by its absolute path, which the mapping file makes relative to itself."""
    if Path(standard).stem != standard:
        with suppress(InputError):  # an added standard may have a dot in its name
            return str(roots.readable(standard))
    return standard


def _attempts(
    inputs: Sequence[Input],
    choices: Sequence[Choices],
    entity: Entity,
    carry_out: Callable[[Sequence[Plan]], Report],
) -> Report:
    """Plans and converts, and starts again if later rows undo the plan or the values refute a column."""
    whole = False
    while True:
        plans = [_plan(*pair, entity, whole, len(inputs) > 1) for pair in zip(inputs, choices, strict=True)]
        agree_on_units(plans)
        _ask(plans)
        try:
            return carry_out(plans)
        except Unplanned:
            whole = True
        except NotBorneOut as refuted:
            by_source = {each.source: each for each in choices}
            for source, column, reason in refuted.verdicts:
                by_source[source].hold_column(column, reason)


def _check_output(output: Path, request: Request, keeps_mapping: bool) -> None:
    writer_for(output)
    for path in (
        output,
        problems_path(output),
        invalid_path(output),
        *([] if keeps_mapping else [mapping_path(output)]),
    ):
        if request.dry_run:
            check_unprotected(path)
        else:
            check_replaceable(path, request.overwrite)


def _check_crs(source: Source, given: str | None) -> None:
    if given and source.crs:
        from tabular.geometry import parse_crs

        if parse_crs(given) != source.crs:
            raise OtherCrsStated(
                f"{source.name} is in {source.crs[:80]}, and coordinates keep their system. "
                "`crs` is for files that state none: leave it out."
            )


def _plan(given: Input, choices: Choices, entity: Entity, whole: bool, is_merged: bool) -> Plan:
    with suppress(Unplanned):  # raised only while the survey is not whole
        plan = Plan(given.source, entity, copy.deepcopy(choices), given.request, whole, is_merged)
        plan.questions += lost_attributes(given, plan)
        if plan.survey.is_whole or not plan.questions:
            return plan
    return _plan(given, choices, entity, whole=True, is_merged=is_merged)


def _ask(plans: Sequence[Plan]) -> None:
    questions = [each._replace(source=plan.source.name) for plan in plans for each in plan.questions]
    if questions:
        raise OpenQuestions(questions)


class _Run:
    def __init__(
        self,
        plans: Sequence[Plan],
        request: Request,
        is_folder: bool,
        output: Path | None,
        problems: Problems,
        aside: IO[bytes],
        earlier_columns: Sequence[str],
        watch: InputWatch,
        progress: Progress,
    ) -> None:
        self._entity = entity = plans[0].entity
        self._request, self._problems, self._watch, self._progress = request, problems, watch, progress
        self._output = None if request.dry_run else output
        reserved = {source_column(entity), f"{source_column(entity)}_crs"} if is_folder else set()
        self._tables = [Rows(plan, reserved) for plan in plans]
        has_crs = any(plan.source.crs for plan in plans)
        self._merger = Merger(
            self._tables, entity, is_folder, has_crs or bool(output and needs_geometry(output))
        )
        self._merger.keep_columns(earlier_columns, entity)
        self._preview: list[PreviewRow] = []
        self._finisher = Finisher(entity, self._merger, request, account.written_units(plans), aside)

    def carry_out(self, inputs: Sequence[Input], record: MappingFile, keeps_mapping: bool) -> Report:
        if not any(table.plan.steps or table.plan.derived for table in self._tables):
            self._check()  # no need to read the rows to know
        if self._output is None:
            for _ in self._batches():
                pass
        else:
            self._write(self._output, inputs, None if keeps_mapping else record)
        return self._report(self._output, record.fingerprint)

    def _write(self, output: Path, inputs: Sequence[Input], record: MappingFile | None) -> None:
        """No file appears until all are written. Without a `record`, no mapping file is."""
        overwrite = self._request.overwrite
        with ExitStack() as files:
            mapping = record and files.enter_context(atomic_write(mapping_path(output), overwrite=True))
            table = files.enter_context(atomic_write(output, overwrite))
            writer_for(output)(self._batches(), self._finisher.target._replace(path=table))
            if record and mapping:
                record.tables = [
                    account.saved_table(*pair) for pair in zip(self._tables, inputs, strict=True)
                ]
                record.merged_columns = self._merger.columns
                mapping.write_text(record.saved_in(output.parent).text(), "utf-8")
            beside = {problems_path(output): self._problems, invalid_path(output): self._finisher.set_aside}
            for path, listing in beside.items():
                if listing.is_empty:
                    path.unlink(missing_ok=True)
                else:
                    listing.save(files.enter_context(atomic_write(path, overwrite)))

    def _batches(self) -> Iterator[pl.DataFrame]:
        """The output's rows. After the last, it raises if they must not be kept."""
        for table in self._tables:
            for before, after in table.batches(self._problems.note):
                self._progress("Converting rows", sum(each.count for each in self._tables), None)
                if self._output is None and len(self._preview) < PREVIEW_ROWS:
                    self._preview += _preview(table, before, after, PREVIEW_ROWS - len(self._preview))
                merged = self._merger.merged(after, table)
                yield self._finisher.finished(merged, table.plan.source.name, table.numbers(before))
        self._check()
        self._finisher.check_strictly()

    def _check(self) -> None:
        self._watch.check()
        if verdicts := [verdict for table in self._tables for verdict in table.scrutiny.verdicts()]:
            raise NotBorneOut(verdicts)
        applied = [item for table in self._tables for item in account.applied(table)]
        if self._output is None and any(table.plan.choices.proposed for table in self._tables):
            return  # a dry run is where to see what is proposed
        check_applied([table.plan for table in self._tables], applied, sum(t.count for t in self._tables))

    def _report(self, output: Path | None, fingerprint: str) -> Report:
        tables, plans = self._tables, [table.plan for table in self._tables]
        applied = [item for table in tables for item in account.applied(table)]
        filled = {item.attribute for item in applied} | self._finisher.filled
        notes = [
            f"{plan.source.name}: {note}" if len(plans) > 1 else note
            for plan in plans
            for note in (*plan.source.notes, *plan.notes)
        ]
        finisher, validator = self._finisher, self._finisher.validator
        unmapped = list(dict.fromkeys(name for table in tables for name in table.carried.values()))
        is_exact = bool(self._request.exact)
        return Report(
            output=str(output) if output else None,
            mapping_file=str(mapping_path(output)) if output else None,
            entity=self._entity.name,
            rows=sum(table.count for table in tables),
            valid_rows=validator.valid,
            invalid_rows=validator.invalid,
            missing_required=validator.unfilled_required,
            violations=validator.violations,
            invalid_file=str(invalid_path(output)) if output and not finisher.set_aside.is_empty else None,
            tables=[
                TableSummary(
                    source=plan.source.name,
                    rows=table.count,
                    unit_system=plan.system,
                    unit_system_reason=plan.system_reason,
                    crs=plan.source.crs and plan.source.crs[: account.TEXT_SHOWN],
                )
                for table, plan in zip(tables, plans, strict=True)
            ],
            applied=applied,
            review=[held for plan in plans for held in plan.choices.for_review],
            proposed_rules=[each for plan in plans for each in account.proposed(plan)],
            carried=[] if is_exact else unmapped,
            left_out=unmapped if is_exact else [],
            unfilled=[name for name in self._entity.by_path if name not in filled],
            matched_codes=[code for table in tables for code in account.matched_codes(table)],
            unknown_codes=[code for table in tables for code in account.unknown_codes(table)],
            problems=self._problems.shown,
            problem_count=self._problems.count,
            problems_file=str(problems_path(output)) if output and not self._problems.is_empty else None,
            apostrophes=finisher.apostrophes,
            changes=[change for plan in plans for change in plan.choices.changes],
            notes=notes + self._merger.notes + finisher.notes,
            preview=self._preview,
            fingerprint=fingerprint,
        )


def _preview(table: Rows, before: pl.DataFrame, after: pl.DataFrame, count: int) -> list[PreviewRow]:
    choices = [step.choice for step in table.plan.steps]
    columns = [name for each in choices for name in (each.rule.columns if each.rule else [each.column])]
    old = {
        name: as_text(before.get_column(name).head(count)).str.head(account.TEXT_SHOWN) for name in columns
    }
    new = {name: after.get_column(name) for name in table.plan.entity.by_path if name in after}
    return [
        PreviewRow(
            before={name: series[row] for name, series in old.items()},
            after={name: _short(series[row]) for name, series in new.items()},
        )
        for row in range(min(count, before.height))
    ]


def _short(value: Value) -> Value:
    return value[: account.TEXT_SHOWN] if isinstance(value, str) else value
