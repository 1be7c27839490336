"""What users add to the log. These are stored, so a new field needs a new format.

A field of format 2 is written only where it is set, which leaves every other record as format 1 has it.
"""

import json
from collections.abc import Iterable
from operator import not_
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, field_serializer

from retrieval.standards.model import CONSTRAINT_FIELDS, Standard
from retrieval.store.kinds import FilterReason, TextKind


class AddedStandard(BaseModel):
    kind: Literal["standard"] = "standard"
    standard: Standard

    @field_serializer("standard")
    def _without_defaults(self, standard: Standard) -> dict[str, Any]:
        return standard.model_dump(mode="json", exclude_defaults=True)


class TaughtText(BaseModel):
    """A text that a standard was taught. A dropped paraphrase is stored too, with its reason."""

    kind: TextKind = "paraphrase"
    entity: str  # empty for a decoy of every entity
    attribute: str  # empty for a decoy
    text: str
    cosine: float | None = Field(default=None, exclude_if=lambda value: value is None)  # of a paraphrase
    tau: float | None = Field(default=None, exclude_if=lambda value: value is None)
    reason: FilterReason | None = None
    model: str
    prompt: str
    # As in a decision.
    entity_marks: list[str] = Field(default=[], exclude_if=not_)
    attribute_marks: list[str] = Field(default=[], exclude_if=not_)


class Suggested(BaseModel):
    entity: str
    attribute: str
    prior: float  # the shipped ranker's confidence, which the correction is fitted on


class Impression(BaseModel):
    """What a decided column's values were like."""

    sorts: list[str]  # the usual ones, such as `number` or `date`
    powers: tuple[float, float] | None = None  # of ten: the lowest and the highest of a quantity


class Decision(BaseModel):
    kind: Literal["decision"] = "decision"
    entity: str
    table: str
    column: str
    attribute: str | None  # None leaves the column unmapped
    action: Literal["accept", "correct", "unmapped"]
    suggested: list[Suggested] = []
    # A sketch of the table's header, to tell two cities' `manholes.csv` apart. Empty where unknown.
    header: list[int] = []
    sheet: str = Field(default="", exclude_if=not_)  # or layer. Empty where unknown
    values: Impression | None = Field(default=None, exclude_if=not_)  # None where none were seen
    answer: str = Field(default="", exclude_if=not_)  # the id of the one that was reviewed, where it is cited
    # Hashes that find the entity and the attribute again after a rename.
    entity_marks: list[str] = Field(default=[], exclude_if=not_)
    attribute_marks: list[str] = Field(default=[], exclude_if=not_)


class ConfirmedCode(BaseModel):
    """What a person said that a cell's text means."""

    kind: Literal["code"] = "code"
    entity: str
    attribute: str = Field(min_length=1)
    table: str
    column: str
    text: str
    value: str  # as given. Empty leaves such cells empty
    # As in a decision.
    entity_marks: list[str] = Field(default=[], exclude_if=not_)
    attribute_marks: list[str] = Field(default=[], exclude_if=not_)


class AdaptedEncoder(BaseModel):
    """An adapter travels in the log, so that every replica and export has it."""

    kind: Literal["encoder"] = "encoder"
    adapter: str  # a safetensors file, in base64


Record = Annotated[
    AddedStandard | TaughtText | Decision | ConfirmedCode | AdaptedEncoder, Field(discriminator="kind")
]


class Undo(BaseModel):
    """Takes an entry back. Undoing the undo restores it."""

    kind: Literal["undo"] = "undo"
    target: str  # its uid


class Outline(BaseModel):
    """Which standard a name in the log belongs to. Many files are called `schema.json`."""

    kind: Literal["outline"] = "outline"
    place: str  # a hash of its file's path
    sketch: list[int]  # the lowest hashes of its attributes' names
    succeeds: str = Field(default="", exclude_if=not_)  # the digest of an earlier version's unlike sketch


_KINDS_OF_FORMAT_2 = {"alias", "example", "decoy", "code"}
_MARKS = {"entity_marks", "attribute_marks"}
_FIELDS_OF_FORMAT_2 = {
    "decision": {"sheet", "values", "answer", *_MARKS},
    "paraphrase": _MARKS,
    "outline": {"succeeds"},
}


def format_of(kind: str, body: str) -> int:
    """The oldest format that holds all of a record, given as JSON."""
    if kind in _KINDS_OF_FORMAT_2:
        return 2
    if kind == "standard":
        return 2 if _has_constraints(json.loads(body)["standard"].get("entities", [])) else 1
    newer_fields = _FIELDS_OF_FORMAT_2.get(kind)
    return 2 if newer_fields and newer_fields & json.loads(body).keys() else 1


def _has_constraints(members: list[dict[str, Any]]) -> bool:
    """Whether any of these entities or attributes, or their parts, has a field that format 1 would drop."""
    return any(
        CONSTRAINT_FIELDS & member.keys()
        or _has_constraints(member.get("attributes") or member.get("parts", []))
        for member in members
    )


class Entry(NamedTuple):
    id: int
    batch: int  # shared by the entries of one call
    standard: str
    by: str
    at: str  # ISO 8601, UTC
    record: Record


def kept_texts(entries: Iterable[Entry]) -> list[TaughtText]:
    return [each.record for each in entries if isinstance(each.record, TaughtText) and not each.record.reason]
