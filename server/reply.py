"""A tool's reply, and pages that keep it under a host's cap."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import TypeVar

from pydantic import BaseModel

from server.limits import MAX_REPLY_BYTES

Item = TypeVar("Item", bound=BaseModel)


class Reply(BaseModel):
    """Its fields are the structured content and give the output schema."""

    @abstractmethod
    def text(self) -> str:
        """A short form, for hosts that show a model nothing else."""


def size(item: BaseModel, text: str) -> int:
    return len(item.model_dump_json().encode()) + len(text.encode())


def fitting(items: Iterable[Item], line: Callable[[Item], str], reserved: int = 2_000) -> list[Item]:
    """The leading items (one at least) that fit in a reply with their lines, beside `reserved` bytes."""
    page: list[Item] = []
    room = MAX_REPLY_BYTES - reserved
    for item in items:
        room -= size(item, line(item)) + 2
        if room < 0 and page:
            break
        page.append(item)
    return page


def next_offset(offset: int, shown: int, total: int) -> int | None:
    return offset + shown if offset + shown < total else None


def more(offset: int | None) -> list[str]:
    """The closing line of a page that is not the last."""
    return [] if offset is None else [f"There is more: call again with offset={offset}."]
