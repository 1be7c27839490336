"""Keeps what follows from an attribute alone, which each of a folder's tables would work out again."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

from retrieval.standards.model import Attribute

_RESULTS_KEPT = 1_024

Others = ParamSpec("Others")
Result = TypeVar("Result")


class _Identity:
    """An attribute is frozen, but has no hash."""

    def __init__(self, attribute: Attribute) -> None:
        self.attribute = attribute

    def __hash__(self) -> int:
        return id(self.attribute)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.attribute is self.attribute


def per_attribute(
    function: Callable[Concatenate[Attribute, Others], Result],
) -> Callable[Concatenate[Attribute, Others], Result]:
    """As `lru_cache`, for a function of an attribute. Its results are shared, and must not be changed."""

    @lru_cache(_RESULTS_KEPT)
    def cached(key: _Identity, /, *others: Others.args, **named: Others.kwargs) -> Result:
        return function(key.attribute, *others, **named)

    @wraps(function)
    def remembering(attribute: Attribute, /, *others: Others.args, **named: Others.kwargs) -> Result:
        return cached(_Identity(attribute), *others, **named)  # type: ignore[arg-type]

    return remembering
