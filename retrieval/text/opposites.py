"""Words that change a name's meaning: a cumulative energy is no interval's, nor ambient heat a module's."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from retrieval.text.lexicon import opposite_words

Side = tuple[int, int]  # a line of the word list, and a side of that line


@cache
def _sides_by_word() -> dict[str, list[Side]]:
    sides: dict[str, list[Side]] = {}
    for line, opposites in enumerate(opposite_words()):
        for side, words in enumerate(opposites):
            for word in words.split():
                sides.setdefault(word, []).append((line, side))
    return sides


def sides_of(words: Sequence[str]) -> set[Side]:
    known = _sides_by_word()
    rejoined = [first + second for first, second in pairwise(words)]  # Colebrook is read as `cole brook`
    return {side for word in (*words, *rejoined) for side in known.get(word, ())}


def are_opposed(ours: set[Side], theirs: set[Side]) -> bool:
    """Whether on some line both take sides, and share none."""
    agreed = {line for line, _ in ours & theirs}
    return bool({line for line, _ in ours}.intersection(line for line, _ in theirs) - agreed)
