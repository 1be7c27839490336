"""The building-energy paper's active learning, over pairs that are labelled yes or no."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrieval.arrays import Floats, Ints
from tabular.errors import InputError

Labels = NDArray[np.bool_]

PAPER_BUDGET = 2_485
_VALIDATION_SHARE = 0.3
_SEEDS_A_CLASS = 5
_BATCH = 25  # questions between two fits
_TREES = 100


class Stop(NamedTuple):
    """Asking ends at the label budget, or earlier at a validation accuracy."""

    labels: int = PAPER_BUDGET
    accuracy: float | None = None


class Learned(NamedTuple):
    forest: Any
    asked: Ints  # rows, in the order of asking
    validation: Ints  # rows that were never asked
    accuracies: list[float]  # on the validation rows, after each fit


def oversampled(rows: Ints, labels: Labels, random: np.random.Generator) -> Ints:
    """`rows`, with random copies of the rarer class until the two are level."""
    rarer, commoner = sorted((rows[labels[rows]], rows[~labels[rows]]), key=len)
    return np.concatenate([rows, random.choice(rarer, len(commoner) - len(rarer))])


def learn(features: Floats, labels: Labels, stop: Stop, seed: int) -> Learned:
    """Labels that fit in the budget are all used, unless an accuracy has to be checked."""
    from scipy.special import entr
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.metrics import balanced_accuracy_score
    from sklearn.model_selection import train_test_split

    if min(labels.sum(), (~labels).sum()) < 3:
        raise InputError(
            "almatcher needs three matched columns or more to learn from. "
            "Record decisions on this standard first, or give evaluate some `training_cases`."
        )
    random = np.random.default_rng(seed)

    def fitted(asked: Ints) -> Any:
        rows = oversampled(asked, labels, random)
        return RandomForestClassifier(_TREES, random_state=seed).fit(features[rows], labels[rows])

    every = np.arange(len(labels))
    if len(labels) <= stop.labels and stop.accuracy is None:
        return Learned(fitted(every), every, every[:0], [])

    pool, validation = train_test_split(
        every, test_size=_VALIDATION_SHARE, stratify=labels, random_state=seed
    )
    seeds = min(_SEEDS_A_CLASS, stop.labels // 2)
    asked = np.concatenate([pool[labels[pool] == answer][:seeds] for answer in (True, False)])
    accuracies: list[float] = []
    while True:
        forest = fitted(asked)
        # Balanced accuracy is what oversampling the validation rows would give, without the noise.
        accuracies.append(balanced_accuracy_score(labels[validation], forest.predict(features[validation])))
        pool = pool[~np.isin(pool, asked)]
        room = min(_BATCH, stop.labels - len(asked), len(pool))
        if room <= 0 or (stop.accuracy is not None and accuracies[-1] >= stop.accuracy):
            return Learned(forest, asked, validation, accuracies)
        entropy = entr(forest.predict_proba(features[pool])).sum(axis=1)
        asked = np.concatenate([asked, pool[np.argsort(-entropy, kind="stable")[:room]]])
