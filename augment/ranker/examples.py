"""The ranker's training examples: labelled tables, asked in many ways, of standards in many states."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from augment.observed import as_written, observed_groups, with_anchors
from eval.cases import Case
from retrieval.arrays import Ints
from retrieval.encoding.encoder import Encoder
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.index import build_index
from retrieval.standards.model import Standard

FOLDS = 5


def fold_of(case: Case) -> int:
    return zlib.crc32(case.family.encode()) % FOLDS


class Setting(NamedTuple):
    """A standard in one state, and the cases that are asked of it."""

    prepared: PreparedStandard
    cases: list[Case]
    as_shipped: bool  # rather than stripped of its anchors or its adapter


def settings_of(
    standard: Standard, cases: list[Case], base: Encoder, adapted: Encoder | None
) -> Iterator[Setting]:
    """No case meets an anchor from its own family. `adapted` must not have been trained on the cases."""
    written = as_written(standard)
    yield Setting(PreparedStandard(build_index(with_anchors(standard, ()), base)), cases, adapted is None)
    if adapted is None:
        return
    # The states between that a user's standard passes through, each on a share of the cases.
    few = [
        group.model_copy(update={"paraphrases": group.paraphrases[:3], "aliases": (), "decoys": ()})
        for group in written.anchors
    ]
    yield Setting(PreparedStandard(build_index(with_anchors(standard, few), base)), cases[0::5], False)
    yield Setting(PreparedStandard(build_index(written, base)), cases[1::5], False)
    yield Setting(PreparedStandard(build_index(with_anchors(standard, few), adapted)), cases[2::5], False)
    for fold in range(FOLDS):
        seen = observed_groups(written, (case for case in cases if fold_of(case) != fold))
        index = build_index(with_anchors(standard, [*written.anchors, *seen]), adapted)
        yield Setting(PreparedStandard(index), [case for case in cases if fold_of(case) == fold], True)


def labelled_entities(case: Case) -> list[str]:
    """The entities within which the labels say what each column is."""
    if case.spans_entities:
        return sorted({column.gold.partition(".")[0] for column in case.columns if column.gold})
    return [case.entity] if case.entity else []


def labels_of(
    case: Case, entity: str, names: Sequence[str], outcomes: Ints
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """The accepted candidates and the gold one, by column. A further, last one is "no attribute"."""
    prefix = f"{entity}." if case.spans_entities else ""
    accepted, gold = [], []
    for column, row in zip(case.columns, outcomes.tolist(), strict=True):
        listed = [prefix + names[outcome] for outcome in row]
        right = [name == column.gold or name in column.also for name in listed]
        best = [name == column.gold for name in listed]
        none = column.gold is None or not any(right)
        accepted.append([*right, none or None in column.also])
        gold.append([*best, False] if any(best) else [*(r and not none for r in right), none])
    return np.array(accepted), np.array(gold)
