"""How long work tells its caller where it is."""

import sys
from collections.abc import Callable

_PRINTED_EVERY = 100

# Called with a message, the work done and its total (None where unknown).
Progress = Callable[[str, float, float | None], None]


def no_progress(message: str, done: float, total: float | None) -> None:
    """For callers that show none."""


def print_progress(message: str, done: float, total: float | None) -> None:
    """For long jobs whose output goes to a log."""
    if done % _PRINTED_EVERY == 0:
        print(f"{message}: {done:.0f} of {total or '?'}", file=sys.stderr)
