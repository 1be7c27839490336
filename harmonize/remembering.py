"""Keeps the mapping and the codes that a person gave to a run. What was matched or proposed is never kept."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from harmonize.choosing.choices import meant_column
from harmonize.codes.codebook import code_key, codes_for
from harmonize.codes.remembered import remembered_codes
from harmonize.plan import Plan, Step
from harmonize.report import Report
from harmonize.request import Code, Request
from retrieval.review.renames import Renames
from retrieval.store.records import ConfirmedCode, Decision
from retrieval.table import Column, Table
from tabular.cells import cell_text
from tabular.names import name_key
from tabular.sample import sample_of

if TYPE_CHECKING:
    from retrieval.engine import Engine


def remember(
    engine: "Engine", standard: str, request: Request, plans: Sequence[Plan], report: Report
) -> None:
    """Stores what is new as one batch, and says so in `report`. `plans` have been carried out."""
    tables = list(map(_table_of, plans))
    decisions = [
        decision
        for plan, table in zip(plans, tables, strict=True)
        for decision in _new_decisions(engine, standard, request, plan, table)
    ]
    codes = _new_codes(engine, standard, request, plans, tables)
    counts = f"decisions: {len(decisions):,}, codes: {len(codes):,}"
    if not (decisions or codes):
        report.notes.append("There was nothing new to remember. Only `mapping` and `codes` are kept.")
    elif request.dry_run:
        report.notes.append(f"A dry run remembers nothing. The real one would ({counts}).")
    else:
        name = engine.workspace.standard(standard).name
        report.batch = engine.workspace.log.append(name, [*decisions, *codes], request.by)[0].batch
        report.notes.append(f"Remembered as batch {report.batch}, which `undo` takes back ({counts}).")
    if codes and request.replay:
        report.notes.append("A replay uses no remembered code. Next time, replay this run's mapping file.")
    if request.units or request.unit_system or request.rules:
        report.notes.append("Units and rules are not remembered. To repeat them, `replay` the mapping file.")


def _table_of(plan: Plan) -> Table:
    """The table as the matcher is asked about it: reshaped, but without the results of rules."""
    sample = sample_of(plan.source)
    columns = map(Column, sample.columns, map(tuple, sample.samples))
    own = tuple(column for column in columns if column.name not in plan.choices.made)
    return Table(own, sample.name, plan.entity.name, sample.sheet)


def _new_decisions(
    engine: "Engine", standard: str, request: Request, plan: Plan, table: Table
) -> list[Decision]:
    """For the columns of `mapping`, unless their values refuted it or they are settled so already."""
    names = [column.name for column in table.columns]
    unmapped = (meant_column(name, names) for name, attribute in request.mapping.items() if not attribute)
    chosen: dict[str, str | None] = dict.fromkeys(filter(None, unmapped))
    chosen |= {
        step.choice.column: step.choice.attribute for step in plan.steps if step.choice.basis == "mapping"
    }
    if not chosen:
        return []
    settling = engine.knowledge(standard).decisions.on(table).settling(table)
    settled = {column: decided.decision.attribute for column, decided in settling.items()}
    choices = [choice for choice in chosen.items() if choice not in settled.items()]
    return engine.decisions_on(standard, table, choices) if choices else []


def _new_codes(
    engine: "Engine", standard: str, request: Request, plans: Sequence[Plan], tables: Sequence[Table]
) -> list[ConfirmedCode]:
    """Each once, though many files of a folder may have it."""
    definition = engine.workspace.standard(standard)
    meanings = {
        _subject(each.code): each.code.value for each in remembered_codes(engine.workspace, definition)
    }
    new = []
    for plan, table in zip(plans, tables, strict=True):
        for code in _given_codes(request, plan, table.name):
            if meanings.get(_subject(code)) != code.value:
                meanings[_subject(code)] = code.value
                new.append(code)
    return new if engine.workspace.is_builtin(definition) else list(map(Renames(definition).marked, new))


def _subject(code: ConfirmedCode) -> tuple[str, ...]:
    return code.entity, code.attribute, name_key(code.column), code_key(code.text)


def _given_codes(request: Request, plan: Plan, table: str) -> Iterator[ConfirmedCode]:
    for step in plan.steps:
        for text, code in _callers_codes(request, step).items():
            yield ConfirmedCode(
                entity=plan.entity.name,
                attribute=step.choice.attribute,
                table=table,
                column=step.choice.column,
                text=text,
                value=cell_text(code),
            )


def _callers_codes(request: Request, step: Step) -> dict[str, Code]:
    """A step's codes without the replayed ones, which may have been matched unasked."""
    loose = {
        text: code
        for text, code in request.codes.items()
        if not isinstance(code, Mapping) and (text, code) in step.codes.items()
    }
    return loose | codes_for((step.choice.column, step.choice.attribute), request.codes)
