"""Measures of spelling."""

from collections.abc import Sequence, Set
from itertools import chain

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from eval.matchers.names import Phrases
from retrieval.arrays import Floats


def edit_similarity(left: Phrases, right: Phrases) -> Floats:
    ours, theirs = ([" ".join(phrase) for phrase in side] for side in (left, right))
    return np.asarray(process.cdist(ours, theirs, scorer=Levenshtein.normalized_similarity), np.float32)


def overlap(left: Sequence[Set[str]], right: Sequence[Set[str]]) -> Floats:
    """Jaccard's index for each pair of sets; zero for two empty ones."""
    from scipy.sparse import csr_array

    sets = [*left, *right]
    place = {member: at for at, member in enumerate(set(chain(*sets)))}
    members = [place[member] for member in chain(*sets)]
    sizes = np.array([len(each) for each in sets])
    starts = np.concatenate([[0], sizes.cumsum()])
    held = csr_array((np.ones(len(members)), members, starts), shape=(len(sets), len(place)))
    shared = (held[: len(left)] @ held[len(left) :].T).toarray()
    either = sizes[: len(left), None] + sizes[len(left) :] - shared
    return np.asarray(shared / np.maximum(either, 1), np.float32)


def letter_jaccard(left: Phrases, right: Phrases) -> Floats:
    return overlap(*([set("".join(phrase)) - {" "} for phrase in side] for side in (left, right)))


def word_jaccard(left: Phrases, right: Phrases) -> Floats:
    return overlap(*([set(phrase) for phrase in side] for side in (left, right)))
