"""Where things are kept: the user's state in the home, whatever can be rebuilt in the cache."""

import glob
import json
import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from tabular.errors import InputError

BUILTIN = Path(__file__).with_name("standards") / "builtin"
PARTIAL = ".partial-"  # in the name of a folder that is being built or thrown away
_SEAL = ".seal.json"
_BLOCK_BYTES = 1 << 20


class Unwritable(InputError):
    """The disk is full, or the folder is read-only."""


def _folder(variable: str, default: Callable[..., Path]) -> Path:
    named = os.environ.get(variable)
    return Path(named).expanduser().absolute() if named else default("anchormatch", appauthor=False)


def home_folder() -> Path:
    return _folder("ANCHORMATCH_HOME", user_data_path)


def cache_folder() -> Path:
    return _folder("ANCHORMATCH_CACHE", user_cache_path)


def unwritable(place: Path, cause: object) -> Unwritable:
    return Unwritable(
        f"Cannot write {place}: {cause}. Free some space or put the permissions right; "
        "ANCHORMATCH_HOME and ANCHORMATCH_CACHE choose other folders."
    )


@contextmanager
def locked(target: Path, wait: bool = True) -> Iterator[None]:
    """One thread of one process at a time. The system frees the lock of a killed process.

    Without `wait`, a lock that is taken raises TimeoutError.
    """
    from filelock import FileLock

    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f"{target.name}.lock"), blocking=wait):
            yield
    except OSError as error:
        if error.errno is None:  # libraries raise OSError for network failures too
            raise
        raise unwritable(target, error.strerror) from error


def built_once(target: Path, build: Callable[[Path], None]) -> Path:
    """The folder `target`, which `build` fills if it is missing or damaged. No kill leaves half of it."""
    if is_whole(target):
        mark_used(target)
        return target
    with locked(target):
        if not is_whole(target):
            discard(target)
            partial = _partial(target)
            partial.mkdir()
            try:
                build(partial)
                _seal(partial)
                partial.rename(target)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return target


def is_whole(folder: Path) -> bool:
    """Whether the files are as they were built. Only one whose time has changed is read to find out."""
    try:
        sealed = json.loads((folder / _SEAL).read_bytes())
    except FileNotFoundError:  # 0.1.0 sealed nothing, so there only a reader finds damage
        return folder.is_dir() and any(folder.iterdir())
    except (OSError, ValueError):
        return False
    try:
        return all(_is_unchanged(folder / name, *stamp) for name, stamp in sealed.items())
    except (OSError, TypeError, AttributeError):  # a file is gone, or the seal is not one
        return False


def is_sealed(folder: Path) -> bool:
    return (folder / _SEAL).is_file()


def discard(target: Path) -> None:
    """Removes a folder in one step, and what killed builders left of it. The caller holds its lock."""
    if target.is_dir():
        target.rename(_partial(target))
    target.unlink(missing_ok=True)
    discard_partials(target)


def discard_partials(target: Path) -> None:
    """The caller holds the lock of `target`, so no builder is alive."""
    for partial in target.parent.glob(f"{glob.escape(target.name)}{PARTIAL}*"):
        shutil.rmtree(partial, ignore_errors=True)


def mark_used(folder: Path) -> None:
    """Keeps a folder from being pruned, if it can be written to."""
    with suppress(OSError):
        os.utime(folder)


def checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            total = zlib.crc32(block, total)
    return total


def _partial(target: Path) -> Path:
    """A new name each time: a killed builder's subprocess may still be writing to the old one."""
    return target.with_name(f"{target.name}{PARTIAL}{os.urandom(4).hex()}")


def _seal(folder: Path) -> None:
    """Puts the files on disk, and notes the size, time and checksum of each."""
    stamps = {}
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        status = path.stat()
        stamps[path.relative_to(folder).as_posix()] = status.st_size, status.st_mtime_ns, checksum(path)
    (folder / _SEAL).write_text(json.dumps(stamps), "ascii")


def _is_unchanged(path: Path, size: int, modified: int, sealed_checksum: int) -> bool:
    status = path.stat()
    return status.st_size == size and (status.st_mtime_ns == modified or checksum(path) == sealed_checksum)
