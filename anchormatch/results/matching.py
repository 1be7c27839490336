"""What matching and deciding return."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from typing import Any, Literal, Self

from pydantic import PrivateAttr

from anchormatch.api.frozen import Result
from anchormatch.api.markup import block, grid, paragraph
from anchormatch.results.proposed import ProposedRule, proposals_grid

_ALTERNATIVES_SHOWN = 3


class Candidate(Result):
    entity: str
    attribute: str
    confidence: float
    cosine: float  # between the column's name and `anchor`
    anchor: str  # the attribute's nearest name, paraphrase or alias
    origin: str
    evidence: str = ""
    prior: float | None = None  # the confidence before decisions or a proposal changed it


class Citation(Result):
    """A recorded decision."""

    id: int
    table: str
    column: str
    entity: str
    attribute: str | None
    by: str
    at: str


class Proposal(Result):
    """Your own answer for a column, and what came of checking it."""

    attribute: str | None
    by: str
    outcome: Literal["confirmed", "unconfirmed", "refused"]
    reason: str = ""
    nearest: tuple[str, ...] = ()  # real attributes, where this one does not exist


class ColumnMatch(Result):
    column: str
    decision: Literal["match", "review", "no_match"]
    candidates: tuple[Candidate, ...]  # best first
    id: str = ""
    unit: str | None = None  # that the header states
    rivals: tuple[str, ...] = ()  # other columns that are proposed for the same attribute
    doubt: str | None = None  # for a `review`: what is unsure, and what would settle it
    values: tuple[str, ...] = ()  # a few of a doubtful column's
    proposal: Proposal | None = None
    settled_by: Citation | None = None
    follows: Citation | None = None  # the decision on another table with the same header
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
            paragraph(f"Values: {', '.join(self.values)}") if self.values else "",
            grid("", ["Attribute", "Confidence", "Nearest anchor", "Evidence"], rows),
        )


class EntityScore(Result):
    entity: str
    score: float


class Matches(Result):
    """The answer about one table. `matches[column]` is one column's, and a loop gives each."""

    entities: tuple[EntityScore, ...]  # best first; empty if the table fits none
    columns: tuple[ColumnMatch, ...]  # in the table's order
    proposed_rules: tuple[ProposedRule, ...] = ()
    notes: tuple[str, ...] = ()
    fingerprint: str
    answer: str = ""  # its id, for `decide`
    _labels: dict[str, Hashable] = PrivateAttr(default_factory=dict)  # a frame's own, by column name

    @classmethod
    def from_reply(cls, reply: Mapping[str, Any], labels: Mapping[str, Hashable]) -> Self:
        paging = ("tables", "decisions", "offset", "next_offset", "output")
        fields = {key: value for key, value in reply.items() if key not in paging}
        matches = cls.model_validate(fields | {"answer": reply["tables"][0].get("answer", "")})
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
        grids = grid("", headings, rows), proposals_grid(self.proposed_rules)
        return block(paragraph(self._summary()), *grids, *map(paragraph, self.notes))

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
