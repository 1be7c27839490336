"""Writes that leave the old file or the new one, never half of either."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tabular.drafts import draft_folder
from tabular.errors import InputError
from tabular.protected import check_unprotected
from tabular.roots import Roots


def check_replaceable(path: Path, overwrite: bool) -> None:
    """Refuses what `atomic_write` would, so that long work can fail before it starts."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise InputError(f"{path} is a folder. Name a file to write.")
    check_unprotected(path)
    if os.path.lexists(path) and not overwrite:
        raise InputError(f"{path} exists. Choose another name, or set `overwrite` to replace it.")


def file_to_write(
    roots: Roots, argument: str, name: str | None, suffixes: tuple[str, ...], overwrite: bool
) -> Path | None:
    """The path that an optional `argument` names, once it is known to be fit for `atomic_write`."""
    if not name:
        return None
    path = roots.writable(name)
    if path.suffix.lower() not in suffixes:
        raise InputError(f"The name of `{argument}` must end in {' or '.join(suffixes)}: {name}")
    check_replaceable(path, overwrite)
    return path


@contextmanager
def removing_afterwards(path: Path) -> Iterator[None]:
    """Removes an earlier run's file, if the block succeeds."""
    yield
    path.unlink(missing_ok=True)


@contextmanager
def atomic_write(path: Path, overwrite: bool) -> Iterator[Path]:
    """Yields a temporary path of the same name, which becomes `path` if the block succeeds."""
    check_replaceable(path, overwrite)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft_folder(path.parent) as folder:
            temporary = Path(folder, path.name)
            yield temporary
            with temporary.open("rb+") as written:
                os.fsync(written.fileno())
            check_replaceable(path, overwrite)
            temporary.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error
