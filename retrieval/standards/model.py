"""A standard: the entities and attributes that columns are matched to."""

from collections.abc import Collection, Iterator
from functools import cached_property
from hashlib import sha256
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from tabular.cells import NO_VALUE
from tabular.errors import unknown_name
from tabular.names import find_name, name_key
from tabular.types import type_meant

# Published standards write null for "nothing", and numbers or booleans among an enum's members.
Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
Name = Annotated[str, Field(min_length=1)]
System = Literal["metric", "us"]
Amount = Literal["total", "interval"]  # since counting began, or since the last reading
_FORMATS_OF_A_TYPE = ("date", "date-time", "geojson")
_NEVER_QUANTITIES = ("geometry", "geopoint", "boolean", "identifier")


def _as_texts(values: Any) -> Any:
    if isinstance(values, str):
        return (values,) if values else ()
    if not isinstance(values, list):
        return values or ()
    return [str(value).lower() if isinstance(value, bool) else value for value in values if value is not None]


Texts = Annotated[tuple[str, ...], Field(fail_fast=True), BeforeValidator(_as_texts)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


def _is_none(value: Any) -> bool:
    return value is None


# What is unset is left out of a dump, so that the digests of standards without it still hold.
Flag = Annotated[bool, Field(exclude_if=not_)]
Bound = Annotated[float | None, Field(exclude_if=_is_none)]
Count = Annotated[int | None, Field(ge=0, exclude_if=_is_none)]
OptionalText = Annotated[Text, Field(exclude_if=not_)]
OptionalTexts = Annotated[Texts, Field(exclude_if=not_)]


class Limits(_Part):
    """What a valid value keeps to, as in JSON Schema. Those of a list hold for each of its items."""

    pattern: OptionalText = ""  # found anywhere in the value, unless it has ^ and $
    min_length: Count = None
    max_length: Count = None
    maximum: Bound = None
    exclusive_minimum: Bound = None
    exclusive_maximum: Bound = None
    multiple_of: Bound = Field(default=None, gt=0)


class Alternative(Limits):
    """One of several ways to be valid. The fields mean what they mean in an attribute."""

    format: OptionalText = ""
    minimum: Bound = None
    values: OptionalTexts = ()


class Attribute(Limits):
    name: Name
    description: Text = ""
    labels: dict[str, str] = {}
    type: Text = ""
    unit: Text = ""
    range: tuple[float, float] | None = None
    values: Texts = ()
    codes: dict[str, Texts] = {}
    aliases: Texts = ()
    parts: tuple["Attribute", ...] = ()
    # What a target table's values were like. No cell of it is kept.
    shape: Text = Field(
        default="", exclude_if=lambda value: not value
    )  # the usual one of `tabular.shapes.SHAPES`
    content: Text = Field(default="", exclude_if=lambda value: not value)  # such as `email address`
    # The rest is for harmonizing; docs/standards.md explains each.
    format: Text = ""  # JSON Schema's, such as `email`, or Table Schema's, such as `%d/%m/%Y`
    source_units: dict[System, dict[str, tuple[float, float]]] = {}  # and a column's usual median in each
    sizes: dict[System, tuple[float, ...]] = {}  # nominal, in the system's first source unit
    missing: Texts = ()
    # These two are left out of a dump that does not use them, so that stored digests still hold.
    minimum: float | None = Field(
        default=None, exclude_if=lambda value: value is None
    )  # published, inside `range`
    former_unit: Text = Field(default="", exclude_if=lambda value: not value)  # in mapping files of format 1
    missing_if_far: tuple[float, float] | None = None  # a value, and how far all others must lie from it
    affixes: Texts = ()
    unlike: Texts = ()  # words that name another quantity
    above: Texts = Field(default=(), exclude_if=lambda value: not value)  # attributes whose values are lower
    amount: Amount | None = Field(default=None, exclude_if=lambda value: value is None)
    size_part: Literal["width", "height", "count"] | None = None
    from_geometry: Literal["length", "x", "y"] | None = None
    # These, `format`, `minimum` and the limits are for validating; docs/validation.md explains each.
    required: Flag = False  # of a part: wherever its parent has a value
    unique: Flag = False
    any_of: tuple[Alternative, ...] = Field(default=(), exclude_if=not_)
    earliest: OptionalText = ""  # in ISO 8601
    latest: OptionalText = ""
    items: OptionalText = ""  # the type of each item, where the value is a list
    min_items: Count = None
    max_items: Count = None
    unique_items: Flag = False
    # How a value is spelt. The first spelling is the one that is written.
    true_values: OptionalTexts = ()
    false_values: OptionalTexts = ()
    empty_as: OptionalText = ""  # what a CSV file holds for no value
    keeps_null: Flag = False  # JSON holds a null for no value, where it would leave the key out
    relationship: Flag = False  # it holds the id of another entity

    @property
    def kind(self) -> str:
        """Its type in the words of `tabular.types`, or empty. Code reads this, and never `type`."""
        return type_meant(self.format if self.format in _FORMATS_OF_A_TYPE else self.type)

    @property
    def is_list(self) -> bool:
        return bool(self.items) or self.kind == "array"

    @property
    def is_numeric(self) -> bool:
        """Whatever has a unit is a quantity, even an `object` whose parts are the three phases."""
        if self.kind in ("number", "integer"):
            return True
        if self.values or self.kind in ("date", "datetime") or self.type in _NEVER_QUANTITIES:
            return False
        has_unit = self.unit.casefold() not in NO_VALUE | {""}  # dictionaries write N/A
        return has_unit or bool(self.range and not self.kind)


def _walk(attributes: tuple[Attribute, ...], prefix: str = "") -> Iterator[tuple[str, Attribute]]:
    for attribute in attributes:
        yield prefix + attribute.name, attribute
        yield from _walk(attribute.parts, f"{prefix}{attribute.name}.")


def _find(kind: str, name: str, names: Collection[str]) -> str:
    """The standard's own spelling of a name."""
    found = find_name(name, names)
    if found is None:
        raise unknown_name(kind, name, names)
    return found


class Entity(_Part):
    name: Name
    description: Text = ""
    labels: dict[str, str] = {}
    aliases: Texts = ()
    decoys: Texts = ()
    # It yields to a usual entity where a mapping suits both, unless the table is plainly its own.
    rare: bool = Field(default=False, exclude_if=lambda value: not value)
    attributes: tuple[Attribute, ...] = Field(min_length=1)
    unique_together: tuple[Texts, ...] = Field(default=(), exclude_if=not_)  # keys of several attributes
    required_any: tuple[Texts, ...] = Field(default=(), exclude_if=not_)  # a row fills one of these sets
    closed: Flag = False  # a row may hold nothing but the attributes
    unchecked: OptionalTexts = ()  # the constraints in its file that are not read
    context: OptionalText = ""  # the URL of the JSON-LD context that defines its names

    @model_validator(mode="before")
    @classmethod
    def _mark_required(cls, draft: Any) -> Any:
        """`required: [id, type]` is short for `required: true` on each, as attributes may be shared."""
        if not isinstance(draft, dict) or not isinstance(draft.get("attributes"), list):
            return draft
        listed = draft.get("required") or []
        names = set(map(str, listed if isinstance(listed, list) else [listed]))
        attributes = []
        for attribute in draft["attributes"]:
            if isinstance(attribute, dict) and str(attribute.get("name")) in names:
                names.remove(str(attribute["name"]))
                attribute = attribute | {"required": True}
            attributes.append(attribute)
        if names:
            raise ValueError(f"`required` names {min(names)!r}, which is none of its attributes")
        return draft | {"attributes": attributes}

    @cached_property
    def by_path(self) -> dict[str, Attribute]:
        """Attributes and their nested parts, the latter as `attribute.part`."""
        return dict(_walk(self.attributes))

    def has(self, name: str) -> bool:
        return name in self.by_path or name_key(name) in map(name_key, self.by_path)

    def path(self, name: str) -> str:
        return _find(f"attribute of {self.name}", name, self.by_path)


# Those that 0.1.0 does not know. A stored standard that sets one is of log format 2.
CONSTRAINT_FIELDS = frozenset(Limits.model_fields).union(
    ("required", "unique", "any_of", "earliest", "latest", "items", "min_items", "max_items", "unique_items"),
    ("true_values", "false_values", "empty_as", "keeps_null", "relationship"),
    ("unique_together", "required_any", "closed", "unchecked", "context"),
)


class AnchorGroup(_Part):
    """Texts that stand for one attribute, for none (`decoys`), or for the entities' tables."""

    entities: Texts = ()  # empty means every entity that has the attribute
    attribute: str | None = None
    paraphrases: Texts = ()
    aliases: Texts = ()
    examples: Texts = Field(default=(), exclude_if=lambda value: not value)  # invented cell values
    decoys: Texts = ()
    tables: Texts = ()
    source: Text = ""  # the family of tables that the texts were seen in


class Standard(_Part):
    format: Literal[1] = 1
    name: Name
    description: Text = ""
    encoder: Text = ""  # a sentence-transformers model; empty for the default
    entities: tuple[Entity, ...] = Field(min_length=1)
    anchors: tuple[AnchorGroup, ...] = ()
    notes: Texts = ()  # what the caller should know about how its file was read

    @cached_property
    def digest(self) -> str:
        return sha256(self.model_dump_json(exclude={"notes"}).encode()).hexdigest()[:16]

    def renamed(self, name: str, *notes: str) -> "Standard":
        """Unlike `model_copy`, this leaves the cached digest behind."""
        return Standard.model_construct(**self._fields_with(name=name, notes=(*notes, *self.notes)))

    def replaced(self, **changes: Any) -> "Standard":
        """A checked copy with other values for some fields. `model_copy` would keep the cached digest."""
        return Standard(**self._fields_with(**changes))

    def _fields_with(self, **changes: Any) -> dict[str, Any]:
        return {field: getattr(self, field) for field in Standard.model_fields} | changes

    @cached_property
    def by_name(self) -> dict[str, Entity]:
        return {entity.name: entity for entity in self.entities}

    def entity(self, name: str) -> Entity:
        return self.by_name[_find(f"entity of {self.name}", name, self.by_name)]

    def qualified(self, label: str) -> tuple[Entity, str] | None:
        """The two halves of `Entity.attribute`. Either may hold dots, and an attribute's own name wins."""
        if "." not in label or any(label in entity.by_path for entity in self.entities):
            return None
        for at in range(len(label) - 1, 0, -1):
            if label[at] == "." and name_key(label[:at]) in map(name_key, self.by_name):
                return self.entity(label[:at]), label[at + 1 :]
        return None
