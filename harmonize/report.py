"""What a run did."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from harmonize.proposed.model import ProposedRule
from retrieval.answer import Verdict
from retrieval.standards.model import System
from tabular.phrases import counted
from tabular.withheld import FROM_CELLS

Basis = Literal["mapping", "match", "replay", "geometry", "size", "rule"]


class Applied(BaseModel):
    source: str = Field(description="The file")
    column: str
    attribute: str
    basis: Basis = Field(description="`size` is a part of a cell such as 2@1.5x1.5")
    rule: str | None = None
    confidence: float | None = None
    proposed_by: str | None = None
    unit: str | None = Field(default=None, description="That the column was read in")
    to_unit: str | None = None
    unit_reason: str = ""
    written: int = 0
    sentinel_count: int = 0
    sentinels: Annotated[dict[str, int], FROM_CELLS] = Field(
        default={}, description="Texts that stand for no value, with their counts"
    )
    unknown: int = Field(default=0, description="Cells with an unknown code")
    failed: int = 0


class Held(BaseModel):
    """A column that may hold an attribute, but was only carried along."""

    source: str
    column: str
    attribute: str
    confidence: float | None = None
    proposed_by: str | None = None
    reason: str


class Suggestion(BaseModel):
    value: str
    spelling: str = Field(description="The known spelling that is nearest")
    score: float


class MatchedCode(BaseModel):
    source: str
    column: str
    attribute: str
    text: Annotated[str, FROM_CELLS]
    value: Annotated[str | float | bool | None, FROM_CELLS]
    count: int
    reason: Annotated[str, FROM_CELLS]


class UnknownCode(BaseModel):
    source: str
    column: str
    attribute: str
    text: Annotated[str, FROM_CELLS]
    count: int
    row: int = Field(description="The first")
    decision: Verdict = Field(description="With `review`, the first suggestion may be meant")
    suggestions: Annotated[list[Suggestion], FROM_CELLS]


class Problem(BaseModel):
    source: str
    row: int = Field(description="Among the file's records, from 1")
    line: int | None = Field(description="The same row as a spreadsheet numbers it")
    column: str
    text: Annotated[str, FROM_CELLS]
    reason: Annotated[str, FROM_CELLS]  # it may quote the cell, for the problems file
    kept: bool = Field(description="True for a doubtful value that was written; otherwise the cell is empty")


class Violation(BaseModel):
    """A constraint that rows break, with the first of them."""

    attribute: str
    reason: str
    rows: int
    source: str
    row: int
    text: Annotated[str | None, FROM_CELLS] = Field(description="Its value as converted")

    def summary(self) -> str:
        among = f"{counted(self.rows, 'row')}, first in " if self.rows > 1 else ""
        return f"{self.attribute} {self.reason}, in {among}row {self.row} of {self.source}"


class PreviewRow(BaseModel):
    before: dict[str, str | None]
    after: dict[str, str | int | float | bool | None]


class TableSummary(BaseModel):
    source: str
    rows: int
    unit_system: System | None
    unit_system_reason: str
    crs: str | None


class EntitySummary(BaseModel):
    entity: str
    output: str | None
    valid_rows: int
    invalid_rows: int
    problems_file: str | None
    invalid_file: str | None


class Report(BaseModel):
    output: str | None = Field(description="Null after a dry run")
    mapping_file: str | None = Field(description="Edit it, and give it as `replay` for the next export")
    entity: str
    rows: int
    valid_rows: int = Field(description="That meet the standard's constraints as they are written")
    invalid_rows: int
    missing_required: list[str] = Field(description="Required attributes that nothing fills")
    violations: list[Violation]
    invalid_file: str | None = Field(description="With `split_invalid`, it has them in place of the output")
    entities: list[EntitySummary] = Field(default=[], description="Where the table fills several")
    tables: list[TableSummary]
    applied: list[Applied]
    review: list[Held] = Field(description="Not applied. To apply one, name it in `mapping`")
    proposed_rules: list[ProposedRule] = []
    carried: list[str] = Field(description="Unmapped columns, as the output names them")
    left_out: list[str] = Field(description="Unmapped columns that the output does not have")
    unfilled: list[str] = Field(description="Attributes that no column gave")
    matched_codes: list[MatchedCode] = Field(description="Applied unasked. `codes` overrules them")
    unknown_codes: list[UnknownCode] = Field(description="Left empty. Give them in `codes`")
    problems: list[Problem] = Field(description="The first values that could not be converted, or look wrong")
    problem_count: int
    problems_file: str | None = Field(description="Lists them all, and every other cell that was emptied")
    apostrophes: int = Field(description="CSV cells that got one, so that no spreadsheet evaluates them")
    changes: list[str] = Field(description="How the table differs from the replayed mapping")
    notes: list[str]
    preview: Annotated[list[PreviewRow], FROM_CELLS] = Field(description="The first rows of a dry run")
    batch: int | None = Field(default=None, description="What `remember` stored. Give it to undo")
    fingerprint: str = Field(description="Of the matcher that chose the columns, or else of the standard")
