"""Where things are kept: the user's state in the home, whatever can be rebuilt in the cache."""

import glob
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from tabular.errors import InputError

BUILTIN = Path(__file__).with_name("standards") / "builtin"


def _folder(variable: str, default: Callable[..., Path]) -> Path:
    named = os.environ.get(variable)
    return Path(named).expanduser().absolute() if named else default("anchormatch", appauthor=False)


def home_folder() -> Path:
    return _folder("ANCHORMATCH_HOME", user_data_path)


def cache_folder() -> Path:
    return _folder("ANCHORMATCH_CACHE", user_cache_path)


def unwritable(place: Path, cause: object) -> InputError:
    return InputError(
        f"Cannot write {place}: {cause}. Free some space or put the permissions right; "
        "ANCHORMATCH_HOME and ANCHORMATCH_CACHE choose other folders."
    )


@contextmanager
def locked(target: Path) -> Iterator[None]:
    """One thread of one process at a time. The system frees the lock of a killed process."""
    from filelock import FileLock

    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f"{target.name}.lock")):
            yield
    except OSError as error:
        if error.errno is None:  # libraries raise OSError for network failures too
            raise
        raise unwritable(target, error.strerror) from error


def built_once(target: Path, build: Callable[[Path], None]) -> Path:
    """The folder `target`, which `build` fills if it is missing. It is whole or absent, whatever happens."""
    if target.is_dir():
        return target
    with locked(target):
        if not target.is_dir():
            for stale in target.parent.glob(f"{glob.escape(target.name)}.partial*"):
                shutil.rmtree(stale, ignore_errors=True)
            # A new name each time: a killed builder's subprocess may still be writing to the old one.
            partial = target.with_name(f"{target.name}.partial-{os.urandom(4).hex()}")
            partial.mkdir()
            try:
                build(partial)
                for path in filter(Path.is_file, partial.rglob("*")):
                    with path.open("rb+") as file:
                        os.fsync(file.fileno())
                partial.rename(target)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return target
