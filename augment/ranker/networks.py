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
from retrieval.ranking.network import Network, Weights, load_weights
from retrieval.ranking.ranker import UNFILLED, chunks_of, first_pass, second_pass
from retrieval.ranking.signals import MOST_PLACES, Signals
from tabular.errors import InputError

_PAIR = Shape(hidden=(64, 32), epochs=8, dropout=0.05)
_CONTEXT = Shape(hidden=(32, 16), epochs=8, dropout=0.0)
_ENTITY = Shape(hidden=(32, 16), epochs=14, dropout=0.05)
_STRIPPED_WEIGHT = 0.35
_PUBLISHED_WEIGHT = 2.0  # real tables are fewer than model-written ones, and are what counts


class _Example(NamedTuple):
    signals: Signals
    case: Case
    weight: float


def _examples(settings: Sequence[Setting], random: Random) -> Iterator[_Example]:
    for signals, cases, as_shipped in settings:
        for case in cases:
            weight = (1.0 if as_shipped else _STRIPPED_WEIGHT) * (
                1.0 if "model-written" in case.labels else _PUBLISHED_WEIGHT
            )
            yield from (
                _Example(signals, variant, weight * share)
                for variant, share in variants_of(case, signals.index.standard, random)
            )


def _lists(example: _Example, entity: str, slots: Ints, features: Floats, offsets: Floats) -> Lists:
    """Padded to the same number of places."""
    names = [attribute.name for attribute in example.signals.slots.attributes]
    missing = MOST_PLACES - slots.shape[1]
    accepted, gold = (
        np.insert(labels, [-1] * missing, False, 1)
        for labels in labels_of(example.case, entity, names, slots)
    )
    return Lists(
        np.pad(features, ((0, 0), (0, missing), (0, 0)), "edge"),
        np.pad(offsets, ((0, 0), (0, missing)), constant_values=UNFILLED).astype(np.float32),
        accepted,
        gold,
        np.full(len(slots), example.weight, np.float32),
        np.full(len(slots), fold_of(example.case)),
    )


def _fitted(parts: list[Lists], shape: Shape, seed: int, label: str, progress: Progress) -> Network:
    lists = Lists(*map(np.concatenate, zip(*parts, strict=True)))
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
        progress("Gathering signals", done, len(examples))
        for entity in labelled_entities(example.case):
            (chunk,) = chunks_of(example.signals, example.case.as_table(False)._replace(entity=entity))
            told.append((example, entity, chunk._replace(compared=chunk.compared._replace(scores={}))))
    lists = [
        _lists(example, entity, slots[:, 0], features[:, 0], np.where(filled[:, 0], 0, UNFILLED))
        for example, entity, chunk in told
        for slots, filled, features in [chunk.shortlist]
    ]
    pair = _fitted(lists, _PAIR, seed, "Fitting pairs", progress)

    lists = []
    for example, entity, chunk in told:
        first = first_pass(pair.member(fold_of(example.case)), [chunk])
        lists.append(_lists(example, entity, first.slots[:, 0], first.context()[:, 0], first.logits[:, 0]))
    context = _fitted(lists, _CONTEXT, seed, "Fitting context", progress)

    foreign = [_Example(setting.signals, case, 1.0) for setting in strangers for case in setting.cases]
    untold = [e for e in [*examples, *foreign] if len(e.signals.slots.entities) > 1]
    if not untold:  # no standard has several entities to choose among
        return Weights(pair, context, load_weights().entity)
    rows = []
    for done, (signals, case, weight) in enumerate(untold):
        progress("Gathering entities", done, len(untold))
        # A few columns that match nothing say nothing about the entity either.
        if case.entity and not any(column.gold for column in case.columns):
            continue
        fold = fold_of(case)
        first = first_pass(pair.member(fold), chunks_of(signals, case.as_table(False)))
        features = first.entity_features(second_pass(context.member(fold), first))
        right = [signals.slots.entities[entity] in case.right_entities for entity in first.entities]
        rows.append(
            (
                features,
                np.array(right, np.float32),
                np.full(len(right), weight, np.float32),
                np.full(len(right), fold),
            )
        )
    features, labels, weights, folds = map(np.concatenate, zip(*rows, strict=True))
    members = [
        fit_yes_or_no(features, labels, weights, np.flatnonzero(folds != fold), _ENTITY, seed + fold)
        for fold in range(FOLDS)
    ]
    return Weights(pair, context, ensemble(members))
