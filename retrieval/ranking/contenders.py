"""Chooses the entities within which a table's columns are ranked."""

from typing import NamedTuple

import numpy as np

from retrieval.arrays import Floats, Ints
from retrieval.ranking.comparison import SCREENING, Comparison
from retrieval.ranking.features.entity_screening import screen_entities
from retrieval.ranking.features.feature import Measured

_FEWEST, _MOST = 8, 12  # between these, a third of the entities contend
_FAVOUR_WEIGHT = 10  # enough to make a contender of any entity that hints speak for
# Under an adapted encoder a table's entity leads the screening, or nearly, and most others trail by over 1.
_OUT_OF_THE_RUNNING, _ALWAYS_RANKED = 0.8, 3


class Contenders(NamedTuple):
    entities: Ints  # those that are ranked
    screened: Measured | None = None  # by contender; None where the entity is not in question
    admitted: int = 1  # how many contend, with those that are too far behind to be worth ranking


def choose_contenders(compared: Comparison, favour: Floats) -> Contenders:
    """`favour` says, by entity, how far hints speak for letting it contend."""
    screened = screen_entities(compared)
    scores = screened[SCREENING]
    count = np.clip(len(scores) // 3, _FEWEST, _MOST)
    ranked = admitted = np.argsort(-(scores + _FAVOUR_WEIGHT * favour), kind="stable")[:count]
    if compared.standard.index.encoder.adapted:
        is_in_the_running = (scores > scores.max() - _OUT_OF_THE_RUNNING) | (favour > 0)
        is_in_the_running[admitted[:_ALWAYS_RANKED]] = True
        ranked = admitted[is_in_the_running[admitted]]
    return Contenders(ranked, Measured(screened.names, screened.array[ranked]), len(admitted))
