"""Which numbers stand for "no value" in one column. It takes the standard's word, or strong evidence."""

import math
from collections.abc import Iterable, Sequence

from harmonize.per_attribute import per_attribute
from retrieval.standards.model import Attribute
from tabular.cells import FILLERS, HIGH_FILLERS, NEGATIVE_FILLERS, VAST_FILLERS
from tabular.numbers import bare_number

HUGE = 1e30  # the largest float, which GIS software writes
_NEVER_MEASURED = -999  # from here down, a filler that stands alone needs no further evidence
_ENOUGH_VALUES = 20  # distinct ones, to show how far a column reaches
_APART = 3  # times as far from zero as any other value: suspect
_FAR_APART = 10
_VASTLY_APART = 1e5  # values that run to 1e20 are often powers of ten apart


@per_attribute
def missing_texts(attribute: Attribute, usual: frozenset[str]) -> frozenset[str]:
    """Those that stand for no value: the `usual` ones and the attribute's own, in lower case."""
    return usual | {text.casefold() for text in attribute.missing}


@per_attribute
def _listed(attribute: Attribute) -> frozenset[float]:
    return frozenset(number for text in attribute.missing if (number := bare_number(text)) is not None)


class Sentinels:
    def __init__(self, attribute: Attribute) -> None:
        self._attribute = attribute
        self.listed = _listed(attribute)
        self._unless_far = {attribute.missing_if_far[0]} if attribute.missing_if_far else set()
        self._low, self._high = math.inf, -math.inf  # of the other values
        self._nearest = math.inf  # the least distance of one of them from `missing_if_far`
        self._some: set[float] = set()
        self.sure: set[float] = set(self.listed)
        self.suspect: set[float] = set()  # these are written, and reported

    @property
    def candidates(self) -> set[float]:
        return {*FILLERS, *self.listed, *self._unless_far}

    @property
    def wants_variety(self) -> bool:
        """Whether too few distinct values have been seen to tell how far the column reaches."""
        return len(self._some) < _ENOUGH_VALUES

    def see(self, values: Iterable[float]) -> bool:
        """Judges anew, with more of the column's numbers. Returns whether the verdict on any has changed."""
        real = {value for value in values if abs(value) <= HUGE}.difference(
            FILLERS, self.listed, self._unless_far
        )
        self._low, self._high = min(self._low, *real, math.inf), max(self._high, *real, -math.inf)
        self._nearest = min(
            [self._nearest, *(abs(value - own) for value in real for own in self._unless_far)]
        )
        if self.wants_variety:
            self._some |= real
        before, apart, far_apart = self.sure, self._apart(_APART), self._apart(_FAR_APART)
        self.sure = {each for each in far_apart if each <= _NEVER_MEASURED} | self.listed
        reach = max(-self._low, self._high)
        self.sure |= {filler for filler in VAST_FILLERS if reach < abs(filler) / _VASTLY_APART}
        if not self.wants_variety:
            self.sure |= far_apart
        if self._attribute.missing_if_far and self._some:
            # The standard says that the values lie close together, as a town's levels do.
            self.sure |= apart if len(self._some) > 1 else set()
            if self._nearest > max(self._attribute.missing_if_far[1], self._high - self._low):
                self.sure |= self._unless_far
        self.suspect = apart - self.sure if self._some else set()
        return self.sure != before

    def _apart(self, times: float) -> set[float]:
        """The fillers that lie so many times further from zero than any other value on their side."""
        below = {filler for filler in NEGATIVE_FILLERS if self._low > filler / times}
        return below | {filler for filler in HIGH_FILLERS if self._high < filler / times}

    def are_among(self, values: Sequence[float]) -> bool:
        return not self.sure.isdisjoint(values) or max(map(abs, values), default=0) > HUGE

    def __contains__(self, value: float) -> bool:
        return value in self.sure or abs(value) > HUGE
