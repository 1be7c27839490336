"""Turns texts into vectors with ONNX Runtime. Torch is needed only once, by `retrieval.encoding.export`."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from retrieval.arrays import Floats
from retrieval.encoding.adapter import adapter_info
from retrieval.folders import built_once, cache_folder
from retrieval.progress import Progress, no_progress
from tabular.errors import InputError

DEFAULT_BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_EXPORT_VERSION = 1
_MAX_TOKENS = 64
_REMEMBERED = 30_000
_TOKENS_PER_RUN = 256
# On this grid every product and partial sum of a dot product is exact in float32,
# so a cosine does not depend on how BLAS splits the work.
_GRID = 2048
_workers = ThreadPoolExecutor(os.cpu_count(), "encoder")


class Encoder:
    def __init__(self, folder: Path, adapted: bool) -> None:
        self.identity = folder.name
        self.adapted = adapted
        tokenize = _workers.submit(_tokenizer, folder)
        # Mapped, not read: names touch a sliver of the 250,000 rows.
        self._token_vectors = np.load(folder / "tokens.npy", mmap_mode="r").view(np.ndarray)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # names are too short to split; whole batches run side by side
        options.log_severity_level = 3
        options.add_session_config_entry("session.x64quantprecision", "1")  # no overflow without VNNI
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._width: int = self._session.get_outputs()[0].shape[1]
        self._remembered: dict[str, NDArray[np.int16]] = {}
        self._tokenize = tokenize.result()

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
            vectors[rows] = self._session.run(None, {"tokens": tokens})[0]

        list(_workers.map(run, batches))
        vectors *= _GRID / np.linalg.norm(vectors, axis=1, keepdims=True)
        return np.rint(vectors).astype(np.int16)


def _tokenizer(folder: Path) -> Callable[[list[str]], list[list[int]]]:
    if (folder / "pieces.model").exists():  # loads in a fifth of the time and a tenth of the memory
        from sentencepiece import SentencePieceProcessor

        pieces = SentencePieceProcessor(model_proto=(folder / "pieces.model").read_bytes())
        first, last = pieces.bos_id(), pieces.eos_id()
        return lambda texts: [[first, *pieces.encode(text)[: _MAX_TOKENS - 2], last] for text in texts]
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return lambda texts: [encoding.ids for encoding in tokenizer.encode_batch(texts)]


def load_encoder(
    base: str = DEFAULT_BASE, adapter: bytes | None = None, progress: Progress = no_progress
) -> Encoder:
    """The encoder, downloaded and exported on first use. An adapter names its own base."""
    base = adapter_info(adapter).base if adapter else base
    identity = sha256(f"{_EXPORT_VERSION} {base} ".encode() + (adapter or b"")).hexdigest()[:16]
    folder = built_once(cache_folder() / "encoders" / identity, lambda f: _export(f, base, adapter, progress))
    return _opened(folder, adapter is not None)


_opened = lru_cache(4)(Encoder)


def _export(folder: Path, base: str, adapter: bytes | None, progress: Progress) -> None:
    progress(f"Preparing the encoder {base}, once", 0, None)
    if adapter:
        (folder / "adapter.safetensors").write_bytes(adapter)
    # -P: a `retrieval` folder in the user's working folder must not be run instead of ours.
    command = [sys.executable, "-P", "-m", "retrieval.encoding.export", base, str(folder)]
    last_line = "it was stopped"
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1", "PYTHONUTF8": "1"},
    ) as child:
        for line in child.stdout or ():
            if line.startswith('["'):
                progress(*json.loads(line))
            elif line.strip():
                last_line = line.strip()
    if child.returncode:
        raise InputError(
            f"Could not prepare the encoder {base}: {last_line} "
            "Check the model's name, the connection to huggingface.co and the free disk space, and try again."
        )
