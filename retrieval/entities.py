"""Evidence that a table as a whole is of an entity."""

import re
from collections.abc import Sequence

import numpy as np

from retrieval.encoder import Floats, Ints
from retrieval.signals import Comparison, Signals, best_of_others

MOST_ENTITIES = 8
_FILE_NAME_PARTS = re.compile(r"^.*[/\\]|\.[A-Za-z]{2,7}$|\d{3,}")


def rough_entity_features(signals: Signals, compared: Comparison, table_name: str) -> Floats:
    """By entity. The first feature alone is good enough to choose the contenders."""
    index, slots = signals.index, signals.slots
    title = index.normalise(_FILE_NAME_PARTS.sub(" ", table_name))
    if title.text:
        cosines = np.zeros((1, len(index.rows)), np.float32)
        cosines[:, index.table_rows] = index.encoder.encode([title.text]) @ index.vectors[index.table_rows].T
        named = [slots.tables(cosines)[0, slots.count :], signals.wording.in_titles(title)[slots.count :]]
    else:
        named = [np.zeros(len(slots.entities), np.float32)] * 2

    by_column = []
    for signal in ("rough", "cosine", "spelling"):
        scores = compared.scores[signal]
        best = np.maximum.reduceat(scores[:, : slots.count], slots.bounds[:-1], axis=1)
        # A column that is a known decoy of an entity is at home in its tables too.
        familiar = np.maximum(best, scores[:, slots.count :])
        by_column += [best, familiar, np.maximum(best - best_of_others(best, 1) + 0.05, 0)]
        by_column += [np.maximum(familiar - best_of_others(familiar, 1), 0)]
    by_column += [
        compared.scores["title_cosine"][:, slots.count :],
        signals.wording.known_to_entities(compared.names),
    ]
    means = np.mean(by_column, axis=1)
    overall = means[0] + means[1] + means[2] + 0.3 * named[0] + 0.1 * named[1]
    return np.column_stack([overall, *named, *means]).astype(np.float32)


def contenders(rough: Floats, decided: Sequence[int]) -> Ints:
    return np.lexsort((-rough[:, 0], ~np.isin(np.arange(len(rough)), decided)))[:MOST_ENTITIES]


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
