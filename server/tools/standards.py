"""list_standards: the standards, their entities and their attributes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

from pydantic import BaseModel, Field

import prompts
from retrieval.standards.notes import notes_on
from server.call import Call
from server.reply import Page, Reply, more, next_offset
from server.tool import Name, Offset, tool
from tabular.errors import InputError

if TYPE_CHECKING:
    from retrieval.standards.model import Entity, Standard

DESCRIPTION_LENGTH = 300
WHOLE_DESCRIPTION_LENGTH = 3_000  # of the one attribute that is asked for
VALUES_SHOWN = 60
VALUE_LENGTH = 1_000
LISTED_WHOLE = 100  # a standard with no more attributes than this lists them without being asked
ATTRIBUTES_A_LESSON = 50
VALUES_IN_A_LESSON = 5

T = TypeVar("T")


class Item(BaseModel):
    kind: Literal["standard", "entity", "attribute"]
    name: str
    entity: str = Field(default="", description="That an attribute belongs to")
    description: str
    size: int = Field(default=0, description="How many entities, attributes or allowed values it has")
    labels: dict[str, str] = {}
    type: str = ""
    unit: str = ""
    required: bool = False
    values: list[str] = Field(default=[], description="Allowed. `attribute` lists them all")


class Listing(Reply):
    items: list[Item]
    notes: list[str]
    next_offset: int | None

    def text(self) -> str:
        return "\n".join([*map(_line, self.items), *self.notes, *more(self.next_offset)])


def _line(item: Item) -> str:
    if item.kind != "attribute":
        parts = "entities" if item.kind == "standard" else "attributes"
        return f"{item.name} ({item.size} {parts}): {item.description}"
    facts = ", ".join(filter(None, (item.type, item.unit, "required" if item.required else "")))
    line = f"  {item.entity}.{item.name}{f' [{facts}]' if facts else ''}: {item.description}"
    if not item.values:
        return line
    part = f" ({len(item.values)} of {item.size})" if len(item.values) < item.size else ""
    return f"{line} Values{part}: {' | '.join(item.values)}"


def describe(standard: "Standard") -> Item:
    description = standard.description[:DESCRIPTION_LENGTH]
    return Item(kind="standard", name=standard.name, description=description, size=len(standard.entities))


def _entity_item(entity: "Entity") -> Item:
    return Item(
        kind="entity",
        name=entity.name,
        description=entity.description[:DESCRIPTION_LENGTH],
        size=len(entity.by_path),
        labels=entity.labels,
    )


def _attribute_item(entity: "Entity", path: str, values_shown: int = VALUES_SHOWN) -> Item:
    attribute = entity.by_path[path]
    return Item(
        kind="attribute",
        name=path,
        entity=entity.name,
        description=attribute.description[:DESCRIPTION_LENGTH],
        size=len(attribute.values),
        labels=attribute.labels,
        type=attribute.type,
        unit=attribute.unit,
        required=attribute.required,
        values=[value[:DESCRIPTION_LENGTH] for value in attribute.values[:values_shown]],
    )


@tool("List standards, entities and attributes", read_only=True)
def list_standards(
    call: Call,
    standard: Name | None = None,
    entity: Name | None = None,
    attributes: Annotated[bool, Field(description="Of every entity")] = False,
    search: Annotated[Name | None, Field(description="Find attributes by words or meaning")] = None,
    attribute: Annotated[Name | None, Field(description="One, with all its values")] = None,
    to_teach: Annotated[bool, Field(description="The next attributes to teach, and how")] = False,
    offset: Offset = 0,
) -> Listing:
    """See what columns can be matched to.

    It lists the standards, a `standard`'s entities, or an `entity`'s attributes with types, units and values.
    """
    workspace = call.workspace
    if not standard:
        if entity or search or attribute or to_teach:
            raise InputError("Give the `standard` to look in.")
        return _paged(
            call, list(workspace.standards()), lambda name: describe(workspace.standard(name)), [], offset
        )
    if bool(search) + bool(attribute) + to_teach > 1:
        raise InputError("Give only one of `search`, `attribute` and `to_teach`.")
    found = workspace.standard(standard)
    entity = found.entity(entity).name if entity else None
    if attribute:
        return _one_attribute(call, found, entity, attribute, offset)
    if to_teach:
        return _next_lesson(call, found, entity, offset)
    if search:
        from retrieval.workspace.search import search as search_in

        places = search_in(call.index(standard), search, entity)
        return _paged(call, places, partial(_item_at, found), [], offset)
    return _overview(call, found, entity, attributes, offset)


def _item_at(standard: "Standard", place: tuple[str, str | None]) -> Item:
    """An attribute, or without a path its entity."""
    entity, path = standard.by_name[place[0]], place[1]
    return _entity_item(entity) if path is None else _attribute_item(entity, path)


def _paged(
    call: Call, listed: Sequence[T], item_of: Callable[[T], Item], notes: list[str], offset: int
) -> Listing:
    """Only the items on the page are made."""
    page = Page(call.reply_limit, notes=notes).fill(map(item_of, listed[offset:]), _line, at_least_one=True)
    return Listing(items=page, notes=notes, next_offset=next_offset(offset, len(page), len(listed)))


def _overview(call: Call, standard: "Standard", entity: str | None, attributes: bool, offset: int) -> Listing:
    from retrieval.workspace.taught import all_anchors, notes_if_untaught

    entities = [standard.entity(entity)] if entity else standard.entities
    is_small = len(entities) == 1 or sum(len(each.by_path) for each in entities) <= LISTED_WHOLE
    places: list[tuple[str, str | None]] = []
    for each in entities:
        places.append((each.name, None))
        if attributes or is_small:
            places += [(each.name, path) for path in each.by_path]
    notes = notes_on(standard, is_described=True)
    if not offset and not call.workspace.is_builtin(standard):
        notes += notes_if_untaught(call.workspace, standard, all_anchors(call.workspace, standard))
    return _paged(call, places, partial(_item_at, standard), notes, offset)


class _Value(BaseModel):
    text: str


def _one_attribute(call: Call, standard: "Standard", entity: str | None, name: str, offset: int) -> Listing:
    """Here `offset` counts the attribute's values."""
    from augment.paraphrases.offers import Subjects

    holder, path = Subjects(standard, entity).one(name)
    attribute = holder.by_path[path]
    item = _attribute_item(holder, path, values_shown=0)
    item.description = attribute.description[:WHOLE_DESCRIPTION_LENGTH]
    page = Page(call.reply_limit)
    page.add(item, _line(item))
    values = (_Value(text=value[:VALUE_LENGTH]) for value in attribute.values[offset:])
    item.values = [value.text for value in page.fill(values, lambda value: value.text, at_least_one=True)]
    return Listing(items=[item], notes=[], next_offset=next_offset(offset, len(item.values), item.size))


def _next_lesson(call: Call, standard: "Standard", entity: str | None, offset: int) -> Listing:
    """The weakest attributes. Teaching them takes them off the list, so the same call gives the next."""
    from retrieval.workspace.taught import ENOUGH_TEXTS, all_anchors, untaught

    lacking = untaught(standard, all_anchors(call.workspace, standard))
    places = [place for place in lacking if entity in (None, place[0])][offset:]
    if not places:
        return Listing(items=[], notes=["No attribute is left to teach."], next_offset=None)
    items = [
        _attribute_item(standard.by_name[each], path, VALUES_IN_A_LESSON)
        for each, path in places[:ATTRIBUTES_A_LESSON]
    ]
    notes = [
        prompts.fill("lesson"),
        f"Then repeat this call for the next page. Untaught: {len(places):,}. An attribute is listed until "
        f"{ENOUGH_TEXTS} of its paraphrases and aliases are kept, or `offset` passes it.",
    ]
    page = Page(call.reply_limit, notes=notes).fill(items, _line, at_least_one=True)
    return Listing(items=page, notes=notes, next_offset=None)
