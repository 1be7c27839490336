"""What a JSON Schema demands of a record, as the constraints of an entity and its attributes."""

from collections.abc import Callable
from typing import Any

from retrieval.standards.formats.document import is_false, is_true, list_in, mapping_in, text_in
from retrieval.standards.formats.references import Node
from retrieval.standards.formats.schema_shape import Shape, type_of, values_of
from retrieval.standards.formats.sources import Draft
from retrieval.standards.formats.vocabulary import number_in, stated

# Each keyword with our key, and how to find the strictest where several schemas give it.
_Keywords = dict[str, tuple[str, Callable[[list[float]], float]]]
_OF_VALUES: _Keywords = {
    "minimum": ("minimum", max),
    "maximum": ("maximum", min),
    "exclusiveMinimum": ("exclusive_minimum", max),
    "exclusiveMaximum": ("exclusive_maximum", min),
    "multipleOf": ("multiple_of", max),
    "minLength": ("min_length", max),
    "maxLength": ("max_length", min),
}
_OF_LISTS: _Keywords = {"minItems": ("min_items", max), "maxItems": ("max_items", min)}
_UNREAD = (
    "if",
    "not",
    "contains",
    "dependencies",
    "dependentRequired",
    "dependentSchemas",
    "patternProperties",
    "prefixItems",
    "propertyNames",
    "minProperties",
    "maxProperties",
)
_GEOMETRIES = {"Point", "LineString", "Polygon", "MultiPoint", "MultiLineString", "MultiPolygon"}


class ConstraintReader:
    def __init__(self, shape_of: Callable[[list[Node]], Shape]) -> None:
        self._shape_of = shape_of

    def of_record(self, record: Shape) -> Draft:
        """The keys of an entity that bind its attributes together."""
        properties = record.properties()
        schemas = [node.schema for node in record.required]
        own = [node.schema for nodes in properties.values() for node in nodes]
        unchecked = [key for key in _UNREAD if any(key in schema for schema in schemas + own)]
        unchecked += [f"required: {name}" for name in _required(record) if name not in properties]
        choices = [_required(choice) for choice in self._choices(record)]
        is_choice = all(names and set(names) <= properties.keys() for names in choices)
        closers = ("additionalProperties", "unevaluatedProperties")
        return stated(
            {
                "closed": any(is_false(schema.get(key)) for schema in schemas for key in closers),
                "required_any": choices if is_choice else [],
                "unchecked": unchecked,
            }
        )

    def of_properties(self, record: Shape) -> dict[str, Draft]:
        """Each property's constraints. What only one branch of the record demands is not among them."""
        required = set(_required(record))
        binding = Shape(record.required, []).properties()
        constraints = {}
        for name in record.properties():
            value = self._shape_of(binding.get(name, []))
            presence = "keeps_null" if _allows_null(value) else "required"
            constraints[name] = stated({presence: name in required, **self._of_value(value)})
        return constraints

    def _of_value(self, value: Shape) -> Draft:
        if self._is_geometry(value):
            return {"format": "geojson"}
        choices = self._choices_of_its_type(value)
        if len(choices) == 1:
            value = Shape(value.required + choices[0].required, choices[0].optional)
            choices = self._choices_of_its_type(choices[0])
        if type_of(value) != "array":
            return self._of_scalar(value, choices)
        item = self._shape_of(
            [node.at(node.schema["items"]) for node in value.required if "items" in node.schema]
        )
        return {
            **self._of_scalar(item, self._choices_of_its_type(item)),
            **_numbers(value, _OF_LISTS),
            "items": type_of(item),
            "unique_items": any(is_true(node.schema.get("uniqueItems")) for node in value.required),
        }

    def _of_scalar(self, value: Shape, choices: list[Shape]) -> Draft:
        limits = _limits(value)
        alternatives = [stated(_limits(choice) | {"values": values_of(choice)}) for choice in choices]
        is_code_list = all(alternative.keys() == {"values"} for alternative in alternatives)
        if all(alternatives) and not is_code_list:
            limits["any_of"] = alternatives
        return limits

    def _choices(self, shape: Shape) -> list[Shape]:
        """The branches of its nearest `anyOf` or `oneOf`."""
        for node in shape.required:
            if branches := list_in(node.schema.get("anyOf")) or list_in(node.schema.get("oneOf")):
                return [self._shape_of([node.at(branch)]) for branch in branches]
        return []

    def _choices_of_its_type(self, value: Shape) -> list[Shape]:
        """Values are written in one type, which no branch of another type can accept."""
        written = _json_type(value)
        return [choice for choice in self._choices(value) if _json_type(choice) in ("", written)]

    def _is_geometry(self, value: Shape) -> bool:
        properties = value.properties()
        if "coordinates" not in properties:
            return False
        kinds = values_of(self._shape_of(properties.get("type", [])))
        return bool(kinds) and set(kinds) <= _GEOMETRIES


def _declared_types(shape: Shape) -> list[Any]:
    declared = [node.schema["type"] for node in shape.nodes if "type" in node.schema]
    return [name for each in declared for name in list_in(each) or [each]]


def _json_type(shape: Shape) -> str:
    names = [text_in(name) or "null" for name in _declared_types(shape)]  # YAML reads `null` as nothing
    return next((name for name in names if name != "null"), "null" if names else "")


def _allows_null(value: Shape) -> bool:
    is_marked = any(is_true(node.schema.get("nullable")) for node in value.required)  # OpenAPI 3.0
    return is_marked or any(name in ("null", None) for name in _declared_types(value))


def _required(record: Shape) -> list[str]:
    names = (name for node in record.required for name in list_in(node.schema.get("required")))
    return list(dict.fromkeys(filter(text_in, names)))


def _limits(value: Shape) -> Draft:
    binding = Shape(value.required, [])
    texts = {"pattern": binding.text("pattern"), "format": binding.text("format")}
    return stated(texts | _numbers(value, _OF_VALUES))


def _numbers(value: Shape, keywords: _Keywords) -> Draft:
    schemas = [_as_draft_6(mapping_in(node.schema)) for node in value.required]
    numbers = {}
    for keyword, (key, strictest) in keywords.items():
        given = (number_in(schema[keyword]) for schema in schemas if keyword in schema)
        if found := [number for number in given if number is not None]:
            numbers[key] = strictest(found)
    return numbers


def _as_draft_6(schema: Draft) -> Draft:
    """In draft 4, `exclusiveMinimum` is a flag on `minimum`."""
    for bound, flag in ("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum"):
        if is_true(schema.get(flag)):
            schema = schema | {flag: schema.get(bound), bound: None}
    return schema
