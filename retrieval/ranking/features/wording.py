"""Similarities of spelling, words and codes, by reading and outcome. None needs the encoder."""

import numpy as np

from retrieval.arrays import Floats
from retrieval.ranking.columns import ReadColumns
from retrieval.ranking.features.feature import FeatureSet
from retrieval.ranking.outcomes import Outcomes
from retrieval.ranking.sparse import Sparse, Vocabulary, capped, product, scaled_rows, weighted
from retrieval.ranking.standard_words import StandardWords
from retrieval.ranking.synonyms import concepts
from retrieval.ranking.values import traits_of


class Wordings:
    """Some columns in a standard's terms. A matrix goes by column and term, or is None if it is empty."""

    def __init__(self, standard: StandardWords, outcomes: Outcomes, columns: ReadColumns) -> None:
        self.standard, self.outcomes, self.columns = standard, outcomes, columns
        self.spellings = standard.spellings([name.key for name in columns.names])
        distinct = Vocabulary(name.words for name in columns.names)
        by_word = distinct(name.words for name in columns.names)
        self._like_terms = standard.like_words([*distinct.numbers, ""])  # the last is for unknown words
        self.like_words = capped(by_word @ self._like_terms)
        self._shares_by_word = scaled_rows(by_word, 1)
        self.words = standard.words(name.words for name in columns.names)
        self.word_shares = weighted(self.words, standard.rarity)
        self.value_words = self.codes = self.code_shares = None
        if any(profile.codes for profile in columns.profiles):
            self.value_words = standard.words(profile.words for profile in columns.profiles)
            self.codes = standard.codes(profile.codes for profile in columns.profiles)
            self.code_shares = scaled_rows(self.codes.copy(), 1)

    def share_resembling(self, outcomes_by_term: Sparse) -> Floats:
        """By column and outcome: the share of the name's words that are like one of the outcome's."""
        return product(self._shares_by_word, capped(self._like_terms @ outcomes_by_term))


WORDING_SIMILARITIES = FeatureSet[Wordings]()
similarity = WORDING_SIMILARITIES.feature


@similarity(screening=0.6, lasting=True, against_decoys=True)
def spelling(asked: Wordings) -> Floats:
    """The TF-IDF cosine of character n-grams, between the name and the likest anchor."""
    return asked.outcomes.over_anchors(asked.spellings)


@similarity(lasting=True)
def name_spelling(asked: Wordings) -> Floats:
    """The same, with the attribute's own name."""
    return asked.outcomes.over_names(asked.spellings)


@similarity(screening=0.5, lasting=True)
def synonym(asked: Wordings) -> Floats:
    """How far the two names are everyday synonyms, such as PLZ and postal code."""
    columns = asked.columns
    return product(concepts(zip(columns.headers, columns.names, strict=True)), asked.standard.synonyms)


@similarity(against_decoys=True)
def words_known(asked: Wordings) -> Floats:
    """The share of the name's words that the anchors have."""
    return product(asked.word_shares, asked.standard.in_anchors)


@similarity(against_decoys=True)
def words_point(asked: Wordings) -> Floats:
    """How surely the name's words point at this attribute and no sibling, on average."""
    return product(asked.word_shares, asked.standard.purity)


@similarity(against_decoys=True)
def words_point_sum(asked: Wordings) -> Floats:
    """The same, summed."""
    return product(asked.words, asked.standard.purity)


@similarity()
def name_covered(asked: Wordings) -> Floats:
    """The share of the attribute's name that the column's name has."""
    return product(asked.words, asked.standard.shares_of_name)


@similarity(screening=0.3, lasting=True)
def words_alike(asked: Wordings) -> Floats:
    """The share of the name's words that are, abbreviate or resemble a word of the anchors."""
    return asked.share_resembling(asked.standard.in_anchors)


@similarity(screening=0.2, lasting=True)
def name_alike(asked: Wordings) -> Floats:
    """The share of the attribute's name that the column's has, abbreviates or resembles."""
    return product(asked.like_words, asked.standard.shares_of_name)


@similarity(screening=0.1, lasting=True)
def words_alike_qualified(asked: Wordings) -> Floats:
    """The share of the name's words that are like one of the attribute's name or of its entity's."""
    return asked.share_resembling(asked.standard.in_qualified_name)


@similarity()
def words_alike_described(asked: Wordings) -> Floats:
    """The share of the name's words that are, abbreviate or resemble a word of the description."""
    return asked.share_resembling(asked.standard.in_descriptions)


@similarity(screening=0.3)
def acronym(asked: Wordings) -> Floats:
    """How far one name is the initials of the other."""
    standard, names = asked.standard, asked.columns.names
    shortens = product(scaled_rows(standard.initials(name.words for name in names), 1), standard.by_initials)
    spells_out = product(standard.words([name.initials] for name in names), standard.shares_of_name)
    return np.maximum(shortens, spells_out)


@similarity(screening=0.2)
def words_described(asked: Wordings) -> Floats:
    """The share of the name's words that the anchors or the description have."""
    return product(asked.word_shares, asked.standard.in_texts)


@similarity()
def words_listed(asked: Wordings) -> Floats:
    """The share of the name's words that the attribute's listed values have."""
    return product(asked.word_shares, asked.standard.in_values)


@similarity(screening=0.2)
def words_cosine(asked: Wordings) -> Floats:
    """The TF-IDF cosine of words, between the name and all of the attribute's texts."""
    by_rarity = weighted(asked.words, asked.standard.rarity, power=2)
    return product(by_rarity, asked.standard.in_texts_by_rarity)


@similarity(screening=0.3)
def value_words(asked: Wordings) -> Floats | None:
    """The share of the values' words that the attribute's listed values have."""
    if asked.value_words is None:
        return None
    return product(weighted(asked.value_words, asked.standard.value_rarity), asked.standard.in_values)


@similarity()
def values_described(asked: Wordings) -> Floats | None:
    """The share of the values' words that the anchors or the description have."""
    if asked.value_words is None:
        return None
    return product(weighted(asked.value_words, asked.standard.rarity), asked.standard.in_texts)


@similarity(screening=0.2, lasting=True)
def like_examples(asked: Wordings) -> Floats | None:
    """How far the values have the shapes, patterns, sizes and texts of the attribute's examples."""
    compare = asked.standard.example_traits
    return compare([traits_of(profile.cells) for profile in asked.columns.profiles]) if compare else None


@similarity(lasting=True)
def codes_known(asked: Wordings) -> Floats | None:
    """The share of the values that are on the attribute's code list."""
    return None if asked.codes is None else product(asked.code_shares, asked.standard.in_code_lists)


@similarity(screening=0.4)
def codes_rare(asked: Wordings) -> Floats | None:
    """The same, where a code that many lists have counts for less."""
    return None if asked.codes is None else product(asked.code_shares, asked.standard.in_code_lists_by_rarity)


@similarity()
def codes_covered(asked: Wordings) -> Floats | None:
    """The share of the attribute's code list that the values have."""
    return None if asked.codes is None else product(asked.codes, asked.standard.shares_of_code_list)
