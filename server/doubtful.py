"""A few values of each doubtful column, so that an assistant can judge it."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated

from pydantic import BaseModel, Field

from retrieval.answer import Candidate, ColumnAnswer
from retrieval.table import Column
from tabular.cells import BLANKS, FILLER_TEXTS, one_line
from tabular.withheld import FROM_CELLS

_VALUES_SHOWN = 3
_VALUE_LENGTH = 40  # characters
_STILL_POSSIBLE = 0.1  # the confidence in a `no_match` column's first candidate


class BriefCandidate(BaseModel):
    entity: str
    attribute: str
    confidence: float | None = None
    evidence: str = ""


class ShownColumn(ColumnAnswer):
    """The values are added only here, since the answer itself goes into the audit log."""

    candidates: list[Candidate | BriefCandidate]  # type: ignore[assignment]
    id: str = Field(default="", description="For record_decisions")
    values: Annotated[list[str], FROM_CELLS] = Field(default=[], description="A few of a doubtful column's")


def with_values(answer: ColumnAnswer, column: Column, is_untaught: bool, column_id: str = "") -> ShownColumn:
    """The answer about `column`, with some of its values if it is doubtful."""
    values = _telling_values(column.samples) if _is_doubtful(answer, is_untaught) else []
    return ShownColumn.model_construct(**dict(answer), id=column_id, values=values)


def _is_doubtful(answer: ColumnAnswer, is_untaught: bool) -> bool:
    if answer.decision == "no_match" and not (answer.settled_by or answer.follows):
        return is_untaught or answer.candidates[0].confidence >= _STILL_POSSIBLE
    return answer.decision == "review"


def _telling_values(samples: Sequence[str]) -> list[str]:
    """The first distinct ones, cut short. Those that stand for no value come last."""
    distinct = dict.fromkeys(_shortened(one_line(sample)) for sample in samples)
    ordered = sorted(distinct, key=lambda text: text.casefold() in BLANKS or text in FILLER_TEXTS)
    return list(islice(filter(None, ordered), _VALUES_SHOWN))


def _shortened(text: str) -> str:
    return text if len(text) <= _VALUE_LENGTH else f"{text[: _VALUE_LENGTH - 1]}…"
