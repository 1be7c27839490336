"""Tells an edited or moved standard from another of the same name, so that their logs never mix."""

import re
from collections.abc import Container, Mapping, Sequence
from hashlib import sha256
from heapq import nsmallest
from pathlib import Path
from zlib import crc32

from retrieval.standards.model import Standard
from retrieval.store.records import Outline

SKETCH_SIZE = 64
# The share of all their attributes that two versions must have in common.
ALIKE_IN_ONE_PLACE = 0.25
ALIKE_ELSEWHERE = 0.7
_SUFFIX = re.compile(r"~[0-9a-f]{6}$")


def outline_of(standard: Standard, path: Path | None) -> Outline:
    names = (f"{entity.name}.{attribute}" for entity in standard.entities for attribute in entity.by_path)
    sketch = nsmallest(SKETCH_SIZE, {crc32(name.casefold().encode()) for name in names})
    return Outline(
        place=sha256(bytes(path) if path else standard.digest.encode()).hexdigest()[:12], sketch=sketch
    )


def _likeness(one: Outline, other: Outline) -> float:
    sample = nsmallest(SKETCH_SIZE, {*one.sketch, *other.sketch})
    return len(set(sample).intersection(one.sketch, other.sketch)) / max(len(sample), 1)


def is_kin(one: Outline, other: Outline) -> bool:
    return _likeness(one, other) >= (ALIKE_IN_ONE_PLACE if one.place == other.place else ALIKE_ELSEWHERE)


def name_for(
    name: str, outline: Outline, owners: Mapping[str, Sequence[Outline]], reserved: Container[str]
) -> str:
    """The name under which the log keeps this standard: its own, unless that is another's."""
    family = _SUFFIX.sub("", name)
    kin = [
        (outline.place == other.place, _likeness(outline, other), owner)
        for owner, outlines in owners.items()
        if _SUFFIX.sub("", owner) == family
        for other in outlines
        if is_kin(outline, other)
    ]
    if kin:
        return max(kin)[-1]
    if name not in owners and name not in reserved:
        return name
    return f"{family}~{sha256(repr(outline.sketch).encode()).hexdigest()[:6]}"
