"""The ranker's small neural networks, as numpy runs them."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy

from retrieval.encoder import Floats

SHIPPED = Path(__file__).with_name("ranker.safetensors")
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

    def to_bytes(self) -> bytes:
        arrays = {
            f"{name}.{kind}.{layer}": np.ascontiguousarray(array, np.float16)
            for name in self._fields[:3]
            for kind, arrays in getattr(self, name)._asdict().items()
            for layer, array in enumerate(arrays)
        }
        return safetensors.numpy.save(arrays, {"format": "1"})


@cache
def load_weights(path: Path = SHIPPED) -> Weights:
    stored = path.read_bytes()
    arrays = safetensors.numpy.load(stored)
    pair, context, entity = (
        Network(
            *(
                [arrays[f"{name}.{kind}.{i}"].astype(np.float32) for i in range(LAYERS)]
                for kind in Network._fields
            )
        )
        for name in Weights._fields[:3]
    )
    return Weights(pair, context, entity, sha256(stored).hexdigest()[:16])


def chances(logits: Floats) -> Floats:
    """Softmax over the last axis and a further outcome, "none of these", whose logit is zero."""
    odds = np.exp(np.minimum(logits, 60))
    shares: Floats = odds / (1 + odds.sum(-1, keepdims=True))
    return shares
