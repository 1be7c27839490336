"""Finds the rows that repeat an earlier one, in eight bytes a row."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

_LONGEST_RUN = 2**23  # so that merging two takes a bounded amount of memory


class Repeats:
    """Rows go by a 64-bit hash. Among ten million, two share one by chance once in 400,000 runs."""

    def __init__(self) -> None:
        self._runs: list[NDArray[np.uint64]] = []  # each sorted, and the longest first

    def among(self, columns: Sequence[pl.Series]) -> pl.Series:
        """True for each row whose values an earlier row had, in this batch or another."""
        hashes = pl.DataFrame({str(at): column for at, column in enumerate(columns)}).hash_rows()
        ordered = np.sort(hashes.to_numpy())
        repeated = [ordered[run[run.searchsorted(ordered) % len(run)] == ordered] for run in self._runs]
        is_repeat = pl.repeat(False, hashes.len(), eager=True)
        if (ordered[1:] == ordered[:-1]).any():
            is_repeat = ~hashes.is_first_distinct()
            ordered = np.unique(ordered)
        if any(map(len, repeated)):
            known = np.concatenate(repeated)
            is_repeat |= hashes.is_in(pl.Series(known).implode())
            ordered = np.setdiff1d(ordered, known)
        self._keep(ordered)
        return is_repeat

    def _keep(self, run: NDArray[np.uint64]) -> None:
        while self._runs and len(self._runs[-1]) <= min(2 * len(run), _LONGEST_RUN):
            run = np.concatenate([self._runs.pop(), run])
            run.sort(kind="stable")  # which merges two sorted halves in one pass
        if len(run):
            self._runs.append(run)
