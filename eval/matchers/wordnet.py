"""Path similarity in WordNet."""

from functools import lru_cache
from statistics import fmean
from threading import Lock

import numpy as np

from eval.matchers.names import Measure, Phrases
from eval.matchers.preprocess import Phrase
from retrieval.arrays import Floats
from tabular.errors import InputError
from tabular.extras import require

_reader = Lock()  # NLTK seeks in one open file


def wordnet_measure() -> Measure:
    require("nltk", "The wordnet matcher")
    try:
        with _reader:
            _ancestors.__wrapped__("pipe")
    except LookupError:
        raise InputError(
            "The wordnet matcher needs WordNet. Run: python -m nltk.downloader wordnet omw-1.4, "
            "or set NLTK_DATA to a folder that holds it."
        ) from None
    return _path_similarity


@lru_cache(100_000)
def _ancestors(word: str) -> dict[str, int]:
    """The fewest steps from any sense of the word up to each concept above it."""
    from nltk.corpus import wordnet

    steps: dict[str, int] = {}
    for sense in wordnet.synsets(word.replace(" ", "_")):
        for concept, distance in sense.hypernym_distances():
            steps[concept.name()] = min(distance, steps.get(concept.name(), distance))
    return steps


@lru_cache(1_000_000)
def word_similarity(one: str, other: str) -> float:
    """NLTK's path_similarity of the nearest two senses, without trying every pair of senses."""
    up, down = _ancestors(one), _ancestors(other)
    return max((1 / (1 + up[concept] + down[concept]) for concept in up.keys() & down.keys()), default=0.0)


def _phrase_similarity(one: Phrase, other: Phrase) -> float:
    """The mean, over the words of both, of each word's best partner in the other phrase."""
    if not (one and other):
        return 0.0
    pairs = [[word_similarity(a, b) for b in other] for a in one]
    return fmean([*map(max, pairs), *map(max, zip(*pairs, strict=True))])


def _path_similarity(left: Phrases, right: Phrases) -> Floats:
    with _reader:
        return np.array([[_phrase_similarity(one, other) for other in right] for one in left], np.float32)
