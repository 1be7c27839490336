"""Frictionless Table Schema, alone or in a Data Resource or Data Package."""

from pathlib import Path
from typing import Any

from retrieval.standards.formats.checks import check_count
from retrieval.standards.formats.document import list_in, mapping_in, text_in
from retrieval.standards.formats.sources import Draft, Sources, stem_of
from retrieval.standards.formats.vocabulary import bounds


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
            entities.append(
                {"name": name, "description": description, "attributes": list(map(_field, fields))}
            )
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


def _field(field: Any) -> Any:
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
    }
