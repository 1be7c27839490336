"""What every standard must satisfy, whichever format it came in."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain

from pydantic import ValidationError

from retrieval.standards.anchors import anchors_of
from retrieval.standards.formats.limits import MAX_ATTRIBUTES, MAX_NAME, MAX_STANDARD_NAME
from retrieval.standards.formats.sources import Draft
from retrieval.standards.formats.vocabulary import our_unit
from retrieval.standards.model import Attribute, Standard
from tabular.errors import InputError, unknown_name
from tabular.invalid import describe_faults
from tabular.types import our_type

HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def check_name(name: str) -> None:
    if not name.strip() or len(name) > MAX_STANDARD_NAME or _CONTROL.search(name):
        raise InputError(
            f"{name[:80]!r} cannot name a standard. Use 1 to {MAX_STANDARD_NAME} printable characters."
        )


def standard_from(draft: Draft) -> Standard:
    """Puts types and units in our words, in place, and validates."""
    for count, attribute in enumerate(_attribute_drafts(draft), 1):
        check_count(count)
        for key, ours in ("type", our_type), ("unit", our_unit):
            if isinstance(text := attribute.get(key), str) and len(text) < 100:
                attribute[key] = ours(text)
    try:
        standard = Standard.model_validate(draft)
    except ValidationError as error:
        raise InputError(f"At {describe_faults(error, draft)}.") from None
    check_standard(standard)
    return standard


def check_standard(standard: Standard) -> None:
    check_name(standard.name)
    _check_names("entity", "the standard", (entity.name for entity in standard.entities))
    count = 0
    for entity in standard.entities:
        attributes = list(_paths(entity.attributes))
        check_count(count := count + len(attributes))
        _check_names("attribute", entity.name, (path for path, _ in attributes))
        for path, attribute in attributes:
            if attribute.range and attribute.range[0] > attribute.range[1]:
                raise InputError(f"The range of {entity.name}.{path} must be two numbers, the lower first.")
            _check_moments(f"{entity.name}.{path}", attribute)
        for name in chain(*entity.unique_together, *entity.required_any):
            if name not in entity.by_path:
                raise unknown_name(f"attribute of {entity.name}", name, entity.by_path)
    for group in standard.anchors:
        if (group.paraphrases or group.aliases) and not group.attribute:
            raise InputError("A group in `anchors` has paraphrases or aliases, but names no `attribute`.")
    if standard.anchors:
        anchors_of(standard)  # refuses groups that name an unknown entity or attribute
    try:
        _ = standard.digest
    except ValueError:
        raise InputError("A text holds half of a \\u surrogate pair. Remove it.") from None


def _check_moments(name: str, attribute: Attribute) -> None:
    for bound in filter(None, (attribute.earliest, attribute.latest)):
        try:
            datetime.fromisoformat(bound)
        except ValueError:
            raise InputError(f"{name} has the bound {bound[:80]!r}. Write it as 2024-01-31.") from None


def check_count(count: int) -> None:
    if count > MAX_ATTRIBUTES:
        raise InputError(f"A standard may have at most {MAX_ATTRIBUTES:,} attributes. Split it.")


def _check_names(kind: str, owner: str, names: Iterable[str]) -> None:
    for name, count in Counter(name.strip() for name in names).items():
        if count > 1:
            raise InputError(
                f"The {kind} {name[:80]!r} stands {count} times in {owner}. Rename or remove one."
            )
        if not 0 < len(name) <= MAX_NAME:
            raise InputError(
                f"The {kind} {name[:80]!r} in {owner} needs a name of 1 to {MAX_NAME:,} characters."
            )


def _paths(attributes: Iterable[Attribute], prefix: str = "") -> Iterator[tuple[str, Attribute]]:
    for attribute in attributes:
        yield prefix + attribute.name, attribute
        yield from _paths(attribute.parts, f"{prefix}{attribute.name}.")


def _attribute_drafts(draft: Draft, key: str = "entities") -> Iterator[Draft]:
    children = draft.get(key)
    for child in children if isinstance(children, list) else ():
        if isinstance(child, dict):
            if key != "entities":
                yield child
            yield from _attribute_drafts(child, "attributes" if key == "entities" else "parts")
