"""Finds what the entity and attribute of a decision, code or taught text are called after a standard's edit.

Each keeps marks of both: hashes of what told them from all others, apart from their names.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from typing import TypeVar

from retrieval.standards.model import Attribute, Entity, Standard
from retrieval.store.records import ConfirmedCode, Decision, Suggested, TaughtText
from tabular.names import NameFinder, caseless, name_key, only_one

_MARK_LENGTH = 12
_ONLY_ENTITY = "only"

Said = TypeVar("Said", Decision, TaughtText, ConfirmedCode)
_AnySaid = Decision | TaughtText | ConfirmedCode


def _mark(*texts: str) -> str:
    return sha256("\n".join(map(caseless, texts)).encode(errors="replace")).hexdigest()[:_MARK_LENGTH]


def _entity_marks(entity: Entity) -> list[str]:
    marks = [_mark(*sorted(map(name_key, entity.by_path)))]
    return [*marks, _mark(entity.description)] if entity.description else marks


def _attribute_marks(
    attributes: Sequence[Attribute], prefix: str = "", parent_marks: Sequence[str] = ()
) -> Iterator[tuple[str, list[str]]]:
    """Each path and its marks. A type and a unit are none: a different attribute may well have the same."""
    for attribute in attributes:
        texts = [attribute.description, "\n".join(sorted(attribute.labels.values()))]
        marks = [_mark(text) for text in texts if text.strip()]
        marks += [_mark(mark, attribute.name) for mark in parent_marks]
        yield prefix + attribute.name, marks
        yield from _attribute_marks(attribute.parts, f"{prefix}{attribute.name}.", marks)


def _paths_known_as(key: str, attributes: Sequence[Attribute], prefix: str = "") -> Iterator[str]:
    """The paths that names or aliases spell as `key`, which is a `name_key`."""
    for attribute in attributes:
        for spelling in {name_key(text) for text in (attribute.name, *attribute.aliases)}:
            if key == spelling:
                yield prefix + attribute.name
            elif key.startswith(f"{spelling}."):
                rest = key.removeprefix(f"{spelling}.")
                yield from _paths_known_as(rest, attribute.parts, f"{prefix}{attribute.name}.")


def _suggested(said: _AnySaid) -> list[Suggested]:
    return said.suggested if isinstance(said, Decision) else []


class _Marks:
    """The marks of some entities or attributes, without those that two of them share."""

    def __init__(self, by_name: Mapping[str, list[str]]) -> None:
        counts = Counter(mark for marks in by_name.values() for mark in set(marks))
        self.by_name = {name: [m for m in marks if counts[m] == 1] for name, marks in by_name.items()}
        self._bearers = {mark: name for name, marks in self.by_name.items() for mark in marks}

    def bearer(self, marks: Sequence[str]) -> str | None:
        """The one name that has any of these marks."""
        return only_one({self._bearers[mark] for mark in marks if mark in self._bearers})


class Renames:
    def __init__(self, standard: Standard) -> None:
        self._standard = standard
        self._marks_by_entity: dict[str, _Marks] = {}
        self._respelt: dict[tuple[str, str], tuple[str | None, str | None]] = {}

    def marked(self, said: Said) -> Said:
        """A new record, with the marks by which `followed` will know its entity and attribute."""
        if not said.entity:
            return said
        marks = {"entity_marks": self._entities.by_name[said.entity]}
        if said.attribute:
            marks["attribute_marks"] = self._attributes(said.entity).by_name[said.attribute]
        return said.model_copy(update=marks)

    def followed(self, said: Said, by_marks: bool = True) -> Said | None:
        """The record in the standard's present names, or None if its entity or attribute is gone.

        Without `by_marks`, an attribute is found only by its spelling or an alias.
        """
        if isinstance(said, TaughtText) and not said.entity:  # a decoy of every entity
            return said
        entity = self._entity_now(said)
        if entity is None:
            return None
        path: str | None = said.attribute
        if path and path not in entity.by_path:
            path = self._renamed_attribute(entity, path, said)
            if path is None and by_marks:
                path = self._attributes(entity.name).bearer(said.attribute_marks)
            if path is None:
                return None
        if (entity.name, path) == (said.entity, said.attribute):
            return said

        def renamed(old: Suggested) -> Suggested:
            attribute = path if path and old.attribute == said.attribute else old.attribute
            return Suggested(entity=entity.name, attribute=attribute, prior=old.prior)

        update: dict[str, object] = {"entity": entity.name, "attribute": path}
        if suggested := _suggested(said):
            update["suggested"] = [renamed(old) if old.entity == said.entity else old for old in suggested]
        return said.model_copy(update=update)

    def _entity_now(self, said: _AnySaid) -> Entity | None:
        entities = self._standard.by_name
        if said.entity in entities:
            return entities[said.entity]
        known_as = self._entities_by_spelling.get(name_key(said.entity), set())
        name = only_one(known_as) or self._entities.bearer(said.entity_marks)
        return entities[name] if name else None

    def _renamed_attribute(self, entity: Entity, path: str, said: _AnySaid) -> str | None:
        """The attribute that has the old path as its name in another spelling, or as an alias."""
        if (entity.name, path) not in self._respelt:
            by_alias = only_one(set(_paths_known_as(name_key(path), entity.attributes)))
            self._respelt[entity.name, path] = NameFinder(entity.by_path).find(path), by_alias
        by_spelling, by_alias = self._respelt[entity.name, path]
        # `D` is not the new name of `d` if both were there to choose from.
        if any(old.attribute == by_spelling and old.entity == said.entity for old in _suggested(said)):
            return None
        return by_spelling or by_alias

    @cached_property
    def _entities_by_spelling(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = {}
        for entity in self._standard.entities:
            for spelling in (entity.name, *entity.aliases):
                names.setdefault(name_key(spelling), set()).add(entity.name)
        return names

    @cached_property
    def _entities(self) -> _Marks:
        entities = self._standard.entities
        only = [_ONLY_ENTITY] if len(entities) == 1 else []
        return _Marks({entity.name: [*only, *_entity_marks(entity)] for entity in entities})

    def _attributes(self, entity: str) -> _Marks:
        if entity not in self._marks_by_entity:
            attributes = self._standard.by_name[entity].attributes
            self._marks_by_entity[entity] = _Marks(dict(_attribute_marks(attributes)))
        return self._marks_by_entity[entity]
