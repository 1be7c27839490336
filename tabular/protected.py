"""The files that one call reads, none of which it may replace."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from tabular.errors import InputError


class Inputs:
    """Each file's size and time of change, as they were when the call first read it."""

    def __init__(self) -> None:
        self.stamps: dict[Path, tuple[int, int] | None] = {}

    def changed(self) -> Path | None:
        """One that is no longer as it was read, if there is any."""
        return next((path for path, stamp in self.stamps.copy().items() if _stamp(path) != stamp), None)


def _stamp(path: Path) -> tuple[int, int] | None:
    """None for a folder, which may take the call's output, and for what is missing."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


_inputs: ContextVar[Inputs] = ContextVar("inputs")


@contextmanager
def protecting_inputs(inputs: Inputs | None = None) -> Iterator[None]:
    """The span of one tool call or command. One that begins within another is part of that."""
    token = _inputs.set(inputs or _inputs.get(Inputs()))
    try:
        yield
    finally:
        _inputs.reset(token)


def protect(*paths: Path) -> None:
    """Says that the present call reads these files. `Roots.readable` does so for all that it admits."""
    stamps = _inputs.get(Inputs()).stamps
    stamps.update({path: _stamp(path) for path in paths if path not in stamps})


def check_unprotected(path: Path) -> None:
    """Refuses a path to one of the call's inputs, by whatever link or spelling."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return
    for source in _inputs.get(Inputs()).stamps:
        with suppress(OSError):  # an input may be gone by now
            if path.samefile(source):
                raise InputError(f"{path.name} is an input, which is never changed. Choose another output.")
