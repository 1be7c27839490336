"""What a standard has been taught, and which of its attributes still lack it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from retrieval.review.renames import Renames
from retrieval.standards.anchors import Anchor, anchors_of
from retrieval.standards.model import AnchorGroup, Standard
from retrieval.store.kinds import TEXT_KINDS
from retrieval.store.records import Entry, TaughtText
from retrieval.workspace.workspace import Workspace

ENOUGH_TEXTS = 3  # paraphrases and aliases, for an attribute to count as taught
_GROUP_FIELDS = {"paraphrase": "paraphrases", "alias": "aliases", "example": "examples", "decoy": "decoys"}

Place = tuple[str, str]  # an entity and an attribute's path


def added_anchors(standard: Standard, entries: Sequence[Entry]) -> dict[Anchor, str]:
    """The taught texts that were kept, under the standard's present names, each with its author."""
    renames, every_entity = Renames(standard), tuple(standard.by_name)
    authors: dict[Anchor, str] = {}
    for entry in entries:
        record = entry.record
        if isinstance(record, TaughtText) and not record.reason and (taught := renames.followed(record)):
            entities = (taught.entity,) if taught.entity else every_entity
            authors.setdefault(Anchor(taught.text, taught.kind, taught.attribute, entities), entry.by)
    return authors


def all_anchors(workspace: Workspace, standard: Standard) -> list[Anchor]:
    """The standard's own and the taught ones. No encoder is loaded."""
    return [*anchors_of(standard), *added_anchors(standard, workspace.log.entries(standard.name, TEXT_KINDS))]


def _texts_by_place(anchors: Iterable[Anchor]) -> Counter[Place]:
    other_names = (anchor for anchor in anchors if anchor.origin in ("paraphrase", "alias"))
    return Counter((entity, anchor.attribute) for anchor in other_names for entity in anchor.entities)


def weakest_first(standard: Standard, anchors: Iterable[Anchor]) -> dict[Place, int]:
    """Every attribute with its number of paraphrases and aliases: the fewest first, then the undescribed."""
    counts = _texts_by_place(anchors)
    weakness = {
        (entity.name, path): (counts[entity.name, path], bool(attribute.description))
        for entity in standard.entities
        for path, attribute in entity.by_path.items()
    }
    return {place: counts[place] for place in sorted(weakness, key=weakness.__getitem__)}


def untaught(standard: Standard, anchors: Iterable[Anchor]) -> list[Place]:
    """The attributes that have too few other names, the weakest first."""
    return [place for place, count in weakest_first(standard, anchors).items() if count < ENOUGH_TEXTS]


def notes_if_untaught(workspace: Workspace, standard: Standard, anchors: Iterable[Anchor]) -> list[str]:
    """What to call, if most of a user's standard is untaught."""
    if workspace.is_builtin(standard):
        return []
    taught = sum(count >= ENOUGH_TEXTS for count in _texts_by_place(anchors).values())
    if 2 * taught >= sum(len(entity.by_path) for entity in standard.entities):
        return []
    return [
        "This standard is untaught, so a `no_match` column may well have an attribute: check it yourself. "
        "To teach it once, call list_standards(to_teach=true), then augment_standard "
        "(at a terminal, write `aliases` in its file, or run `anchormatch augment`)."
    ]


def with_taught(standard: Standard, added: Iterable[Anchor]) -> Standard:
    """The standard with the taught anchors among its own, so that it needs no log."""
    texts: dict[tuple[tuple[str, ...], str], dict[str, list[str]]] = {}
    for anchor in added:
        by_field = texts.setdefault((anchor.entities, anchor.attribute), {})
        by_field.setdefault(_GROUP_FIELDS[anchor.origin], []).append(anchor.text)
    groups = [
        AnchorGroup.model_validate({"entities": entities, "attribute": attribute or None, **by_field})
        for (entities, attribute), by_field in texts.items()
    ]
    return standard.replaced(anchors=(*standard.anchors, *groups), notes=())
