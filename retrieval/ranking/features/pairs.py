"""Features of a column and one of its candidates, by reading, entity and candidate."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import LCSseq

from retrieval.arrays import Floats
from retrieval.ranking.comparison import SCREENING, SIMILARITIES, Comparison
from retrieval.ranking.features.attributes import ATTRIBUTE_FEATURES
from retrieval.ranking.features.columns import COLUMN_FEATURES
from retrieval.ranking.features.feature import Feature, FeatureSet, Values, best_of_others
from retrieval.ranking.shortlist import Shortlist
from retrieval.ranking.sparse import product
from retrieval.ranking.values import in_si
from retrieval.text.opposites import Side, are_opposed, sides_of
from tabular.shapes import SHAPES

_SAME_SPELLING = 0.9995
_LARGEST_ENTITY = 300  # sizes above this tell the networks nothing more


class Pairs:
    def __init__(self, compared: Comparison, shortlist: Shortlist) -> None:
        self.compared, self.columns, self.standard = compared, compared.columns, compared.standard
        self.entities, self.outcomes = shortlist.entities, shortlist.outcomes
        self.attributes = self.standard.attributes
        self.column_features = COLUMN_FEATURES.measure(self.columns, (len(self.outcomes),))

        rows = np.arange(len(self.outcomes))[:, None, None]
        cells = self.outcomes + rows * self.standard.outcomes.count
        scores = np.stack([score.take(cells) for score in compared.scores.values()]) * shortlist.is_real
        # Candidates go first, since numpy reduces a short last axis slowly.
        rivals = np.moveaxis(best_of_others(np.moveaxis(scores, -1, 0).copy(), 0), 0, -1)
        self.scores = dict(zip(compared.scores, scores, strict=True))
        self.best_rival = dict(zip(compared.scores, rivals, strict=True))

    def best_decoy(self, similarity: str) -> Floats:
        nones = self.standard.outcomes.nones(self.compared.scores[similarity])
        return nones[:, self.entities, None]

    def compare_names(self, scorer: Callable[..., Any]) -> Floats:
        """A rapidfuzz score between each column's name and its candidates' names."""
        ours = np.array([name.text for name in self.columns.names], object).repeat(self.outcomes[0].size)
        theirs = self.attributes.texts[self.outcomes].ravel()
        scores = process.cpdist(ours.tolist(), theirs.tolist(), scorer=scorer)
        return np.asarray(scores.reshape(self.outcomes.shape), np.float32)


def by_column(values: Values) -> Values:
    """One value for each column, to be shared by all of its candidates."""
    return np.asarray(values)[:, None, None]


PAIR_FEATURES = FeatureSet[Pairs]()
feature = PAIR_FEATURES.feature


# Every similarity is a feature, and so is its lead over the column's other candidates.


def _score(name: str, pairs: Pairs) -> Floats | None:
    return pairs.scores.get(name)


def _margin(name: str, pairs: Pairs) -> Floats | None:
    return pairs.scores[name] - pairs.best_rival[name] if name in pairs.scores else None


def _decoy(name: str, pairs: Pairs) -> Floats | None:
    return pairs.best_decoy(name) if name in pairs.scores else None


def _add_similarity(name: str, meaning: str, lasting: bool = False, against_decoys: bool = False) -> None:
    lead = f"The lead in {name} over the best other candidate."
    decoy = f"The best {name} among the entity's decoys."
    PAIR_FEATURES.add(Feature(name, meaning, partial(_score, name), lasting=lasting))
    PAIR_FEATURES.add(Feature(f"{name}_margin", lead, partial(_margin, name), lasting=lasting))
    if against_decoys:
        PAIR_FEATURES.add(Feature(f"{name}_decoy", decoy, partial(_decoy, name), lasting=lasting))


for _each in SIMILARITIES:
    _add_similarity(_each.name, _each.meaning, _each.lasting, _each.against_decoys)
_add_similarity(SCREENING, "The weighted sum of the similarities, which chose the shortlist.")


# So is each feature of the attribute alone, and of the column alone.


def _of_attribute(name: str, pairs: Pairs) -> Floats:
    return pairs.standard.attribute_features[name][pairs.outcomes]


def _of_column(name: str, pairs: Pairs) -> Values:
    return by_column(pairs.column_features[name])


for _features, _measure in (ATTRIBUTE_FEATURES, _of_attribute), (COLUMN_FEATURES, _of_column):
    for _own in _features:
        PAIR_FEATURES.add(
            Feature(_own.name, _own.meaning, partial(_measure, _own.name), lasting=_own.lasting)
        )


@feature(lasting=True)
def exact(pairs: Pairs) -> Values:
    """Whether the name is one of the attribute's anchors."""
    return pairs.scores["spelling"] > _SAME_SPELLING


@feature(lasting=True)
def exact_name(pairs: Pairs) -> Values:
    """Whether the name is the attribute's own."""
    return pairs.scores["name_spelling"] > _SAME_SPELLING


@feature(lasting=True)
def exact_rival(pairs: Pairs) -> Values:
    """Whether the name is an anchor of another candidate."""
    return pairs.best_rival["spelling"] > _SAME_SPELLING


@feature(lasting=True)
def exact_decoy(pairs: Pairs) -> Values:
    """Whether the name is one of the entity's decoys."""
    return pairs.best_decoy("spelling") > _SAME_SPELLING


@feature()
def token_ratio(pairs: Pairs) -> Values:
    """How far one name's words are among the other's, allowing for misspelling."""
    return pairs.compare_names(fuzz.token_set_ratio) / 100


@feature()
def abbreviates(pairs: Pairs) -> Values:
    """The share of the name's letters that stand, in order, in the attribute's name."""
    lengths = by_column([len(name.text) or 1 for name in pairs.columns.names])
    return pairs.compare_names(LCSseq.similarity) / lengths


@feature(lasting=True)
def type_fit(pairs: Pairs) -> Values:
    """How well the values' shapes suit the attribute's type."""
    return (pairs.attributes.suited_shapes[pairs.outcomes] * _shape_shares(pairs)).sum(-1)


@feature(lasting=True)
def other_shape(pairs: Pairs) -> Values:
    """The share of the values that have a shape which none of the attribute's examples has."""
    seen = pairs.attributes.example_shapes[pairs.outcomes] > 0
    return (~seen * _shape_shares(pairs)).sum(-1) * seen.any(-1)


def _shape_shares(pairs: Pairs) -> Values:
    return by_column(pairs.column_features.only([f"is_{shape}" for shape in SHAPES]).array)


def _range_fit(pairs: Pairs, factors: Floats) -> Floats | None:
    """From 1 if the usual values lie in range to -1 if none does, under each attribute's best factor."""
    quantiles = np.array([profile.quantiles for profile in pairs.columns.profiles])
    if np.isnan(quantiles).all():
        return None
    low, high = np.moveaxis(pairs.attributes.ranges[pairs.outcomes], -1, 0)
    by_factor = np.moveaxis(factors[pairs.outcomes], -1, 0)
    converted = [by_column(quantile) * by_factor for quantile in quantiles.T]
    share_inside = np.mean([(low <= values) & (values <= high) for values in converted], axis=0).max(0)
    is_known = np.isfinite(low + by_column(quantiles[:, 0]))
    return np.asarray((2 * share_inside - 1) * is_known)


@feature()
def range_fit(pairs: Pairs) -> Values | None:
    """Whether the values lie in the attribute's range as they stand."""
    return _range_fit(pairs, pairs.attributes.unit_factors[:, :1])


@feature(lasting=True)
def range_fit_converted(pairs: Pairs) -> Values | None:
    """Whether the values lie in the attribute's range in the header's unit, or any everyday one."""
    fit = _range_fit(pairs, pairs.attributes.unit_factors)
    agrees = np.asarray(unit_agrees(pairs))
    if fit is None or not agrees.any():
        return fit
    readings = zip(pairs.columns.profiles, pairs.columns.names, strict=True)
    stated = by_column([in_si(profile.quantiles, name.unit) for profile, name in readings])
    low, high = np.split(pairs.attributes.si_ranges[pairs.outcomes], 2, axis=-1)
    fit_as_stated = 2 * ((low <= stated) & (stated <= high)).mean(-1) - 1
    return np.where(agrees, np.maximum(fit, fit_as_stated), fit)


def _quantities(pairs: Pairs) -> tuple[Values, Values]:
    """The one that the header's unit measures, and the attribute's. Empty where there is no unit."""
    stated = by_column([name.unit.quantity if name.unit else "" for name in pairs.columns.names])
    return stated, pairs.attributes.quantities[pairs.outcomes]


@feature(lasting=True)
def unit_agrees(pairs: Pairs) -> Values:
    """Whether the header's unit measures the attribute's quantity."""
    stated, wanted = _quantities(pairs)
    return (stated != "") & (stated == wanted)


@feature(lasting=True)
def unit_conflicts(pairs: Pairs) -> Values:
    """Whether the header's unit measures another quantity."""
    stated, wanted = _quantities(pairs)
    return (stated != "") & (wanted != "") & (stated != wanted)


def _opposed(pairs: Pairs, sides_by_attribute: list[set[Side]]) -> Values:
    opposed = np.zeros(pairs.outcomes.shape, bool)
    for column, name in enumerate(pairs.columns.names):
        if sides := sides_of(name.words):
            theirs = (sides_by_attribute[outcome] for outcome in pairs.outcomes[column].ravel().tolist())
            opposed[column].flat = [bool(other) and are_opposed(sides, other) for other in theirs]
    return opposed


@feature(lasting=True)
def opposes_name(pairs: Pairs) -> Values:
    """Whether the two names have words that exclude each other, such as `gross` and `net`."""
    return _opposed(pairs, pairs.attributes.name_sides)


@feature(lasting=True)
def opposes_description(pairs: Pairs) -> Values:
    """The same, of the column's name and all that the attribute's name and description say."""
    return _opposed(pairs, pairs.attributes.all_sides)


@feature()
def stands_out(pairs: Pairs) -> Values:
    """How far the cosine lies above the mean of all attributes' for this column."""
    every = pairs.compared.scores["cosine"][:, : pairs.standard.outcomes.attribute_count]
    return pairs.scores["cosine"] - by_column(every.mean(1))


@feature(lasting=True)
def entity_cosine(pairs: Pairs) -> Values:
    """The cosine between the column's name and the entity's names and description."""
    return pairs.compared.meanings.names_to_entities[:, pairs.entities, None]


@feature(lasting=True)
def entity_words(pairs: Pairs) -> Values:
    """The share of the name's words that the entity's names and description have."""
    shares = product(pairs.compared.wordings.word_shares, pairs.standard.words.in_entity_titles)
    return shares[:, pairs.entities, None]


@feature()
def words_in_entity(pairs: Pairs) -> Values:
    """The share of the name's words that any anchor or decoy of the entity has."""
    shares = product(pairs.compared.wordings.word_shares, pairs.standard.words.in_entity)
    return shares[:, pairs.entities, None]


@feature(lasting=True)
def adapted(pairs: Pairs) -> Values:
    """Whether the encoder was adapted to this standard."""
    return pairs.standard.index.encoder.adapted


@feature()
def has_decoys(pairs: Pairs) -> Values:
    """How well the entity is stocked with decoys, up to 1 for fifty or so."""
    outcomes = pairs.standard.outcomes
    counts = outcomes.nones(outcomes.anchor_counts)[pairs.entities, None]
    return np.minimum(np.log1p(counts) / 4, 1)


@feature(lasting=True)
def entity_size(pairs: Pairs) -> Values:
    """The logarithm of how many attributes the entity has."""
    sizes = pairs.standard.outcomes.entity_sizes[pairs.entities, None]
    return np.log(np.minimum(sizes, _LARGEST_ENTITY))


LASTING = tuple(each.name for each in PAIR_FEATURES if each.lasting)
