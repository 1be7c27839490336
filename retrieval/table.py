"""What a caller asks about."""

from typing import NamedTuple

ASSISTANT = "assistant"


class Column(NamedTuple):
    name: str
    samples: tuple[str, ...] = ()
    description: str = ""


class Table(NamedTuple):
    columns: tuple[Column, ...]
    name: str = ""
    entity: str | None = None
    sheet: str = ""  # or layer; empty if unknown, or if its file has none
    proposals: tuple[
        tuple[str, str | None], ...
    ] = ()  # the caller's own attribute, or None, for some columns
    proposed_by: str = ASSISTANT


class Options(NamedTuple):
    top_k: int = 3
    match_threshold: float | None = None  # None leaves it to the matcher
    review_threshold: float | None = None
