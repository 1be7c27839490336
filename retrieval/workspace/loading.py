"""Builds a workspace's indexes, with their vectors from Chroma."""

import base64
import json
import logging
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np

from retrieval.arrays import Floats
from retrieval.encoding.bases import DEFAULT_BASE
from retrieval.encoding.encoder import Encoder, load_encoder
from retrieval.folders import BUILTIN, Unwritable, cache_folder
from retrieval.progress import Progress
from retrieval.ranking.index import Index
from retrieval.standards.anchors import Anchor, anchors_of
from retrieval.standards.model import Standard
from retrieval.store.records import AdaptedEncoder, Entry
from retrieval.store.snapshot import normaliser_version, snapshot
from retrieval.text.names import Name
from retrieval.workspace.workspace import Workspace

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


def stored_index(
    workspace: Workspace,
    standard: Standard,
    encoder: Encoder,
    added: Mapping[Anchor, str],
    progress: Progress,
) -> Index:
    """The index of a standard's own anchors and the `added` ones, which are given with their authors."""
    own = anchors_of(standard)
    users = set(added).difference(own)
    shipped = workspace.is_builtin(standard)
    collection = f"{standard.name} {encoder.identity} {normaliser_version()}"  # all that changes the vectors

    def source(rows: list[Anchor], name_of: Callable[[Anchor], Name]) -> tuple[list[Name], Floats]:
        def from_chroma(wanted: list[Anchor], part: str, is_shipped: bool) -> tuple[list[Name], Floats]:
            names = list(map(name_of, wanted))
            # The standard's words steer the normaliser, so what was encoded is part of a row's identity.
            stored = [
                row._replace(source=f"{row.source}|{name.text}")
                for row, name in zip(wanted, names, strict=True)
            ]
            texts = {row: name.text for row, name in zip(stored, names, strict=True)}
            authors = {row: added[plain] for row, plain in zip(stored, wanted, strict=True) if plain in users}
            store = workspace.anchor_store(is_shipped)

            def encode_rows(missing: list[Anchor]) -> Floats:
                return encode([texts[row] for row in missing])

            try:
                return names, store.vectors(f"{collection} {part}", stored, encode_rows, authors)
            except Unwritable as error:  # the store only saves time, and an answer is still worth giving
                logging.getLogger(__name__).warning("The anchors' vectors were not kept. %s", error)
                return names, encode_rows(stored)

        fixed, grown = ([row for row in rows if (row in users) == is_users] for is_users in (False, True))
        folder = (cache_folder() if shipped else workspace.home) / "snapshots"
        names, vectors = snapshot(
            folder, collection, standard.digest, lambda: from_chroma(fixed, "own", shipped)
        )
        workspace.anchor_store(shipped).keep(f"{collection} own")
        if not grown:
            return names, vectors
        workspace.anchor_store(shipped=False).keep(f"{collection} added")
        taught = json.dumps([standard.digest, [(row, added[row]) for row in grown]])
        more_names, more_vectors = snapshot(
            workspace.home / "snapshots",
            f"{collection} added",
            sha256(taught.encode()).hexdigest()[:16],
            lambda: from_chroma(grown, "added", False),
        )
        place = {row: at for at, row in enumerate([*fixed, *grown])}
        order, names = [place[row] for row in rows], [*names, *more_names]
        return [names[at] for at in order], np.concatenate([vectors, more_vectors])[order]

    def encode(texts: list[str]) -> Floats:
        blocks = []
        for start in range(0, len(texts), _ENCODED_AT_ONCE):
            progress(f"Encoding the anchors of {standard.name}, once", start, len(texts))
            blocks.append(encoder.encode(texts[start : start + _ENCODED_AT_ONCE]))
        return np.concatenate(blocks)

    return Index(standard, encoder, [*own, *added], source)
