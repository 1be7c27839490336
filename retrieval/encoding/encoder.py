"""Turns texts into vectors with ONNX Runtime."""

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from itertools import filterfalse
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from retrieval.arrays import Floats
from retrieval.encoding import prepared
from retrieval.encoding.adapter import adapter_info
from retrieval.encoding.bases import DEFAULT_BASE, base_named
from retrieval.encoding.tokenizer import load_tokenizer
from retrieval.folders import discard, is_sealed, is_whole, locked, mark_used
from retrieval.progress import Progress, no_progress

_REMEMBERED = 30_000
_TOKENS_PER_RUN = 256
# On this grid every product and partial sum of a dot product is exact in float32,
# so a cosine does not depend on how BLAS splits the work.
_GRID = 2048
_workers = ThreadPoolExecutor(os.cpu_count(), "encoder")
# Long jobs have a queue of their own, so that one table's names do not wait behind a whole standard's.
_bulk_workers = ThreadPoolExecutor(os.cpu_count(), "bulk-encoder")
_BULK_TEXTS = 250


class Encoder:
    def __init__(self, folders: prepared.Prepared, adapted: bool) -> None:
        self.identity = folders.network.name
        self.adapted = adapted
        # These load without the GIL, beside whatever the caller does before it first encodes.
        self._tokenizer = _workers.submit(load_tokenizer, folders.tokens)
        self._network = _workers.submit(_network, folders.network)
        # Mapped, not read: names touch a sliver of the 250,000 rows.
        self._token_vectors = np.load(folders.tokens / prepared.VECTORS_FILE, mmap_mode="r").view(np.ndarray)
        self._remembered: dict[str, NDArray[np.int16]] = {}
        if not all(map(is_sealed, folders)):  # then only loading shows damage
            self._tokenizer.result()
            self._network.result()

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        return self._network.result()

    @cached_property
    def _width(self) -> int:
        return int(self._session.get_outputs()[0].shape[1])

    def encode(self, texts: Sequence[str]) -> Floats:
        """Unit vectors. The latest texts' are remembered, since names recur across tables and calls."""
        if len(self._remembered) > _REMEMBERED:
            self.forget()
        known = self._remembered  # another thread may start afresh meanwhile
        if new := list(dict.fromkeys(text for text in texts if text not in known)):
            known.update(zip(new, self._run(self._tokenize(new)), strict=True))
        return np.divide(
            np.array([known[text] for text in texts], np.float32), _GRID, dtype=np.float32
        ).reshape(-1, self._width)

    def forget(self) -> None:
        self._remembered = {}

    def _tokenize(self, texts: list[str]) -> list[list[int]]:
        return self._tokenizer.result()(texts)

    def _run(self, ids: list[list[int]]) -> NDArray[np.int16]:
        """Texts are batched by token count, unpadded, so that no text affects another."""
        by_length = defaultdict(list)
        for row, tokens in enumerate(ids):
            by_length[len(tokens)].append(row)
        batches = [
            rows[start : start + size]
            for length, rows in by_length.items()
            for size in [_TOKENS_PER_RUN // length]
            for start in range(0, len(rows), size)
        ]
        batches.sort(key=lambda rows: -len(rows) * len(ids[rows[0]]))
        vectors = np.empty((len(ids), self._width), np.float32)

        def run(rows: list[int]) -> None:
            tokens = self._token_vectors[np.array([ids[row] for row in rows])].astype(np.float32)
            vectors[rows] = self._session.run(None, {prepared.INPUT: tokens})[0]

        workers = _bulk_workers if len(ids) >= _BULK_TEXTS else _workers
        list(workers.map(run, batches))
        vectors *= _GRID / np.linalg.norm(vectors, axis=1, keepdims=True)
        return np.rint(vectors).astype(np.int16)


def _network(folder: Path) -> onnxruntime.InferenceSession:
    return _session(folder / prepared.MODEL_FILE, _products_overflow(folder))


def _session(model: Path, avoid_overflow: bool) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # names are too short to split; whole batches run side by side
    options.log_severity_level = 3
    options.add_session_config_entry("session.x64quantprecision", "1" if avoid_overflow else "0")
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def _products_overflow(network: Path) -> bool:
    """Whether this processor's fastest 8-bit products overflow, as they do on x86 without VNNI.

    Avoiding it gives the same vectors on any processor, but takes up to 70% longer where it is not needed.
    """
    ones = np.ones((1, prepared.PROBE_WIDTH, prepared.PROBE_WIDTH), np.float32)  # become the largest bytes
    (mean,) = _session(network / prepared.PROBE_FILE, avoid_overflow=False).run(None, {prepared.INPUT: ones})
    return not np.allclose(mean, 1)


def load_encoder(
    base: str = DEFAULT_BASE, adapter: bytes | None = None, progress: Progress = no_progress
) -> Encoder:
    """The encoder, downloaded and exported on first use, or after damage. An adapter names its own base."""
    info = adapter_info(adapter) if adapter else None
    weights = base_named(info.base, info.revision) if info else base_named(base)
    folders = prepared.Prepared.of(weights, adapter)
    if all(map(is_whole, folders)):
        for folder in folders:
            mark_used(folder)
        try:
            return _opened(folders, adapter is not None)
        except Exception:  # the errors of ONNX Runtime, numpy and the tokenizers share no base
            for unchecked in filterfalse(is_sealed, folders):
                with locked(unchecked):
                    discard(unchecked)
    from retrieval.encoding.export import export

    export(weights, adapter, folders, progress)
    return _opened(folders, adapter is not None)


_opened = lru_cache(4)(Encoder)
