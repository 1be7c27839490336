"""Prepares an encoder for ONNX Runtime: a shipped base with numpy alone, any other through torch."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from retrieval.encoding import bases
from retrieval.encoding.bert import apply_adapter, read_bert, token_blocks
from retrieval.encoding.graph import bert_model
from retrieval.encoding.prepared import PIECES_FILE, VECTORS_FILE, Prepared
from retrieval.encoding.quantize import save_network
from retrieval.encoding.tuning import Tuning
from retrieval.folders import built_once
from retrieval.progress import Progress
from tabular.errors import InputError
from tabular.extras import require_extra


def export(base: bases.Base, adapter: bytes | None, target: Prepared, progress: Progress) -> None:
    """Downloads `base` if need be, and fills those of `target`'s folders that are missing."""
    if not base.is_shipped:
        require_extra("train", f"The encoder {base.name}")
    source = (bases.download_weights if base.is_shipped else bases.download_model)(base, progress)
    progress(f"Preparing the encoder {base.name}, once", 0, None)
    (_export_shipped if base.is_shipped else _export_with_torch)(base, source, adapter, target)


def _export_shipped(base: bases.Base, source: Path, adapter: bytes | None, target: Prepared) -> None:
    tuning = base.tuning()

    def write_network(folder: Path) -> None:
        bert = read_bert(source, bases.SHIPPED_BASES[base.name].pooling, tuning)
        if adapter:
            bert = apply_adapter(bert, adapter)
        save_network(bert_model(bert), folder)

    try:
        built_once(target.tokens, lambda folder: _write_tokens(source, tuning, folder))
        built_once(target.network, write_network)
    except (ValueError, LookupError, RuntimeError) as error:
        raise InputError(
            f"The download of {base.published.name} is damaged ({bases.one_line(error)}). "
            f"Delete {source.parents[1]}, and try again."
        ) from error


def _write_tokens(source: Path, tuning: Tuning | None, folder: Path) -> None:
    pieces = (source / bases.PIECES_FILE).read_bytes()
    (folder / PIECES_FILE).write_bytes(pieces)
    piece_count = len(SentencePieceProcessor(model_proto=pieces))
    with (folder / VECTORS_FILE).open("wb") as file:
        for block in token_blocks(source, piece_count, tuning):
            if not file.tell():
                header = {"descr": "<f2", "fortran_order": False, "shape": (piece_count, block.shape[1])}
                np.lib.format.write_array_header_1_0(file, header)
            file.write(block.astype("<f2").data)


def _export_with_torch(base: bases.Base, source: Path, adapter: bytes | None, target: Prepared) -> None:
    """In a child process, so that a server never holds torch in its memory."""
    # -P: a `retrieval` folder in the user's working folder must not be run instead of ours.
    command = [sys.executable, "-P", "-m", "retrieval.encoding.torch_export", *map(str, (source, *target))]
    environment = os.environ | {"PYTHONUTF8": "1"}
    child = subprocess.run(command, input=adapter or b"", capture_output=True, env=environment)
    if child.returncode:
        complaints = child.stderr.decode(errors="replace").strip().splitlines()
        raise bases.not_prepared(base.name, complaints[-1] if complaints else "it was stopped.")
