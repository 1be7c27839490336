"""What was worked out from a file, kept while it stays as it is. A review asks for the same many times."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from tabular.withheld import is_withholding

_RESULTS_HELD = 8

T = TypeVar("T")


def kept(path: Path, key: Hashable, work: Callable[[], T], lasts: Callable[[T], bool] = lambda _: True) -> T:
    """The result of `work`, which depends on the file and `key` alone. It is shared: do not change it."""
    version = None if is_withholding() else _version(path)  # stand-ins for cells hold for one call only
    if version is None:
        return work()
    held = _holder(path, version, key)
    result: T = held[0] if held else work()
    if not held and lasts(result):
        held.append(result)
    return result


@lru_cache(_RESULTS_HELD)
def _holder(*key: Hashable) -> list[Any]:
    return []


def _version(path: Path) -> Hashable | None:
    """It differs after any write to the file, or to a shapefile's other parts. None if that is not known."""
    with suppress(OSError):
        parts = [path]
        if path.suffix.lower() == ".shp":
            parts = [part for part in path.parent.iterdir() if part.stem.casefold() == path.stem.casefold()]
        statuses = map(Path.stat, parts)
        return frozenset((each.st_ino, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for each in statuses)
    return None
