"""Scoring a column's name against the standard's own names, by any measure of two phrases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from eval.matchers.preprocess import Phrase, preprocess
from retrieval.arrays import Floats
from retrieval.ranking.index import Index
from retrieval.ranking.pool import Pool
from retrieval.table import Column

Phrases = tuple[Phrase, ...]
Measure = Callable[[Phrases, Phrases], Floats]  # columns x the standard's names

PAPER_THRESHOLD = 0.3  # the building-energy paper's
NORMALISE = "normalise"  # a step of our own: the normaliser that the ranker uses


def _phrase(index: Index, text: str, steps: frozenset[str]) -> Phrase:
    return preprocess(index.normalise(text).text if NORMALISE in steps else text, steps)


@lru_cache(8)
def _own_names(index: Index, steps: frozenset[str]) -> tuple[Phrases, Pool]:
    anchors = index.rows[index.name_rows]
    pool = Pool([tuple(index.targets_of(anchor)) for anchor in anchors], len(index.targets))
    return tuple(_phrase(index, anchor.text, steps) for anchor in anchors), pool


@dataclass(frozen=True)
class NameMatcher:
    name: str
    measure: Measure
    steps: frozenset[str]
    review_threshold: float = PAPER_THRESHOLD

    def scores(self, index: Index, columns: Sequence[Column]) -> Floats:
        names, pool = _own_names(index, self.steps)
        asked = tuple(_phrase(index, column.name, self.steps) for column in columns)
        return np.clip(pool(self.measure(asked, names)), 0, 1)
