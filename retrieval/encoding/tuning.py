"""A tuning: small changes to every layer of a published model and to the tokens that training met.

Its file holds each change as whole steps of one size a row, which takes a byte for each weight.
"""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
from safetensors import safe_open

from retrieval.arrays import Floats, Ints

TOKEN_TABLE = "embeddings.word_embeddings.weight"
_MOST_STEPS = 15  # far finer than the 8-bit weights that matching runs on, since the changes are small
_TOKEN_ROWS = "token_rows"
_STEPS, _STEP_SIZES = ".steps", ".step_sizes"


class Tuning(NamedTuple):
    changes: dict[str, Floats]  # by the name that transformers gives the weight
    token_rows: Ints  # the rows of the token table that `token_changes` are for, ascending
    token_changes: Floats

    def to_bytes(self) -> bytes:
        arrays: dict[str, np.ndarray] = {_TOKEN_ROWS: self.token_rows.astype(np.int32)}
        for name, change in (self.changes | {TOKEN_TABLE: self.token_changes}).items():
            step_sizes = np.abs(change).max(-1, keepdims=True).clip(min=1e-9) / _MOST_STEPS
            arrays[name + _STEPS] = np.rint(change / step_sizes).astype(np.int8)
            arrays[name + _STEP_SIZES] = step_sizes.astype(np.float32)
        revision = sha256(safetensors.numpy.save(arrays)).hexdigest()[:40]
        return safetensors.numpy.save(arrays, {"revision": revision})

    def tuned(self, weights: Mapping[str, Floats]) -> dict[str, Floats]:
        """`weights` with their changes. They are all but the token table."""
        return {name: weight + self.changes.get(name, 0) for name, weight in weights.items()}

    def tuned_tokens(self, block: Floats, first_row: int) -> Floats:
        """Some rows of the token table, with their changes."""
        inside = slice(*np.searchsorted(self.token_rows, [first_row, first_row + len(block)]))
        tuned = block.astype(np.float32)
        tuned[self.token_rows[inside] - first_row] += self.token_changes[inside]
        return tuned


def read_tuning(path: Path) -> Tuning:
    arrays = safetensors.numpy.load_file(path)
    names = [name.removesuffix(_STEPS) for name in arrays if name.endswith(_STEPS)]
    changes = {name: arrays[name + _STEPS] * arrays[name + _STEP_SIZES] for name in names}
    token_changes = changes.pop(TOKEN_TABLE)
    return Tuning(changes, arrays[_TOKEN_ROWS], token_changes)


def revision_of(path: Path) -> str:
    """A digest of the weights, which the file states so that no start need read them."""
    with safe_open(path, "numpy") as file:
        return str(file.metadata()["revision"])
