"""What a caller asks about."""

from collections.abc import Callable
from typing import NamedTuple

# Called with a message, the work done and its total (None where unknown).
Progress = Callable[[str, float, float | None], None]


def no_progress(message: str, done: float, total: float | None) -> None:
    """For callers that show none."""


class Column(NamedTuple):
    name: str
    samples: tuple[str, ...] = ()
    description: str = ""


class Table(NamedTuple):
    columns: tuple[Column, ...]
    name: str = ""
    entity: str | None = None


class Options(NamedTuple):
    top_k: int = 3
    match_threshold: float | None = None  # None leaves it to the matcher
    review_threshold: float | None = None
