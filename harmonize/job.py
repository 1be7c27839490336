"""Carries out the plans for one entity: converts, checks and writes its tables' rows."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import polars as pl

from harmonize import account
from harmonize.choosing.choices import Choices
from harmonize.codes.codebook import Value
from harmonize.inputs import Input
from harmonize.merge import Merger, source_column
from harmonize.output.finishing import Finisher
from harmonize.plan import Plan
from harmonize.problems import Problems
from harmonize.replay.mapping_file import (
    SavedTable,
    invalid_path,
    mapping_path,
    problems_path,
)
from harmonize.report import Applied, PreviewRow, Report, TableSummary
from harmonize.request import Request
from harmonize.rows import Rows
from harmonize.scrutiny import NotBorneOut
from harmonize.stops import InputWatch, check_applied
from harmonize.validation.set_aside import SetAside
from retrieval.progress import Progress
from retrieval.standards.model import Entity
from tabular.atomic import atomic_write, removing_afterwards
from tabular.frames import as_text, gathered
from tabular.write import needs_geometry, writer_for


class Job(NamedTuple):
    """What is to fill one entity."""

    request: Request
    entity: Entity
    inputs: Sequence[Input]
    choices: Sequence[Choices]  # for each of them
    fingerprint: str
    is_folder: bool
    earlier_columns: Sequence[str]  # of the replayed run's output, if that merged a folder
    output: Path | None  # also of a dry run


class Attempt:
    """One pass over the rows. It raises Unplanned or NotBorneOut if there must be another."""

    def __init__(
        self, job: Job, plans: Sequence[Plan], watch: InputWatch, progress: Progress, files: ExitStack
    ) -> None:
        """What it writes appears when `files` is closed without an error."""
        self._job, self.plans, self._watch, self._progress, self._files = job, plans, watch, progress, files
        self._entity, self._request = entity, request = job.entity, job.request
        self._output = None if request.dry_run else job.output
        reserved = {source_column(entity), f"{source_column(entity)}_crs"} if job.is_folder else set()
        # `exact` carries nothing along, so a gap in what other tables fill would pass for missing values.
        expected = {step.choice.attribute for plan in plans for step in plan.steps} if request.exact else ()
        self._tables = [Rows(plan, reserved, expected) for plan in plans]
        wants_points = any(plan.source.crs for plan in plans) or bool(
            job.output and needs_geometry(job.output)
        )
        self._merger = Merger(self._tables, entity, job.is_folder, wants_points)
        self._merger.keep_columns(job.earlier_columns, entity)
        self._applied: list[Applied] = []
        self._preview: list[PreviewRow] = []
        problems, set_aside = (files.enter_context(TemporaryFile()) for _ in range(2))  # noqa: SIM115
        self._problems = Problems(problems, request.apostrophes)
        self._finisher = Finisher(entity, self._merger, request, account.written_units(plans), set_aside)
        self.table: Path | None = None  # where the output lies until `files` is closed

    def carry_out(self, folder: Path | None) -> None:
        """With a `folder`, the output is only a part of the caller's, and is left there."""
        if not any(table.plan.steps or table.plan.derived for table in self._tables):
            self._check()  # no need to read the rows to know
        if self._output is None:
            for _ in self._batches():
                pass
            return
        output, overwrite = self._output, self._request.overwrite
        self.table = (
            folder / output.name if folder else self._files.enter_context(atomic_write(output, overwrite))
        )
        writer_for(output)(self._batches(), self._finisher.target._replace(path=self.table))
        beside: dict[Path, Problems | SetAside] = {
            problems_path(output): self._problems,
            invalid_path(output): self._finisher.set_aside,
        }
        for path, listing in beside.items():
            if listing.is_empty:
                self._files.enter_context(removing_afterwards(path))
            else:
                listing.save(self._files.enter_context(atomic_write(path, overwrite)))

    @property
    def merged_columns(self) -> list[str]:
        return self._merger.columns

    def saved_tables(self) -> list[SavedTable]:
        tables = [account.saved_table(*pair) for pair in zip(self._tables, self._job.inputs, strict=True)]
        for table in tables if self._request.entities else ():
            table.entity = self._entity.name
        return tables

    def _batches(self) -> Iterator[pl.DataFrame]:
        """The output's rows. It raises if they must not be kept."""
        return map(self._finisher.spelt, gathered(self._checked_batches()))

    def _checked_batches(self) -> Iterator[pl.DataFrame]:
        rows = 0
        for table in self._tables:
            for before, after in table.batches(self._problems.note):
                rows += before.height
                self._progress("Converting rows", rows, None)
                if self._output is None and (lacking := self._request.preview_rows - len(self._preview)):
                    self._preview += _preview(table, before, after, lacking)
                merged = self._merger.merged(after, table)
                yield self._finisher.checked(merged, table.plan.source.name, table.numbers(before))
        self._problems.flush()
        self._check()
        self._finisher.check_strictly()

    def _check(self) -> None:
        self._watch.check()
        if verdicts := [verdict for table in self._tables for verdict in table.scrutiny.verdicts()]:
            raise NotBorneOut(verdicts)
        applied = self._applied = [item for table in self._tables for item in account.applied(table)]
        if self._output is None and any(table.plan.choices.proposed for table in self._tables):
            return  # a dry run is where to see what is proposed
        check_applied([table.plan for table in self._tables], applied, sum(t.count for t in self._tables))

    def report(self) -> Report:
        """Once it has been carried out."""
        tables, plans, output, applied = self._tables, self.plans, self._output, self._applied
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
            rows=validator.valid + validator.invalid,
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
            proposed_rules=account.proposed(plans),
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
            fingerprint=self._job.fingerprint,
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
