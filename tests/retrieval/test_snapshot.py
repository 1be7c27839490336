import numpy as np
import pytest

from retrieval.store.snapshot import snapshot
from retrieval.text.names import Name

NAMES, VECTORS = [Name("관 경", "관경", ("diameter",), None)], np.array([[0.5, -0.25]], np.float32)


@pytest.mark.parametrize("file", ["names.json", "vectors.npz"])
def test_a_snapshot_is_read_once_and_survives_damage(tmp_path, file):
    reads = []

    def load(version="1"):
        names, vectors = snapshot(tmp_path, "c", version, lambda: reads.append(1) or (NAMES, VECTORS))
        assert names == NAMES and np.array_equal(vectors, VECTORS)

    load(), load()
    assert len(reads) == 1
    next(tmp_path.rglob(file)).write_bytes(b"PK\3\4 broken")
    load()
    assert len(reads) == 2
    load(), load("2")
    assert len(list(tmp_path.rglob(file))) == 1
