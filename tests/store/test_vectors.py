import os
import subprocess
import sys
import threading
import zlib

import numpy as np
import pytest

from retrieval.standards.anchors import Anchor
from retrieval.store.chroma import AnchorStore, _collection_name
from tabular.errors import InputError

ANCHORS = [Anchor(f"관경 {n}", "alias", "Diameter", ("Conduit",), "city") for n in range(30)]


def vectors_of(anchors):
    return np.stack(
        [np.random.default_rng(zlib.crc32(a.text.encode())).random(16, np.float32) for a in anchors]
    )


def encoded_for(store, anchors, collection="하수 standard"):
    """The anchors that had to be encoded. The vectors must be exact either way."""
    encoded = []
    found = store.vectors(collection, anchors, lambda new: encoded.extend(new) or vectors_of(new))
    assert found.dtype == np.float32 and np.array_equal(found, vectors_of(anchors))
    return encoded


@pytest.mark.parametrize("remote", [False, True])
def test_only_missing_anchors_are_encoded(request, tmp_path, remote):
    store = AnchorStore(tmp_path, request.getfixturevalue("chroma_url") if remote else None)
    assert encoded_for(store, ANCHORS[:20]) == ANCHORS[:20]
    assert encoded_for(store, ANCHORS[::-1] + ANCHORS[:1]) == ANCHORS[:19:-1]
    assert encoded_for(store, ANCHORS[:2], "other") == ANCHORS[:2]
    assert encoded_for(store, ANCHORS[1:]) == []
    assert encoded_for(store, ANCHORS) == ANCHORS[:1]
    assert any(tmp_path.iterdir()) != remote


@pytest.mark.parametrize("least_deferred", [10, 1000])
def test_interrupted_encoding_resumes(tmp_path, monkeypatch, least_deferred):
    monkeypatch.setattr("retrieval.store.chroma._LEAST_DEFERRED", least_deferred)
    monkeypatch.setattr("retrieval.store.chroma._LEAST_PORTION", 10)

    def stop_at_the_last(anchors):
        if ANCHORS[-1] in anchors:
            raise KeyboardInterrupt
        return vectors_of(anchors)

    with pytest.raises(KeyboardInterrupt):
        AnchorStore(tmp_path).vectors("하수 standard", ANCHORS, stop_at_the_last)
    assert encoded_for(AnchorStore(tmp_path), ANCHORS) == ANCHORS[20:]


@pytest.fixture
def deferring(tmp_path, monkeypatch):
    """A store whose backlog has ANCHORS, in three portions."""
    monkeypatch.setattr("retrieval.store.chroma._LEAST_DEFERRED", 10)
    monkeypatch.setattr("retrieval.store.chroma._LEAST_PORTION", 10)
    store = AnchorStore(tmp_path)
    assert encoded_for(store, ANCHORS) == ANCHORS
    assert not list(tmp_path.rglob("chroma.sqlite3"))
    return store


def test_a_later_start_has_a_child_move_the_backlog_into_chroma(deferring, tmp_path):
    before = set(threading.enumerate())
    AnchorStore(tmp_path).keep("하수 standard")
    [waiting] = set(threading.enumerate()) - before
    waiting.join()
    assert not list(tmp_path.glob("backlog-*"))
    assert encoded_for(deferring, ANCHORS) == []


def test_chroma_gets_the_latest_anchors_of_a_backlog(deferring, tmp_path):
    added = Anchor("bore", "alias", "Diameter", ("Conduit",))
    assert encoded_for(deferring, [*ANCHORS[1:], added]) == [added]
    deferring.catch_up(_collection_name("하수 standard"))
    assert not list(tmp_path.glob("backlog-*"))
    assert encoded_for(deferring, [*ANCHORS, added]) == ANCHORS[:1]


@pytest.mark.parametrize("is_moved_first", [False, True])
def test_a_damaged_portion_of_a_backlog_is_encoded_again(deferring, tmp_path, is_moved_first):
    os.truncate(next(tmp_path.rglob("*.npz")), 500)
    if is_moved_first:
        deferring.catch_up(_collection_name("하수 standard"))
    assert len(encoded_for(deferring, ANCHORS)) == 10


def test_chroma_holds_the_provenance(tmp_path):
    encoded_for(AnchorStore(tmp_path), ANCHORS[:1])
    import chromadb

    with chromadb.PersistentClient(
        next(tmp_path.glob("*/")), chromadb.Settings(anonymized_telemetry=False)
    ) as client:
        [stored] = client.list_collections()[0].get()["metadatas"]
    assert stored == {**ANCHORS[0]._asdict(), "entities": '["Conduit"]'}


DAMAGE = {
    "database cut short": lambda folder: os.truncate(folder / "chroma.sqlite3", 5000),
    "database gone": lambda folder: (folder / "chroma.sqlite3").unlink(),
    "index overwritten": lambda folder: next(folder.rglob("header.bin")).write_bytes(b"\xff" * 100),
    "killed while open": lambda folder: (folder / "seal.json").unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_folder_is_rebuilt(tmp_path, damage):
    store = AnchorStore(tmp_path)
    encoded_for(store, ANCHORS)
    DAMAGE[damage](next(tmp_path.glob("*/")))
    assert encoded_for(store, ANCHORS) == ANCHORS
    assert encoded_for(store, ANCHORS) == []


def test_the_working_folders_env_file_is_not_read(tmp_path):
    (tmp_path / ".env").write_bytes("# 설정\nCHROMA_API_IMPL=nonsense\n".encode("cp949"))
    script = (
        "import numpy, pathlib, retrieval.standards.anchors as a, retrieval.store.chroma as v\n"
        "anchor = a.Anchor('x', 'name', 'x', ('e',))\n"
        "print(v.AnchorStore(pathlib.Path('c')).vectors('c', [anchor], lambda _: numpy.ones((1, 2), 'f')))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[[1. 1.]]\n", "")


def test_a_server_that_is_down_is_named_without_its_token(tmp_path, free_port):
    with pytest.raises(InputError, match=r"Cannot use Chroma at http://127\.0\.0\.1") as caught:
        encoded_for(AnchorStore(tmp_path, f"http://:s3cret@127.0.0.1:{free_port()}"), ANCHORS)
    assert "s3cret" not in str(caught.value)
