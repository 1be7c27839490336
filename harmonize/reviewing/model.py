"""What the review page is shown, and what it settles."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from harmonize.proposed.model import ProposedRule
from harmonize.report import Applied, MatchedCode, Problem, UnknownCode
from harmonize.shaping import Unpivot
from retrieval.answer import Candidate, ColumnAnswer
from tabular.withheld import FROM_CELLS

_FINDINGS = ("outcomes", "questions", "unknown_codes", "matched_codes", "problems")


class Settings(BaseModel):
    """A person's answers that hold for this file alone. Each is an argument of harmonize."""

    model_config = ConfigDict(extra="forbid")

    entity: str | None = None
    units: dict[str, str] = {}
    unit_system: Literal["metric", "us"] | None = None
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    timezone: str | None = None
    latest_year: int | None = Field(default=None, ge=1000, le=9999)
    crs: str | None = None
    rules: dict[str, str | None] = {}  # None turns down one that would be applied unasked
    unpivot: Unpivot | None = None


class Conversion(Settings):
    """The arguments with which harmonize does what the page shows."""

    mapping: dict[str, str | None] = {}
    descriptions: dict[str, str] = {}
    proposals: dict[str, str | None] = {}


class CodeChoice(BaseModel):
    model_config = ConfigDict(extra="forbid")

    column: str
    attribute: str
    text: str
    value: str  # empty leaves such cells empty


class Example(BaseModel):
    before: str
    after: str | None


class Outcome(BaseModel):
    """What becomes of a column as an attribute: it is `applied`, or there is an `obstacle`."""

    column: str
    attribute: str
    applied: Applied | None = None
    examples: Annotated[list[Example], FROM_CELLS] = []
    obstacle: str = ""


class Asked(BaseModel):
    """The fields of a `Question`."""

    text: str
    argument: str
    column: str | None
    choices: list[str]


class Preview(BaseModel):
    """A dry run on the first rows, without the columns that wait for an answer."""

    rows: int = 0
    is_partial: bool = False
    outcomes: list[Outcome] = []
    questions: list[Asked] = []
    proposed_rules: list[ProposedRule] = []
    unknown_codes: list[UnknownCode] = []
    matched_codes: list[MatchedCode] = []
    code_lists: dict[str, list[str]] = Field(default={}, description="Of the attributes with such codes")
    problems: list[Problem] = []
    missing_required: list[str] | None = Field(default=None, description="Null if nothing converts yet")
    error: str = ""

    def findings(self) -> list[tuple[str, BaseModel]]:
        """The items of the lists that grow with the table's width, each with its list's name."""
        return [(name, item) for name in _FINDINGS for item in getattr(self, name)]

    def with_findings(self, findings: Sequence[tuple[str, BaseModel]]) -> "Preview":
        lists = {name: [item for owner, item in findings if owner == name] for name in _FINDINGS}
        return self.model_copy(update=lists)


class DescribedCandidate(Candidate):
    description: str
    type: str
    unit: str
    required: bool


class ReviewedColumn(ColumnAnswer):
    id: str
    candidates: list[DescribedCandidate]  # type: ignore[assignment]
    description: str = Field(description="The assistant's")
    values: Annotated[list[str], FROM_CELLS]


class Overview(BaseModel):
    """All but the columns."""

    table: str
    standard: str
    entity: str
    entities: list[str]
    settings: Settings
    conversion: Conversion
    preview: Preview | None = Field(description="Null for a table that is no file")
    trials: list[Outcome] = Field(description="Of doubtful columns and proposed rules")
    missing_required: list[str]
