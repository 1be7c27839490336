"""What a caller gets back."""

from typing import Literal

from pydantic import BaseModel, Field

from retrieval.anchors import Origin

Verdict = Literal["match", "review", "no_match"]


class Candidate(BaseModel):
    entity: str
    attribute: str
    confidence: float = Field(description="The chance that this is right; a plain score under other matchers")
    cosine: float = Field(description="Between the column's name and `anchor`")
    anchor: str = Field(description="The attribute's nearest anchor")
    origin: Origin
    evidence: str = Field("", description="What spoke for and against")
    prior: float | None = Field(None, description="The confidence before recorded decisions changed it")


class Citation(BaseModel):
    """A recorded decision."""

    id: int
    table: str
    column: str
    entity: str
    attribute: str | None
    by: str
    at: str


class ColumnAnswer(BaseModel):
    column: str
    decision: Verdict
    candidates: list[Candidate]
    unit: str | None = Field(None, description="The unit that the header states")
    rivals: list[str] = Field([], description="Other columns that are proposed for the same attribute")
    settled_by: Citation | None = Field(None, description="The decision on this very column")
    conflicts: list[Citation] = Field([], description="Decisions on this name that say otherwise")


class EntityScore(BaseModel):
    entity: str
    score: float


class Answer(BaseModel):
    entities: list[EntityScore] = Field(description="Best first; empty if the table fits none")
    columns: list[ColumnAnswer]
    fingerprint: str = Field(description="Identifies standard, anchors, encoder and ranker")
