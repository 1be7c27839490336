"""Trains the ranker's five networks in turn.

Each network is an ensemble with a member per fold, fitted without that fold. So the next stage learns from
honest scores, and every case can be answered by members that never saw its family or standard.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from augment.ranker.examples import Example
from augment.ranker.fit import Claims, Lists, Recipe, claim_loss, fit_ensemble, joined, ranking_loss
from retrieval.arrays import Floats, Ints, expit
from retrieval.progress import Progress
from retrieval.ranking.features.column_entity import column_entity_features
from retrieval.ranking.features.entity_fit import RankedTable, entity_features
from retrieval.ranking.features.feature import Measured
from retrieval.ranking.network import Network
from retrieval.ranking.ranker import (
    PADDING_LOGIT,
    MeasuredColumns,
    measure_columns,
    score_pairs,
    weigh_in_table,
)
from retrieval.ranking.shortlist import MOST_CANDIDATES
from retrieval.ranking.weights import Weights, load_weights
from tabular.errors import InputError

_PAIR = Recipe(hidden=(64, 32), epochs=4, dropout=0.1)
_PROSE = Recipe(hidden=(32, 16), epochs=8, dropout=0.05)
_TABLE = Recipe(hidden=(48, 16), epochs=5, dropout=0.0)
_ENTITY = Recipe(hidden=(48, 16), epochs=20, dropout=0.05)
_BELONGING = Recipe(hidden=(32, 16), epochs=4, dropout=0.0)
_CALIBRATING = 2.0  # the table's network has the last word on confidence
_TABLE_CANDIDATES = 6  # the others have next to no chance left after the first network
_AS_GOOD = 0.97  # how true an entity counts that has all of a small table's attributes too
_WORTH_ASKING = 0.01  # the chance within an entity from which a column's belonging to it matters
_MOST_ENTITIES_TOLD = 3  # of a table that spans more


class _Told(NamedTuple):
    """An example, measured with one of its entities given."""

    example: Example
    measured: MeasuredColumns  # in half precision, for memory

    def whole(self) -> MeasuredColumns:
        features = self.measured.features
        return self.measured._replace(features=Measured(features.names, features.array.astype(np.float32)))


class _Untold(NamedTuple):
    """An example, ranked within each contending entity."""

    example: Example
    contenders: Ints
    ranked: RankedTable
    features: Measured


def train_ranker(examples: Sequence[Example], seed: int, progress: Progress) -> Weights:
    if len({example.fold for example in examples if example.case.labelled_entities}) < 2:
        raise InputError(
            "Too few families of labelled tables to train on. Give ten or more, each with its `entity`."
        )
    told = list(_measured(examples, progress))
    progress("Fitting pairs", 0, None)
    pair = _fit_pairs(told, seed)
    progress("Fitting descriptions", 0, None)
    prose = _fit_prose(told, pair, seed)
    progress("Fitting tables", 0, None)
    table = _fit_tables(told, pair, prose, seed)
    del told
    untold = list(_ranked(examples, pair, prose, table, progress))
    if len({each.example.fold for each in untold}) < 2:  # too few standards have entities to choose among
        return load_weights()._replace(pair=pair, prose=prose, table=table, identity="")
    progress("Fitting entities", 0, None)
    entity = _fit_entities(untold, seed)
    return Weights(pair, prose, table, entity, _fit_belonging(untold, entity, seed))


def _measured(examples: Sequence[Example], progress: Progress) -> Iterator[_Told]:
    for done, example in enumerate(examples):
        progress("Measuring pairs", done, len(examples))
        for entity in _told_entities(example):
            (columns,) = measure_columns(
                example.prepared, example.case.as_table(False)._replace(entity=entity)
            )
            halved = Measured(columns.features.names, columns.features.array.astype(np.float16))
            yield _Told(example, columns._replace(features=halved))


def _told_entities(example: Example) -> list[str]:
    """Those within which the labels say what each column is, the most used first."""
    case = example.case
    if not case.spans_entities:
        return [case.entity] if case.entity else []
    used = [case.split_label(column.gold)[0] for column in case.columns if column.gold]
    return sorted(set(used), key=lambda entity: (-used.count(entity), entity))[:_MOST_ENTITIES_TOLD]


def _lists(example: Example, outcomes: Ints, features: Floats, offsets: Floats, length: int) -> Lists:
    """The arrays go by column and candidate, and are padded to `length` candidates."""
    offsets = np.where(example.is_unknown(outcomes), PADDING_LOGIT, offsets)
    is_real = offsets > PADDING_LOGIT
    right, gold = example.is_right(outcomes) & is_real, example.is_gold(outcomes) & is_real
    columns = example.case.columns
    is_none = np.array([column.gold is None for column in columns]) | ~right.any(1)
    may_abstain = is_none | np.array([None in column.also for column in columns])
    # Where the best answer is not on the list, one that is accepted stands in for it.
    gold = np.where(gold.any(1, keepdims=True), gold, right & ~is_none[:, None])
    padding = (0, 0), (0, length - outcomes.shape[1])
    return Lists(
        features=np.pad(features, (*padding, (0, 0)), "edge").astype(np.float16),
        weights=np.full(len(columns), example.weight, np.float32),
        folds=np.full(len(columns), example.fold),
        offsets=np.pad(offsets, padding, constant_values=PADDING_LOGIT).astype(np.float32),
        accepted=np.column_stack([np.pad(right, padding), may_abstain]),
        gold=np.column_stack([np.pad(gold, padding), is_none]),
    )


def _fit_pairs(told: Sequence[_Told], seed: int) -> Network:
    parts = []
    for example, measured in told:
        outcomes, is_real = measured.shortlist.outcomes[:, 0], measured.shortlist.is_real[:, 0]
        offsets = np.where(is_real, 0, PADDING_LOGIT)
        readings = example.of_columns(measured.columns.owners)
        parts.append(_lists(readings, outcomes, measured.features.array[:, 0], offsets, MOST_CANDIDATES))
    lists = joined(parts)
    del parts
    return fit_ensemble(measured.features.names, lists, ranking_loss(lists, calibrating=0), _PAIR, seed)


def _fit_prose(told: Sequence[_Told], pair: Network, seed: int) -> Network:
    """The shipped network, if too few of the tables have descriptions."""
    parts = []
    for each in told:
        described = each.measured.columns.described
        if described.size:
            example, measured = each.example.of_columns(described), each.whole()
            features, mean = measured.both_readings(measured.score_readings(pair.member(example.fold)))
            outcomes = measured.shortlist.outcomes[described, 0]
            parts.append(_lists(example, outcomes, features.array[:, 0], mean[:, 0], MOST_CANDIDATES))
    if len({part.folds[0] for part in parts}) < 2:
        return load_weights().prose
    lists = joined(parts)
    return fit_ensemble(features.names, lists, ranking_loss(lists, calibrating=0), _PROSE, seed)


def _fit_tables(told: Sequence[_Told], pair: Network, prose: Network, seed: int) -> Network:
    parts = []
    for each in told:
        example = each.example
        pairs = score_pairs(pair.member(example.fold), prose.member(example.fold), [each.whole()])
        features = pairs.table_features()
        best = np.argsort(-pairs.logits[:, 0], kind="stable")[:, :_TABLE_CANDIDATES]
        chosen = np.arange(len(best))[:, None], 0, best
        parts.append(
            _lists(
                example,
                pairs.outcomes[chosen],
                features.array[chosen],
                pairs.logits[chosen],
                _TABLE_CANDIDATES,
            )
        )
    lists = joined(parts)
    return fit_ensemble(features.names, lists, ranking_loss(lists, _CALIBRATING), _TABLE, seed)


def _ranked(
    examples: Sequence[Example], pair: Network, prose: Network, table: Network, progress: Progress
) -> Iterator[_Untold]:
    for done, example in enumerate(examples):
        progress("Measuring entities", done, len(examples))
        case = example.case
        # A few columns that match nothing say nothing about the entity either.
        is_silent = case.entity and not any(column.gold for column in case.columns)
        if is_silent or len(example.prepared.outcomes.entities) == 1:
            continue
        pairs = score_pairs(
            pair.member(example.fold),
            prose.member(example.fold),
            measure_columns(example.prepared, case.as_table(False)),
        )
        ranked = pairs.ranked(weigh_in_table(table.member(example.fold), pairs))
        assert pairs.screened
        yield _Untold(example, pairs.contenders, ranked, entity_features(pairs.screened, ranked))


def _claims(example: Example, features: Floats, ceilings: Floats, truths: Floats) -> Claims:
    weights, folds = np.full(len(features), example.weight, np.float32), np.full(len(features), example.fold)
    return Claims(features, weights, folds, ceilings, truths.astype(np.float32))


def _fit_entities(untold: Sequence[_Untold], seed: int) -> Network:
    parts = []
    for example, contenders, _, features in untold:
        names = example.prepared.outcomes.entities
        right, equal = example.case.right_entities, example.with_equal_entities().case.right_entities
        truths = np.array([max(names[at] in right, _AS_GOOD * (names[at] in equal)) for at in contenders])
        parts.append(_claims(example, features.array, np.ones(len(contenders), np.float32), truths))
    claims = joined(parts)
    return fit_ensemble(features.names, claims, claim_loss(claims), _ENTITY, seed)


def _fit_belonging(untold: Sequence[_Untold], entity: Network, seed: int) -> Network:
    parts = []
    for example, _, ranked, table_features in untold:
        features = column_entity_features(ranked, expit(entity.member(example.fold)(table_features)))
        asked = (ranked.chances > _WORTH_ASKING) & ~example.is_unknown(ranked.outcomes)
        is_as_good = example.with_equal_entities().is_right(ranked.outcomes)
        truths = np.maximum(example.is_right(ranked.outcomes), _AS_GOOD * is_as_good)
        parts.append(_claims(example, features.array[asked], ranked.chances[asked], truths[asked]))
    claims = joined(parts)
    return fit_ensemble(features.names, claims, claim_loss(claims), _BELONGING, seed)
