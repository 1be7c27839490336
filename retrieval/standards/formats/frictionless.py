"""Frictionless Table Schema, alone or in a Data Resource or Data Package."""

from datetime import datetime
from pathlib import Path
from typing import Any

from retrieval.standards.formats.checks import check_count
from retrieval.standards.formats.document import is_true, list_in, mapping_in, text_in
from retrieval.standards.formats.keys import add_key
from retrieval.standards.formats.sources import Draft, Sources, stem_of
from retrieval.standards.formats.vocabulary import bounds, number_in, stated, whole_match

_PLAIN = ("default", "any")
# What a type and a format demand of a cell, as one of our formats.
_FORMATS = {
    ("datetime", "default"): "iso-date-time",
    ("time", "default"): "iso-time",
    ("yearmonth", "default"): "year-month",
    ("duration", "default"): "duration",
    ("array", "default"): "json",
    ("geojson", "default"): "geojson",
    ("geopoint", "default"): "lon,lat",
    ("string", "uri"): "with-scheme",
    ("string", "email"): "internet-email",
}
_NUMERIC_BOUNDS = {
    "minimum": "minimum",
    "maximum": "maximum",
    "exclusiveMinimum": "exclusive_minimum",
    "exclusiveMaximum": "exclusive_maximum",
}


def frictionless_draft(document: Draft, path: Path, sources: Sources) -> Draft:
    """A Table Schema is one entity, and a package has one for each resource."""
    # Beside `fields`, `resources` lists example files, as in every schema of Etalab.
    resources = [] if list_in(document.get("fields")) else list_in(document.get("resources"))
    entities = []
    for resource in map(mapping_in, resources or [document]):
        name = resource.get("name") or Path(text_in(resource.get("path"))).stem or stem_of(path)
        schema = _schema(resource, path, sources)
        if fields := list_in(schema.get("fields")):
            check_count(len(fields))
            description = resource.get("description") or schema.get("description") or resource.get("title")
            entity = {"name": name, "description": description}
            entity["attributes"] = [_field(field, schema) for field in fields]
            _add_keys(entity, schema)
            entities.append(entity)
        else:
            sources.note(f"The resource {name} was left out, as it has no schema with fields here.")
    name = document.get("name") or stem_of(path)
    return {"name": name, "description": document.get("description"), "entities": entities}


def _schema(resource: Draft, path: Path, sources: Sources) -> Draft:
    schema = resource.get("schema", resource)
    if not isinstance(schema, str):
        return mapping_in(schema)
    if "://" not in schema and (found := sources.beside(path, schema)):
        sources.referred.add(found)
        return mapping_in(sources.document(found))
    sources.note(f"Unresolved schema {schema}. Nothing is fetched: save it here and name it by its path.")
    return {}


def _add_keys(entity: Draft, schema: Draft) -> None:
    def names(key: Any) -> list[str]:
        return [name for name in list_in(key) or [key] if text_in(name)]

    add_key(entity, names(schema.get("primaryKey")), is_primary=True)
    for key in list_in(schema.get("uniqueKeys")):
        add_key(entity, names(key))
    if schema.get("foreignKeys"):
        entity["unchecked"] = ["foreignKeys"]


def _field(field: Any, schema: Draft) -> Any:
    if not isinstance(field, dict):
        return {"name": field}
    constraints = mapping_in(field.get("constraints"))
    categories = [c if isinstance(c, dict) else {"value": c} for c in list_in(field.get("categories"))]
    return {
        "name": field.get("name"),
        "description": field.get("description"),
        "labels": {"title": field["title"]} if text_in(field.get("title")) else {},
        "type": text_in(field.get("type")),
        "unit": text_in(field.get("unit") or field.get("units")),
        "range": bounds(constraints.get("minimum"), constraints.get("maximum")),
        "values": [category.get("value") for category in categories] or list_in(constraints.get("enum")),
        "codes": {str(c.get("value")): [c["label"]] for c in categories if text_in(c.get("label"))},
        **stated(_limits(field, constraints) | _spellings(field, schema)),
    }


def _limits(field: Draft, constraints: Draft) -> Draft:
    limits: Draft = {
        "required": is_true(constraints.get("required")),
        "unique": is_true(constraints.get("unique")),
        "pattern": whole_match(text_in(constraints.get("pattern"))),
    }
    counted = "items" if field.get("type") in ("array", "list") else "length"
    limits[f"min_{counted}"] = number_in(constraints.get("minLength"))
    limits[f"max_{counted}"] = number_in(constraints.get("maxLength"))
    if field.get("type") in ("date", "datetime"):
        limits["earliest"] = _moment(text_in(constraints.get("minimum")), text_in(field.get("format")))
        limits["latest"] = _moment(text_in(constraints.get("maximum")), text_in(field.get("format")))
    else:
        limits |= {ours: number_in(constraints.get(key)) for key, ours in _NUMERIC_BOUNDS.items()}
    return limits


def _moment(text: str, form: str) -> str:
    """A bound is written in its field's format."""
    try:
        return text and datetime.strptime(text, form).isoformat()
    except ValueError:
        return text


def _spellings(field: Draft, schema: Draft) -> Draft:
    listed = list_in(field.get("missingValues", schema.get("missingValues")))
    missing = [text_in(each.get("value") if isinstance(each, dict) else each) for each in listed]
    form = text_in(field.get("format")).removeprefix("fmt:")
    return {
        "format": _FORMATS.get(
            (text_in(field.get("type")), form or "default"), "" if form in _PLAIN else form
        ),
        "missing": [text for text in missing if text],
        "empty_as": missing[0] if missing and all(missing) else "",
        "true_values": list_in(field.get("trueValues")),
        "false_values": list_in(field.get("falseValues")),
    }
