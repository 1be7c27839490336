"""What a caller means by an attribute's name."""

from retrieval.standards.model import Standard
from tabular.errors import unknown_name

Meanings = list[tuple[str, str | None]]  # entities and paths


def meanings_of(standard: Standard, entity: str | None, attribute: str | None) -> Meanings:
    """Each entity and path that a label may mean. `Entity.attribute` holds with or without `entity`."""
    entities = [standard.entity(entity)] if entity else list(standard.entities)
    if attribute is None:
        return [(each.name, None) for each in entities]
    if qualified := standard.qualified(attribute):
        entities, attribute = [qualified[0]], qualified[1]
    owners = [each for each in entities if each.has(attribute)]
    if not owners and len(entities) > 1:
        raise unknown_name("attribute", attribute, {path: None for each in entities for path in each.by_path})
    return [(each.name, each.path(attribute)) for each in owners or entities]
