"""JSON Schema as published, from draft 4 to 2020-12, and the schemas of an OpenAPI document."""

import re
from pathlib import Path

from retrieval.standards.formats.document import list_in, mapping_in, text_in
from retrieval.standards.formats.limits import MAX_ATTRIBUTES, MAX_EXPANDED, VALUE_COST
from retrieval.standards.formats.references import Node, References
from retrieval.standards.formats.schema_constraints import ConstraintReader
from retrieval.standards.formats.schema_shape import Shape, type_of, values_of
from retrieval.standards.formats.sources import Draft, Sources, stem_of
from retrieval.standards.formats.vocabulary import bounds
from tabular.errors import InputError

KEYWORDS = frozenset(
    {
        "$schema",
        "$ref",
        "properties",
        "allOf",
        "anyOf",
        "oneOf",
        "items",
        "$defs",
        "definitions",
        "components",
    }
)
PART_DEPTH = 3  # definitions that refer to each other multiply at every level
MAX_STEPS = 10 * MAX_ATTRIBUTES

# NGSI data models put a role, a model and a unit before the description proper.
_NGSI_ROLE = re.compile(r"^(?:Geo)?(?:[Pp]roperty|Relationship)\.\s*")
_NGSI_TAG = re.compile(r"\b(Model|Units|Enum): ?'([^']*)'\.?\s*")
_SMART_DATA_MODEL = re.compile(r"https://smart-data-models\.github\.io/(dataModel\.\w+)/")
_SMART_CONTEXT = "https://raw.githubusercontent.com/smart-data-models/{}/master/context.jsonld"
_SPAN = re.compile(r"(\S+) to (\S+)")


def json_schema_draft(path: Path, sources: Sources) -> Draft:
    reader = _Reader(sources)
    root = reader.references.root(path)
    description = text_in(root.schema.get("description"))
    return {"name": stem_of(path), "description": description, "entities": reader.entities(root)}


class _Reader:
    def __init__(self, sources: Sources) -> None:
        self.references = References(sources)
        self._sources = sources
        self._steps = self._size = self._attributes = 0
        self._constraints = ConstraintReader(self._shape)

    def entities(self, root: Node) -> list[Draft]:
        shape = self._element(self._shape([root]))
        properties = {name: self._shape(nodes) for name, nodes in shape.properties().items()}
        branches = self._branches(root)
        if len(branches) > 1 and not Shape(shape.required, []).properties():
            tables = branches
        elif not properties:
            holders = (root.schema.get("$defs"), root.schema.get("definitions"),
                       mapping_in(root.schema.get("components")).get("schemas"))  # fmt: skip
            tables = {n: self._shape([root.at(s)]) for held in holders for n, s in mapping_in(held).items()}
        elif all(
            type_of(table) == "array" and self._element(table).properties() for table in properties.values()
        ):
            tables = {name: self._element(table) for name, table in properties.items()}
        else:
            tables = {_entity_name(shape, properties, root.file): shape}
        return [
            {"name": name, "description": table.text("description"), "attributes": attributes}
            | self._constraints.of_record(table)
            | {"context": _context(root)}
            for name, table in tables.items()
            if (attributes := self._parts(table, (), 0))
        ]

    def _branches(self, root: Node) -> dict[str, Shape]:
        """The named alternatives of a schema that reads "one of these records"."""
        nodes = [root.at(s) for key in ("oneOf", "anyOf") for s in list_in(root.schema.get(key))]
        names = [text_in(n.schema.get("title")) or Path(text_in(n.schema.get("$ref"))).stem for n in nodes]
        if not all(names) or len(set(names)) < len(names):
            return {}
        return {name: self._shape([node]) for name, node in zip(names, nodes, strict=True)}

    def _shape(self, nodes: list[Node]) -> Shape:
        shape, seen = Shape([], []), set()
        pending = [(node, True) for node in reversed(nodes)]
        while pending:
            node, required = pending.pop()
            schema = node.schema
            self._spend(1 + len(mapping_in(schema.get("properties"))))
            if not schema or id(schema) in seen:
                continue
            seen.add(id(schema))
            (shape.required if required else shape.optional).append(node)
            choices = [*list_in(schema.get("oneOf")), *list_in(schema.get("anyOf"))]
            choices += [schema[key] for key in ("then", "else") if key in schema]
            pending += [(node.at(choice), False) for choice in reversed(choices)]
            pending += [(node.at(part), required) for part in reversed(list_in(schema.get("allOf")))]
            if (reference := text_in(schema.get("$ref"))) and (
                target := self.references.follow(node, reference)
            ):
                pending.append((target, required))
        return shape

    def _element(self, shape: Shape) -> Shape:
        """An array stands for its items."""
        items = [node.at(node.schema["items"]) for node in shape.nodes if "items" in node.schema]
        return self._shape(items) if items else shape

    def _parts(self, shape: Shape, within: tuple[int, ...], depth: int) -> list[Draft]:
        holders = tuple(id(node.schema) for node in shape.nodes if node.schema.get("properties"))
        if not holders:
            return []
        # A base that a record shares with its parts is no cycle. A cycle brings nothing new.
        if set(holders) <= set(within):
            self._sources.note("The schema contains itself. The repeated parts were left out.")
            return []
        if depth > PART_DEPTH:
            self._sources.note(f"Parts nested over {PART_DEPTH} deep were left out.")
            return []
        constraints = self._constraints.of_properties(shape)
        return [
            self._attribute(name, self._shape(nodes), within + holders, depth) | constraints[name]
            for name, nodes in shape.properties().items()
        ]

    def _attribute(self, name: str, shape: Shape, within: tuple[int, ...], depth: int) -> Draft:
        element = self._element(shape)
        description, title = shape.text("description") or element.text("description"), shape.text("title")
        ngsi = next((mapping_in(n.schema["x-ngsi"]) for n in shape.nodes if "x-ngsi" in n.schema), {})
        tags = dict(_NGSI_TAG.findall(description))
        unit = (
            shape.text("unit", "units", "x-unit", "x-units")
            or text_in(ngsi.get("units"))
            or tags.get("Units", "")
        )
        span = _SPAN.fullmatch(unit)
        values = values_of(element)
        self._attributes += 1
        self._size += len(name + description + title + unit) + sum(len(str(v)) + VALUE_COST for v in values)
        self._spend(1)
        return {
            "name": name,
            "description": _NGSI_ROLE.sub("", _NGSI_TAG.sub("", description)).strip(),
            # A shared definition's title, such as "Positive number", names no attribute.
            "labels": {"title": title} if title and shape.nodes[0].schema.get("title") else {},
            "type": "enum" if values and type_of(shape) in ("", "string") else type_of(shape),
            "unit": "" if span else unit,
            "range": _range(shape) or (bounds(span[1], span[2]) if span else None),
            "values": values,
            "relationship": name != "id" and "Relationship" in (ngsi.get("type"), description.split(".")[0]),
            "parts": self._parts(element, within, depth + 1),
        }

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS or self._size > MAX_EXPANDED or self._attributes > MAX_ATTRIBUTES:
            raise InputError(
                f"With its references written out, the schema passes the limit of {MAX_ATTRIBUTES:,} "
                f"attributes or {MAX_EXPANDED >> 20} MB. Refer to just the part that you need."
            )


def _context(root: Node) -> str:
    """Each subject of the Smart Data Models publishes one."""
    subject = _SMART_DATA_MODEL.match(text_in(root.schema.get("$id")))
    return _SMART_CONTEXT.format(subject[1]) if subject else ""


def _entity_name(shape: Shape, properties: dict[str, Shape], file: Path) -> str:
    kinds = values_of(properties["type"]) if "type" in properties else []
    if len(kinds) == 1 and text_in(kinds[0]).strip():
        return str(kinds[0])
    title = shape.text("title").strip()
    return title if 0 < len(title.split()) <= 3 else stem_of(file)


def _range(shape: Shape) -> tuple[float, float] | None:
    def ends(*keys: str) -> list[str]:
        def among(nodes: list[Node]) -> list[str]:
            return [end for node in nodes for key in keys if (end := text_in(node.schema.get(key)))]

        return among(shape.required)[:1] or among(shape.optional)

    lows, highs = ends("minimum", "exclusiveMinimum"), ends("maximum", "exclusiveMaximum")
    return bounds(lows[0], highs[0]) if len(lows) == len(highs) == 1 else None
