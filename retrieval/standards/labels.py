"""What a caller means by an attribute's name, and which entity where several would do."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from retrieval.standards.model import Entity, Standard
from tabular.errors import unknown_name
from tabular.names import NameFinder, name_key

Meanings = list[tuple[str, str | None]]  # entities and paths
_PLAINLY = 0.5  # the chance at which a table is taken to be of an entity, even a rare one


class Labels:
    """Looks up many labels in a standard, or in one entity. `Entity.attribute` holds for any entity."""

    def __init__(self, standard: Standard, entity: str | None = None) -> None:
        self._standard = standard
        self.entities = [standard.entity(entity)] if entity else list(standard.entities)
        self._finders: dict[str, NameFinder] = {}

    def find(self, label: str) -> list[tuple[str, str]]:
        """Each entity and path that `label` may mean, in any letter case and spacing."""
        entities, name = self._split(label)
        if len(entities) > 1:
            entities = self._owners.get(name_key(name), [])
        return [(each.name, path) for each in entities if (path := self._path(each, name)) is not None]

    def meanings(self, label: str | None) -> Meanings:
        """As `find`, but an unknown label is refused. None means no attribute, of each entity."""
        if label is None:
            return [(each.name, None) for each in self.entities]
        if found := self.find(label):
            return list(found)
        entities, name = self._split(label)
        what = "attribute" if len(entities) > 1 else f"attribute of {entities[0].name}"
        raise unknown_name(what, name, {path: None for each in entities for path in each.by_path})

    def _split(self, label: str) -> tuple[list[Entity], str]:
        qualified = self._standard.qualified(label)
        return ([qualified[0]], qualified[1]) if qualified else (self.entities, label)

    @cached_property
    def _owners(self) -> dict[str, list[Entity]]:
        """By the `name_key` of a path."""
        owners: dict[str, list[Entity]] = {}
        for entity in self.entities:
            for key in set(map(name_key, entity.by_path)):
                owners.setdefault(key, []).append(entity)
        return owners

    def _path(self, entity: Entity, name: str) -> str | None:
        if name in entity.by_path:
            return name
        if entity.name not in self._finders:
            self._finders[entity.name] = NameFinder(entity.by_path)
        return self._finders[entity.name].find(name)


def meanings_of(standard: Standard, entity: str | None, label: str | None) -> Meanings:
    """`Labels.meanings`, for a single look-up."""
    return Labels(standard, entity).meanings(label)


def plain_entities(chances: Mapping[str, float]) -> list[str]:
    """Those that a table is plainly of, given its chance of being each."""
    return [name for name, chance in chances.items() if chance >= _PLAINLY]


def without_rare(standard: Standard, entities: Sequence[str], evident: Collection[str] = ()) -> list[str]:
    """Of entities that would all do, a rare one yields to the others, unless it is `evident`."""
    return [name for name in entities if name in evident or not standard.by_name[name].rare] or list(entities)
