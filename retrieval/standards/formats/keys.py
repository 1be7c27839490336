"""Keys, which the formats state for a table and we keep on its attributes."""

from retrieval.standards.formats.sources import Draft


def add_key(entity: Draft, names: list[str], is_primary: bool = False) -> None:
    """Marks the named attributes as unique, alone or together. Those of a primary key are required too."""
    members = [attribute for attribute in entity["attributes"] if attribute.get("name") in names]
    if len(names) == len(members) == 1:
        members[0]["unique"] = True
    elif names:
        entity.setdefault("unique_together", []).append(names)
    if is_primary:
        for attribute in members:
            attribute["required"] = True
