"""Turns scores against the index's rows into scores against the outcomes that the rows stand for."""

from collections.abc import Sequence

import numpy as np

from retrieval.arrays import Floats, Ints


class _Segments:
    """Reduces each stretch of neighbouring columns to one."""

    def __init__(self, starts: Ints, length: int) -> None:
        self._starts = starts if len(starts) < length else None  # None: every stretch is one column

    def reduce(self, operation: np.ufunc, scores: Floats) -> Floats:
        return scores if self._starts is None else operation.reduceat(scores, self._starts, axis=1)


class Pool:
    """Reduces the rows from `first` on to `width` outcomes. An outcome with no row scores zero.

    A run of neighbouring rows with the same outcomes is reduced once, however many entities share it.
    """

    def __init__(self, outcomes_by_row: Sequence[tuple[int, ...]], width: int, first: int = 0) -> None:
        self.width = width
        self._rows = slice(first, first + len(outcomes_by_row))
        run_starts = [
            row
            for row, outcomes in enumerate(outcomes_by_row)
            if not row or outcomes != outcomes_by_row[row - 1]
        ]
        self._runs = _Segments(np.array(run_starts, np.intp), len(outcomes_by_row))
        pairs = sorted(
            (outcome, run) for run, row in enumerate(run_starts) for outcome in outcomes_by_row[row]
        )
        outcomes, self._run_order = np.array(pairs, np.intp).reshape(-1, 2).T
        self._filled, outcome_starts = np.unique(outcomes, return_index=True)
        self._outcomes = _Segments(outcome_starts, len(outcomes))
        # Where nothing needs moving, a copy is saved.
        self._runs_in_order = np.array_equal(self._run_order, np.arange(len(run_starts)))
        self._fills_the_first = np.array_equal(self._filled, np.arange(len(self._filled)))

    def __call__(self, scores: Floats, operation: np.ufunc = np.maximum) -> Floats:
        """From scores by column and row to scores by column and outcome."""
        pooled = np.zeros((len(scores), self.width), np.float32)
        if len(self._filled):
            runs = self._runs.reduce(operation, scores[:, self._rows])
            if not self._runs_in_order:
                runs = runs.take(self._run_order, axis=1)
            filled = slice(len(self._filled)) if self._fills_the_first else self._filled
            pooled[:, filled] = self._outcomes.reduce(operation, runs)
        return pooled
