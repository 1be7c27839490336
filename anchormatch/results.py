"""What the Python API returns. The fields are those of the tools' replies, and none can be changed."""

import csv
import io
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from pydantic import PrivateAttr

from anchormatch.api.frozen import Result
from anchormatch.api.markup import block, grid, paragraph
from anchormatch.errors import InputError

_ALTERNATIVES_SHOWN = 3


class Candidate(Result):
    entity: str
    attribute: str
    confidence: float
    cosine: float  # between the column's name and `anchor`
    anchor: str  # the attribute's nearest name, paraphrase or alias
    origin: str
    evidence: str = ""
    prior: float | None = None  # the confidence before recorded decisions changed it


class Citation(Result):
    """A recorded decision."""

    id: int
    table: str
    column: str
    entity: str
    attribute: str | None
    by: str
    at: str


class ColumnMatch(Result):
    column: str
    decision: Literal["match", "review", "no_match"]
    candidates: tuple[Candidate, ...]  # best first
    unit: str | None = None  # that the header states
    rivals: tuple[str, ...] = ()  # other columns that are proposed for the same attribute
    doubt: str | None = None  # for a `review`: what is unsure, and what would settle it
    settled_by: Citation | None = None
    conflicts: tuple[Citation, ...] = ()

    def __repr__(self) -> str:
        best = self.candidates[0]
        return f"<ColumnMatch {self.column!r}: {self.decision}, {best.attribute!r} at {best.confidence:.2f}>"

    def _repr_html_(self) -> str:
        settled = f", settled by {self.settled_by.by}" if self.settled_by else ""
        rows = [
            [f"{each.entity}.{each.attribute}", f"{each.confidence:.2f}", each.anchor, each.evidence]
            for each in self.candidates
        ]
        return block(
            paragraph(f"{self.column}: {self.decision}{settled}"),
            grid("", ["Attribute", "Confidence", "Nearest anchor", "Evidence"], rows),
        )


class EntityScore(Result):
    entity: str
    score: float


class Matches(Result):
    """The answer about one table. `matches[column]` is one column's, and a loop gives each."""

    entities: tuple[EntityScore, ...]  # best first; empty if the table fits none
    columns: tuple[ColumnMatch, ...]  # in the table's order
    notes: tuple[str, ...] = ()
    fingerprint: str
    _labels: dict[str, Hashable] = PrivateAttr(default_factory=dict)  # a frame's own, by column name

    @classmethod
    def from_reply(cls, reply: Mapping[str, Any], labels: Mapping[str, Hashable]) -> Self:
        paging = ("tables", "decisions", "offset", "next_offset", "output")
        matches = cls.model_validate({key: value for key, value in reply.items() if key not in paging})
        matches._labels = dict(labels)
        return matches

    @property
    def entity(self) -> str | None:
        """The entity that the table most likely holds."""
        return self.entities[0].entity if self.entities else None

    @property
    def labels(self) -> tuple[Hashable, ...]:
        """Each column's label, as `mapping` has it."""
        return tuple(map(self._label, self.columns))

    @property
    def mapping(self) -> dict[Any, str]:
        """A new {column: attribute} of each column whose decision is `match`, by a frame's own labels."""
        sure = (column for column in self.columns if column.decision == "match")
        return {self._label(column): column.candidates[0].attribute for column in sure}

    @property
    def review(self) -> tuple[ColumnMatch, ...]:
        """The columns that a person should decide on."""
        return tuple(column for column in self.columns if column.decision == "review")

    def _label(self, column: ColumnMatch) -> Hashable:
        return self._labels.get(column.column, column.column)

    def __iter__(self) -> Iterator[ColumnMatch]:  # type: ignore[override]
        return iter(self.columns)

    def __len__(self) -> int:
        return len(self.columns)

    def __contains__(self, label: Hashable) -> bool:
        return any(label in (self._label(column), column.column) for column in self.columns)

    def __getitem__(self, label: Hashable) -> ColumnMatch:
        for column in self.columns:
            if label in (self._label(column), column.column):
                return column
        raise KeyError(label)

    def _summary(self) -> str:
        counts = Counter(column.decision for column in self.columns)
        entity = repr(self.entity) if self.entity else "no entity"
        return f"{entity}: {counts['match']} match, {counts['review']} review, {counts['no_match']} no_match"

    def __repr__(self) -> str:
        return f"<Matches for {self._summary()}>"

    def _repr_html_(self) -> str:
        headings = ["Column", "Decision", "Attribute", "Confidence", "Evidence"]
        rows = [self._row(column) for column in self.columns]
        return block(paragraph(self._summary()), grid("", headings, rows), *map(paragraph, self.notes))

    def _row(self, column: ColumnMatch) -> list[str]:
        shown = column.candidates[
            : {"match": 1, "review": _ALTERNATIVES_SHOWN, "no_match": 0}[column.decision]
        ]
        names = (c.attribute if c.entity == self.entity else f"{c.entity}.{c.attribute}" for c in shown)
        confidences = ", ".join(f"{candidate.confidence:.2f}" for candidate in shown)
        why = (
            f"settled by {column.settled_by.by}" if column.settled_by else shown[0].evidence if shown else ""
        )
        return [column.column, column.decision, " or ".join(names), confidences, why]


class Decision(Result):
    id: int
    column: str
    entity: str
    attribute: str | None
    action: Literal["accept", "correct", "unmapped"]


class Decisions(Result):
    batch: int  # for `undo`
    count: int
    recorded: tuple[Decision, ...]  # from a team's server, as many as fit in a reply
    notes: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Decisions: {self.count} recorded as batch {self.batch}>"

    def _repr_html_(self) -> str:
        rows = [[each.column, each.entity, each.attribute, each.action] for each in self.recorded]
        table = grid(f"Batch {self.batch}", ["Column", "Entity", "Attribute", "Action"], rows)
        return block(table, *map(paragraph, self.notes))


class Paraphrase(Result):
    entity: str
    attribute: str
    text: str
    cosine: float
    reason: str | None = None  # why it was dropped


class Augmented(Result):
    kept: tuple[Paraphrase, ...]
    dropped: tuple[Paraphrase, ...]
    counts: Mapping[str, int]  # of `kept`, and of each reason
    omitted: int  # verdicts that did not fit in the reply of a team's server
    refused: tuple[str, ...]  # attributes that the model wrote nothing for
    tau: float
    model: str
    batches: tuple[int, ...]  # for `undo`; empty if nothing was saved

    def _summary(self) -> str:
        saved = f"batch {', '.join(map(str, self.batches))}" if self.batches else "nothing saved"
        kept = self.counts.get("kept", 0)
        return f"{kept} kept, {sum(self.counts.values()) - kept} dropped, {saved}"

    def __repr__(self) -> str:
        return f"<Augmented: {self._summary()}>"

    def _repr_html_(self) -> str:
        rows = [
            [f"{each.entity}.{each.attribute}", each.text, f"{each.cosine:.2f}", each.reason or "kept"]
            for each in (*self.dropped, *self.kept)
        ]
        return block(paragraph(self._summary()), grid("", ["Attribute", "Text", "Cosine", "Verdict"], rows))


class Undone(Result):
    count: int
    batch: int | None  # undo it to restore them; None if all were undone already

    def __repr__(self) -> str:
        return f"<Undone: {self.count}, as batch {self.batch}>" if self.count else "<Undone already>"


class Applied(Result):
    source: str
    column: str
    attribute: str
    basis: str  # such as `match`, `mapping` or `replay`
    confidence: float | None = None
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
    reason: str


class Suggestion(Result):
    value: str
    spelling: str
    score: float


class UnknownCode(Result):
    source: str
    column: str
    attribute: str
    text: str
    count: int
    row: int
    suggestions: tuple[Suggestion, ...]


class Problem(Result):
    source: str
    row: int  # from 1
    line: int | None
    column: str
    text: str
    reason: str
    kept: bool  # a doubtful value that was written; otherwise the cell is empty


class PreviewRow(Result):
    before: Mapping[str, Any]
    after: Mapping[str, Any]


class TableSummary(Result):
    source: str
    rows: int
    unit_system: str | None
    unit_system_reason: str
    crs: str | None


class Report(Result):
    """What a conversion did. The files are None unless `output` was given."""

    output: str | None
    mapping_file: str | None
    problems_file: str | None
    entity: str
    rows: int
    tables: tuple[TableSummary, ...]
    applied: tuple[Applied, ...]
    review: tuple[Held, ...]
    carried: tuple[str, ...]
    unfilled: tuple[str, ...]
    unknown_codes: tuple[UnknownCode, ...]
    problems: tuple[Problem, ...]  # the first of `problem_count`
    problem_count: int
    apostrophes: int = 0  # CSV cells that got one, so that no spreadsheet evaluates them
    changes: tuple[str, ...]
    notes: tuple[str, ...]
    preview: tuple[PreviewRow, ...]
    omitted: Mapping[str, int] = {}  # what each list lost in the reply of a team's server
    fingerprint: str

    def _summary(self) -> str:
        return (
            f"{self.rows:,} rows of {self.entity!r}: {len(self.applied)} applied, "
            f"{len(self.review)} to review, {len(self.unknown_codes)} unknown codes, "
            f"{self.problem_count:,} problems"
        )

    def __repr__(self) -> str:
        return f"<Report on {self._summary()}>"

    def _repr_html_(self) -> str:
        applied = [[a.column, a.attribute, a.unit, a.to_unit, a.unit_reason, a.written] for a in self.applied]
        held = [[each.column, each.attribute, each.reason] for each in self.review]
        codes = [[each.column, each.text, each.count] for each in self.unknown_codes]
        problems = [[each.row, each.column, each.text, each.reason] for each in self.problems]
        return block(
            paragraph(self._summary()),
            grid("Applied", ["Column", "Attribute", "From", "To", "Why", "Written"], applied),
            grid("Not applied: name them in mapping", ["Column", "Attribute", "Why"], held),
            grid("Unknown codes: give them in codes", ["Column", "Text", "Cells"], codes),
            grid("Values to check", ["Row", "Column", "Text", "Why"], problems),
            paragraph(f"Carried along unchanged: {', '.join(self.carried)}") if self.carried else "",
            *map(paragraph, (*self.changes, *self.notes)),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Harmonized:
    """A converted table. Give it as `replay` to convert the next export in the same way."""

    report: Report
    _frame: Any = None
    _recipe: str = ""
    _problems: str | None = None  # the text of the problems file

    @property
    def frame(self) -> Any:
        """The table, as a frame of the kind that was given: polars for a path."""
        if self._frame is None:
            raise InputError("This result has no frame, as after `dry_run`, `frame=False` or `url`.")
        return self._frame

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
        rows = csv.DictReader(io.StringIO(self._problems, newline=""))
        return tuple(Problem.model_validate(row | {"line": row["line"] or None}) for row in rows)

    def __repr__(self) -> str:
        return f"<Harmonized {self.report._summary()}>"

    def _repr_html_(self) -> str:
        return self.report._repr_html_()
