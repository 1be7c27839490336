"""Word-for-word and value-for-value overlap between columns and attributes."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from retrieval.arrays import Floats
from retrieval.ranking.index import Index
from retrieval.ranking.slots import Slots
from retrieval.ranking.sparse import Sparse, Vocabulary, incidence, rarity, scaled_rows
from retrieval.ranking.values import Profile, code_of, listed_values, words_of
from retrieval.text.names import Name


def _present(matrix: Sparse) -> Sparse:
    return (matrix > 0).astype(np.float32).tocsr()


def _weighted(matrix: Sparse, weights: Floats, power: int = 1) -> Sparse:
    return scaled_rows(
        csr_array((weights[matrix.indices], matrix.indices, matrix.indptr), matrix.shape), power
    )


def _product(query: Sparse, by_term: Sparse) -> Floats:
    product: Floats = (query @ by_term).toarray()
    return product


class Wording:
    def __init__(self, index: Index, slots: Slots) -> None:
        listed = [listed_values(attribute) for attribute in slots.attributes] + [[]] * len(slots.entities)
        listed_words = [words_of(values) if values else () for values in listed]
        listed_codes = [dict.fromkeys(map(code_of, values)) for values in listed]
        self._words = Vocabulary([*(name.words for name in index.names), *listed_words])
        self._codes = Vocabulary(listed_codes)

        words, slots_of = (
            self._words(name.words for name in index.names),
            incidence(slots.of_row, slots.width),
        )
        counts, described, titled = (
            (slots_of[rows].T @ words[rows]).tocsr()
            for rows in (slice(len(index.anchors)), index.description_rows, index.table_rows)
        )
        documents, values, codes = (
            _present(counts + described),
            self._words(listed_words),
            self._codes(listed_codes),
        )
        self._rarity = rarity(documents)
        self._value_rarity = rarity(values)

        # The share of a word's uses, within an entity, that point at this slot.
        entity_of = np.concatenate([slots.entity_of, np.arange(len(slots.entities))])
        of_entities = incidence(entity_of[:, None].tolist(), len(slots.entities)).T
        totals = (of_entities @ counts).tocsr()
        totals.sort_indices()
        purity = counts.tocoo(copy=True)
        if purity.nnz:
            purity.data /= totals[entity_of[purity.row], purity.col] + 0.5
        rare_codes = codes.copy()
        rare_codes.data = 1 / np.sqrt(np.bincount(codes.indices)[codes.indices], dtype=np.float32)

        spoken = (of_entities @ (counts + described + 3 * titled)).tocsr()
        by_slot = {
            "anchors": _present(counts),
            "purity": purity,
            "own name": _weighted(self._words([*slots.own_words, *[()] * len(slots.entities)]), self._rarity),
            "documents": documents,
            "weighted documents": _weighted(documents, self._rarity, 2),
            "values": values,
            "codes": codes,
            "rare codes": rare_codes,
            "code shares": scaled_rows(codes.copy(), 1),
            "titles": _present(titled)[slots.count :],
            "known": _present(totals),
            # How far a word is used in this entity rather than in the others.
            "typical": scaled_rows(scaled_rows(spoken, 1).T.tocsr(), 1).T,
        }
        self._by_term = {name: matrix.T.tocsr() for name, matrix in by_slot.items()}

    def __call__(
        self, names: Sequence[Name], prose: Sequence[Name], profiles: Sequence[Profile]
    ) -> tuple[dict[str, Floats], dict[str, Floats]]:
        """Signals by column and slot, without those that have nothing to go on, and by column and entity."""
        words = self._words(name.words for name in names)
        shares = _weighted(words, self._rarity)
        pairs = {
            "words_known": (shares, "anchors"),
            "words_point": (shares, "purity"),
            "words_point_sum": (words, "purity"),
            "name_covered": (words, "own name"),
            "words_described": (shares, "documents"),
            "words_listed": (shares, "values"),
        }
        by_entity = {signal: _product(shares, self._by_term[signal]) for signal in ("known", "typical")}
        by_entity["prose_typical"] = np.zeros_like(by_entity["typical"])
        if any(name.words for name in prose):
            told = self._words(name.words for name in prose)
            by_entity["prose_typical"] = _product(_weighted(told, self._rarity), self._by_term["typical"])
            pairs["prose_words"] = _weighted(told, self._rarity, 2), "weighted documents"
            pairs["prose_names"] = told, "own name"
        if any(profile.codes for profile in profiles):
            value_words = self._words(profile.words for profile in profiles)
            codes = self._codes(profile.codes for profile in profiles)
            code_shares = scaled_rows(codes.copy(), 1)
            pairs["value_words"] = _weighted(value_words, self._value_rarity), "values"
            pairs["values_described"] = _weighted(value_words, self._rarity), "documents"
            pairs["codes_known"] = code_shares, "codes"
            pairs["codes_rare"] = code_shares, "rare codes"
            pairs["codes_covered"] = codes, "code shares"
        by_slot = {signal: _product(query, self._by_term[kind]) for signal, (query, kind) in pairs.items()}
        return by_slot, by_entity

    def in_titles(self, title: Name) -> Floats:
        """For each entity, the share of a table name's words that its own tables' names have."""
        return _product(_weighted(self._words([title.words]), self._rarity), self._by_term["titles"]).ravel()
