"""Features of a table and each contending entity, once the columns have been ranked within each."""

from collections.abc import Callable
from functools import partial

import numpy as np

from retrieval.arrays import Floats, Ints
from retrieval.ranking.features.feature import Feature, FeatureSet, Measured, Values, best_of_others
from retrieval.ranking.features.table import WIDEST_TABLE

_MOST_COUNTED = 30  # columns


class RankedTable:
    """Each column's first candidate in each contender. The arrays go by column and contender."""

    def __init__(self, chances: Floats, outcomes: Ints, pairs: Measured, admitted: int) -> None:
        self.admitted = admitted  # the contenders, with those that were not worth ranking
        first = chances.argmax(-1)[..., None]
        self.chances = np.take_along_axis(chances, first, -1)[..., 0]
        self.outcomes = np.take_along_axis(outcomes, first, -1)[..., 0]
        self.pairs = Measured(pairs.names, np.take_along_axis(pairs.array, first[..., None], -2)[:, :, 0])
        self.width, self.contenders = self.chances.shape


ENTITY_FIT = FeatureSet[RankedTable]()
WHOLE_TABLE = FeatureSet[RankedTable]()  # the same for every contender, so with no margin over the others
Count = Callable[[RankedTable], Floats]


def entity_features(screened: Measured, table: RankedTable) -> Measured:
    """All that the entities' network is given, by contender. `screened` are their screening features."""
    own = screened + ENTITY_FIT.measure(table, (table.contenders,))
    margins = Measured([f"{name}_margin" for name in own.names], own.array - best_of_others(own.array, 0))
    return own + margins + WHOLE_TABLE.measure(table, (table.contenders,))


def _share(count: Count, table: RankedTable) -> Values:
    return count(table) / table.width


def _log_count(count: Count, table: RankedTable) -> Values:
    return np.log1p(np.minimum(count(table), _MOST_COUNTED))


def column_count(count: Count) -> Count:
    """Adds a count of columns twice: as a share of the table, and as a logarithm, whatever its width."""
    for suffix, measure in ("share", _share), ("count", _log_count):
        ENTITY_FIT.add(Feature(f"{count.__name__}_{suffix}", count.__doc__ or "", partial(measure, count)))
    return count


@column_count
def matched(table: RankedTable) -> Floats:
    """The columns that are expected to match."""
    return np.asarray(table.chances.sum(0))


@column_count
def matched_own(table: RankedTable) -> Floats:
    """Those whose attribute few other entities have."""
    return np.asarray((table.chances * (1 - table.pairs["shared"])).sum(0))


@column_count
def matched_telling(table: RankedTable) -> Floats:
    """Those whose name is no everyday word, which a table of any field might have."""
    return np.asarray((table.chances * (1 - table.pairs["everyday_name"])).sum(0))


@column_count
def matched_surely(table: RankedTable) -> Floats:
    """Those that leave little doubt."""
    return np.asarray((table.chances**4).sum(0))


@column_count
def matched_here_alone(table: RankedTable) -> Floats:
    """Those that match in no other contender."""
    share_of_claims = table.chances / (table.chances.sum(1, keepdims=True) + 1e-6)
    return np.asarray((table.chances * share_of_claims).sum(0))


@column_count
def matched_better_here(table: RankedTable) -> Floats:
    """The columns' summed lead over the best other contender."""
    return np.asarray(np.maximum(table.chances - best_of_others(table.chances, 1), 0).sum(0))


@column_count
def matched_only_elsewhere(table: RankedTable) -> Floats:
    """How far the columns trail their best other contender, which then explains what this one cannot."""
    return np.asarray(np.maximum(best_of_others(table.chances, 1) - table.chances, 0).sum(0))


@column_count
def attributes_filled(table: RankedTable) -> Floats:
    """The distinct attributes that are expected to be filled."""
    filled = np.zeros(table.outcomes.max() + 1, np.float32)
    np.maximum.at(filled, table.outcomes.ravel(), table.chances.ravel())
    return np.array([filled[np.unique(outcomes)].sum() for outcomes in table.outcomes.T])


@WHOLE_TABLE.feature()
def table_width(table: RankedTable) -> Values:
    """The logarithm of how many columns there are."""
    return np.log(min(table.width, WIDEST_TABLE))


@WHOLE_TABLE.feature()
def contender_count(table: RankedTable) -> Values:
    """The logarithm of how many entities contend."""
    return np.log(table.admitted)


@WHOLE_TABLE.feature()
def adapted(table: RankedTable) -> Values:
    """Whether the encoder was adapted to this standard."""
    return table.pairs["adapted"].any()
