"""A standard's own names and vectors as two plain files, which load a second sooner than Chroma opens."""

import json
import shutil
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from retrieval.arrays import Floats
from retrieval.folders import Unwritable, built_once
from retrieval.text.names import Name

_ROOT = Path(__file__).parents[2]
_SOURCES = (
    "retrieval/standards/anchors.py",
    "retrieval/ranking/index.py",
    "retrieval/text/*.py",
    "retrieval/text/words/*",
    "tabular/units.*",
    "tabular/heading*",
)


@cache
def normaliser_version() -> str:
    """Follows the code and data that decide a snapshot's rows, so that no upgrade meets a stale one."""
    files = [file for pattern in _SOURCES for file in sorted(_ROOT.glob(pattern))]
    return sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:8]


def snapshot(
    parent: Path, collection: str, version: str, read: Callable[[], tuple[list[Name], Floats]]
) -> tuple[list[Name], Floats]:
    """What `read` gives, kept for the collection's latest version if there is room. Damage is mended."""
    read = cache(read)
    folder = parent / sha256(collection.encode()).hexdigest()[:16] / version

    def save(target: Path) -> None:
        names, vectors = read()
        (target / "names.json").write_text(
            json.dumps([(name.text, name.key, name.words) for name in names]), "ascii"
        )
        np.savez(target / "vectors.npz", vectors=vectors.astype(np.float16))  # exact, on the encoder's grid
        for outdated in folder.parent.glob("?" * len(version)):
            shutil.rmtree(outdated, ignore_errors=True)

    try:
        names = json.loads((built_once(folder, save) / "names.json").read_bytes())
        with np.load(folder / "vectors.npz") as stored:  # a zip, for its checksum
            vectors = stored["vectors"].astype(np.float32)
        return [Name(text, key, tuple(words), None) for text, key, words in names], vectors
    except Unwritable:
        return read()
    except (OSError, ValueError, TypeError, KeyError, EOFError, BadZipFile):
        shutil.rmtree(folder, ignore_errors=True)
        return read()
