"""Finds the attributes of a large standard by their words and by their meaning."""

from collections.abc import Sequence

import numpy as np

from retrieval.ranking.index import Index
from retrieval.standards.model import Attribute
from tabular.names import caseless

NEAREST = 10  # attributes that are found by their meaning alone


def search(index: Index, query: str, entity: str | None) -> list[tuple[str, str]]:
    """Entities and paths, best first: those whose texts hold every word of `query`, then the nearest."""
    nearness = index.cosines([query])[0]
    words = caseless(query).replace("_", " ").split()
    by_nearness = (index.targets[at] for at in np.argsort(-nearness, kind="stable"))
    named, described, others = [], [], []
    for target in by_nearness:
        if entity not in (None, target.entity):
            continue
        place, names = (target.entity, target.path), _names(target.path, target.attribute)
        if _holds(words, names):
            named.append(place)
        elif _holds(words, [*names, target.attribute.description, *target.attribute.values]):
            described.append(place)
        else:
            others.append(place)
    return [*named, *described, *others[:NEAREST]]


def _names(path: str, attribute: Attribute) -> list[str]:
    return [path, *attribute.labels.values(), *attribute.aliases]


def _holds(words: Sequence[str], texts: Sequence[str]) -> bool:
    whole = caseless(" ".join(texts))
    return all(word in whole for word in words)
