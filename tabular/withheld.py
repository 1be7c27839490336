"""Keeps cell values out of the replies of a server that withholds them.

A cell reaches a reply in one of two ways, and each has its guard:

- Inside a message. Pass it through `shown` or `quoted_cell` as the message is made.
- As a field of its own. Annotate the field with `FROM_CELLS`.

Neither changes anything unless values are being withheld.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel

WITHHELD = "[withheld]"
FROM_CELLS = object()  # in a reply, such a text becomes WITHHELD, and such a list or dict is empty
CELL_SHOWN = 40  # characters
_STAND_IN = re.compile(r"\[withheld \d+\]")

T = TypeVar("T")


@dataclass
class Withheld:
    """What one call has held back."""

    stand_ins: dict[str, str] = field(default_factory=dict)  # by the text that each stands for
    is_anything: bool = False


_withheld: ContextVar[Withheld | None] = ContextVar("withheld", default=None)


@contextmanager
def withholding_values() -> Iterator[Withheld]:
    """The span of one tool call. A thread that reads cells for it must run in a copy of its context."""
    withheld = Withheld()
    token = _withheld.set(withheld)
    try:
        yield withheld
    finally:
        _withheld.reset(token)


def is_withholding() -> bool:
    return _withheld.get() is not None


def shown(text: object, instead: str = "") -> str:
    """`text`, which gives cells away, for a message. If withheld, it is `instead`, or else a stand-in."""
    withheld = _withheld.get()
    if withheld is None:
        return str(text)
    withheld.is_anything = True
    return instead or withheld.stand_ins.setdefault(str(text), f"[withheld {len(withheld.stand_ins) + 1}]")


def quoted_cell(text: str, length: int = CELL_SHOWN) -> str:
    """The start of a cell, in quotes, as `shown` gives it."""
    return shown(repr(text[:length]))


def restored(content: T) -> T:
    """A message, or a list or model of them, with the cells in place of their stand-ins: for a file."""
    withheld = _withheld.get()
    if withheld is None:
        return content
    texts = {stand_in: text for text, stand_in in withheld.stand_ins.items()}

    def restore(value: Any, is_from_cells: bool) -> Any:
        if isinstance(value, str):
            return _STAND_IN.sub(lambda found: texts.get(found[0], found[0]), value)
        return _with_parts_changed(value, restore)

    result: T = restore(content, False)
    return result


def without_cells(model: T) -> T:
    """A copy in which the FROM_CELLS fields, at any depth, tell nothing."""
    withheld = _withheld.get()
    if withheld is None:
        return model

    def blank(value: Any, is_from_cells: bool) -> Any:
        if not is_from_cells or value in (None, "", [], {}):
            return _with_parts_changed(value, blank)
        withheld.is_anything = True
        return type(value)() if isinstance(value, list | dict) else WITHHELD

    result: T = blank(model, False)
    return result


def _with_parts_changed(value: Any, change: Callable[[Any, bool], Any]) -> Any:
    """A copy of a model, list or dict. `change` takes each part, and whether it is a FROM_CELLS field."""
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        return value.model_copy(
            update={name: change(part, FROM_CELLS in fields[name].metadata) for name, part in value}
        )
    if isinstance(value, list):
        return [change(part, False) for part in value]
    if isinstance(value, dict):
        return {key: change(part, False) for key, part in value.items()}
    return value
