"""Finds the words of a standard that a word abbreviates, spells out or nearly spells."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import LCSseq
from scipy.sparse import csr_array

from retrieval.ranking.sparse import Sparse

_REMEMBERED = 20_000
_NEARLY_THE_SAME = 0.78  # the share of their letters that two spellings of a word, or cognates, have in order
_SHORTEST_COGNATE = 5
_SURE_BYTES = 4  # two Latin letters fit many words, and two Korean syllables few
# An abbreviation scores its base, and the rest by how much of the word it keeps.
_PREFIX_BASE, _SKELETON_BASE = 0.6, 0.35


class LikeWords:
    def __init__(self, numbers: Mapping[str, int], width: int) -> None:
        """`numbers` are the standard's words, with their columns in a matrix of `width` terms."""
        self._numbers, self._width = numbers, width
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in numbers:
            if word.isalpha() and len(word) > 1:
                self._by_initial[word[0]].append(word)
        self._like = lru_cache(_REMEMBERED)(self._find)

    def __call__(self, words: Sequence[str]) -> Sparse:
        """By word and term: 1 for the word itself, and less for `diameter` beside `diam` or `dmtr`."""
        rows = [self._like(word) for word in words]
        scores = np.array([score for row in rows for score in row.values()], np.float32)
        terms = np.array([term for row in rows for term in row], np.int32)
        ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        return csr_array((scores, terms, ends), (len(rows), self._width))

    def _find(self, word: str) -> dict[int, float]:
        found = {self._numbers[word]: 1.0} if word in self._numbers else {}
        if len(word) < 2:
            return found
        rivals = self._by_initial.get(word[0], [])
        for other, common, _ in process.extract(
            word, rivals, scorer=LCSseq.similarity, score_cutoff=2, limit=None
        ):
            if other != word and (score := _likeness(word, other, common)):
                found[self._numbers[other]] = score
        return found


def _likeness(word: str, other: str, common: float) -> float:
    """`common` is how many letters they have in the same order."""
    shorter, longer = (word, other) if len(word) <= len(other) else (other, word)
    kept = common / len(longer)
    if common == len(shorter):
        base = _PREFIX_BASE if longer.startswith(shorter) else _SKELETON_BASE
        surety = min(len(shorter.encode()) / _SURE_BYTES, 1)
        return surety * (base + (1 - base) * kept)
    share = 2 * common / (len(word) + len(other))
    return share if share >= _NEARLY_THE_SAME and len(shorter) >= _SHORTEST_COGNATE else 0
