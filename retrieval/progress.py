"""How long work tells its caller where it is."""

from collections.abc import Callable

# Called with a message, the work done and its total (None where unknown).
Progress = Callable[[str, float, float | None], None]


def no_progress(message: str, done: float, total: float | None) -> None:
    """For callers that show none."""
