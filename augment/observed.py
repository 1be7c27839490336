"""Column names seen in labelled tables, as anchors."""

from collections import defaultdict
from collections.abc import Iterable

from eval.cases import Case
from retrieval.standards.anchors import anchors_of
from retrieval.standards.model import AnchorGroup, Standard
from retrieval.text.names import Normaliser


def with_anchors(standard: Standard, groups: Iterable[AnchorGroup]) -> Standard:
    return standard.replaced(anchors=tuple(groups))


def as_written(standard: Standard) -> Standard:
    """The standard without any name that was taken from a labelled table."""
    return with_anchors(standard, (group for group in standard.anchors if not group.source))


def observed_groups(standard: Standard, cases: Iterable[Case]) -> list[AnchorGroup]:
    """Aliases and decoys for the names that the standard lacks, each under the first family that had it."""
    normalise = Normaliser(standard)
    known = {
        (entity, anchor.attribute.partition(".")[0], normalise(anchor.text).key)
        for anchor in anchors_of(standard)
        for entity in anchor.entities
    }
    found: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for case in cases:
        for column in case.columns:
            key, attribute = normalise(column.name).key, column.gold or ""
            # A name that is merely tolerated is neither, and one that is all digits says nothing.
            undecided = not attribute and column.also
            if (
                case.entity
                and not undecided
                and any(map(str.isalpha, key))
                and (case.entity, attribute, key) not in known
            ):
                known.add((case.entity, attribute, key))
                found[case.family, case.entity, attribute].append(column.name.strip())
    return [
        AnchorGroup(entities=(entity,), attribute=attribute, aliases=tuple(names), source=family)
        if attribute
        else AnchorGroup(entities=(entity,), decoys=tuple(names), source=family)
        for (family, entity, attribute), names in found.items()
    ]
