"""Turns scores against anchors into scores against what the anchors stand for."""

from collections.abc import Sequence

import numpy as np

from retrieval.arrays import Floats, Ints


class _Segments:
    def __init__(self, starts: Ints, length: int) -> None:
        self._starts = starts if len(starts) < length else None

    def reduce(self, operation: np.ufunc, scores: Floats) -> Floats:
        return scores if self._starts is None else operation.reduceat(scores, self._starts, axis=1)


class Pool:
    """Reduces the rows from `first` on to `width` slots. A slot with no row scores zero.

    Neighbouring rows with the same slots are reduced once, however many entities share them.
    """

    def __init__(self, slots_by_row: Sequence[tuple[int, ...]], width: int, first: int = 0) -> None:
        self._rows = slice(first, first + len(slots_by_row))
        self._width = width
        starts = [row for row, slots in enumerate(slots_by_row) if not row or slots != slots_by_row[row - 1]]
        self._runs = _Segments(np.array(starts, np.intp), len(slots_by_row))
        pairs = sorted((slot, run) for run, row in enumerate(starts) for slot in slots_by_row[row])
        slots, self._run_order = np.array(pairs, np.intp).reshape(-1, 2).T
        self._filled, slot_starts = np.unique(slots, return_index=True)
        self._slots = _Segments(slot_starts, len(slots))
        self._in_order = np.array_equal(self._run_order, np.arange(len(starts)))
        self._leading = np.array_equal(self._filled, np.arange(len(self._filled)))

    def __call__(self, scores: Floats, operation: np.ufunc = np.maximum) -> Floats:
        pooled = np.zeros((len(scores), self._width), np.float32)
        if len(self._filled):
            runs = self._runs.reduce(operation, scores[:, self._rows])
            slots = self._slots.reduce(
                operation, runs if self._in_order else runs.take(self._run_order, axis=1)
            )
            pooled[:, slice(len(self._filled)) if self._leading else self._filled] = slots
        return pooled
