"""Finds answers in the audit log, and explains one with what has changed since."""

from collections.abc import Iterator
from typing import NamedTuple

from retrieval.answer import Answer, ColumnAnswer
from retrieval.store.audit import Call
from retrieval.workspace.history import changes, concerning, reason_for, same_column, same_table
from retrieval.workspace.history_items import Change, Reason
from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError, unknown_name


class Found(NamedTuple):
    call: Call
    answer: Answer
    reason: Reason | None  # for the column that was asked about


class Explained(NamedTuple):
    found: Found
    reasons: Iterator[Reason]
    changes_since: Iterator[Change]  # newest first


def find_answers(
    workspace: Workspace, standard: str | None, table: str | None, column: str | None
) -> Iterator[Found]:
    """The answers that agree with all that is given, newest first. `standard` is a name in the log."""
    for call in workspace.audit.calls(standard):
        if not same_table(table, call.table):
            continue
        answer = call.answer
        if column is None:
            yield Found(call, answer, None)
        elif asked := [each for each in answer.columns if same_column(column, each.column)]:
            yield Found(call, answer, reason_for(asked[0]))


def explain_answer(workspace: Workspace, answer_id: int, column: str | None) -> Explained:
    """One answer, the reason for each of its columns or for `column`, and the log's entries since."""
    calls = workspace.audit.calls(id=answer_id)
    if not calls:
        raise InputError(f"There is no answer {answer_id}. List the answers to see which are still kept.")
    call = calls[0]
    answer = call.answer
    then_and_now = zip(answer.columns, _latest_columns(workspace, call, answer), strict=True)
    asked = [(then, now) for then, now in then_and_now if same_column(column, then.column)]
    if column is not None and not asked:
        raise unknown_name("column", column, _header(answer))
    rows = workspace.log.rows(call.standard, light=True)
    since = [row for row in reversed(concerning(rows, None, None)) if row.id > call.head]
    reasons = (reason_for(then, now) for then, now in asked)
    return Explained(Found(call, answer, None), reasons, changes(rows, since))


def _latest_columns(workspace: Workspace, call: Call, answer: Answer) -> list[ColumnAnswer]:
    """Tables share names, or have none, so a later answer counts only if it is about the same columns."""
    header = _header(answer)
    for later in workspace.audit.calls(call.standard, call.table):
        if later.matcher == call.matcher and _header(latest := later.answer) == header:
            return latest.columns
    return answer.columns


def _header(answer: Answer) -> list[str]:
    return [each.column for each in answer.columns]
