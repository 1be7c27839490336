"""How far an answer about one column's name carries to another."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz, process

from retrieval.arrays import Floats
from retrieval.text.names import Name

_MEANING, _SPELLING = 0.6, 0.4
_UNLIKE = 0.55  # a blend of the two up to this carries nothing
_NOT_THE_SAME = 0.99


def likeness(
    ours: Sequence[Name], our_vectors: Floats, theirs: Sequence[Name], their_vectors: Floats
) -> Floats:
    """By our name and theirs: 1 for the same name, and 0 for unlike ones."""
    our_keys, their_keys = [name.key for name in ours], [name.key for name in theirs]
    spelling = process.cdist(our_keys, their_keys, scorer=fuzz.ratio, dtype=np.float32) / 100
    blend = _MEANING * (our_vectors @ their_vectors.T) + _SPELLING * spelling
    alike = ((blend - _UNLIKE) / (1 - _UNLIKE)).clip(0, _NOT_THE_SAME)
    # Blank names and emoji all come out as nothing, which makes them no more alike.
    both_named = np.outer(list(map(bool, our_keys)), list(map(bool, their_keys)))
    return np.asarray(np.where(spelling == 1, 1, alike) * both_named, np.float32)
