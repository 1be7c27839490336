"""The files that one call reads, none of which it may replace."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from tabular.errors import InputError

_inputs: ContextVar[set[Path]] = ContextVar("inputs")


@contextmanager
def protecting_inputs() -> Iterator[None]:
    """The span of one tool call or command. One that begins within another is part of that."""
    token = _inputs.set(_inputs.get(set()))
    try:
        yield
    finally:
        _inputs.reset(token)


def protect(*paths: Path) -> None:
    """Says that the present call reads these files. `Roots.readable` does so for all that it admits."""
    _inputs.get(set()).update(paths)


def check_unprotected(path: Path) -> None:
    """Refuses a path to one of the call's inputs, by whatever link or spelling."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return
    for source in _inputs.get(set()):
        with suppress(OSError):  # an input may be gone by now
            if path.samefile(source):
                raise InputError(f"{path.name} is an input, which is never changed. Choose another output.")
