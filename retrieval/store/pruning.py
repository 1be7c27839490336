"""Clears away what can be rebuilt and has long gone unused, and what killed builders left.

Other versions may share these folders, so disuse alone decides. Only names of our own making are touched.
"""

import re
import time
from contextlib import suppress
from pathlib import Path

from retrieval.folders import PARTIAL, Unwritable, discard, discard_partials, locked

UNUSED_DAYS = 30
_SECONDS_A_DAY = 86_400
_HASH = "[0-9a-f]" * 16
_IN_HOME = ("chroma", f"snapshots/{_HASH}")
_IN_CACHE = (*_IN_HOME, "encoders", "tokens", "digests", "standards")
_OURS = re.compile(rf"((?:.+-)?[0-9a-f]{{16}})(?:\.lock|{re.escape(PARTIAL)}[0-9a-f]+)?")


def prune(home: Path, cache: Path) -> None:
    """Never waits and never fails: what is locked or cannot be removed is left for another time."""
    oldest_kept = time.time() - UNUSED_DAYS * _SECONDS_A_DAY
    for root, patterns in ((home, _IN_HOME), (cache, _IN_CACHE)):
        for parent in (found for pattern in patterns for found in root.glob(pattern)):
            with suppress(OSError):
                _prune_within(parent, oldest_kept)


def _prune_within(parent: Path, oldest_kept: float) -> None:
    names = [path.name for path in parent.iterdir()]
    for name in {ours[1] for ours in map(_OURS.fullmatch, names) if ours}:
        target = parent / name
        has_partials = any(other.startswith(name + PARTIAL) for other in names)
        with suppress(OSError, Unwritable):
            if has_partials or _last_use(target) < oldest_kept:
                _prune_folder(target, oldest_kept)
    if re.fullmatch(_HASH, parent.name) and names:
        parent.rmdir()  # a collection's snapshots, if none is left


def _prune_folder(target: Path, oldest_kept: float) -> None:
    with locked(target, wait=False):
        discard_partials(target)
        if _last_use(target) < oldest_kept:  # asked again, as it may have been built meanwhile
            discard(target)
            target.with_name(f"{target.name}.lock").unlink()


def _last_use(folder: Path) -> float:
    """When it was marked as used, or a file was read or written. 0.1.0 marks nothing."""
    if not folder.exists():  # a build has failed, and left its lock
        return 0
    files = [path.stat() for path in folder.rglob("*") if path.is_file()]
    return max([folder.stat().st_mtime, *(max(file.st_atime, file.st_mtime) for file in files)])
