"""Word-for-word and value-for-value overlap between columns and attributes."""

from collections.abc import Sequence

import numpy as np

from retrieval.encoder import Floats
from retrieval.index import Index
from retrieval.names import Name
from retrieval.slots import Slots
from retrieval.terms import Sparse, Vocabulary, incidence, rarity, scaled_rows
from retrieval.values import Profile, code_of, listed_values, words_of


def _present(matrix: Sparse) -> Sparse:
    return (matrix > 0).astype(np.float32).tocsr()


def _weighted(matrix: Sparse, weights: Floats, power: int = 1) -> Sparse:
    weighted = matrix.copy()
    weighted.data = weights[weighted.indices]
    return scaled_rows(weighted, power)


class Wording:
    def __init__(self, index: Index, slots: Slots) -> None:
        listed = [listed_values(attribute) for attribute in slots.attributes] + [[]] * len(slots.entities)
        listed_words = [words_of(values) if values else () for values in listed]
        listed_codes = [dict.fromkeys(map(code_of, values)) for values in listed]
        own_words = [index.normalise(attribute.name).words for attribute in slots.attributes]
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
        totals = (incidence(entity_of[:, None].tolist(), len(slots.entities)).T @ counts).tocsr()
        totals.sort_indices()
        purity = counts.tocoo(copy=True)
        if purity.nnz:
            purity.data /= totals[entity_of[purity.row], purity.col] + 0.5
        rare_codes = codes.copy()
        rare_codes.data = 1 / np.sqrt(np.bincount(codes.indices)[codes.indices], dtype=np.float32)

        by_slot = {
            "anchors": _present(counts),
            "purity": purity,
            "own name": _weighted(self._words([*own_words, *[()] * len(slots.entities)]), self._rarity),
            "documents": documents,
            "weighted documents": _weighted(documents, self._rarity, 2),
            "values": values,
            "codes": codes,
            "rare codes": rare_codes,
            "code shares": scaled_rows(codes.copy(), 1),
            "titles": _present(titled),
        }
        self._by_term = {name: matrix.T.tocsr() for name, matrix in by_slot.items()}
        self._entity_words = _present(totals).T.tocsr()

    def __call__(
        self, names: Sequence[Name], prose: Sequence[Name], profiles: Sequence[Profile]
    ) -> dict[str, Sparse]:
        """Signals by column and slot. Those with nothing to go on are left out."""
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
        if any(name.words for name in prose):
            told = self._words(name.words for name in prose)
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
        return {signal: query @ self._by_term[kind] for signal, (query, kind) in pairs.items()}

    def known_to_entities(self, names: Sequence[Name]) -> Floats:
        """For each name and entity, the share of its words that any anchor or decoy there has."""
        known: Floats = (self._shares(names) @ self._entity_words).toarray()
        return known

    def in_titles(self, name: Name) -> Floats:
        """For each slot, the share of a table name's words that the entity's own names have."""
        found: Floats = (self._shares([name]) @ self._by_term["titles"]).toarray()[0]
        return found

    def _shares(self, names: Sequence[Name]) -> Sparse:
        return _weighted(self._words(name.words for name in names), self._rarity)
