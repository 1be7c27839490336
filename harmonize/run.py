"""Harmonizes a table, or a folder of tables."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from harmonize.choosing.advice import Adviser
from harmonize.choosing.choices import Choices
from harmonize.choosing.choose import choose
from harmonize.converter import Unplanned
from harmonize.entities import combined, output_of, settle_rivals, several_entities, share_of
from harmonize.inputs import Chooser, Input, check_files, check_names, joined_files, open_input, table_files
from harmonize.job import Attempt, Job
from harmonize.merge import agree_on_units
from harmonize.output.finishing import is_ngsi
from harmonize.plan import Plan
from harmonize.replay.mapping_file import (
    FORMAT,
    MappingFile,
    invalid_path,
    load_mapping,
    mapping_path,
    problems_path,
)
from harmonize.report import Report
from harmonize.request import OtherCrsStated, Request
from harmonize.scrutiny import NotBorneOut
from harmonize.stops import InputWatch, lost_attributes
from retrieval.answer import Answer
from retrieval.progress import Progress, no_progress
from retrieval.standards.model import Entity, Standard
from retrieval.table import Table
from tabular.atomic import atomic_write, check_replaceable
from tabular.errors import InputError, OpenQuestions
from tabular.protected import check_unprotected, protecting_inputs
from tabular.roots import Roots
from tabular.source import Source
from tabular.write import check_width, join_arrays, writer_for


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
    entities = several_entities(request, standard)
    if replayed and request.entity and replayed.tables[0].entity:
        replayed = replayed.of_entity(standard.entity(request.entity).name)
    if output:
        _check_output(output, entities, request, keeps_mapping)
        if entities and output.parent == path:
            raise InputError(
                "The next run would take these entities' files for tables. Write them elsewhere."
            )

    def job_for(request: Request, replayed: MappingFile | None) -> Job:
        inputs = [open_input(*file, request, replayed, roots) for file in files.items()]
        if not path.is_dir():
            _check_crs(inputs[0].source, request.reading.crs)
        if output and not (request.exact or replayed):  # every column is carried, so no need to match first
            check_width(output, max(len(each.source.columns) for each in inputs))
        adviser = Adviser(request, standard, partial(suggest, name))
        adviser.check([each.source.columns for each in inputs])
        chooser = Chooser(standard, adviser.suggest)
        entity = chooser.entity(
            request.entity or (replayed.entity if replayed else None), request.mapping, inputs
        )
        check_names(request, inputs, entities or [entity])
        chosen = [choose(each, chooser, entity) for each in inputs]
        return Job(
            request,
            entity,
            inputs=[given for given, _ in chosen],
            choices=[choices for _, choices in chosen],
            fingerprint=replayed.fingerprint if replayed else chooser.fingerprint or standard.digest,
            is_folder=path.is_dir(),
            earlier_columns=replayed.merged_columns if replayed else [],
            output=output_of(entity, output) if output and entities else output,
        )

    watch = InputWatch(files.values())
    with watch.explaining(), ExitStack() as written:  # no file appears until all are written
        jobs = [
            job_for(share_of(entity, entities, request), replayed and replayed.of_entity(entity.name))
            for entity in entities
        ] or [job_for(request, replayed)]
        settle_rivals((job.entity, choices) for job in jobs for choices in job.choices)
        output = None if request.dry_run else output
        mapping = None
        if output and not keeps_mapping:
            mapping = written.enter_context(atomic_write(mapping_path(output), overwrite=True))
        attempts, report = _carry_out(jobs, output, watch, progress, written)
        if output and mapping:
            record = _record(jobs, attempts, _name_to_store(name, roots), standard.digest)
            mapping.write_text(record.saved_in(output.parent).text(), "utf-8")
    if afterwards:
        afterwards(name, [plan for attempt in attempts for plan in attempt.plans], report)
    report.notes[:0] = notes
    if keeps_mapping and not request.dry_run:
        report.notes.append("The replayed mapping file is left as it was, without this call's arguments.")
    if replayed and path.is_dir() and len(files) < (had := len({each.source for each in replayed.tables})):
        report.changes.append(f"The folder had {had} tables, and now has {len(files)}.")
    if replayed and replayed.standard_digest != standard.digest:
        report.changes.append("The standard has changed since the mapping file was written.")
    return report


def _name_to_store(standard: str, roots: Roots) -> str:
    """A standard's file goes by its absolute path, which the mapping file makes relative to itself."""
    if Path(standard).stem != standard:
        with suppress(InputError):  # an added standard may have a dot in its name
            return str(roots.readable(standard))
    return standard


def _carry_out(
    jobs: Sequence[Job], output: Path | None, watch: InputWatch, progress: Progress, files: ExitStack
) -> tuple[list[Attempt], Report]:
    """Several entities each have a file, but in NGSI-LD they share `output`."""
    request = jobs[0].request
    shared = folder = None
    if output and request.entities and is_ngsi(output):
        shared = files.enter_context(atomic_write(output, request.overwrite))
        folder = shared.parent
    attempts = [_attempt(job, watch, progress, files, folder) for job in jobs]
    reports = [attempt.report() for attempt in attempts]
    for report in reports:
        report.mapping_file = str(mapping_path(output)) if output else None
        report.output = str(output) if shared else report.output
    if shared:
        join_arrays([attempt.table for attempt in attempts if attempt.table], shared)
    return attempts, combined(reports) if request.entities else reports[0]


def _record(jobs: Sequence[Job], attempts: Sequence[Attempt], standard: str, digest: str) -> MappingFile:
    first = jobs[0]
    return MappingFile.model_construct(
        format=FORMAT,
        standard=standard,
        standard_digest=digest,
        fingerprint=first.fingerprint,
        entity=first.entity.name,
        exact=bool(first.request.exact),
        strict=bool(first.request.strict),
        split_invalid=bool(first.request.split_invalid),
        adds_attributes=first.request.adds_attributes,
        tables=[table for attempt in attempts for table in attempt.saved_tables()],
        merged_columns=[] if first.request.entities else attempts[0].merged_columns,
    )


def _attempt(
    job: Job, watch: InputWatch, progress: Progress, files: ExitStack, folder: Path | None
) -> Attempt:
    """Plans and converts, and starts again if later rows undo the plan or the values refute a column."""
    whole, tables = False, list(zip(job.inputs, job.choices, strict=True))
    while True:
        plans = [_plan(*table, job.entity, whole, len(tables) > 1) for table in tables]
        agree_on_units(plans)
        _ask(plans)
        try:
            with ExitStack() as own_files:
                attempt = Attempt(job, plans, watch, progress, own_files)
                attempt.carry_out(folder)
                files.enter_context(own_files.pop_all())
            return attempt
        except Unplanned:
            whole = True
        except NotBorneOut as refuted:
            by_source = {each.source: each for each in job.choices}
            for source, column, reason in refuted.verdicts:
                by_source[source].hold_column(column, reason)


def _check_output(output: Path, entities: Sequence[Entity], request: Request, keeps_mapping: bool) -> None:
    writer_for(output)
    tables = [output_of(entity, output) for entity in entities] or [output]
    if len({table.name.casefold() for table in tables}) < len(tables):
        raise InputError("Two of the entities would get the same file name. Give each a run of its own.")
    paths = [path for table in tables for path in (problems_path(table), invalid_path(table))]
    for path in [
        *([output] if is_ngsi(output) else tables),
        *paths,
        *[mapping_path(output)] * (not keeps_mapping),
    ]:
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
        plan = Plan(given.source, entity, choices.copy(), given.request, whole, is_merged)
        plan.questions += lost_attributes(given, plan)
        if plan.survey.is_whole or not plan.questions:
            return plan
    return _plan(given, choices, entity, whole=True, is_merged=is_merged)


def _ask(plans: Sequence[Plan]) -> None:
    questions = [each._replace(source=plan.source.name) for plan in plans for each in plan.questions]
    if questions:
        raise OpenQuestions(questions)
