"""A shipped base as numpy arrays, and an adapter applied to them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from retrieval.arrays import Floats
from retrieval.encoding.adapter import LORA_SCALE, adapter_info, damaged_adapter
from retrieval.encoding.bases import CONFIG_FILE, WEIGHTS_FILE, Pooling
from retrieval.encoding.tuning import TOKEN_TABLE, Tuning

_DTYPES = {"F32": np.dtype("<f4"), "BF16": np.dtype(ml_dtypes.bfloat16)}
_ROWS_AT_ONCE = 8192
# XLM-RoBERTa's table starts <s> <pad> </s> <unk>, and SentencePiece's numbering <unk> <s> </s>.
_ROWS_OF_SPECIAL_PIECES = [3, 0, 2]
_FIRST_ORDINARY_ROW = 4


@dataclass(frozen=True)
class Bert:
    """All of a network but its token table, which no adapter changes."""

    weights: dict[str, Floats]  # under the names that transformers gives them
    layer_count: int
    head_count: int
    epsilon: float
    first_position: int
    pooling: Pooling


class _WeightsFile:
    """Reads rows of a safetensors file. Its own library maps the file, which would take 470 MB of memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            header_size = int.from_bytes(file.read(8), "little")
            self.tensors: dict[str, Any] = json.loads(file.read(header_size))
            self._data_start = file.tell()

    def read(self, name: str, start: int = 0, stop: int | None = None) -> NDArray[Any]:
        tensor = self.tensors[name]
        dtype = _DTYPES[tensor["dtype"]]
        row_count, *row_shape = tensor["shape"]
        row_count = (row_count if stop is None else stop) - start
        row_size = int(np.prod(row_shape))
        offset = self._data_start + tensor["data_offsets"][0] + start * row_size * dtype.itemsize
        values = np.fromfile(self._path, dtype, row_count * row_size, offset=offset)
        return values.reshape(row_count, *row_shape)


def read_bert(folder: Path, pooling: Pooling, tuning: Tuning | None = None) -> Bert:
    config = json.loads((folder / CONFIG_FILE).read_bytes())
    file = _WeightsFile(folder / WEIGHTS_FILE)
    wanted = [name for name in file.tensors if name.endswith((".weight", ".bias")) and name != TOKEN_TABLE]
    weights = {name: file.read(name).astype(np.float32, copy=False) for name in wanted}
    return Bert(
        weights=tuning.tuned(weights) if tuning else weights,
        layer_count=config["num_hidden_layers"],
        head_count=config["num_attention_heads"],
        epsilon=config["layer_norm_eps"],
        first_position=config["pad_token_id"] + 1 if config["model_type"] == "xlm-roberta" else 0,
        pooling=pooling,
    )


def read_token_table(folder: Path) -> Floats:
    return _WeightsFile(folder / WEIGHTS_FILE).read(TOKEN_TABLE).astype(np.float32)


def token_blocks(folder: Path, piece_count: int, tuning: Tuning | None) -> Iterator[NDArray[Any]]:
    """The token table in SentencePiece's order, some rows at a time."""
    file = _WeightsFile(folder / WEIGHTS_FILE)

    def rows(start: int, stop: int) -> NDArray[Any]:
        block = file.read(TOKEN_TABLE, start, stop)
        return tuning.tuned_tokens(block, start) if tuning else block

    yield rows(0, _FIRST_ORDINARY_ROW)[_ROWS_OF_SPECIAL_PIECES]
    end = _FIRST_ORDINARY_ROW + piece_count - len(_ROWS_OF_SPECIAL_PIECES)
    for start in range(_FIRST_ORDINARY_ROW, end, _ROWS_AT_ONCE):
        yield rows(start, min(start + _ROWS_AT_ONCE, end))


def apply_adapter(bert: Bert, adapter: bytes) -> Bert:
    """The network with the adapter's layers, weights and pooling."""
    info = adapter_info(adapter)
    kept = list(range(bert.layer_count))
    del kept[info.dropped_layers()]
    weights = _keep_layers(bert.weights, kept)
    try:
        _merge_lora(weights, safetensors.numpy.load(adapter))
    except (LookupError, ValueError, safetensors.SafetensorError) as error:
        raise damaged_adapter() from error
    pooling = bert.pooling if info.pooling == "model" else info.pooling
    return replace(bert, weights=weights, layer_count=len(kept), pooling=pooling)


def layer_name(number: int) -> str:
    return f"encoder.layer.{number}"


def _keep_layers(weights: dict[str, Floats], kept: list[int]) -> dict[str, Floats]:
    """The embeddings' weights, and those of the layers in `kept`, numbered anew from 0."""
    remaining = {name: weight for name, weight in weights.items() if name.startswith("embeddings.")}
    for new_number, old_number in enumerate(kept):
        old_prefix = f"{layer_name(old_number)}."
        for name, weight in weights.items():
            if name.startswith(old_prefix):
                remaining[f"{layer_name(new_number)}.{name.removeprefix(old_prefix)}"] = weight
    return remaining


def _merge_lora(weights: dict[str, Floats], lora: dict[str, NDArray[Any]]) -> None:
    """Replaces each adapted matrix in `weights`. A tensor that fits none raises KeyError or ValueError."""
    for module in {name.rpartition(".lora_")[0] for name in lora}:
        # In float64, so that the processor's order of summing does not show in the 8-bit weights.
        down = lora[f"{module}.lora_A.weight"].astype(np.float64)
        up = lora[f"{module}.lora_B.weight"].astype(np.float64)
        weight = weights[f"{module}.weight"]
        if (len(up), down.shape[1]) != weight.shape:
            raise ValueError(f"{module} has another shape")
        change = np.asarray_chkfinite(LORA_SCALE * (up @ down), np.float32)
        weights[f"{module}.weight"] = weight + change
