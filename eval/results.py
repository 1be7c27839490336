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


class Findings(BaseModel):
    results: list[Result] = Field(description="One for each matcher. Only the first lists misses")
    unavailable: list[Unavailable] = Field(description="A line-up's members that lack a resource")
    sweep: list[SweepPoint]
    training_fit: bool = Field(description="If so, the figures say nothing about new tables")
    notes: list[str]
    misses_left_out: int = Field(description="Of the first matcher. `output` takes every matcher's")
    fingerprint: str
    output: str | None
    plot: str | None
