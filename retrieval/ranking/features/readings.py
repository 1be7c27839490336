"""Features of a described column's two readings, by its name and by its description, each scored alone."""

import numpy as np

from retrieval.arrays import Floats, Ints
from retrieval.ranking.features.feature import FeatureSet, Measured, Values, best_of_others
from retrieval.ranking.features.pairs import LASTING
from retrieval.ranking.features.table import LOWEST_LOGIT
from retrieval.ranking.network import chances

_PROSE = "prose_"
# What the later networks and the explanations see of both readings, beside the name's lasting features.
OF_BOTH = (
    "own_chance",
    *(
        _PROSE + name
        for name in (
            "own_chance",
            "cosine",
            "cosine_decoy",
            "description_cosine",
            "spelling",
            "entity_cosine",
            "words_alike_qualified",
            "unit_conflicts",
            "opposes_name",
        )
    ),
)

READING_FEATURES = FeatureSet[Floats]()
feature = READING_FEATURES.feature


def both_readings(logits: Floats, features: Measured, by_name: Ints, by_prose: Ints) -> Measured:
    """By described column, entity and candidate. `logits` and `features` go by reading."""
    name, prose = (
        READING_FEATURES.measure(logits[rows], logits[rows].shape)
        + Measured(features.names, features.array[rows]).only(LASTING)
        for rows in (by_name, by_prose)
    )
    return name + Measured([_PROSE + each for each in prose.names], prose.array)


@feature()
def own_logit(logits: Floats) -> Values:
    """The reading's own score."""
    return np.maximum(logits, LOWEST_LOGIT)


@feature()
def own_chance(logits: Floats) -> Values:
    """The candidate's chance by this reading alone."""
    return chances(logits)


@feature()
def own_lead(logits: Floats) -> Values:
    """Its score's lead over the best other candidate's."""
    bounded = np.maximum(logits, LOWEST_LOGIT)
    return bounded - best_of_others(bounded, -1)


@feature()
def own_matched(logits: Floats) -> Values:
    """The chance of any attribute by this reading alone."""
    return chances(logits).sum(-1, keepdims=True)
