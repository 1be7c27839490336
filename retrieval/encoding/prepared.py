"""An encoder as the cache holds it: a network of its own, and the tokens that it shares with its base."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from retrieval.encoding.bases import Base
from retrieval.folders import cache_folder

_VERSION = 2  # raise it when the same weights would give other files or vectors
INPUT, OUTPUT = "tokens", "vectors"
MODEL_FILE = "model.onnx"
PROBE_FILE, PROBE_WIDTH = "probe.onnx", 64  # one 8-bit product, which shows whether a processor's are exact
VECTORS_FILE = "tokens.npy"
PIECES_FILE, TOKENIZER_FILE = "pieces.model", "tokenizer.json"  # one or the other


class Prepared(NamedTuple):
    network: Path  # the folder of MODEL_FILE and PROBE_FILE. Its name is the encoder's identity
    tokens: Path  # the folder of VECTORS_FILE and the tokenizer

    @classmethod
    def of(cls, base: Base, adapter: bytes | None) -> "Prepared":
        weights = f"{_VERSION} {base.revision} ".encode()
        return cls(
            cache_folder() / "encoders" / sha256(weights + (adapter or b"")).hexdigest()[:16],
            cache_folder() / "tokens" / sha256(weights).hexdigest()[:16],
        )
