"""Features of a pair among the table's other columns, by column, entity and candidate."""

import re
from collections.abc import Sequence

import numpy as np

from retrieval.arrays import Floats, Ints
from retrieval.ranking.features.feature import FeatureSet, Measured, Values, best_of_others
from retrieval.ranking.network import chances
from retrieval.text.names import Name

_DIGITS = re.compile(r"\d+")
LOWEST_LOGIT = -15
_LARGEST_LEAD = 4  # in logits
_MOST_CLAIMS = 6
WIDEST_TABLE = 60  # widths above this tell the networks nothing more


class ScoredTable:
    """A table whose pairs have each been scored on their own."""

    def __init__(
        self,
        names: Sequence[Name],
        descriptions: Sequence[str],
        outcomes: Ints,
        logits: Floats,
        pairs: Measured,
    ) -> None:
        self.names, self.outcomes, self.pairs = names, outcomes, pairs
        self.logits = np.maximum(logits, LOWEST_LOGIT).astype(np.float32)
        self.chances = chances(self.logits)
        self.matched = self.chances.sum(-1, keepdims=True)  # the column's chance of any attribute
        # Twins such as T1 and T2 have one stem, unless their descriptions differ in more than digits too.
        keys = (f"{name.key} {description}" for name, description in zip(names, descriptions, strict=True))
        stems: dict[str, int] = {}
        self.stems = np.array([stems.setdefault(_DIGITS.sub("", key), len(stems)) for key in keys])
        # Where most columns have values, one without any is empty, and so no rival.
        has_values = pairs["has_values"][:, :1, :1]
        self.contends = has_values if has_values.mean() > 0.5 else np.ones_like(has_values)
        self.rival_chances = self.best_rival(self.chances)

    def best_rival(self, values: Floats) -> Floats:
        """For each pair, the highest of `values` that a column of another stem has for the same attribute.

        That is the attribute's best value, or for the stem that has it, the best of the other stems'.
        No value may be negative.
        """
        values, outcomes = values * self.contends, self.outcomes
        stems = np.broadcast_to(self.stems[:, None, None], outcomes.shape)
        best = np.zeros(outcomes.max() + 1, np.float32)
        np.maximum.at(best, outcomes.ravel(), values.ravel())
        leading_stem = np.zeros(len(best), np.intp)
        is_best = values == best[outcomes]
        leading_stem[outcomes[is_best]] = stems[is_best]
        leads = stems == leading_stem[outcomes]
        second = np.zeros_like(best)
        np.maximum.at(second, outcomes[~leads], values[~leads])
        return np.asarray(np.where(leads, second[outcomes], best[outcomes]), np.float32)


TABLE_FEATURES = FeatureSet[ScoredTable]()
feature = TABLE_FEATURES.feature


@feature()
def logit(table: ScoredTable) -> Values:
    """The pair's own score."""
    return table.logits


@feature()
def chance(table: ScoredTable) -> Values:
    """The pair's chance, judged alone."""
    return table.chances


@feature()
def log_chance(table: ScoredTable) -> Values:
    """The logarithm of that chance."""
    return np.log(table.chances)


@feature()
def column_matched(table: ScoredTable) -> Values:
    """The column's chance of being any attribute of the entity."""
    return table.matched


@feature()
def other_candidate(table: ScoredTable) -> Values:
    """The chance of the column's best other candidate."""
    return best_of_others(table.chances, -1)


@feature()
def rival_chance(table: ScoredTable) -> Values:
    """The best chance that another column has for this attribute."""
    return table.rival_chances


@feature()
def contested(table: ScoredTable) -> Values:
    """High where both this column and another are likely."""
    return table.rival_chances * table.chances


@feature()
def rival_lead(table: ScoredTable) -> Values:
    """How far the best other column outscores this one, where this one is likely."""
    above_lowest = table.logits - LOWEST_LOGIT
    return table.chances * np.clip(table.best_rival(above_lowest) - above_lowest, 0, _LARGEST_LEAD)


@feature()
def rival_plainer(table: ScoredTable) -> Values:
    """How much more another likely column is spelt like the attribute's own name."""
    plainness = table.chances * table.pairs["name_spelling"]
    return table.chances * (table.best_rival(plainness) - plainness)


@feature()
def other_claims(table: ScoredTable) -> Values:
    """The logarithm of how many other columns are expected to be this attribute."""
    claims = np.bincount(table.outcomes.ravel(), (table.chances * table.contends).ravel())
    return np.log1p(np.clip(claims[table.outcomes] - table.chances * table.contends, 0, _MOST_CLAIMS))


@feature()
def has_twin(table: ScoredTable) -> Values:
    """Whether another column's name differs only in its digits."""
    return (np.bincount(table.stems)[table.stems] > 1)[:, None, None]


@feature()
def table_matched(table: ScoredTable) -> Values:
    """The share of the table's columns that are expected to match the entity."""
    return table.matched.mean(0)


@feature()
def columns_matched(table: ScoredTable) -> Values:
    """The logarithm of how many other columns are expected to match the entity."""
    return np.log1p(np.maximum(table.matched.sum(0) - table.matched, 0))


@feature()
def attributes_claimed(table: ScoredTable) -> Values:
    """The share of the entity's attributes that those could fill."""
    return np.minimum(table.matched.sum(0) / np.exp(table.pairs["entity_size"]), 1)


@feature()
def extends_a_column(table: ScoredTable) -> Values:
    """Whether the name is another column's and one more word, as `Length unit` is beside `Length`."""
    names = {name.words for name in table.names}
    extends = [len(name.words) > 1 and name.words[:-1] in names for name in table.names]
    return np.array(extends)[:, None, None]


@feature()
def is_extended(table: ScoredTable) -> Values:
    """Whether another column's name is this one's and one more word."""
    beginnings = {name.words[:-1] for name in table.names if len(name.words) > 1}
    return np.array([name.words in beginnings for name in table.names])[:, None, None]


@feature()
def table_width(table: ScoredTable) -> Values:
    """The logarithm of how many columns there are."""
    return np.log(min(len(table.stems), WIDEST_TABLE))
