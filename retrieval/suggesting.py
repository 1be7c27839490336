"""Answers about several tables, from a given column on, as a paged reply needs them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, repeat
from typing import NamedTuple

from retrieval.answer import Answer
from retrieval.engine import Engine
from retrieval.matcher import Matcher
from retrieval.progress import Progress
from retrieval.standards.notes import notes_on
from retrieval.table import Options, Table
from retrieval.workspace.taught import notes_if_untaught
from tabular.errors import InputError


class Inquiry(NamedTuple):
    standard: str
    tables: Sequence[Table]
    options: Options
    load_matcher: Callable[[], Matcher | None] | None  # either None takes the learned ranker
    offset: int  # the first column that is wanted, counted over all tables


class Answered(NamedTuple):
    table: Table
    start: int  # where its columns begin, counted over all tables
    answer: Answer
    is_untaught: bool  # its standard is


def answer_tables(
    engine: Engine, asked: Inquiry, progress: Progress, loading: Progress
) -> tuple[Iterator[Answered], list[str]]:
    """The tables that reach `offset`, each matched and audited only as it is taken, and notes for the user.

    `loading` hears of the encoder's preparation, which is not to be cancelled.
    """
    definition = engine.workspace.standard(asked.standard)
    for table in asked.tables:
        if table.entity:
            definition.entity(table.entity)  # refused before any model is loaded or table matched
    matcher = asked.load_matcher() if asked.load_matcher else None
    if matcher and any(table.proposals for table in asked.tables):
        raise InputError("Only the learned ranker checks `proposals`. Leave `matcher` out.")
    untaught = notes_if_untaught(engine.workspace, definition, engine.index(asked.standard, loading).anchors)
    # No decision bears on the other matchers.
    on_decisions = [] if matcher else engine.notes(asked.standard, asked.tables)
    answers = _from_offset(engine, asked, matcher, progress, bool(untaught))
    return answers, [*on_decisions, *notes_on(definition), *untaught]


def _from_offset(
    engine: Engine, asked: Inquiry, matcher: Matcher | None, progress: Progress, is_untaught: bool
) -> Iterator[Answered]:
    starts = list(accumulate((len(table.columns) for table in asked.tables), initial=0))
    first = next(at for at, end in enumerate(starts[1:]) if end > asked.offset)
    tables = asked.tables[first:]
    answers = engine.suggest_and_audit(
        asked.standard, tables, asked.options, matcher, progress, resumed=starts[first] < asked.offset
    )
    return map(Answered, tables, starts[first:], answers, repeat(is_untaught))
