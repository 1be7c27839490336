"""The schemas of a JSON Schema document that describe one value, and what they say together."""

from typing import Any, NamedTuple

from retrieval.standards.formats.document import WholeNumber, list_in, mapping_in, text_in
from retrieval.standards.formats.references import Node
from retrieval.standards.formats.sources import Draft


class Shape(NamedTuple):
    """All the schemas that describe one value, nearest first."""

    required: list[Node]  # reached by $ref and allOf
    optional: list[Node]  # reached by oneOf, anyOf, then and else

    @property
    def nodes(self) -> list[Node]:
        return self.required + self.optional

    def text(self, *keys: str) -> str:
        return next((text for n in self.nodes for key in keys if (text := text_in(n.schema.get(key)))), "")

    def properties(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for node in self.nodes:
            for name, schema in mapping_in(node.schema.get("properties")).items():
                if name.strip() and schema not in (False, "false"):
                    found.setdefault(name, []).append(node.at(schema))
        return found


def type_of(shape: Shape) -> str:
    if (form := shape.text("format")) in ("date", "date-time", "uuid"):
        return form
    for node in shape.nodes:
        declared = node.schema.get("type")
        for name in list_in(declared) or [declared]:
            if text_in(name) not in ("", "null"):
                return str(name)
    members = values_of(shape)
    return "integer" if members and all(isinstance(each, WholeNumber) for each in members) else ""


def _members(schema: Draft) -> list[Any]:
    members = list_in(schema.get("enum")) or [schema.get("const")]
    return [member for member in members if isinstance(member, str | bool)]


def values_of(shape: Shape) -> list[Any]:
    for node in shape.required:
        if members := _members(node.schema):
            return members
    return list(dict.fromkeys(member for node in shape.optional for member in _members(node.schema)))
