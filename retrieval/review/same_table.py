"""When two tables are the same one: by name, by sheet and by header, each as far as it is known."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from retrieval.store.sketches import SKETCH_SIZE, comparable, likeness
from tabular.formats import is_table
from tabular.names import caseless

_SAME_HEADER = 0.8  # of the longer one
_TABLES_REMEMBERED = 10_000


@lru_cache(_TABLES_REMEMBERED)
def table_key(name: str) -> str:
    """Equal for two spellings of a table's name. A file's goes by its stem, but people say `manholes.csv`."""
    key = caseless(name)
    return key.rpartition(".")[0] if is_table(Path(key)) else key


def _hash(name: str) -> int:
    return zlib.crc32(caseless(name).encode())


def header_sketch(header: Iterable[str]) -> list[int]:
    """What a decision keeps of its table's header."""
    return sorted(set(map(_hash, header)))[:SKETCH_SIZE]


def may_have(sketch: Sequence[int], name: str) -> bool:
    """Whether the sketched header has this name, or is too long for its sketch to tell."""
    return comparable([_hash(name)], sketch) <= set(sketch)


def same_header(one: Sequence[int], other: Sequence[int]) -> bool:
    """Whether two sketches are of one table, which may have gained or lost a column or two."""
    return likeness(one, other) >= _SAME_HEADER
