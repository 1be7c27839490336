"""Sparse vectors of words and other terms."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from retrieval.arrays import Floats

Sparse = Any  # scipy ships no types
_UNKNOWN_WEIGHT = 1.0  # most cells are in no example, which says little


def scaled_rows(matrix: Sparse, power: int) -> Sparse:
    """Each row scaled, in place, to a sum (power 1) or a length (power 2) of one."""
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    matrix.data /= (np.bincount(rows, matrix.data**power) ** (1 / power))[rows]
    return matrix


def weighted(matrix: Sparse, weights: Floats, power: int = 1) -> Sparse:
    """The same entries, each with its column's weight, and then scaled as `scaled_rows` does."""
    entries = csr_array((weights[matrix.indices], matrix.indices, matrix.indptr), matrix.shape)
    return scaled_rows(entries, power)


def capped(matrix: Sparse) -> Sparse:
    """With no entry above one, in place."""
    np.minimum(matrix.data, 1, out=matrix.data)
    return matrix


def product(left: Sparse, right: Sparse) -> Floats:
    dense: Floats = (left @ right).toarray()
    return dense


def rarity(matrix: Sparse) -> Floats:
    """Each column's inverse document frequency."""
    counts = np.bincount(matrix.indices, minlength=matrix.shape[1])
    return np.asarray(np.log((matrix.shape[0] + 10) / (counts + 1)), np.float32)


def incidence(members: Iterable[Iterable[int]], width: int) -> Sparse:
    """A matrix of ones, from each row's columns."""
    columns: list[int] = []
    ends = [0]
    for row in members:
        columns += row
        ends.append(len(columns))
    parts = np.ones(len(columns), np.float32), np.array(columns, np.int32), np.array(ends, np.int32)
    return csr_array(parts, (len(ends) - 1, width))


class Vocabulary:
    """Numbers the terms of some documents. Every unknown term shares the last number."""

    def __init__(self, documents: Iterable[Iterable[str]]) -> None:
        terms = dict.fromkeys(term for document in documents for term in document)
        self.numbers = {term: number for number, term in enumerate(terms)}

    def __call__(self, documents: Iterable[Iterable[str]]) -> Sparse:
        number, unknown = self.numbers.get, len(self.numbers)
        return incidence(([number(term, unknown) for term in terms] for terms in documents), unknown + 1)


class TfIdf:
    """TF-IDF cosines between bags of terms. Repeats of a term count for less and less."""

    def __init__(self, known: Sequence[Sequence[str]]) -> None:
        self._terms = Vocabulary(known)
        self._rarity = rarity(self._terms(map(dict.fromkeys, known)))
        self._rarity[-1] = _UNKNOWN_WEIGHT
        self._known = self._weighted(known).T.tocsr()

    def _weighted(self, documents: Sequence[Sequence[str]]) -> Sparse:
        counts = self._terms(documents)
        counts.sum_duplicates()
        counts.data = np.sqrt(counts.data) * self._rarity[counts.indices]
        return scaled_rows(counts, 2)

    def __call__(self, documents: Sequence[Sequence[str]]) -> Floats:
        return product(self._weighted(documents), self._known)
