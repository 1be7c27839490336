"""The maximum, minimum or mean of several matchers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from eval.matchers.names import PAPER_THRESHOLD
from retrieval.arrays import Floats
from retrieval.matcher import Matcher
from retrieval.ranking.index import Index
from retrieval.table import Column

RULES: dict[str, Callable[..., Floats]] = {"max": np.max, "min": np.min, "mean": np.mean}


def stacked(members: Sequence[Matcher], index: Index, columns: Sequence[Column]) -> Floats:
    """Columns x targets x members."""
    return np.stack([member.scores(index, columns) for member in members], axis=-1, dtype=np.float32)


@dataclass(frozen=True)
class Combined:
    name: str
    rule: str
    members: tuple[Matcher, ...]
    review_threshold: float = PAPER_THRESHOLD

    def scores(self, index: Index, columns: Sequence[Column]) -> Floats:
        return RULES[self.rule](stacked(self.members, index, columns), axis=-1)
