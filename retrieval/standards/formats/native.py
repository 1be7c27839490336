"""Our own format, with the short forms that people write by hand."""

from typing import Any, NamedTuple

from pydantic import BaseModel
from rapidfuzz import fuzz, process

from retrieval.standards.formats.checks import check_count
from retrieval.standards.formats.document import list_in, mapping_in
from retrieval.standards.formats.limits import MAX_PART_DEPTH
from retrieval.standards.formats.sources import Draft, Sources
from retrieval.standards.model import AnchorGroup, Attribute, Entity, Standard
from tabular.errors import InputError

FORMAT = 1
_CHILDREN: dict[str, type[BaseModel]] = {
    "entities": Entity,
    "anchors": AnchorGroup,
    "attributes": Attribute,
    "parts": Attribute,
}
_FIELDS = {model: frozenset(model.model_fields) for model in _CHILDREN.values()}
_FIELDS[Entity] |= {"required"}
_FIELDS[Standard] = frozenset(Standard.model_fields)


class _UnknownKey(NamedTuple):
    model: type[BaseModel]
    key: str
    is_empty: bool


def native_draft(document: Draft, name: str, sources: Sources) -> Draft:
    version = str(document.get("format") or FORMAT)
    if version != str(FORMAT):
        raise InputError(
            f"The standard {name} has format {version[:20]}, and this anchormatch reads format {FORMAT}. "
            "Upgrade anchormatch."
        )
    if "entities" not in document:
        whole = {key: value for key, value in document.items() if key in _FIELDS[Standard]}
        document = whole | {"entities": [document | {"name": document.get("name") or name}]}
    unknown: set[_UnknownKey] = set()
    draft: Draft = _written_out(document, Standard, 0, unknown)
    # Other keys are the owner's business, but one that is nearly ours is a slip.
    for model, key, is_empty in sorted(unknown, key=str):
        if near := process.extractOne(
            key.lower(), sorted(_FIELDS[model]), scorer=fuzz.ratio, score_cutoff=80
        ):
            sources.note(f"The key {key!r} was ignored. Did you mean {near[0]!r}?")
        elif is_empty:  # in YAML's braces, `description: Height, in metres` is two keys
            sources.note(f"{key!r} was ignored. If it is the rest of a text with a comma, quote that text.")
    _drop_blanks(draft, sources)
    return {"name": name} | draft | {"format": FORMAT}


def _drop_blanks(draft: Draft, sources: Sources) -> None:
    """Standards made from spreadsheets have an attribute for each empty row, and tables with no other."""
    for entity in list(map(mapping_in, list_in(draft.get("entities")))):
        attributes = list_in(entity.get("attributes"))
        named = [attribute for attribute in attributes if mapping_in(attribute).get("name") != ""]
        if len(named) < len(attributes):
            what = "An attribute with an empty name in" if named else "The empty entity"
            sources.note(f"{what} {entity.get('name')} was left out.")
            entity["attributes"] = named
            if not named:
                draft["entities"].remove(entity)


def _written_out(item: Any, model: type[BaseModel], depth: int, unknown: set[_UnknownKey]) -> Any:
    if isinstance(item, str) and model is Attribute:
        return {"name": item}
    if not isinstance(item, dict):
        return item  # validation will say what is wrong
    if depth > MAX_PART_DEPTH + 2:
        raise InputError(f"Parts may be nested at most {MAX_PART_DEPTH} deep. Flatten the deepest ones.")
    draft = {}
    for key, value in item.items():
        if key not in _FIELDS[model]:
            unknown.add(_UnknownKey(model, key, value is None))
        elif key in _CHILDREN and model is not AnchorGroup and isinstance(value, list):
            check_count(len(value))
            draft[key] = [_written_out(child, _CHILDREN[key], depth + 1, unknown) for child in value]
        elif value is not None:
            draft[key] = value
    return draft
