"""list_standards: the standards, their entities and their attributes."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, Field

from retrieval.standards.notes import notes_on
from server.call import Call
from server.reply import Page, Reply, more, next_offset
from server.tool import Name, Offset, tool
from tabular.errors import InputError

if TYPE_CHECKING:
    from retrieval.standards.model import Entity, Standard

DESCRIPTION_LENGTH = 300
VALUES_SHOWN = 12
LISTED_WHOLE = 100  # a standard with no more attributes than this lists them without being asked


class Item(BaseModel):
    kind: Literal["standard", "entity", "attribute"]
    name: str
    entity: str = Field(default="", description="That an attribute belongs to")
    description: str
    size: int = Field(default=0, description="A standard's entities, or an entity's attributes")
    labels: dict[str, str] = {}
    type: str = ""
    unit: str = ""
    values: list[str] = Field(default=[], description="The first of the allowed values")


class Listing(Reply):
    items: list[Item]
    notes: list[str] = Field(description="On how the standard's file was read")
    next_offset: int | None

    def text(self) -> str:
        return "\n".join([*map(_line, self.items), *self.notes, *more(self.next_offset)])


def _line(item: Item) -> str:
    if item.kind == "attribute":
        return f"  {item.name}{f' [{item.unit}]' if item.unit else ''}: {item.description}"
    parts = "entities" if item.kind == "standard" else "attributes"
    return f"{item.name} ({item.size} {parts}): {item.description}"


def describe(standard: "Standard") -> Item:
    description = standard.description[:DESCRIPTION_LENGTH]
    return Item(kind="standard", name=standard.name, description=description, size=len(standard.entities))


def _items(entity: "Entity", with_attributes: bool) -> list[Item]:
    heading = Item(
        kind="entity",
        name=entity.name,
        description=entity.description[:DESCRIPTION_LENGTH],
        size=len(entity.by_path),
        labels=entity.labels,
    )
    return [heading] + [
        Item(
            kind="attribute",
            name=path,
            entity=entity.name,
            description=attribute.description[:DESCRIPTION_LENGTH],
            labels=attribute.labels,
            type=attribute.type,
            unit=attribute.unit,
            values=list(attribute.values[:VALUES_SHOWN]),
        )
        for path, attribute in (entity.by_path.items() if with_attributes else ())
    ]


@tool("List standards, entities and attributes", read_only=True)
def list_standards(
    call: Call,
    standard: Annotated[Name | None, Field(description="A standard's name, or a file's path")] = None,
    entity: Annotated[Name | None, Field(description="One of its entities")] = None,
    attributes: Annotated[bool, Field(description="List the attributes of every entity")] = False,
    offset: Offset = 0,
) -> Listing:
    """See what columns can be matched to.

    With no argument it lists the standards. With `standard` it lists that one's entities, and with
    `entity` too (or for a small standard) the attributes with their types, units and descriptions.
    """
    workspace = call.workspace
    notes = []
    if standard:
        found = workspace.standard(standard)
        notes = notes_on(found)
        entities = [found.entity(entity)] if entity else found.entities
        whole = (
            attributes or len(entities) == 1 or sum(len(each.by_path) for each in entities) <= LISTED_WHOLE
        )
        items = [item for each in entities for item in _items(each, whole)]
    elif entity:
        raise InputError("Give the `standard` that `entity` belongs to.")
    else:
        items = [describe(workspace.standard(name)) for name in workspace.standards()]
    page = Page(call.reply_limit, notes=notes).fill(items[offset:], _line, at_least_one=True)
    return Listing(items=page, notes=notes, next_offset=next_offset(offset, len(page), len(items)))
