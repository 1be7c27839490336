"""Evidence that a table as a whole is of an entity."""

import re

import numpy as np

from retrieval.arrays import Floats, Ints
from retrieval.ranking.index import Index
from retrieval.ranking.signals import Comparison, best_of_others
from retrieval.ranking.slots import Slots
from retrieval.text.names import Name

MOST_ENTITIES = 8
_FILE_NAME_PARTS = re.compile(r"^.*[/\\]|\.[A-Za-z]{2,7}$|\d{3,}")


def title_of(index: Index, table_name: str) -> Name | None:
    title = index.normalise(_FILE_NAME_PARTS.sub(" ", table_name))
    return title if title.text else None


def rough_entity_features(slots: Slots, compared: Comparison) -> Floats:
    """By entity. The first feature alone is good enough to choose the contenders."""
    named = compared.titled
    by_column = []
    for signal in ("rough", "cosine", "spelling", "density"):
        scores = compared.scores[signal]
        best = np.maximum.reduceat(scores[:, : slots.count], slots.bounds[:-1], axis=1)
        # A column that is a known decoy of an entity is at home in its tables too.
        familiar = np.maximum(best, scores[:, slots.count :])
        by_column += [best, familiar, np.maximum(best - best_of_others(best, 1) + 0.05, 0)]
        by_column += [np.maximum(familiar - best_of_others(familiar, 1), 0)]
    by_column += [
        compared.by_entity[signal]
        for signal in ("title_cosine", "prose_title", "prose_typical", "known", "typical")
    ]
    means = np.mean(by_column, axis=1)
    overall = means[0] + means[1] + means[2] + 0.3 * named[0] + 0.1 * named[1] + 0.5 * means[-1]
    return np.column_stack(
        [overall, *named, *means, np.log1p(slots.anchor_counts[slots.count :]) / 5]
    ).astype(np.float32)


def contenders(rough: Floats, vouched: Floats | None) -> Ints:
    return np.argsort(-rough[:, 0] - (0 if vouched is None else 10 * vouched), kind="stable")[:MOST_ENTITIES]


def entity_features(rough: Floats, shares: Floats, slots: Ints, shared: Floats, adapted: bool) -> Floats:
    """By contender, from the rough features and each column's chances within it."""
    best = shares.argmax(-1)[..., None]
    top, common = (np.take_along_axis(array, best, -1)[..., 0] for array in (shares, shared))
    slot = np.take_along_axis(slots, best, -1)[..., 0]
    covered = np.zeros(slots.max() + 1, np.float32)
    np.maximum.at(covered, slot.ravel(), top.ravel())
    distinct = np.array([covered[np.unique(column)].sum() for column in slot.T])
    exclusive = top * top / (top.sum(1, keepdims=True) + 1e-6)
    sums = [top, top * (1 - common), exclusive, np.maximum(top - best_of_others(top, 1), 0)]
    counts = np.array([*np.sum(sums, axis=1), distinct]).T
    own = np.column_stack([rough, counts / len(top), np.log1p(np.minimum(counts, 30))]).astype(np.float32)
    table = np.tile([np.log(min(len(top), 60)), np.log(len(rough)), adapted], (len(rough), 1))
    return np.column_stack([own, own - best_of_others(own, 0), table]).astype(np.float32)
