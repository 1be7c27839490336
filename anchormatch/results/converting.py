"""What harmonizing returns."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from anchormatch.api.frozen import Result
from anchormatch.api.markup import block, grid, paragraph
from anchormatch.errors import InputError
from anchormatch.results.proposed import ProposedRule, proposals_grid


class Applied(Result):
    source: str
    column: str
    attribute: str
    basis: str  # such as `match`, `mapping` or `replay`
    rule: str | None = None  # whose result `column` is
    confidence: float | None = None
    proposed_by: str | None = None  # `assistant`, if it came from `proposals`
    unit: str | None = None  # that the column was read in
    to_unit: str | None = None
    unit_reason: str = ""
    written: int = 0
    sentinel_count: int = 0
    sentinels: Mapping[str, int] = {}
    unknown: int = 0
    failed: int = 0


class Held(Result):
    """A column that may hold an attribute, but was only carried along."""

    source: str
    column: str
    attribute: str
    confidence: float | None = None
    proposed_by: str | None = None
    reason: str


class Suggestion(Result):
    value: str
    spelling: str
    score: float


class MatchedCode(Result):
    """A text that was given a code unasked."""

    source: str
    column: str
    attribute: str
    text: str
    value: str | float | bool | None = None
    count: int
    reason: str


class UnknownCode(Result):
    source: str
    column: str
    attribute: str
    text: str
    count: int
    row: int
    decision: str = "no_match"  # with `review`, the first suggestion may be meant
    suggestions: tuple[Suggestion, ...]


class Problem(Result):
    source: str
    row: int  # from 1
    line: int | None
    column: str
    text: str
    reason: str
    kept: bool  # a doubtful value that was written; otherwise the cell is empty


class Violation(Result):
    """A constraint that rows break, with the first of them."""

    attribute: str
    reason: str
    rows: int
    source: str
    row: int
    text: str | None  # its value as converted


class PreviewRow(Result):
    before: Mapping[str, Any]
    after: Mapping[str, Any]


class TableSummary(Result):
    source: str
    rows: int
    unit_system: str | None
    unit_system_reason: str
    crs: str | None


class EntitySummary(Result):
    entity: str
    output: str | None
    valid_rows: int
    invalid_rows: int
    problems_file: str | None
    invalid_file: str | None


class Report(Result):
    """What a conversion did. The files are None unless `output` was given."""

    output: str | None
    mapping_file: str | None
    problems_file: str | None
    entity: str
    rows: int
    valid_rows: int
    invalid_rows: int
    missing_required: tuple[str, ...] = ()  # required attributes that nothing fills
    violations: tuple[Violation, ...] = ()
    invalid_file: str | None = None
    entities: tuple[EntitySummary, ...] = ()  # where the table fills several
    tables: tuple[TableSummary, ...]
    applied: tuple[Applied, ...]
    review: tuple[Held, ...]
    proposed_rules: tuple[ProposedRule, ...] = ()
    carried: tuple[str, ...]
    left_out: tuple[str, ...] = ()  # the unmapped columns, with `exact`
    unfilled: tuple[str, ...]
    matched_codes: tuple[MatchedCode, ...] = ()
    unknown_codes: tuple[UnknownCode, ...]
    problems: tuple[Problem, ...]  # the first of `problem_count`
    problem_count: int
    apostrophes: int = 0  # CSV cells that got one, so that no spreadsheet evaluates them
    changes: tuple[str, ...]
    notes: tuple[str, ...]
    preview: tuple[PreviewRow, ...]
    omitted: Mapping[str, int] = {}  # what each list lost in the reply of a team's server
    batch: int | None = None  # what `remember` stored, for `undo`
    fingerprint: str

    def _summary(self) -> str:
        return (
            f"{self.entity!r}. Rows: {self.rows:,}, invalid: {self.invalid_rows:,}. "
            f"Columns applied: {len(self.applied)}, to review: {len(self.review)}. "
            f"Unknown codes: {len(self.unknown_codes)}. Problems: {self.problem_count:,}"
        )

    def __repr__(self) -> str:
        return f"<Report on {self._summary()}>"

    def _repr_html_(self) -> str:
        applied = [
            [a.rule or a.column, a.attribute, a.unit, a.to_unit, a.unit_reason, a.written]
            for a in self.applied
        ]
        held = [[each.column, each.attribute, each.reason] for each in self.review]
        matched = [[each.column, each.text, each.value, each.reason] for each in self.matched_codes]
        codes = [[each.column, each.text, each.count] for each in self.unknown_codes]
        problems = [[each.row, each.column, each.text, each.reason] for each in self.problems]
        violations = [[each.attribute, each.reason, each.rows, each.row] for each in self.violations]
        return block(
            paragraph(self._summary()),
            grid("Applied", ["Column", "Attribute", "From", "To", "Why", "Written"], applied),
            grid("Not applied: name them in mapping", ["Column", "Attribute", "Why"], held),
            grid("Matched codes", ["Column", "Text", "Value", "Why"], matched),
            proposals_grid(self.proposed_rules),
            grid("Unknown codes: give them in codes", ["Column", "Text", "Cells"], codes),
            grid("Invalid rows", ["Attribute", "Why", "Rows", "First"], violations),
            grid("Values to check", ["Row", "Column", "Text", "Why"], problems),
            paragraph(f"Carried along unchanged: {', '.join(self.carried)}") if self.carried else "",
            *map(paragraph, (*self.changes, *self.notes)),
        )


def _rows_in(csv_texts: Sequence[str]) -> list[dict[str, Any]]:
    return [row for text in csv_texts for row in csv.DictReader(io.StringIO(text, newline=""))]


@dataclass(frozen=True, eq=False, repr=False)
class Harmonized:
    """A converted table. Give it as `replay` to convert the next export in the same way."""

    report: Report
    _frames: Mapping[str, Any] | None = None
    _recipe: str = ""
    _problems: Sequence[str] | None = None  # the text of each problems file
    _invalid: Sequence[str] | None = None  # and of each file of invalid rows

    @property
    def frame(self) -> Any:
        """The table, as a frame of the kind that was given: polars for a path."""
        if len(self.frames) > 1:
            raise InputError(f"This result has a frame for each of {self.report.entity}. See `frames`.")
        return next(iter(self.frames.values()))

    @property
    def frames(self) -> Mapping[str, Any]:
        """As `frame`, by entity, for a table that fills several."""
        if self._frames is None:
            raise InputError("This result has no frame, as after `dry_run`, `frame=False` or `url`.")
        return self._frames

    @property
    def recipe(self) -> str:
        """The text of the mapping file. Save it to replay from it later."""
        if not self._recipe:
            raise InputError("This result has no recipe, as after `dry_run` or `url`.")
        return self._recipe

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Every cell that was emptied or doubted, sentinels too, unless an `_original` column has it."""
        if self._problems is None:
            raise InputError("This result has no frame. See `report.problems`, and `report.problems_file`.")
        rows = _rows_in(self._problems)
        return tuple(Problem.model_validate(row | {"line": row["line"] or None}) for row in rows)

    @property
    def invalid(self) -> tuple[Mapping[str, str], ...]:
        """The rows that `split_invalid` took out of the frame, as text, each with `invalid_because`."""
        if self._invalid is None:
            raise InputError("This result has no frame. See `report.invalid_file`.")
        return tuple(_rows_in(self._invalid))

    def __repr__(self) -> str:
        return f"<Harmonized {self.report._summary()}>"

    def _repr_html_(self) -> str:
        return self.report._repr_html_()
