"""Similarities of meaning, by reading and outcome: cosines between the encoder's vectors."""

from typing import NamedTuple

import numpy as np

from retrieval.arrays import Flags, Floats
from retrieval.ranking.columns import ReadColumns
from retrieval.ranking.features.feature import FeatureSet
from retrieval.ranking.index import Index
from retrieval.ranking.outcomes import Outcomes
from retrieval.ranking.pool import Pool

_DENSITY_SCALE = 16  # an anchor counts e times less for each sixteenth of cosine that it is further off


class Cosines(NamedTuple):
    """One kind of text, which only some columns may have, against every row of the index."""

    has_text: Flags  # by column
    by_row: Floats  # by column that has one, and row

    def best(self, pool: Pool) -> Floats | None:
        """By column and outcome, with zero for a column that has no such text."""
        if not self.has_text.any():
            return None
        scores = np.zeros((len(self.has_text), pool.width), np.float32)
        scores[self.has_text] = pool(self.by_row)
        return scores


class Meanings:
    """Some columns' texts, encoded in one go and compared with every row of the index."""

    def __init__(self, index: Index, outcomes: Outcomes, columns: ReadColumns) -> None:
        self.outcomes, self.anchor_count = outcomes, len(index.anchors)
        # An adapted encoder has learnt names, not values.
        reads_values = not index.encoder.adapted
        names = [name.text for name in columns.names]
        others = [profile.text if reads_values else "" for profile in columns.profiles]
        others.append(columns.title.text if columns.title else "")
        has_name, has_other = (np.array([bool(text) for text in texts]) for texts in (names, others))
        encoded = index.encode([*filter(None, names), *filter(None, others)])
        # A blank name resembles no anchor.
        self.name_vectors = np.zeros((len(names), encoded.shape[1]), np.float32)
        self.name_vectors[has_name] = encoded[: has_name.sum()]
        by_row = np.concatenate([self.name_vectors, encoded[has_name.sum() :]]) @ index.vectors.T
        self.names, of_values, of_title = np.split(by_row, [len(names), len(names) + has_other[:-1].sum()])
        self.values, self.title = Cosines(has_other[:-1], of_values), Cosines(has_other[-1:], of_title)
        self.names_to_entities = outcomes.nones(outcomes.over_table_names(self.names))  # by column and entity


MEANING_SIMILARITIES = FeatureSet[Meanings]()
similarity = MEANING_SIMILARITIES.feature


@similarity(screening=0.7, lasting=True, against_decoys=True)
def cosine(asked: Meanings) -> Floats:
    """The name against the nearest anchor."""
    return asked.outcomes.over_anchors(asked.names)


@similarity(against_decoys=True)
def density(asked: Meanings) -> Floats:
    """A soft maximum of the same, which rises with the number of anchors that are near."""
    closeness = np.exp(_DENSITY_SCALE * (asked.names[:, : asked.anchor_count] - 1))
    total = asked.outcomes.over_anchors(closeness, np.add) + np.exp(np.float32(-_DENSITY_SCALE))
    return np.asarray(1 + np.log(total) / _DENSITY_SCALE)


@similarity(screening=0.6, lasting=True)
def centre_cosine(asked: Meanings) -> Floats:
    """The name against the mean of all the attribute's anchors and its description."""
    return np.asarray(asked.name_vectors @ asked.outcomes.centres.T)


@similarity(lasting=True)
def name_cosine(asked: Meanings) -> Floats:
    """The name against the attribute's own name."""
    return asked.outcomes.over_names(asked.names)


@similarity(screening=0.2, lasting=True)
def description_cosine(asked: Meanings) -> Floats:
    """The name against the attribute's description."""
    return asked.outcomes.over_descriptions(asked.names)


@similarity()
def name_values(asked: Meanings) -> Floats:
    """The name against the attribute's listed values."""
    return asked.outcomes.over_values(asked.names)


@similarity(screening=0.15)
def values_cosine(asked: Meanings) -> Floats | None:
    """The values against the attribute's listed values and examples."""
    return asked.values.best(asked.outcomes.over_values)


@similarity(screening=0.15)
def values_description(asked: Meanings) -> Floats | None:
    """The values against the attribute's description."""
    return asked.values.best(asked.outcomes.over_descriptions)


@similarity(screening=0.15, lasting=True)
def values_name(asked: Meanings) -> Floats | None:
    """The values against the attribute's name."""
    return asked.values.best(asked.outcomes.over_names)
