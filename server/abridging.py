"""Cuts an answer down to what a model needs: evidence where there is doubt, and little elsewhere."""

from collections.abc import Sequence
from typing import TypeVar

from retrieval.answer import Candidate
from server.doubtful import BriefCandidate, ShownColumn
from server.reply import size

# VS Code puts a reply of over 8 KB into a file. These leave room for the reply's other fields.
_BYTES_A_TABLE = 6_750
_BYTES_A_COLUMN = 157  # of a table of over 43
_WORTH_WEIGHING = 0.05  # the confidence in a candidate after the first

AnyCandidate = TypeVar("AnyCandidate", bound=Candidate | BriefCandidate)


def serious(candidates: Sequence[AnyCandidate]) -> list[AnyCandidate]:
    """The first, and those of the others that have a chance."""
    return [*candidates[:1], *(each for each in candidates[1:] if (each.confidence or 0) >= _WORTH_WEIGHING)]


def abridged(columns: Sequence[ShownColumn]) -> list[ShownColumn]:
    """A table's columns after the first cut, and after as many more as they need to fit."""
    room = max(_BYTES_A_TABLE, _BYTES_A_COLUMN * len(columns))
    shortened = [column.model_copy() for column in columns]
    for cut in (_cut_settled_matters, _cut_hopeless_detail, _cut_repetition, _cut_anchors, _cut_hints):
        for column in shortened:
            cut(column)
        if sum(size(column, "", is_whole=False) for column in shortened) <= room:
            break
    return shortened


def _cut_settled_matters(column: ShownColumn) -> None:
    first = column.candidates[0]
    if column.decision != "review":
        column.id = ""
    if column.decision == "match":
        column.candidates = [first.model_copy(update={"evidence": "", "prior": None})]
    elif column.decision == "review":
        column.candidates = serious(column.candidates)
    else:
        column.candidates = [
            BriefCandidate(entity=first.entity, attribute=first.attribute, confidence=first.confidence)
        ]


def _cut_hopeless_detail(column: ShownColumn) -> None:
    if column.decision == "no_match":
        nearest = column.candidates[0]
        column.candidates = [BriefCandidate(entity=nearest.entity, attribute=nearest.attribute)]


def _cut_repetition(column: ShownColumn) -> None:
    """Also a doubt's last sentence, which says what would settle it and is much the same for all."""
    column.doubt = column.doubt and (column.doubt.rpartition(". ")[0] or column.doubt).rstrip(".") + "."
    column.id = ""  # the table's `answer` and the name say the same
    column.rivals = column.rivals[:2]
    column.values = column.values[:2]


def _cut_anchors(column: ShownColumn) -> None:
    if column.decision == "review":
        column.candidates = [BriefCandidate(**dict(candidate)) for candidate in column.candidates]
    elif column.decision == "no_match":
        column.values = column.values[:1]


def _cut_hints(column: ShownColumn) -> None:
    """Leaves what is acted on: each column's attribute, and a doubt with its evidence and values."""
    if column.decision == "review":
        column.rivals = [rival for rival in column.rivals[:1] if rival not in (column.doubt or "")]
    elif column.decision == "match":
        column.candidates = [BriefCandidate(**dict(column.candidates[0]))]
    else:
        column.values = []
