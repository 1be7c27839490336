"""TF-IDF cosines between the character n-grams of names."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from retrieval.arrays import Flags, Floats
from retrieval.ranking.sparse import Sparse, rarity, scaled_rows
from retrieval.text.names import romanised

_BUCKET_BITS = 18
_LAST_ALPHABETIC = 0x2E80  # the code point at which Chinese, Japanese and Korean begin
_MIX = np.uint64(0x9E3779B97F4A7C15)
_KEYS_AT_ONCE = 64  # each adds n-grams that the others multiply by zero


def _ngrams(keys: Sequence[str]) -> Sparse:
    """Hashed character 2- to 4-grams, and single characters of scripts where one is a syllable or a word."""
    text = "".join(f"^{key}$" for key in keys)
    characters = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.uint64)
    owner = np.repeat(np.arange(len(keys)), [len(key) + 2 for key in keys])
    hashes = characters * _MIX
    rows, columns = [owner[characters > _LAST_ALPHABETIC]], [hashes[characters > _LAST_ALPHABETIC]]
    for extra in (1, 2, 3):
        hashes = (hashes[:-1] ^ characters[extra:]) * _MIX
        whole = owner[:-extra] == owner[extra:]
        rows.append(owner[extra:][whole])
        columns.append(hashes[whole])
    buckets = (np.concatenate(columns) >> np.uint64(64 - _BUCKET_BITS)).astype(np.int32)
    cells = np.concatenate(rows).astype(np.int32), buckets
    return csr_array((np.ones(len(buckets), np.float32), cells), (len(keys), 1 << _BUCKET_BITS))


class Spellings:
    def __init__(self, keys: Sequence[str], compared: Flags | None = None) -> None:
        """Of the `keys`, those that are not `compared` only say how rare an n-gram is, and score zero."""
        known = _ngrams(keys)
        self._rarity = rarity(known)
        if compared is not None:
            known = known.multiply(compared[:, None]).tocsr()
            known.eliminate_zeros()
        self._known = self._weighted(known).T.tocsr()

    def _weighted(self, counts: Sparse) -> Sparse:
        counts.data = self._rarity[counts.indices]
        return scaled_rows(counts, 2)

    def __call__(self, keys: Sequence[str]) -> Floats:
        """By key and known key."""
        cosines = np.empty((len(keys), self._known.shape[1]), np.float32)
        for start in range(0, len(keys), _KEYS_AT_ONCE):
            cosines[start : start + _KEYS_AT_ONCE] = self._cosines(keys[start : start + _KEYS_AT_ONCE])
        return cosines

    def _cosines(self, keys: Sequence[str]) -> Floats:
        """Most pairs share some n-gram, so a dense product over those in use beats a sparse one by far."""
        asked = self._weighted(_ngrams(keys))
        in_use, places = np.unique(asked.indices, return_inverse=True)
        weights = np.zeros((len(in_use), len(keys)), np.float32)
        weights[places, np.repeat(np.arange(len(keys)), np.diff(asked.indptr))] = asked.data
        by_known: Floats = self._known[in_use].T @ weights
        return by_known.T


class SpellingsAcrossScripts:
    """As `Spellings`. A Latin key and one in another script are also compared romanised."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys, self._as_written = keys, Spellings(keys)
        self._is_latin = _are_latin(keys)
        self._romanised: dict[bool, Spellings] = {}  # of the Latin keys or the others, once needed

    def __call__(self, keys: Sequence[str]) -> Floats:
        cosines, is_latin = self._as_written(keys), _are_latin(keys)
        for script in True, False:
            asked = np.flatnonzero(is_latin != script)
            if asked.size and script in self._is_latin:
                as_romanised = self._romanised_among(script)([romanised(keys[at]) for at in asked.tolist()])
                cosines[asked] = np.maximum(cosines[asked], as_romanised, out=as_romanised)
        return cosines

    def _romanised_among(self, is_latin: bool) -> Spellings:
        if is_latin not in self._romanised:
            keys = list(map(romanised, self._keys))
            self._romanised[is_latin] = Spellings(keys, self._is_latin == is_latin)
        return self._romanised[is_latin]


def _are_latin(keys: Sequence[str]) -> Flags:
    return np.array([key.isascii() for key in keys], bool)
