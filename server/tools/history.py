"""history and undo: what was stored and answered, and taking it back."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, Field

from retrieval.answer import Verdict
from retrieval.workspace.history_items import Change, Reason
from server.call import Call
from server.limits import MAX_COLUMNS
from server.reply import Reply, fitting, more
from server.tool import Author, Name, Offset, tool
from tabular.errors import InputError

if TYPE_CHECKING:
    from retrieval.workspace.past_answers import Found

MAX_ITEMS = 500  # more than fit in a reply

Id = Annotated[int, Field(ge=1, lt=2**53)]


class PastAnswer(BaseModel):
    answer_id: int
    at: str
    standard: str
    table: str
    matcher: str
    fingerprint: str
    decisions: dict[Verdict, int]
    reason: Reason | None = Field(None, description="For `column`")

    def line(self) -> str:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in self.decisions.items())
        heading = f"Answer {self.answer_id}, {self.at[:16]}, {self.table or 'a table'} to {self.standard}"
        return (
            f"{heading} ({self.matcher}, {self.fingerprint}): {self.reason.line() if self.reason else counts}"
        )


Item = Change | PastAnswer | Reason


class History(Reply):
    answers: list[PastAnswer]
    reasons: list[Reason] = Field(description="For the columns of `answer_id`")
    changes: list[Change] = Field(description="Newest first. With `answer_id`, those made since")
    next_offset: int | None

    def text(self) -> str:
        items: list[Item] = [*self.answers, *self.reasons, *self.changes]
        return "\n".join([*(item.line() for item in items), *more(self.next_offset)]) or "Nothing yet."


def _past_answer(found: "Found") -> PastAnswer:
    return PastAnswer(
        **found.call._asdict(),
        answer_id=found.call.id,
        fingerprint=found.answer.fingerprint,
        decisions=Counter(each.decision for each in found.answer.columns),
        reason=found.reason,
    )


@tool("See what was decided and answered", read_only=True)
def history(
    call: Call,
    standard: Name | None = None,
    of: Literal["changes", "answers"] = "changes",
    table: Name | None = None,
    column: Name | None = None,
    answer_id: Id | None = None,
    limit: Annotated[int, Field(ge=1)] = 100,
    offset: Offset = 0,
) -> History:
    """List stored changes, with the ids that undo takes, or past answers, newest first.

    `answer_id`, or of=answers with `column`, says why a mapping was made.
    """
    from retrieval.workspace.history import changes, concerning
    from retrieval.workspace.past_answers import explain_answer, find_answers

    workspace = call.workspace
    name = workspace.log_name(standard) if standard else None
    items: Iterable[Item]
    if answer_id:
        explained = explain_answer(workspace, answer_id, column)
        items = chain([_past_answer(explained.found)], explained.reasons, explained.changes_since)
    elif of == "answers":
        items = map(_past_answer, find_answers(workspace, name, table, column))
    else:
        rows = workspace.log.rows(name, light=True)
        items = changes(rows, reversed(concerning(rows, table, column)))
    limit = min(limit, MAX_ITEMS)
    ahead = list(islice(islice(items, min(offset, sys.maxsize), None), limit + 1))
    page = fitting(ahead[:limit], lambda item: item.line(), call.reply_limit)
    return History(
        answers=[item for item in page if isinstance(item, PastAnswer)],
        reasons=[item for item in page if isinstance(item, Reason)],
        changes=[item for item in page if isinstance(item, Change)],
        next_offset=offset + len(page) if len(page) < len(ahead) else None,
    )


class Undone(Reply):
    count: int
    undone: list[Change] = Field(description="As many as fit in a reply")
    batch: int | None = Field(description="Undo this to restore them. Null if all were undone already")

    def text(self) -> str:
        if not self.count:
            return "These were undone already."
        return "\n".join([f"Undid {self.count}, as batch {self.batch}.", *map(Change.line, self.undone)])


@tool("Undo decisions, taught texts or an added standard")
def undo(
    call: Call,
    ids: Annotated[list[Id] | None, Field(max_length=MAX_COLUMNS)] = None,
    batch: Id | None = None,
    by: Author = None,
) -> Undone:
    """Take back stored entries, by the `ids` or `batch` that their call or history gave. An undo can be
    undone.
    """
    from retrieval.workspace.history import changes

    if not ids and not batch:
        raise InputError("Give the `ids` or the `batch` to undo. The history lists them.")
    log = call.workspace.log
    undos = log.undo(ids or (), batch, by)
    rows, targets = log.rows(light=True), {row.target for row in undos}
    taken = changes(rows, (row for row in rows if row.uid in targets))
    return Undone(
        count=len(undos),
        undone=fitting(taken, Change.line, call.reply_limit),
        batch=undos[0].batch if undos else None,
    )
