"""Builds a workspace's indexes, with their vectors from Chroma."""

import base64
import json
import shutil
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np

from retrieval.anchors import Anchor, anchors_of
from retrieval.encoder import DEFAULT_BASE, Encoder, Floats, load_encoder
from retrieval.folders import BUILTIN, built_once, cache_folder
from retrieval.index import Index
from retrieval.question import Progress
from retrieval.records import AdaptedEncoder, Entry, Paraphrase
from retrieval.standard import Standard
from retrieval.workspace import Workspace

ADAPTER_FILE = "adapter.safetensors"
_ENCODED_AT_ONCE = 1000


def base_of(workspace: Workspace, standard: Standard) -> str:
    """The standard's base model: a name on the hub, or a folder under the roots."""
    named = standard.encoder or DEFAULT_BASE
    is_folder = named.startswith(".") or Path(named).is_absolute() or Path(named).exists()
    return str(workspace.roots.readable(named)) if standard.encoder and is_folder else named


def encoder_of(
    workspace: Workspace, standard: Standard, entries: Sequence[Entry], progress: Progress
) -> Encoder:
    """The latest adapted encoder, else the shipped one, else the base model."""
    adapted = [entry.record for entry in entries if isinstance(entry.record, AdaptedEncoder)]
    shipped = BUILTIN / standard.name / ADAPTER_FILE
    if adapted:
        return load_encoder(adapter=base64.b64decode(adapted[-1].adapter), progress=progress)
    if workspace.is_builtin(standard) and shipped.exists():
        return load_encoder(adapter=shipped.read_bytes(), progress=progress)
    return load_encoder(base_of(workspace, standard), progress=progress)


def added_anchors(standard: Standard, entries: Sequence[Entry]) -> list[Anchor]:
    kept = [e.record for e in entries if isinstance(e.record, Paraphrase) and not e.record.reason]
    return [
        Anchor(one.text, "paraphrase", one.attribute, (one.entity,))
        for one in kept
        if one.entity in standard.by_name and one.attribute in standard.by_name[one.entity].by_path
    ]


def stored_index(
    workspace: Workspace, standard: Standard, encoder: Encoder, added: list[Anchor], progress: Progress
) -> Index:
    own = anchors_of(standard)
    users = set(added).difference(own)
    shipped = workspace.is_builtin(standard)
    collection = f"{standard.name} {encoder.identity}"

    def vectors(rows: list[Anchor], texts: list[str]) -> Floats:
        text_of = dict(zip(rows, texts, strict=True))

        def encode(missing: list[Anchor]) -> Floats:
            blocks = []
            for start in range(0, len(missing), _ENCODED_AT_ONCE):
                progress(f"Encoding the anchors of {standard.name}, once", start, len(missing))
                blocks.append(
                    encoder.encode([text_of[row] for row in missing[start : start + _ENCODED_AT_ONCE]])
                )
            return np.concatenate(blocks)

        def from_chroma(name: str, is_shipped: bool, wanted: list[Anchor]) -> Floats:
            # What was encoded is part of an anchor's identity: another normaliser gives another vector.
            read = {row._replace(source=f"{row.source}|{text_of[row]}"): row for row in wanted}
            store = workspace.anchor_store(is_shipped)
            return store.vectors(name, list(read), lambda missing: encode([read[row] for row in missing]))

        is_users = np.array([row in users for row in rows])
        fixed = [row for row in rows if row not in users]
        folder = (cache_folder() if shipped else workspace.home) / "snapshots" / _digest(collection)
        found = _snapshot(
            folder, _digest([text_of[row] for row in fixed]), lambda: from_chroma(collection, shipped, fixed)
        )
        if not users:
            return found
        merged = np.empty((len(rows), found.shape[1]), np.float32)
        merged[~is_users] = found
        merged[is_users] = from_chroma(
            f"{collection} paraphrases", False, [row for row in rows if row in users]
        )
        return merged

    return Index(standard, encoder, [*own, *added], vectors)


def _digest(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def _snapshot(folder: Path, version: str, read: Callable[[], Floats]) -> Floats:
    """A standard's own vectors as one array, which loads a second sooner than Chroma opens."""

    def save(target: Path) -> None:
        np.save(target / "vectors.npy", read().astype(np.float16))  # exact, on the encoder's grid
        for outdated in folder.glob("?" * len(version)):
            shutil.rmtree(outdated, ignore_errors=True)

    try:
        vectors: Floats = np.load(built_once(folder / version, save) / "vectors.npy").astype(np.float32)
    except (OSError, ValueError, EOFError):
        shutil.rmtree(folder / version, ignore_errors=True)
        return read()
    return vectors
