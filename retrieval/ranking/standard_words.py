"""A standard's words, codes and spellings as sparse matrices, so that one product scores every outcome."""

from functools import cached_property

import numpy as np

from retrieval.ranking.features.attributes import Attributes
from retrieval.ranking.index import Index
from retrieval.ranking.like_words import LikeWords
from retrieval.ranking.sparse import (
    Sparse,
    TfIdf,
    Vocabulary,
    incidence,
    rarity,
    scaled_rows,
    weighted,
)
from retrieval.ranking.spellings import SpellingsAcrossScripts
from retrieval.ranking.synonyms import concepts
from retrieval.ranking.values import code_of, listed_values, traits_of, words_of

_PURITY_DOUBT = 0.5  # added to a word's uses, so that a single one is not certain
_TITLE_WEIGHT = 3  # a word of an entity's own name, against one of an attribute's


def _present(counts: Sparse) -> Sparse:
    return (counts > 0).astype(np.float32).tocsr()


def _by_term(matrix: Sparse) -> Sparse:
    return matrix.T.tocsr()


class StandardWords:
    """Each property is a matrix by term and outcome, or by term and entity where it says so."""

    def __init__(self, index: Index, attributes: Attributes) -> None:
        self._attributes, self._outcomes = attributes, attributes.outcomes
        outcomes = self._outcomes
        self._nothing_for_nones: list[tuple[str, ...]] = [()] * len(outcomes.entities)
        listed = [*map(listed_values, outcomes.attributes), *self._nothing_for_nones]
        examples = [
            *([cell.text for cell in cells] for cells in attributes.examples),
            *self._nothing_for_nones,
        ]
        value_words = [
            words_of([*each, *more]) if each or more else ()
            for each, more in zip(listed, examples, strict=True)
        ]
        codes = [dict.fromkeys(map(code_of, values)) for values in listed]
        self.words = Vocabulary([*(name.words for name in index.names), *value_words])
        self.codes = Vocabulary(codes)
        self.like_words = LikeWords(self.words.numbers, len(self.words.numbers) + 1)
        self.spellings = SpellingsAcrossScripts([name.key for name in index.names[: len(index.anchors)]])
        self.initials = Vocabulary([name.initials] for name in attributes.names if name.initials)

        words_by_row = self.words(name.words for name in index.names)
        outcomes_by_row = incidence(outcomes.of_row, outcomes.count)

        def word_counts(rows: slice) -> Sparse:
            return (outcomes_by_row[rows].T @ words_by_row[rows]).tocsr()

        # These go by outcome and term.
        self._in_anchors = word_counts(slice(len(index.anchors)))
        self._in_descriptions = word_counts(index.description_rows)
        self._in_titles = word_counts(index.table_rows)
        self._in_texts = _present(self._in_anchors + self._in_descriptions)
        self._in_values = self.words(value_words)
        self._codes = self.codes(codes)
        self.rarity = rarity(self._in_texts)
        self.value_rarity = rarity(self._in_values)

        self._entity_of = np.concatenate([outcomes.entity_of, np.arange(len(outcomes.entities))])
        self._members = incidence(self._entity_of[:, None].tolist(), len(outcomes.entities)).T

    @cached_property
    def example_traits(self) -> TfIdf | None:
        """None if no attribute has examples."""
        examples = self._attributes.examples
        return TfIdf([*map(traits_of, examples), *self._nothing_for_nones]) if any(examples) else None

    @cached_property
    def by_initials(self) -> Sparse:
        """By the initials of an attribute's name, and outcome."""
        initials = [[name.initials] if name.initials else [] for name in self._attributes.names]
        return _by_term(self.initials([*initials, *self._nothing_for_nones]))

    @cached_property
    def in_qualified_name(self) -> Sparse:
        """The attribute's name and its entity's together, as in `file name` for `file.name`."""
        attributes = self._attributes
        own = zip(attributes.names, self._outcomes.entity_of, strict=True)
        words = [{*name.words, *attributes.entity_words[entity]} for name, entity in own]
        return _by_term(self.words([*words, *self._nothing_for_nones]))

    @cached_property
    def in_descriptions(self) -> Sparse:
        return _by_term(_present(self._in_descriptions))

    @cached_property
    def in_anchors(self) -> Sparse:
        return _by_term(_present(self._in_anchors))

    @cached_property
    def in_texts(self) -> Sparse:
        """Anchors and description together."""
        return _by_term(self._in_texts)

    @cached_property
    def in_texts_by_rarity(self) -> Sparse:
        return _by_term(weighted(self._in_texts, self.rarity, power=2))

    @cached_property
    def shares_of_name(self) -> Sparse:
        """How much of the attribute's own name a word is, with rare words counting for more."""
        telling = self.words([*self._attributes.telling_words, *self._nothing_for_nones])
        return _by_term(weighted(telling, self.rarity))

    @cached_property
    def purity(self) -> Sparse:
        """The share of a word's uses, within an entity, that point at this outcome."""
        totals = (self._members @ self._in_anchors).tocsr()
        totals.sort_indices()
        uses = self._in_anchors.tocoo(copy=True)
        if uses.nnz:
            uses.data /= totals[self._entity_of[uses.row], uses.col] + _PURITY_DOUBT
        return _by_term(uses)

    @cached_property
    def in_values(self) -> Sparse:
        return _by_term(self._in_values)

    @cached_property
    def in_code_lists(self) -> Sparse:
        return _by_term(self._codes)

    @cached_property
    def in_code_lists_by_rarity(self) -> Sparse:
        rare = self._codes.copy()
        lists_with = np.bincount(rare.indices)
        rare.data = 1 / np.sqrt(lists_with[rare.indices], dtype=np.float32)
        return _by_term(rare)

    @cached_property
    def shares_of_code_list(self) -> Sparse:
        return _by_term(scaled_rows(self._codes.copy(), 1))

    @cached_property
    def synonyms(self) -> Sparse:
        """By group of synonyms and outcome."""
        given = (attribute.name for attribute in self._outcomes.attributes)
        matrix = _by_term(concepts(zip(given, self._attributes.names, strict=True)))
        matrix.resize(matrix.shape[0], self._outcomes.count)
        return matrix

    @cached_property
    def in_entity(self) -> Sparse:
        """By term and entity: whether any of its anchors or decoys has the word."""
        return _by_term(_present(self._members @ self._in_anchors))

    @cached_property
    def in_entity_titles(self) -> Sparse:
        """By term and entity."""
        return _by_term(_present(self._in_titles)[self._outcomes.attribute_count :])

    @cached_property
    def typical_of_entity(self) -> Sparse:
        """By term and entity: how far a word is used in this entity rather than in the others."""
        uses = self._in_anchors + self._in_descriptions + _TITLE_WEIGHT * self._in_titles
        shares_of_entity = scaled_rows((self._members @ uses).tocsr(), 1)
        return scaled_rows(_by_term(shares_of_entity), 1)
