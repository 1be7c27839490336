"""The ranker's small neural networks, as numpy runs them."""

import os
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from retrieval.arrays import Floats
from tabular.errors import InputError

SHIPPED = Path(__file__).with_name("ranker.safetensors")
FORMAT = 1  # goes up when the signals change
LAYERS = 3


class Network(NamedTuple):
    """An ensemble of perceptrons: every array's first axis is the member."""

    weights: list[Floats]
    biases: list[Floats]

    def __call__(self, features: Floats) -> Floats:
        """The members' mean logit for each row of the last axis."""
        x = features.reshape(-1, features.shape[-1]).astype(np.float32, copy=False)
        for layer, (weight, bias) in enumerate(zip(self.weights, self.biases, strict=True)):
            x = (np.maximum(x, 0) if layer else x) @ weight + bias
        logits: Floats = x.mean(0).reshape(features.shape[:-1])
        return logits

    def member(self, number: int) -> "Network":
        return Network(*([array[number : number + 1] for array in arrays] for arrays in self))


class Weights(NamedTuple):
    pair: Network  # a column against an attribute
    context: Network  # the same, among the table's other columns
    entity: Network  # a table against an entity
    identity: str = ""

    def member(self, number: int) -> "Weights":
        return Weights(self.pair.member(number), self.context.member(number), self.entity.member(number))

    def to_bytes(self) -> bytes:
        arrays = {
            f"{name}.{kind}.{layer}": np.ascontiguousarray(array, np.float16)
            for name in self._fields[:3]
            for kind, arrays in getattr(self, name)._asdict().items()
            for layer, array in enumerate(arrays)
        }
        return safetensors.numpy.save(arrays | {"format": np.array([FORMAT], np.int32)})


def load_weights() -> Weights:
    """The shipped weights, or those that ANCHORMATCH_RANKER names."""
    return _read(Path(os.environ.get("ANCHORMATCH_RANKER") or SHIPPED))


@cache
def _read(path: Path) -> Weights:
    try:
        stored = path.read_bytes()
        arrays = {name: array.astype(np.float32) for name, array in safetensors.numpy.load(stored).items()}
        if arrays["format"] != FORMAT:
            raise ValueError("it is for another version's signals")
    except (OSError, KeyError, ValueError, SafetensorError) as error:
        raise InputError(
            f"Cannot use the ranker {path}: {error}. Make it anew with `anchormatch train`."
        ) from None
    pair, context, entity = (
        Network(*([arrays[f"{name}.{kind}.{i}"] for i in range(LAYERS)] for kind in Network._fields))
        for name in Weights._fields[:3]
    )
    return Weights(pair, context, entity, sha256(stored).hexdigest()[:16])


def chances(logits: Floats) -> Floats:
    """Softmax over the last axis and a further outcome, "none of these", whose logit is zero."""
    odds = np.exp(np.minimum(logits, 60))
    shares: Floats = odds / (1 + odds.sum(-1, keepdims=True))
    return shares
