"""The evidence for each pair of a column and a shortlisted attribute. None of it knows a domain."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process
from rapidfuzz.distance import LCSseq

from retrieval.arrays import Floats, Ints
from retrieval.ranking.index import Index
from retrieval.ranking.pool import Pool
from retrieval.ranking.slots import FACTS, Slots
from retrieval.ranking.sparse import Spellings
from retrieval.ranking.synonyms import concepts
from retrieval.ranking.values import PROFILE, SHAPES, Profile, profile_of
from retrieval.ranking.wording import Wording
from retrieval.table import Column
from retrieval.text.names import Name

# Each also has a margin over the best rival attribute.
COMPARED = (
    *("cosine", "density", "spelling", "words_known", "words_point", "words_point_sum"),
    *(
        "name_cosine",
        "name_spelling",
        "description_cosine",
        "name_covered",
        "words_described",
        "words_listed",
    ),
    *("prose_cosine", "prose_description", "prose_words", "prose_names"),
    *("value_words", "values_described", "codes_known", "codes_rare", "codes_covered"),
    *("values_cosine", "values_description", "values_name", "name_values", "synonym", "rough"),
)
AGAINST_DECOYS = COMPARED[:6]
SIGNALS = (
    *COMPARED,
    *(f"{name}_margin" for name in COMPARED),
    *(f"{name}_decoy" for name in AGAINST_DECOYS),
    *("exact", "exact_rival", "exact_decoy", "token_ratio", "abbreviates"),
    *("type_fit", "range_fit", "range_fit_converted", "unit_agrees", "unit_conflicts"),
    *FACTS,
    *PROFILE,
    *("word_count", "key_length", "non_latin", "has_digit", "has_unit", "has_prose"),
    *("words_in_entity", "adapted", "has_decoys", "entity_size"),
)
# A quick sum that chooses the shortlist.
_ROUGH = {
    "cosine": 1.0,
    "spelling": 0.6,
    "description_cosine": 0.4,
    "words_described": 0.2,
    "prose_cosine": 0.5,
    "prose_description": 0.4,
    "prose_words": 0.4,
    "value_words": 0.3,
    "values_cosine": 0.15,
    "values_description": 0.15,
    "codes_rare": 0.4,
    "synonym": 0.5,
}
MOST_PLACES = 20
_DENSITY_SCALE = 16
_SAME = 0.9995


class Comparison(NamedTuple):
    """Some columns against every slot."""

    names: list[Name]
    vectors: Floats
    profiles: list[Profile]
    described: list[bool]
    scores: dict[str, Floats]  # by column and slot
    by_entity: dict[str, Floats]  # by column and entity
    titled: Floats  # how well the table's name fits each entity, in meaning and in words


class Shortlist(NamedTuple):
    """By column, entity and place."""

    slots: Ints
    filled: NDArray[np.bool_]  # false where an entity has fewer attributes than places
    signals: Floats  # and, last, by SIGNALS


def best_of_others(values: Floats, axis: int) -> Floats:
    """For each element the largest of the others along an axis, or zero if it is alone."""
    best = values.max(axis, keepdims=True)
    is_best = values == best
    second = np.where(is_best, -np.inf, values).max(axis, keepdims=True)
    second = np.where(is_best.sum(axis, keepdims=True) > 1, best, np.where(np.isfinite(second), second, 0))
    return np.where(is_best, second, best)


class Signals:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.slots = Slots(index)
        self.wording = Wording(index, self.slots)
        self._spellings = Spellings([name.key for name in index.names[: len(index.anchors)]])
        attributes = zip(
            (attribute.name for attribute in self.slots.attributes), self.slots.own_names, strict=True
        )
        self._concepts = concepts(attributes).T.tocsr()
        self._concepts.resize(self._concepts.shape[0], self.slots.width)
        self._own_names = np.array([name.text for name in self.slots.own_names], object)

    def compare(self, columns: Sequence[Column], title: Name | None = None) -> Comparison:
        index, slots = self.index, self.slots
        names = [index.normalise(column.name) for column in columns]
        prose = [index.normalise.prose(column.description) for column in columns]
        profiles = [profile_of(column.samples) for column in columns]
        # An adapted encoder has learnt names, not values.
        by_meaning = not index.encoder.adapted and index.value_rows.stop > index.value_rows.start
        others = {
            "prose": [name.text for name in prose],
            "values": [profile.text if by_meaning else "" for profile in profiles],
            "title": [title.text if title else ""],
        }
        texts = [name.text for name in names] + [text for group in others.values() for text in group if text]
        with ThreadPoolExecutor(1) as beside:  # the encoder needs no GIL, and the rest needs no encoder
            encoded = beside.submit(index.encode, texts)
            scores, by_entity = self.wording(names, prose, profiles)
            asked = concepts(zip((column.name for column in columns), names, strict=True))
            scores["synonym"] = (asked @ self._concepts).toarray()
            spellings = self._spellings([name.key for name in names])
        vectors = encoded.result()
        vectors[: len(names)][[not name.key for name in names]] = 0  # a blank name resembles no anchor
        present = {kind: np.array(list(map(bool, group))) for kind, group in others.items()}
        ends = np.cumsum([len(names), *(mask.sum() for mask in present.values())])
        cosines, *rest = np.split(vectors @ index.vectors.T, ends[:-1])
        other_cosines = dict(zip(others, rest, strict=True))

        def pooled(kind: str, pool: Pool) -> Floats:
            found = np.zeros((len(present[kind]), slots.width), np.float32)
            found[present[kind]] = pool(other_cosines[kind])
            return found

        by_entity["title_cosine"] = slots.tables(cosines)[:, slots.count :]
        by_entity["prose_title"] = pooled("prose", slots.tables)[:, slots.count :]
        in_titles = self.wording.in_titles(title) if title else np.zeros(len(slots.entities), np.float32)
        titled = np.stack([pooled("title", slots.tables)[0, slots.count :], in_titles])
        closeness = np.exp(_DENSITY_SCALE * (cosines[:, : len(index.anchors)] - 1))
        scores["name_cosine"], scores["name_spelling"] = slots.names(cosines), slots.names(spellings)
        scores["cosine"] = np.maximum(scores["name_cosine"], slots.others(cosines))
        scores["spelling"] = np.maximum(scores["name_spelling"], slots.others(spellings))
        scores["density"] = (
            np.log(slots.anchors(closeness, np.add) + np.exp(np.float32(-_DENSITY_SCALE))) / _DENSITY_SCALE
            + 1
        )
        scores["description_cosine"] = slots.descriptions(cosines)
        for signal, kind, pool in (
            ("prose_cosine", "prose", slots.anchors),
            ("prose_description", "prose", slots.descriptions),
            ("values_cosine", "values", slots.values),
            ("values_description", "values", slots.descriptions),
            ("values_name", "values", slots.names),
        ):
            if present[kind].any():
                scores[signal] = pooled(kind, pool)
        scores["name_values"] = slots.values(cosines)
        scores["rough"] = np.zeros_like(scores["cosine"])
        for signal in sorted(_ROUGH.keys() & scores.keys()):
            scores["rough"] += _ROUGH[signal] * scores[signal]
        return Comparison(
            names, vectors[: len(names)], profiles, present["prose"].tolist(), scores, by_entity, titled
        )

    def shortlist(self, compared: Comparison, entities: Ints) -> Shortlist:
        first, sizes = self.slots.bounds[entities], np.diff(self.slots.bounds)[entities]
        places = min(sizes.max(), 12 if len(self.slots.entities) > 3 and sizes.max() <= 100 else MOST_PLACES)
        members = np.minimum(first[:, None] + np.arange(sizes.max()), (first + sizes - 1)[:, None])
        rough = np.where(
            np.arange(sizes.max()) < sizes[:, None], compared.scores["rough"].take(members, 1), -np.inf
        )
        top = np.sort(np.argpartition(-rough, places - 1)[..., :places])
        chosen = members[np.arange(len(entities))[:, None], top]
        filled = top < sizes[:, None]
        signals = np.zeros((len(SIGNALS), *chosen.shape), np.float32)
        found = self._compared(compared, entities, chosen, filled) | self._of_values(compared, chosen)
        found |= self._of_names(compared, entities, chosen)
        for row, name in enumerate(SIGNALS):
            signals[row] = found[name]
        return Shortlist(chosen, filled, np.moveaxis(signals, 0, -1))

    def _compared(
        self, compared: Comparison, entities: Ints, chosen: Ints, filled: NDArray[np.bool_]
    ) -> dict[str, Floats]:
        flat = chosen + self.slots.width * np.arange(len(chosen))[:, None, None]
        absent = np.zeros(chosen.shape, np.float32)
        values = np.stack(
            [compared.scores[name].take(flat) if name in compared.scores else absent for name in COMPARED]
        )
        values *= filled
        # Places go first: numpy reduces a short last axis slowly.
        margins = values - np.moveaxis(best_of_others(np.moveaxis(values, -1, 0).copy(), 0), 0, -1)
        found = dict(zip(SIGNALS, [*values, *margins], strict=False))
        for name in AGAINST_DECOYS:
            found[f"{name}_decoy"] = compared.scores[name][:, self.slots.count + entities, None]
        return found | {
            "exact": found["spelling"] > _SAME,
            "exact_rival": found["spelling"] - found["spelling_margin"] > _SAME,
            "exact_decoy": found["spelling_decoy"] > _SAME,
        }

    def _of_values(self, compared: Comparison, chosen: Ints) -> dict[str, Floats]:
        slots = self.slots
        profiles = np.array([profile.features for profile in compared.profiles], np.float32)
        quantiles = np.array([profile.quantiles for profile in compared.profiles])
        fits = np.zeros((slots.factors.shape[1], *chosen.shape), np.float32)
        if not np.isnan(quantiles).all():
            low, high = np.moveaxis(slots.ranges[chosen], -1, 0)
            converted = quantiles.T[:, None, :, None, None] * np.moveaxis(slots.factors[chosen], -1, 0)
            fits = (2 * ((low <= converted) & (converted <= high)).mean(0) - 1) * ~np.isnan(
                converted[0] + low
            )
        stated = np.array([name.unit.quantity if name.unit else "" for name in compared.names])[:, None, None]
        wanted = slots.quantities[chosen]
        return {
            "type_fit": (slots.suits[chosen] @ profiles[:, None, 1 : 1 + len(SHAPES), None])[..., 0],
            "range_fit": fits[0],
            "range_fit_converted": fits.max(0),
            "unit_agrees": (stated != "") & (stated == wanted),
            "unit_conflicts": (stated != "") & (wanted != "") & (stated != wanted),
            **dict(zip(FACTS, np.moveaxis(slots.facts[chosen], -1, 0), strict=True)),
            **dict(zip(PROFILE, profiles.T[:, :, None, None], strict=True)),
        }

    def _of_names(self, compared: Comparison, entities: Ints, chosen: Ints) -> dict[str, Floats]:
        names, slots = compared.names, self.slots
        ours = np.array([name.text for name in names], object).repeat(chosen[0].size).tolist()
        theirs = self._own_names[chosen].ravel().tolist()
        lengths = np.array([len(name.text) or 1 for name in names])[:, None, None]
        by_column = {
            "word_count": np.log1p([len(name.words) for name in names]),
            "key_length": np.log1p([len(name.key) for name in names]),
            "non_latin": [not name.key.isascii() for name in names],
            "has_digit": [any(word.isdigit() for word in name.words) for name in names],
            "has_unit": [name.unit is not None for name in names],
            "has_prose": compared.described,
        }
        return {
            **{signal: np.array(values, np.float32)[:, None, None] for signal, values in by_column.items()},
            "token_ratio": process.cpdist(ours, theirs, scorer=fuzz.token_set_ratio).reshape(chosen.shape)
            / 100,
            "abbreviates": process.cpdist(ours, theirs, scorer=LCSseq.similarity).reshape(chosen.shape)
            / lengths,
            "words_in_entity": compared.by_entity["known"][:, entities, None],
            "adapted": np.array(self.index.encoder.adapted, np.float32),
            "has_decoys": np.minimum(np.log1p(slots.anchor_counts[slots.count + entities, None]) / 4, 1),
            "entity_size": np.log(np.minimum(np.diff(slots.bounds)[entities, None], 300)),
        }
