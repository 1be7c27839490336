"""Anchors: the texts that stand for a standard's attributes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, cast, get_args

from retrieval.standards.model import Standard

Origin = Literal["name", "paraphrase", "alias", "confirmed"]
# Texts that are encoded and stored like anchors, but never shown as one.
Role = Origin | Literal["decoy", "description", "values", "example", "table"]
_VALUES_READ = 12


class Anchor(NamedTuple):
    text: str
    origin: Role
    attribute: str  # a path; empty for a decoy or a table's name
    entities: tuple[str, ...]
    source: str = ""

    @property
    def shown_origin(self) -> Origin:
        assert self.origin in get_args(Origin)
        return cast(Origin, self.origin)


def anchors_of(standard: Standard) -> list[Anchor]:
    """The standard's own anchors, decoys and examples, names first."""
    anchors = _merged([*_inline(standard), *_grouped(standard)])
    return sorted(anchors, key=lambda anchor: anchor.origin != "name")


def context_of(standard: Standard) -> list[Anchor]:
    """The attributes' descriptions and values, and the texts that stand for each entity's tables."""
    context: list[Anchor] = []
    for entity in standard.entities:
        scope = (entity.name,)
        titles = [entity.name, entity.description, *entity.labels.values(), *entity.aliases]
        context += _each(titles, "table", "", scope)
        for path, attribute in entity.by_path.items():
            context += _each([attribute.description], "description", path, scope)
            context += _each(
                [", ".join(attribute.values[:_VALUES_READ]), attribute.content], "values", path, scope
            )
    for group in standard.anchors:
        context += _each(group.tables, "table", "", tuple(standard.entity(e).name for e in group.entities))
    return _merged(context)


def _merged(anchors: list[Anchor]) -> list[Anchor]:
    """Entities that share a text share one anchor."""
    scopes: dict[tuple[str, Role, str, str], dict[str, None]] = defaultdict(dict)
    for text, origin, path, entities, source in anchors:
        scopes[text, origin, path, source].update(dict.fromkeys(entities))
    return [
        Anchor(text, origin, path, tuple(e), source) for (text, origin, path, source), e in scopes.items()
    ]


def _each(
    texts: Iterable[str], origin: Role, attribute: str, entities: tuple[str, ...], source: str = ""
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
            yield from _each(group.examples, "example", group.attribute, scope, group.source)
