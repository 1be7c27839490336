"""The hidden folders in which outputs are drafted. Each is named after its process, which may be killed."""

import os
import re
import shutil
import socket
import time
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

_PREFIX = ".anchormatch-"
_NAME = re.compile(rf"{re.escape(_PREFIX)}(?:(?P<machine>[0-9a-f]{{8}})-(?P<pid>\d{{1,9}})-)?\w{{8}}")
_ABANDONED_AFTER = 86_400  # seconds without a write, where the process cannot be looked up
_PID_NAMESPACE = Path("/proc/self/ns/pid")
_FOLDERS_REMEMBERED = 256


def draft_folder(parent: Path) -> TemporaryDirectory[str]:
    """A new hidden folder in `parent`. Those that killed runs left there are removed first."""
    _remove_abandoned(parent)
    return TemporaryDirectory(prefix=f"{_PREFIX}{_machine()}-{os.getpid()}-", dir=parent)


def _machine() -> str:
    """The same for processes that see each other's ids. Containers may share a host name, but not those."""
    namespace = _PID_NAMESPACE.stat().st_ino if _PID_NAMESPACE.exists() else 0
    return f"{zlib.crc32(f'{socket.gethostname()} {namespace}'.encode()):08x}"


@lru_cache(_FOLDERS_REMEMBERED)  # once, or a thousand outputs would list their folder a thousand times
def _remove_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if _is_abandoned(folder):
                shutil.rmtree(folder)


def _is_abandoned(folder: Path) -> bool:
    import psutil

    named = _NAME.fullmatch(folder.name)
    if not named:
        return False
    if named["machine"] == _machine():
        return not psutil.pid_exists(int(named["pid"]))
    last_write = max(path.stat().st_mtime for path in (folder, *folder.rglob("*")))
    return time.time() - last_write > _ABANDONED_AFTER
