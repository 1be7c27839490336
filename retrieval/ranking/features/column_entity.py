"""Features of a column and each contending entity, for the chance that the column belongs to it.

A table of one entity lends its chance to all of its columns. In a table that spans entities, or that is
mostly about something else, a column must stand on its own.
"""

import numpy as np

from retrieval.arrays import Floats, logit
from retrieval.ranking.features.entity_fit import WHOLE_TABLE, RankedTable
from retrieval.ranking.features.feature import FeatureSet, Measured, Values, best_of_others

_LEAST_CHANCE = 1e-3


class ColumnsInEntities:
    """The arrays go by column and contender, and are of each column's first candidate there."""

    def __init__(self, table: RankedTable, entity_chances: Floats) -> None:
        self.table, self.entity_chances = table, entity_chances
        self.joint = table.chances * entity_chances

    def lead(self, pair_feature: str) -> Floats:
        values = self.table.pairs[pair_feature]
        return values - best_of_others(values, 1)


COLUMN_ENTITY = FeatureSet[ColumnsInEntities]()
feature = COLUMN_ENTITY.feature


def column_entity_features(table: RankedTable, entity_chances: Floats) -> Measured:
    shape = table.chances.shape
    own = COLUMN_ENTITY.measure(ColumnsInEntities(table, entity_chances), shape)
    return own + WHOLE_TABLE.measure(table, shape) + table.pairs


def _log_odds(chances: Floats) -> Values:
    return logit(np.clip(chances, _LEAST_CHANCE, 1 - _LEAST_CHANCE))


@feature()
def entity_chance(columns: ColumnsInEntities) -> Values:
    """The chance that the table is of this entity."""
    return columns.entity_chances


@feature()
def entity_odds(columns: ColumnsInEntities) -> Values:
    """The same, as a logit."""
    return _log_odds(columns.entity_chances)


@feature()
def other_entity(columns: ColumnsInEntities) -> Values:
    """The chance of the likeliest other entity."""
    return best_of_others(columns.entity_chances, 0)


@feature()
def odds_within(columns: ColumnsInEntities) -> Values:
    """The logit of the candidate's chance, given the entity."""
    return _log_odds(columns.table.chances)


@feature()
def matches_elsewhere(columns: ColumnsInEntities) -> Values:
    """The column's best chance within another entity."""
    return best_of_others(columns.table.chances, 1)


@feature()
def taken_elsewhere(columns: ColumnsInEntities) -> Values:
    """The same, times that entity's chance."""
    return best_of_others(columns.joint, 1)


@feature()
def share_of_claims(columns: ColumnsInEntities) -> Values:
    """This entity's share of all the contenders' claims to the column."""
    return columns.joint / (columns.joint.sum(1, keepdims=True) + _LEAST_CHANCE)


@feature()
def others_matched(columns: ColumnsInEntities) -> Values:
    """The logarithm of how many other columns match in this entity, under names that are not everyday."""
    telling = columns.table.chances * (1 - columns.table.pairs["everyday_name"])
    return np.log1p(np.maximum(telling.sum(0) - telling, 0))


@feature()
def table_scattered(columns: ColumnsInEntities) -> Values:
    """The share of the table's matches that the likeliest entity leaves to others."""
    chances = columns.table.chances
    anywhere = chances.max(1).sum()
    return (anywhere - chances[:, columns.entity_chances.argmax()].sum()) / (anywhere + 1)


@feature()
def cosine_lead(columns: ColumnsInEntities) -> Values:
    """The candidate's lead in cosine over the other entities' candidates."""
    return columns.lead("cosine")


@feature()
def spelling_lead(columns: ColumnsInEntities) -> Values:
    """Its lead in spelling."""
    return columns.lead("spelling")


@feature()
def prose_lead(columns: ColumnsInEntities) -> Values:
    """Its lead in how well the two descriptions agree."""
    return columns.lead("prose_description_cosine")


@feature()
def entity_named_lead(columns: ColumnsInEntities) -> Values:
    """The entity's lead in how near its own name is to the column's."""
    return columns.lead("entity_cosine")
