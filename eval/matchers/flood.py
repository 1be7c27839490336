"""The flood paper's baselines that use the standard's anchors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from eval.matchers.names import PAPER_THRESHOLD
from retrieval.arrays import Floats
from retrieval.matcher import COSINE
from retrieval.ranking.index import Index
from retrieval.ranking.pool import Pool
from retrieval.standards.anchors import Origin
from retrieval.table import Column


@dataclass(frozen=True)
class OriginCosine:
    """The standard's encoder, with anchors of some origins only."""

    name: str
    origins: tuple[Origin, ...]
    review_threshold: float = COSINE.review_threshold

    def scores(self, index: Index, columns: Sequence[Column]) -> Floats:
        return np.clip(index.cosines([column.name for column in columns], self.origins), 0, 1)


@lru_cache(4)
def _every_anchor(index: Index) -> Pool:
    return Pool([tuple(index.targets_of(anchor)) for anchor in index.anchors], len(index.targets))


def _covered(key: str, synonym: str) -> float:
    contained = key and synonym in key and (len(synonym) > 1 or synonym == key)
    return len(synonym) / len(key) if contained else 0.0


@dataclass(frozen=True)
class Dictionary:
    """Every anchor is a synonym. One that a name contains scores the share of the name that it covers."""

    name: str
    review_threshold: float = PAPER_THRESHOLD

    def scores(self, index: Index, columns: Sequence[Column]) -> Floats:
        synonyms = [name.key for name in index.names[: len(index.anchors)]]
        keys = [index.normalise(column.name).key for column in columns]
        found = [[_covered(key, synonym) for synonym in synonyms] for key in keys]
        return _every_anchor(index)(np.array(found, np.float32))
