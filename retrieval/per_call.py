"""What the many steps of one call would each look up again, such as the log's head."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any, TypeVar

_FRESH_SECONDS = 0.25  # so that a long call still notices what others change
_found: ContextVar[dict[Hashable, tuple[float, Any]]] = ContextVar("found")
Found = TypeVar("Found")


@contextmanager
def one_call() -> Iterator[None]:
    token = _found.set({})
    try:
        yield
    finally:
        _found.reset(token)


def once_a_call(key: Hashable, look_up: Callable[[], Found]) -> Found:
    """What `look_up` gives, or has just given in the present call. Outside one, nothing is remembered."""
    found, now = _found.get({}), monotonic()
    if key not in found or now - found[key][0] > _FRESH_SECONDS:
        found[key] = now, look_up()
    value: Found = found[key][1]
    return value
