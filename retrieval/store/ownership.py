"""Tells an edited or moved standard from another of the same name, so that their logs never mix."""

import re
from collections.abc import Collection, Container, Mapping, Sequence
from hashlib import sha256
from heapq import nsmallest
from pathlib import Path
from zlib import crc32

from retrieval.standards.model import Standard
from retrieval.store.records import Outline
from retrieval.store.sketches import SKETCH_SIZE, comparable

# The share of all their attributes, old and new, that two versions must have in common.
ALIKE_IN_ONE_FILE = 0.25
ALIKE_ELSEWHERE = 0.7
# Or, in one file, the share of the smaller version's that the larger one must have.
KEPT_IN_ONE_FILE = 0.7
_SUFFIX = re.compile(r"~[0-9a-f]{6}$")

Owners = Mapping[str, Sequence[Outline]]  # by a name in the log, the versions of the standard that has it


def _hash(entity: str, attribute: str) -> int:
    return crc32(f"{entity}.{attribute}".casefold().encode())


def _hashes(standard: Standard) -> set[int]:
    return {_hash(entity.name, attribute) for entity in standard.entities for attribute in entity.by_path}


def outline_of(standard: Standard, path: Path | None) -> Outline:
    """`path` is the standard's file, if it has one."""
    origin = bytes(path) if path else standard.digest.encode()
    return Outline(place=sha256(origin).hexdigest()[:12], sketch=nsmallest(SKETCH_SIZE, _hashes(standard)))


def sketch_digest(outline: Outline) -> str:
    return sha256(repr(outline.sketch).encode()).hexdigest()


def _common_share(one: Outline, other: Outline) -> float:
    sample = nsmallest(SKETCH_SIZE, {*one.sketch, *other.sketch})
    return len(set(sample).intersection(one.sketch, other.sketch)) / max(len(sample), 1)


def is_version_of(one: Outline, other: Outline) -> bool:
    """Whether `one` outlines the same standard as `other`, perhaps edited or moved."""
    if one.succeeds and one.succeeds == sketch_digest(other):
        return True
    return _common_share(one, other) >= (ALIKE_IN_ONE_FILE if one.place == other.place else ALIKE_ELSEWHERE)


def is_edited_from(standard: Standard, earlier: Outline, decided_entities: Collection[str]) -> bool:
    """Whether a file's standard is its `earlier` one after growing, shrinking or the renaming of entities.

    Two sketches cannot show that: they are too small a sample, and their hashes include the entities' names.
    `decided_entities` are the names that the earlier one is known to have had.
    """
    paths = {path for entity in standard.entities for path in entity.by_path}
    own = _hashes(standard)
    under_old_names = {
        _hash(name, path) for name in decided_entities if name not in standard.by_name for path in paths
    }
    kept = (own | under_old_names).intersection(earlier.sketch)
    smaller = min(len(earlier.sketch), max(len(comparable(own, earlier.sketch)), len(kept)))
    return len(kept) >= KEPT_IN_ONE_FILE * max(smaller, 1)


def family_of(name: str) -> str:
    """A standard's own name, given its name in the log."""
    return _SUFFIX.sub("", name)


def name_for(name: str, outline: Outline, owners: Owners, reserved: Container[str]) -> str:
    """The name under which the log keeps this standard: its own, unless that is another's."""
    versions = [
        (outline.place == other.place, _common_share(outline, other), owner)
        for owner, outlines in owners.items()
        if family_of(owner) == family_of(name)
        for other in outlines
        if is_version_of(outline, other)
    ]
    if versions:
        *_, likest = max(versions)
        return likest
    if name not in owners and name not in reserved:
        return name
    return f"{family_of(name)}~{sketch_digest(outline)[:6]}"
