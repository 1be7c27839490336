"""What the history shows. Apart from how it is worked out, so that listing the tools opens no store."""

from pydantic import BaseModel, Field

from retrieval.answer import Verdict


class Change(BaseModel):
    id: int
    batch: int
    standard: str
    by: str
    at: str
    kind: str
    summary: str
    undone: bool

    def line(self) -> str:
        state = " (undone)" if self.undone else ""
        return (
            f"{self.id} (batch {self.batch}) {self.at[:16]} {self.by}, {self.standard}: {self.summary}{state}"
        )


def outcome(decision: Verdict, attribute: str) -> str:
    return f"no_match (nearest: {attribute})" if decision == "no_match" else f"{decision} {attribute}"


class Reason(BaseModel):
    column: str
    decision: Verdict
    attribute: str = Field(description="The first candidate, as entity.attribute")
    why: str
    later: str | None = Field(None, description="The latest answer for this column, if it differs")

    def line(self) -> str:
        later = f" Later: {self.later}." if self.later else ""
        return f"{self.column}: {outcome(self.decision, self.attribute)}. {self.why}{later}"
