"""Vectors that wait to be put into embedded Chroma, so that an answer need not wait for that.

The folder belongs to one collection, whose lock guards it. A kill leaves at worst a file that cannot be
read, and that is as good as none.
"""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from retrieval.arrays import Floats

Provenance = dict[str, dict[str, str]]  # by each anchor's id


class Backlog:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._order = folder / "anchors.json"

    def exists(self) -> bool:
        return self._folder.is_dir()

    def add(self, ids: list[str], vectors: Floats) -> None:
        self._folder.mkdir(exist_ok=True)
        np.savez(self._folder / f"{ids[0]}.npz", ids=ids, vectors=vectors)  # a zip, for its checksums

    def vectors(self) -> dict[str, Floats]:
        found: dict[str, Floats] = {}
        for file in self._folder.glob("*.npz"):
            with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), file.open("rb") as portion:
                arrays = np.load(portion)
                found.update(zip(arrays["ids"].tolist(), arrays["vectors"], strict=True))
        return found

    def order(self, anchors: Provenance) -> None:
        """Says what the collection is to hold, once all their vectors have been added."""
        draft = self._order.with_suffix(".draft")
        draft.write_text(json.dumps(anchors), "ascii")
        draft.replace(self._order)

    def is_ordered(self) -> bool:
        return self._order.exists()

    def ordered(self) -> Provenance:
        with suppress(OSError, ValueError):
            return dict(json.loads(self._order.read_bytes()))
        return {}

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
