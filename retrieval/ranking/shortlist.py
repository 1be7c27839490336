"""Chooses each column's candidates: the few attributes of an entity that the networks get to see."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from retrieval.arrays import Flags, Ints
from retrieval.ranking.comparison import SCREENING, Comparison

MOST_CANDIDATES = 20
# A standard of many small entities has several contenders to rank, and needs fewer candidates in each.
_FEW_CANDIDATES, _MANY_ENTITIES, _SMALL_ENTITY = 12, 3, 100


class Shortlist(NamedTuple):
    """The arrays go by reading, entity and candidate. A column's two readings have the same candidates."""

    entities: Ints
    outcomes: Ints
    is_real: Flags  # false for the padding of an entity that has fewer attributes than there are candidates


def shortlist(compared: Comparison, entities: Ints, wanted: Sequence[Sequence[int]] = ()) -> Shortlist:
    """`wanted` has, for each column, outcomes that are to be candidates whatever they score."""
    known = compared.standard.outcomes
    starts, sizes = known.entity_starts[entities, None], known.entity_sizes[entities, None]
    largest = int(sizes.max())
    needs_few = len(known.entities) > _MANY_ENTITIES and largest <= _SMALL_ENTITY
    length = min(largest, _FEW_CANDIDATES if needs_few else MOST_CANDIDATES)

    positions = np.arange(largest)
    members = starts + np.minimum(positions, sizes - 1)  # by entity and position, padded with the last
    columns, by_reading = compared.columns, compared.scores[SCREENING]
    scores = by_reading[: columns.width].copy()
    scores[columns.described] += by_reading[columns.width :]
    for column, outcomes in enumerate(wanted):
        scores[column, list(outcomes)] = np.inf
    screening = np.where(positions < sizes, scores.take(members, 1), -np.inf)
    best_positions = np.sort(np.argpartition(-screening, length - 1)[..., :length])[columns.owners]
    return Shortlist(entities, starts + np.minimum(best_positions, sizes - 1), best_positions < sizes)
