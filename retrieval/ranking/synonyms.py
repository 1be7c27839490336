"""Everyday column names that mean the same, such as PLZ and postal code. A general encoder misses many."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from retrieval.ranking.sparse import Sparse
from retrieval.text.lexicon import abbreviations, synonym_groups
from retrieval.text.names import Name, fold, tokens_of

_LONGEST_TERM = 4  # tokens
_MOST_TOKENS = 12


@cache
def _groups_by_term() -> dict[str, set[int]]:
    groups = defaultdict(set)
    for number, terms in enumerate(synonym_groups()):
        for words in map(str.split, terms):
            for spelt in (words, [abbreviations().get(word, word) for word in words]):
                groups[fold("".join(filter(str.isalnum, "".join(spelt))))].add(number)
    return dict(groups)


def _shares(raw: str, name: Name) -> dict[int, float]:
    """For each group that the name has a term of, how much of the name that term is."""
    known, shares = _groups_by_term(), dict[int, float]()
    for tokens in {tuple(map(fold, tokens[:_MOST_TOKENS])) for tokens in (tokens_of(raw), name.text.split())}:
        for start in range(len(tokens)):
            for end in range(start + 1, min(start + _LONGEST_TERM, len(tokens)) + 1):
                for group in known.get("".join(tokens[start:end]), ()):
                    shares[group] = max(shares.get(group, 0), (end - start) / len(tokens))
    return shares


def concepts(names: Iterable[tuple[str, Name]]) -> Sparse:
    """A row for each name, as given and normalised. Two synonyms' rows have a product near one."""
    rows = [sorted(_shares(raw, name).items()) for raw, name in names]
    # A whole name counts for more than its words, and a name that is mostly unknown for less.
    weights = [share / max(1, sum(other**2 for _, other in row)) ** 0.5 for row in rows for _, share in row]
    groups = np.array([group for row in rows for group, _ in row], np.int32)
    ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return csr_array((np.array(weights, np.float32), groups, ends), (len(rows), len(synonym_groups())))
