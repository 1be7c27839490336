"""What an evaluation reports."""

from typing import Literal

from pydantic import BaseModel, Field

from eval.metrics import Figures

Sweep = Literal["tau", "paraphrases"]


class Result(Figures):
    matcher: str
    ms_per_table: float = Field(description="The median, entity unknown, once the matcher is loaded")


class Unavailable(BaseModel):
    matcher: str
    reason: str


class SweepPoint(BaseModel):
    sweep: Sweep
    value: float | None = Field(description="τ, or paraphrases an attribute; null for no limit")
    paraphrases: int = Field(description="How many were anchors, counted for each entity")
    hit1: float
    hit3: float
    hit5: float
    mrr: float


class Exposure(BaseModel):
    training_fit: bool = Field(description="If so, the figures say nothing about new tables")
    notes: list[str]
