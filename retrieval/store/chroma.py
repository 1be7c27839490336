"""Anchors with their vectors and provenance, in Chroma. All of it can be rebuilt from standards and the log.

Embedded Chroma loses data under two writers and can be broken by a kill, and its native code may crash on
a broken folder. So each collection has a folder of its own that is locked, opened, used and closed, and
then sealed with checksums. A folder that does not match its seal is never opened, but built again.

Filling a large new collection takes seconds, so its vectors go to a backlog, which a child process moves in.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np
from numpy.typing import NDArray

from retrieval.folders import checksum, locked, mark_used, unwritable
from retrieval.standards.anchors import Anchor
from retrieval.store.backlog import Backlog, Provenance
from tabular.errors import InputError

Vectors = NDArray[np.float32]
_Encode = Callable[[list[str]], Vectors]  # of anchors, by their ids

VERSION = 1  # part of every collection's name, so that versions leave each other's alone
TIMEOUT_SECONDS = 60
_HEARTBEAT_SECONDS = 10
_IDS_A_REQUEST = 5000
_PORTIONS, _LEAST_PORTION = 10, 1000  # few, as each opening checks the whole folder
_LEAST_DEFERRED = 1000  # anchors; fewer are not worth a process
_NO_ENV_FILE: dict[str, Any] = {"_env_file": None}
_SEAL = "seal.json"
# Ranking scores every vector exactly, so the search graph is as cheap as can be. Under l2, Chroma stores
# vectors as given.
_INDEX = {"hnsw": {"space": "l2", "ef_construction": 8, "max_neighbors": 4, "sync_threshold": 20_000}}
_importing = threading.Lock()


def _chroma() -> tuple[Any, Any]:
    """The module and fresh settings, neither of which has read the working folder's `.env`."""
    with _importing, _env_file_ignored():
        import chromadb

    settings: dict[str, Any] = {"anonymized_telemetry": False, "chroma_otel_granularity": None}
    return chromadb, chromadb.config.Settings(**settings | _NO_ENV_FILE)


@contextmanager
def _env_file_ignored() -> Iterator[None]:
    """Settings classes that are defined meanwhile read no `.env`.

    Chroma makes its settings while it is imported, and has no switch for the file. One that is meant for
    another program could redirect it, and one that is not UTF-8 fails the import.
    """
    import pydantic_settings

    class WithoutEnvFile(pydantic_settings.BaseSettings):
        def __init__(self, **values: Any) -> None:
            super().__init__(**_NO_ENV_FILE | values)

    original = pydantic_settings.BaseSettings
    vars(pydantic_settings)["BaseSettings"] = WithoutEnvFile
    try:
        yield
    finally:
        vars(pydantic_settings)["BaseSettings"] = original


def _collection_name(collection: str) -> str:
    legible = re.sub(r"[^a-z0-9]+", "-", collection.lower())[:24].strip("-")
    return f"anchors{VERSION}-{legible}-{sha256(collection.encode()).hexdigest()[:16]}"


def _anchor_id(anchor: Anchor, author: str | None) -> str:
    return sha256(json.dumps([*anchor, author] if author else anchor).encode()).hexdigest()[:24]


def _provenance(anchor: Anchor, author: str | None) -> dict[str, str]:
    provenance = {**anchor._asdict(), "entities": json.dumps(anchor.entities, ensure_ascii=False)}
    return provenance | {"author": author} if author else provenance


def _checksums(folder: Path) -> bytes:
    """What the folder's seal must hold: a checksum of each other file."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.name != _SEAL)
    sums = {path.relative_to(folder).as_posix(): checksum(path) for path in files}
    return json.dumps(sums).encode()


@contextmanager
def _embedded(folder: Path) -> Iterator[Any]:
    """A client on a folder, which is emptied first if its seal is broken, and sealed afterwards."""
    chromadb, settings = _chroma()
    seal = folder / _SEAL
    if folder.is_file():
        folder.unlink()
    elif folder.exists() and not (seal.is_file() and seal.read_bytes() == _checksums(folder)):
        shutil.rmtree(folder)
    seal.unlink(missing_ok=True)
    settings.chroma_api_impl = "chromadb.api.rust.RustBindingsAPI"
    try:
        with chromadb.PersistentClient(folder, settings) as client:
            yield client
    except chromadb.errors.ChromaError as error:
        raise unwritable(folder, error) from error
    finally:
        # Chroma remembers a start that failed, and would hand it out again for as long as the process lives.
        chromadb.api.client.Client._identifier_to_system.pop(str(folder), None)
    seal.write_bytes(_checksums(folder))


@contextmanager
def _remote(url: str) -> Iterator[Any]:
    """A client of the server at `url`. Errors name the server, but not its token."""
    import httpx

    chromadb, settings = _chroma()
    try:
        parts = urlsplit(url)
        secure = {"http": False, "https": True}[parts.scheme]
        address = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl().rstrip("/")
        port = parts.port or (443 if secure else 80)
    except (KeyError, ValueError):
        raise InputError("The Chroma URL must read http://host:port or https://:token@host:port.") from None
    headers = {"Authorization": f"Bearer {parts.password}"} if parts.password else None
    try:
        # Chroma's client has no timeout, and would wait for ever on a server that hangs.
        httpx.get(
            f"{address}/api/v2/heartbeat", headers=headers, timeout=_HEARTBEAT_SECONDS
        ).raise_for_status()
        with chromadb.HttpClient(address, port, secure, headers, settings) as client:
            client._server._session.timeout = TIMEOUT_SECONDS
            yield client
    except (httpx.HTTPError, chromadb.errors.ChromaError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"Cannot use Chroma at {address}: {cause}. Check its URL and its server.") from None


def _pages(items: list[str], size: int = _IDS_A_REQUEST) -> Iterator[list[str]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _portions(anchors: Provenance, found: Mapping[str, Vectors]) -> Iterator[list[str]]:
    """The ids that have no vector yet."""
    missing = [key for key in anchors if key not in found]
    return _pages(missing, max(_LEAST_PORTION, len(missing) // _PORTIONS))


class AnchorStore:
    def __init__(self, folder: Path, url: str | None = None) -> None:
        self.folder = folder
        self._url = url

    def vectors(
        self,
        collection: str,
        anchors: Sequence[Anchor],
        encode: Callable[[list[Anchor]], Vectors],
        authors: Mapping[Anchor, str] | None = None,
    ) -> Vectors:
        """A row for each anchor. The collection then holds just these: missing ones are encoded and added.

        A large new one only does once `keep` has seen to it.
        """
        name = _collection_name(collection)
        author_of = (authors or {}).get
        ids = [_anchor_id(anchor, author_of(anchor)) for anchor in anchors]
        wanted = dict(zip(ids, anchors, strict=True))
        provenance = {key: _provenance(anchor, author_of(anchor)) for key, anchor in wanted.items()}
        lock: AbstractContextManager[None] = nullcontext() if self._url else locked(self.folder / name)
        with lock:
            store = self._defer if self._can_wait(name, len(wanted)) else self._store
            found = store(name, provenance, lambda keys: encode([wanted[key] for key in keys]))
        return np.stack([found[key] for key in ids]) if ids else np.empty((0, 0), np.float32)

    def keep(self, collection: str) -> None:
        """Says that a collection is in use, though a snapshot saved opening it, and sees to its backlog."""
        name = _collection_name(collection)
        mark_used(self.folder / name)
        if not self._url and os.access(self.folder, os.W_OK) and self._backlog(name).is_ordered():
            # Not a daemon: a command that has answered waits for it before it exits.
            threading.Thread(target=_catch_up_apart, args=(self.folder, name), daemon=False).start()

    def catch_up(self, name: str) -> None:
        """Moves a backlog into its collection. TimeoutError says that another process is seeing to it."""
        _chroma()  # imported first, since callers may wait for the lock
        backlog = self._backlog(name)
        with locked(self.folder / name, wait=False):
            if anchors := backlog.ordered():
                vectors = backlog.vectors()
                # Any that were damaged are encoded when the collection is next needed.
                sound = {key: anchor for key, anchor in anchors.items() if key in vectors}
                self._store(name, sound, lambda keys: np.stack([vectors[key] for key in keys]))
                backlog.clear()

    def _can_wait(self, name: str, anchor_count: int) -> bool:
        """While there is a backlog, it has the vectors, and the collection may be half filled."""
        is_new = not (self.folder / name).exists()
        return not self._url and (
            self._backlog(name).exists() or (is_new and anchor_count >= _LEAST_DEFERRED)
        )

    def _store(self, name: str, anchors: Provenance, encode: _Encode) -> dict[str, Vectors]:
        found: dict[str, Vectors] = {}
        with self._opened(name) as stored:
            present = stored.get(include=[])["ids"]
            for page in _pages([key for key in present if key not in anchors]):
                stored.delete(page)
            for page in _pages([key for key in present if key in anchors]):
                got = stored.get(page, include=["embeddings"])
                found.update(zip(got["ids"], np.asarray(got["embeddings"], np.float32), strict=True))
        # Encoding takes longest. A kill meanwhile finds the folder sealed, with the earlier portions.
        for portion in _portions(anchors, found):
            found.update(zip(portion, encode(portion), strict=True))
            with self._opened(name) as stored:
                for page in _pages(portion):
                    stored.upsert(page, np.stack([found[key] for key in page]), [anchors[k] for k in page])
        return found

    def _defer(self, name: str, anchors: Provenance, encode: _Encode) -> dict[str, Vectors]:
        backlog = self._backlog(name)
        found = backlog.vectors()
        for portion in _portions(anchors, found):
            vectors = encode(portion)
            backlog.add(portion, vectors)
            found.update(zip(portion, vectors, strict=True))
        backlog.order(anchors)
        return found

    def _backlog(self, name: str) -> Backlog:
        return Backlog(self.folder / f"backlog-{name}")

    @contextmanager
    def _opened(self, name: str) -> Iterator[Any]:
        with _remote(self._url) if self._url else _embedded(self.folder / name) as client:
            yield client.get_or_create_collection(name, configuration=_INDEX, embedding_function=None)


def _catch_up_apart(folder: Path, name: str) -> None:
    """In a child process, where it takes neither the GIL nor memory from a server. A failure can wait."""
    # -P: a `retrieval` folder in the user's working folder must not be run instead of ours.
    command = [sys.executable, "-P", "-m", __name__, str(folder), name]
    silent = subprocess.DEVNULL
    with suppress(OSError):
        subprocess.run(command, stdin=silent, stdout=silent, stderr=silent, check=False)


if __name__ == "__main__":
    AnchorStore(Path(sys.argv[1])).catch_up(sys.argv[2])
