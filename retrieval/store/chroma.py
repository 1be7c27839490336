"""Anchors with their vectors and provenance, in Chroma. All of it can be rebuilt from standards and the log.

Embedded Chroma loses data under two writers and can be broken by a kill, and its native code may crash on
a broken folder. So each collection has a folder of its own that is locked, opened, used and closed, and
then sealed with checksums. A folder that does not match its seal is never opened, but built again.
"""

import json
import re
import shutil
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np
from numpy.typing import NDArray

from retrieval.folders import checksum, locked, mark_used, unwritable
from retrieval.standards.anchors import Anchor
from tabular.errors import InputError

Vectors = NDArray[np.float32]

VERSION = 1  # part of every collection's name, so that versions leave each other's alone
TIMEOUT_SECONDS = 60
_HEARTBEAT_SECONDS = 10
_IDS_A_REQUEST = 5000
_PORTIONS, _LEAST_PORTION = 10, 1000  # few, as each opening checks the whole folder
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
        """A row for each anchor. The collection then holds just these: missing ones are encoded and added."""
        name = _collection_name(collection)
        author_of = (authors or {}).get
        ids = [_anchor_id(anchor, author_of(anchor)) for anchor in anchors]
        wanted = dict(zip(ids, anchors, strict=True))
        found: dict[str, Vectors] = {}
        lock: AbstractContextManager[None] = nullcontext() if self._url else locked(self.folder / name)
        with lock:
            with self._opened(name) as stored:
                present = stored.get(include=[])["ids"]
                for page in _pages([key for key in present if key not in wanted]):
                    stored.delete(page)
                for page in _pages([key for key in present if key in wanted]):
                    got = stored.get(page, include=["embeddings"])
                    found.update(zip(got["ids"], np.asarray(got["embeddings"], np.float32), strict=True))
            # Encoding takes longest. A kill meanwhile finds the folder sealed, with the earlier portions.
            missing = [key for key in wanted if key not in found]
            for portion in _pages(missing, max(_LEAST_PORTION, len(missing) // _PORTIONS)):
                found.update(zip(portion, encode([wanted[key] for key in portion]), strict=True))
                with self._opened(name) as stored:
                    for page in _pages(portion):
                        metadata = [_provenance(wanted[key], author_of(wanted[key])) for key in page]
                        stored.upsert(page, np.stack([found[key] for key in page]), metadata)
        return np.stack([found[key] for key in ids]) if ids else np.empty((0, 0), np.float32)

    def keep(self, collection: str) -> None:
        """Says that a collection is in use, though a snapshot saved opening it."""
        mark_used(self.folder / _collection_name(collection))

    @contextmanager
    def _opened(self, name: str) -> Iterator[Any]:
        with _remote(self._url) if self._url else _embedded(self.folder / name) as client:
            yield client.get_or_create_collection(name, configuration=_INDEX, embedding_function=None)
