"""What a caller gets back."""

from collections import defaultdict
from typing import Literal

from pydantic import BaseModel, Field

from retrieval.standards.anchors import Origin

Verdict = Literal["match", "review", "no_match"]
_MOST_RIVALS = 5


class Candidate(BaseModel):
    entity: str
    attribute: str
    confidence: float = Field(description="The chance that this is right; a plain score under other matchers")
    cosine: float = Field(description="Between the column's name and `anchor`")
    anchor: str = Field(description="The attribute's nearest anchor")
    origin: Origin
    evidence: str = Field(default="", description="What spoke for and against")
    prior: float | None = Field(
        default=None, description="The confidence before decisions or a proposal changed it"
    )


class Citation(BaseModel):
    """A recorded decision."""

    id: int
    table: str
    column: str
    entity: str
    attribute: str | None
    by: str
    at: str


class Proposal(BaseModel):
    """The caller's own answer for a column, and what came of checking it."""

    attribute: str | None
    by: str
    outcome: Literal["confirmed", "unconfirmed", "refused"]
    reason: str = ""
    nearest: list[str] = Field(default=[], description="Real attributes, where this one does not exist")

    def in_words(self) -> str:
        reason = f": {self.reason}" if self.reason else ""
        nearest = f"; nearest are {', '.join(self.nearest)}" if self.nearest else ""
        return f"{self.by} proposed {self.attribute or 'no attribute'} ({self.outcome}{reason}{nearest})."


class ColumnAnswer(BaseModel):
    column: str
    decision: Verdict
    candidates: list[Candidate]
    unit: str | None = Field(default=None, description="The unit that the header states")
    rivals: list[str] = Field(
        default=[], description="Other columns that are suggested for the same attribute"
    )
    doubt: str | None = Field(
        default=None, description="For `review`: what is unsure, and what would settle it"
    )
    proposal: Proposal | None = None
    settled_by: Citation | None = Field(default=None, description="The decision on this very column")
    follows: Citation | None = Field(default=None, description="The decision on a table with this header")
    conflicts: list[Citation] = Field(default=[], description="Decisions on this name that say otherwise")


class EntityScore(BaseModel):
    entity: str
    score: float


class Answer(BaseModel):
    entities: list[EntityScore] = Field(description="Best first; empty if the table fits none")
    columns: list[ColumnAnswer]
    fingerprint: str = Field(description="Identifies standard, anchors, encoder and ranker")
    id: str = ""  # once it is given to a user

    def column_id(self, place: int) -> str:
        """The id of the column at this place, which counts from 0."""
        return f"{self.id}.{place + 1}"


def with_rivals(columns: list[ColumnAnswer]) -> list[ColumnAnswer]:
    """Names, on each proposed column, the strongest others that are proposed for its attribute."""
    proposed = defaultdict(list)
    for column in columns:
        if column.decision != "no_match":
            proposed[column.candidates[0].entity, column.candidates[0].attribute].append(column)
    for group in proposed.values():
        strongest = sorted(group, key=lambda column: -column.candidates[0].confidence)[: _MOST_RIVALS + 1]
        for column in group:
            column.rivals = [rival.column for rival in strongest if rival is not column][:_MOST_RIVALS]
    return columns
