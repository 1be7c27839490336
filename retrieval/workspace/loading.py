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
from retrieval.store.chroma import AnchorStore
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
    collection = f"{standard.name} {encoder.identity} {normaliser_version()}"  # all that changes the vectors
    authors = {anchor: added[anchor] for anchor in users}

    def report(done: int, total: int) -> None:
        progress(f"Encoding the anchors of {standard.name}, once", done, total)

    def source(rows: list[Anchor], name_of: Callable[[Anchor], Name]) -> tuple[list[Name], Floats]:
        def load(wanted: list[Anchor], part: str, version: str, shipped: bool) -> tuple[list[Name], Floats]:
            store, full_name = workspace.anchor_store(shipped), f"{collection} {part}"

            def from_chroma() -> tuple[list[Name], Floats]:
                names = list(map(name_of, wanted))
                texts = {row: name.text for row, name in zip(wanted, names, strict=True)}
                return names, _stored_vectors(store, full_name, texts, authors, encoder, report)

            folder = (cache_folder() if shipped else workspace.home) / "snapshots"
            loaded = snapshot(folder, collection if part == "own" else full_name, version, from_chroma)
            store.keep(full_name)
            return loaded

        fixed, grown = ([row for row in rows if (row in users) == is_users] for is_users in (False, True))
        names, vectors = load(fixed, "own", standard.digest, workspace.is_builtin(standard))
        if not grown:
            return names, vectors
        taught = json.dumps([standard.digest, [(row, added[row]) for row in grown]])
        more_names, more_vectors = load(grown, "added", sha256(taught.encode()).hexdigest()[:16], False)
        place = {row: at for at, row in enumerate([*fixed, *grown])}
        order, names = [place[row] for row in rows], [*names, *more_names]
        return [names[at] for at in order], np.concatenate([vectors, more_vectors])[order]

    return Index(standard, encoder, [*own, *added], source)


def _stored_vectors(
    store: AnchorStore,
    collection: str,
    texts: Mapping[Anchor, str],
    authors: Mapping[Anchor, str],
    encoder: Encoder,
    report: Callable[[int, int], None],
) -> Floats:
    """A row for each anchor's normalised text. Those that the collection lacks are encoded and added."""
    # The standard's words steer the normaliser, so what was encoded is part of a row's identity.
    rows = {anchor._replace(source=f"{anchor.source}|{text}"): anchor for anchor, text in texts.items()}
    encoded: set[Anchor] = set()

    def encode(missing: list[Anchor]) -> Floats:
        blocks = []
        for start in range(0, len(missing), _ENCODED_AT_ONCE):
            report(len(encoded), len(rows))
            block = missing[start : start + _ENCODED_AT_ONCE]
            blocks.append(encoder.encode([texts[rows[row]] for row in block]))
            encoded.update(block)
        return np.concatenate(blocks)

    try:
        by_row = {row: authors[anchor] for row, anchor in rows.items() if anchor in authors}
        return store.vectors(collection, list(rows), encode, by_row)
    except Unwritable as error:  # the store only saves time, and an answer is still worth giving
        logging.getLogger(__name__).warning("The anchors' vectors were not kept. %s", error)
        return encode(list(rows))
