"""The correction's features: what recorded decisions say for and against each candidate."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from retrieval.arrays import Flags, Floats


class Votes(NamedTuple):
    """The arrays go by column, entity and candidate, and some then by the likest names' decisions."""

    logits: Floats  # the ranker's
    likeness: Floats  # of each decision's name to the column's
    agrees: Flags  # by decision
    disagrees: Flags  # by decision
    times_chosen: Floats  # on any name
    times_refused: Floats

    def by_same_name(self, votes: Flags) -> Floats:
        return np.asarray(np.log2(1 + (votes & (self.likeness == 1)).sum(-1)))

    def by_like_name(self, votes: Flags) -> Floats:
        strength = self.likeness**2 * (self.likeness < 1)
        return np.asarray((votes * strength).max(-1))

    @property
    def doubt(self) -> Floats:
        return np.maximum(-self.logits, 0)


class VoteFeature(NamedTuple):
    measure: Callable[[Votes], Floats]
    start: float  # its weight before any fit
    firmness: float  # how firmly the fit is held to that


VOTE_FEATURES: list[VoteFeature] = []
_MOST_USES = 4


def feature(
    start: float, firmness: float
) -> Callable[[Callable[[Votes], Floats]], Callable[[Votes], Floats]]:
    def add(measure: Callable[[Votes], Floats]) -> Callable[[Votes], Floats]:
        VOTE_FEATURES.append(VoteFeature(measure, start, firmness))
        return measure

    return add


@feature(start=0.0, firmness=100.0)
def prior(votes: Votes) -> Floats:
    """The ranker's own score, so that the fit can trust it more or less."""
    return votes.logits


@feature(start=0.0, firmness=20.0)
def bias(votes: Votes) -> Floats:
    """A constant, for a team whose columns match more or less often than the ranker expects."""
    return np.ones_like(votes.logits)


@feature(start=1.5, firmness=2.0)
def same_name_agrees(votes: Votes) -> Floats:
    """The logarithm of how many decisions on this name chose the attribute."""
    return votes.by_same_name(votes.agrees)


@feature(start=-2.5, firmness=2.0)
def same_name_disagrees(votes: Votes) -> Floats:
    """The logarithm of how many chose otherwise."""
    return votes.by_same_name(votes.disagrees)


@feature(start=3.5, firmness=2.0)
def like_name_agrees(votes: Votes) -> Floats:
    """The likeness of the likest other name that was given the attribute."""
    return votes.by_like_name(votes.agrees)


@feature(start=-1.5, firmness=2.0)
def like_name_disagrees(votes: Votes) -> Floats:
    """The likeness of the likest other name that was not."""
    return votes.by_like_name(votes.disagrees)


@feature(start=1.0, firmness=100.0)
def doubt_lifted_by_same_name(votes: Votes) -> Floats:
    """The ranker's doubt, where a decision on this name chose the attribute."""
    return np.asarray(votes.doubt * (same_name_agrees(votes) > 0))


@feature(start=0.7, firmness=20.0)
def doubt_lifted_by_like_name(votes: Votes) -> Floats:
    """The ranker's doubt, where only a like name was given the attribute."""
    return np.asarray(votes.doubt * like_name_agrees(votes) * (same_name_agrees(votes) == 0))


@feature(start=0.2, firmness=10.0)
def attribute_in_use(votes: Votes) -> Floats:
    """The logarithm of how often the team has chosen the attribute."""
    return np.log1p(np.minimum(votes.times_chosen, _MOST_USES))


@feature(start=-0.3, firmness=3.0)
def attribute_refused(votes: Votes) -> Floats:
    """The logarithm of how often it was the first candidate and was turned down."""
    return np.log1p(np.minimum(votes.times_refused, _MOST_USES))
