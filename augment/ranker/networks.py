"""Trains the ranker's three networks in turn.

Each network is an ensemble with a member per fold of families, fitted without that fold. So the next stage
learns from honest scores, and every case can be answered by members that never saw its family.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from augment.ranker.examples import FOLDS, Setting, fold_of, labelled_entities, labels_of
from augment.ranker.fit import Lists, Shape, ensemble, fit_ranking, fit_yes_or_no
from augment.ranker.variants import variants_of
from eval.cases import Case
from retrieval.arrays import Floats, Ints
from retrieval.progress import Progress
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.features.feature import Measured
from retrieval.ranking.network import Network
from retrieval.ranking.ranker import PADDING_LOGIT, measure_columns, score_pairs, weigh_in_table
from retrieval.ranking.shortlist import MOST_CANDIDATES
from retrieval.ranking.weights import Weights, load_weights
from tabular.errors import InputError

_PAIR = Shape(hidden=(64, 32), epochs=8, dropout=0.05)
_CONTEXT = Shape(hidden=(32, 16), epochs=8, dropout=0.0)
_ENTITY = Shape(hidden=(32, 16), epochs=14, dropout=0.05)
_STRIPPED_WEIGHT = 0.35
_PUBLISHED_WEIGHT = 2.0  # real tables are fewer than model-written ones, and are what counts


class _Example(NamedTuple):
    prepared: PreparedStandard
    case: Case
    weight: float


def _examples(settings: Sequence[Setting], random: Random) -> Iterator[_Example]:
    for prepared, cases, as_shipped in settings:
        for case in cases:
            weight = (1.0 if as_shipped else _STRIPPED_WEIGHT) * (
                1.0 if "model-written" in case.labels else _PUBLISHED_WEIGHT
            )
            yield from (
                _Example(prepared, variant, weight * share)
                for variant, share in variants_of(case, prepared.index.standard, random)
            )


def _lists(example: _Example, entity: str, outcomes: Ints, features: Measured, offsets: Floats) -> Lists:
    """Padded to the same number of candidates."""
    outcomes, offsets = outcomes[:, 0], offsets[:, 0]
    names = [attribute.name for attribute in example.prepared.outcomes.attributes]
    missing = MOST_CANDIDATES - outcomes.shape[1]
    accepted, gold = (
        np.insert(labels, [-1] * missing, False, 1)
        for labels in labels_of(example.case, entity, names, outcomes)
    )
    return Lists(
        features.names,
        np.pad(features.array[:, 0], ((0, 0), (0, missing), (0, 0)), "edge"),
        np.pad(offsets, ((0, 0), (0, missing)), constant_values=PADDING_LOGIT).astype(np.float32),
        accepted,
        gold,
        np.full(len(outcomes), example.weight, np.float32),
        np.full(len(outcomes), fold_of(example.case)),
    )


def _fitted(parts: list[Lists], shape: Shape, seed: int, label: str, progress: Progress) -> Network:
    lists = Lists(parts[0].names, *map(np.concatenate, zip(*(part[1:] for part in parts), strict=True)))
    members = []
    for fold in range(FOLDS):
        progress(label, fold, FOLDS)
        members.append(fit_ranking(lists, np.flatnonzero(lists.folds != fold), shape, seed + fold))
    return ensemble(members)


def train_ranker(
    settings: Sequence[Setting], strangers: Sequence[Setting], seed: int, progress: Progress
) -> Weights:
    """`strangers` pair standards with tables from other fields, which fit none of their entities."""
    if len({fold_of(case) for setting in settings for case in setting.cases if case.entity}) < 2:
        raise InputError(
            "Too few families of labelled tables to train on. Give ten or more, each with its `entity`."
        )
    examples = list(_examples(settings, Random(seed)))
    told = []
    for done, example in enumerate(examples):
        progress("Measuring features", done, len(examples))
        for entity in labelled_entities(example.case):
            (part,) = measure_columns(example.prepared, example.case.as_table(False)._replace(entity=entity))
            told.append((example, entity, part))
    lists = [
        _lists(
            example,
            entity,
            part.shortlist.outcomes,
            part.features,
            np.where(part.shortlist.is_real, 0, PADDING_LOGIT),
        )
        for example, entity, part in told
    ]
    pair = _fitted(lists, _PAIR, seed, "Fitting pairs", progress)

    lists = []
    for example, entity, part in told:
        pairs = score_pairs(pair.member(fold_of(example.case)), [part])
        lists.append(_lists(example, entity, pairs.outcomes, pairs.table_features(), pairs.logits))
    context = _fitted(lists, _CONTEXT, seed, "Fitting context", progress)

    foreign = [_Example(setting.prepared, case, 1.0) for setting in strangers for case in setting.cases]
    untold = [e for e in [*examples, *foreign] if len(e.prepared.outcomes.entities) > 1]
    if not untold:  # no standard has several entities to choose among
        return Weights(pair, context, load_weights().entity)
    rows = []
    for done, (prepared, case, weight) in enumerate(untold):
        progress("Gathering entities", done, len(untold))
        # A few columns that match nothing say nothing about the entity either.
        if case.entity and not any(column.gold for column in case.columns):
            continue
        fold = fold_of(case)
        pairs = score_pairs(pair.member(fold), measure_columns(prepared, case.as_table(False)))
        features = pairs.entity_features(weigh_in_table(context.member(fold), pairs))
        right = [prepared.outcomes.entities[entity] in case.right_entities for entity in pairs.contenders]
        rows.append(
            (
                features.array,
                np.array(right, np.float32),
                np.full(len(right), weight, np.float32),
                np.full(len(right), fold),
            )
        )
    array, labels, weights, folds = map(np.concatenate, zip(*rows, strict=True))
    members = [
        fit_yes_or_no(
            Measured(features.names, array),
            labels,
            weights,
            np.flatnonzero(folds != fold),
            _ENTITY,
            seed + fold,
        )
        for fold in range(FOLDS)
    ]
    return Weights(pair, context, ensemble(members))
