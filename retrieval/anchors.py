"""Anchors: the texts that stand for a standard's attributes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from retrieval.standard import Standard

Origin = Literal["name", "paraphrase", "alias", "confirmed", "decoy"]


class Anchor(NamedTuple):
    text: str
    origin: Origin
    attribute: str  # a path; empty for a decoy
    entities: tuple[str, ...]
    source: str = ""


def anchors_of(standard: Standard) -> list[Anchor]:
    """The standard's own anchors, names first. Entities that share a text share one anchor."""
    merged: dict[tuple[str, Origin, str, str], dict[str, None]] = defaultdict(dict)
    for anchor in (*_inline(standard), *_grouped(standard)):
        entities = merged[anchor.text, anchor.origin, anchor.attribute, anchor.source]
        entities.update(dict.fromkeys(anchor.entities))
    anchors = [
        Anchor(text, origin, path, tuple(e), source) for (text, origin, path, source), e in merged.items()
    ]
    return sorted(anchors, key=lambda anchor: anchor.origin != "name")


def _each(
    texts: Iterable[str], origin: Origin, attribute: str, entities: tuple[str, ...], source: str = ""
) -> Iterator[Anchor]:
    return (Anchor(text, origin, attribute, entities, source) for text in texts if text.strip())


def _inline(standard: Standard) -> Iterator[Anchor]:
    for entity in standard.entities:
        scope = (entity.name,)
        yield from _each(entity.decoys, "decoy", "", scope)
        for path, attribute in entity.by_path.items():
            yield from _each([path, *attribute.labels.values()], "name", path, scope)
            yield from _each(attribute.aliases, "alias", path, scope)


def _grouped(standard: Standard) -> Iterator[Anchor]:
    for group in standard.anchors:
        named = [standard.entity(name) for name in group.entities] or standard.entities
        yield from _each(group.decoys, "decoy", "", tuple(entity.name for entity in named), group.source)
        if group.attribute:
            scope = tuple(entity.name for entity in named if group.attribute in entity.by_path)
            if not scope:
                named[0].path(group.attribute)
            yield from _each(group.paraphrases, "paraphrase", group.attribute, scope, group.source)
            yield from _each(group.aliases, "alias", group.attribute, scope, group.source)
