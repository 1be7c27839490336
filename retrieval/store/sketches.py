"""A sketch stands for a set of names: it is the lowest of their hashes, in order."""

from collections.abc import Collection, Sequence

SKETCH_SIZE = 64


def comparable(hashes: Collection[int], sketch: Sequence[int]) -> set[int]:
    """Those of `hashes` of which `sketch` can tell whether its set has them."""
    if len(sketch) < SKETCH_SIZE:
        return set(hashes)
    highest = max(sketch)
    return {value for value in hashes if value <= highest}


def likeness(one: Sequence[int], other: Sequence[int]) -> float:
    """The share of the larger set that the smaller one has too."""
    ours, theirs = comparable(one, other), comparable(other, one)
    return len(ours & theirs) / max(len(ours), len(theirs), 1)
