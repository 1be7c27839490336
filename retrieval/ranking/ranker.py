"""The learned ranker: the chance that a table is of an entity, and that a column is an attribute."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from retrieval.arrays import Floats, Ints
from retrieval.progress import Progress, no_progress
from retrieval.ranking.context import KEPT, context_features
from retrieval.ranking.entities import contenders, entity_features, rough_entity_features, title_of
from retrieval.ranking.network import Network, Weights, chances
from retrieval.ranking.signals import SIGNALS, Comparison, Shortlist, Signals
from retrieval.table import Table
from retrieval.text.names import Name

_COLUMNS_AT_ONCE = 128
_KEPT = [SIGNALS.index(name) for name in KEPT]
UNFILLED = -50.0


class Chunk(NamedTuple):
    compared: Comparison
    shortlist: Shortlist
    entities: Ints
    rough: Floats | None  # the contenders' features; None where the entity is not in question


class FirstPass(NamedTuple):
    """By column, entity and place."""

    names: list[Name]
    vectors: Floats
    entities: Ints
    rough: Floats | None
    slots: Ints
    logits: Floats
    kept: Floats

    def context(self) -> Floats:
        return context_features(self.logits, self.slots, self.kept, self.names)

    def entity_features(self, shares: Floats) -> Floats:
        assert self.rough is not None
        shared, adapted = (self.kept[..., KEPT.index(name)] for name in ("shared", "adapted"))
        return entity_features(self.rough, shares, self.slots, shared, bool(adapted.any()))


class Ranking(NamedTuple):
    first: FirstPass
    fits: Floats  # by entity
    shares: Floats  # by column, entity and place, given the entity


def chunks_of(
    signals: Signals, table: Table, vouched: Floats | None = None, progress: Progress = no_progress
) -> Iterator[Chunk]:
    """The table a few columns at a time, so that memory stays flat. The first few choose the contenders."""
    known = signals.slots.entities
    entities, rough = np.array([known.index(table.entity or known[0])]), None
    for start in range(0, len(table.columns), _COLUMNS_AT_ONCE):
        if start:
            progress("Ranking columns", start, len(table.columns))
        choosing = not start and not table.entity and len(known) > 1
        title = title_of(signals.index, table.name) if choosing else None
        compared = signals.compare(table.columns[start : start + _COLUMNS_AT_ONCE], title)
        if choosing:
            rough = rough_entity_features(signals.slots, compared)
            entities = contenders(rough, vouched)
            rough = rough[entities]
        yield Chunk(compared, signals.shortlist(compared, entities), entities, rough)


def first_pass(pair: Network, chunks: Iterable[Chunk]) -> FirstPass:
    names: list[Name] = []
    parts = []
    for compared, (slots, filled, features), entities, rough in chunks:  # noqa: B007
        parts.append(
            (compared.vectors, slots, np.where(filled, pair(features), UNFILLED), features[..., _KEPT])
        )
        names += compared.names
    vectors, slots, logits, kept = map(np.concatenate, zip(*parts, strict=True))
    return FirstPass(names, vectors, entities, rough, slots, logits, kept)


def second_pass(context: Network, first: FirstPass) -> Floats:
    return chances(first.logits + context(first.context()))


def rank(signals: Signals, weights: Weights, table: Table, vouched: Floats, progress: Progress) -> Ranking:
    """`vouched` is, for each entity, the least chance that people's decisions give it."""
    first = first_pass(weights.pair, chunks_of(signals, table, vouched, progress))
    shares = second_pass(weights.context, first)
    fits = (
        np.ones(1, np.float32)
        if first.rough is None
        else expit(weights.entity(first.entity_features(shares)))
    )
    return Ranking(first, np.maximum(fits, vouched[first.entities]), shares)
