"""Features of a table and each entity that need no network. Their quick sum chooses the contenders."""

from functools import partial

import numpy as np

from retrieval.arrays import Floats
from retrieval.ranking.comparison import SCREENING, Comparison
from retrieval.ranking.features.feature import Feature, FeatureSet, Measured, Values, best_of_others
from retrieval.ranking.sparse import product, weighted

_NEARLY_BEST = 0.05  # an entity that trails by less than this still has some claim to the column

ENTITY_SCREENING = FeatureSet[Comparison]()
feature = ENTITY_SCREENING.feature


def screen_entities(compared: Comparison) -> Measured:
    """These features by entity, with their weighted sum under SCREENING."""
    measured = ENTITY_SCREENING.measure(compared, (len(compared.standard.outcomes.entities),))
    total = measured.array @ np.array([each.screening for each in ENTITY_SCREENING], np.float32)
    return measured + Measured([SCREENING], total[:, None])


def _best(similarity: str, compared: Comparison) -> Floats:
    return compared.standard.outcomes.best_in_each_entity(compared.scores[similarity])


def _familiar(similarity: str, compared: Comparison) -> Floats:
    """A column that is a known decoy of an entity is at home in its tables too."""
    decoys = compared.standard.outcomes.nones(compared.scores[similarity])
    return np.maximum(_best(similarity, compared), decoys)


def _mean_best(similarity: str, compared: Comparison) -> Values:
    return np.mean(_best(similarity, compared), axis=0)


def _mean_familiar(similarity: str, compared: Comparison) -> Values:
    return np.mean(_familiar(similarity, compared), axis=0)


def _mean_best_lead(similarity: str, compared: Comparison) -> Values:
    best = _best(similarity, compared)
    return np.mean(np.maximum(best - best_of_others(best, 1) + _NEARLY_BEST, 0), axis=0)


def _mean_familiar_lead(similarity: str, compared: Comparison) -> Values:
    familiar = _familiar(similarity, compared)
    return np.mean(np.maximum(familiar - best_of_others(familiar, 1), 0), axis=0)


for _similarity in (SCREENING, "cosine", "spelling", "density"):
    for _name, _measure, _screening, _meaning in (
        ("best", _mean_best, 1.0, "the best attribute"),
        ("familiar", _mean_familiar, 1.0, "the best attribute or decoy"),
        ("best_lead", _mean_best_lead, 1.0, "the best attribute, beyond other entities'"),
        ("familiar_lead", _mean_familiar_lead, 0.0, "the best attribute or decoy, beyond other entities'"),
    ):
        ENTITY_SCREENING.add(
            Feature(
                f"{_similarity}_{_name}",
                f"The columns' mean {_similarity} for {_meaning}.",
                partial(_measure, _similarity),
                screening=_screening if _similarity == SCREENING else 0.0,
            )
        )


@feature(screening=0.3)
def title_meaning(compared: Comparison) -> Values | None:
    """The cosine between the table's name and the entity's names and description."""
    outcomes = compared.standard.outcomes
    scores = compared.meanings.title.best(outcomes.over_table_names)
    return None if scores is None else outcomes.nones(scores[0])


@feature(screening=0.1)
def title_words(compared: Comparison) -> Values | None:
    """The share of the words of the table's name that those have."""
    title, standard = compared.columns.title, compared.standard.words
    if title is None:
        return None
    return product(
        weighted(standard.words([title.words]), standard.rarity), standard.in_entity_titles
    ).ravel()


@feature()
def names_like_title(compared: Comparison) -> Values:
    """The mean cosine between the columns' names and the entity's names and description."""
    return np.mean(compared.meanings.names_to_entities, axis=0)


@feature()
def words_in_entity(compared: Comparison) -> Values:
    """The share of the names' words that the entity's anchors and decoys have."""
    return np.mean(product(compared.wordings.word_shares, compared.standard.words.in_entity), axis=0)


@feature(screening=0.5)
def words_typical(compared: Comparison) -> Values:
    """How far the names' words are used in this entity rather than in the others."""
    return np.mean(product(compared.wordings.word_shares, compared.standard.words.typical_of_entity), axis=0)


@feature()
def described_share(compared: Comparison) -> Values:
    """The share of the columns that are read by a description too."""
    return len(compared.columns.described) / compared.columns.width


@feature()
def decoy_count(compared: Comparison) -> Values:
    """A fifth of the logarithm of how many decoys the entity has."""
    outcomes = compared.standard.outcomes
    return np.log1p(outcomes.nones(outcomes.anchor_counts)) / 5
