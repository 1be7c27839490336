"""A trained ranker, and its file."""

import os
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from retrieval.ranking.network import Network
from tabular.errors import InputError

SHIPPED = Path(__file__).with_name("ranker.safetensors")
FORMAT = 3  # goes up when a feature goes, or comes to measure something else
_LAYERS = 3
_NETWORKS = ("pair", "prose", "table", "entity", "belonging")


class Weights(NamedTuple):
    pair: Network  # a column against an attribute
    prose: Network  # the same, by a column's name and its description together
    table: Network  # the same, among the table's other columns
    entity: Network  # a table against an entity
    belonging: Network  # a column against an entity
    identity: str = ""

    def member(self, number: int) -> "Weights":
        """Only the networks that were fitted without fold `number`."""
        return Weights(*(getattr(self, name).member(number) for name in _NETWORKS))

    def to_bytes(self) -> bytes:
        arrays = {"format": np.array([FORMAT], np.int32)}
        for name in _NETWORKS:
            network: Network = getattr(self, name)
            arrays[f"{name}.inputs"] = np.frombuffer(" ".join(network.inputs).encode(), np.uint8)
            for layer in range(_LAYERS):
                arrays[f"{name}.weights.{layer}"] = np.ascontiguousarray(network.weights[layer], np.float16)
                arrays[f"{name}.biases.{layer}"] = np.ascontiguousarray(network.biases[layer], np.float16)
        return safetensors.numpy.save(arrays)


def load_weights() -> Weights:
    """The shipped weights, or those that ANCHORMATCH_RANKER names."""
    return _read(Path(os.environ.get("ANCHORMATCH_RANKER") or SHIPPED))


@cache
def _read(path: Path) -> Weights:
    try:
        stored = path.read_bytes()
        arrays = safetensors.numpy.load(stored)
        if arrays["format"] != FORMAT:
            raise ValueError("it was trained by another version of anchormatch, on other features")
        pair, prose, table, entity, belonging = (_network(arrays, name) for name in _NETWORKS)
    except (OSError, KeyError, ValueError, SafetensorError) as error:
        raise InputError(
            f"Cannot use the ranker {path}: {error}. Train it again from the same cases, with "
            f"`anchormatch train CASES... --output {path.name} --overwrite`, "
            "or unset ANCHORMATCH_RANKER to use the shipped one."
        ) from None
    return Weights(pair, prose, table, entity, belonging, sha256(stored).hexdigest()[:16])


def _network(arrays: dict[str, np.ndarray], name: str) -> Network:
    return Network(
        inputs=tuple(arrays[f"{name}.inputs"].tobytes().decode().split()),
        weights=[arrays[f"{name}.weights.{layer}"].astype(np.float32) for layer in range(_LAYERS)],
        biases=[arrays[f"{name}.biases.{layer}"].astype(np.float32) for layer in range(_LAYERS)],
    )
