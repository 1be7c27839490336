"""A tool's reply, and pages that keep it under a host's cap."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from mcp import types
from pydantic import BaseModel
from pydantic_core import to_json

Item = TypeVar("Item", bound=BaseModel)


class Reply(BaseModel):
    """Its fields are the structured content and give the output schema."""

    @abstractmethod
    def text(self) -> str:
        """A short form, for hosts that show a model nothing else."""

    def content(self, is_whole: bool) -> dict[str, Any]:
        """The structured content. Unless `is_whole`, the items of its lists leave out their defaults."""
        lists = set() if is_whole else {name for name, value in self if value and isinstance(value, list)}
        fields = self.model_dump(mode="json", exclude=lists)
        fields |= self.model_dump(mode="json", include=lists, exclude_defaults=True)
        return {name: fields[name] for name in type(self).model_fields if name in fields}

    def result(self, is_whole: bool = True) -> types.CallToolResult:
        text = types.TextContent(text=self.text())
        return types.CallToolResult(content=[text], structured_content=self.content(is_whole))

    def note_withholding(self) -> None:
        """Says that cell values were left out, and where they are. For the replies that can have any."""


def where_to_look(*files: str | None) -> str:
    """The note on withheld values. `files` are those that the call wrote, if it did."""
    written = ", ".join(filter(None, files))
    place = f"in {written}" if written else "in the table, or by doing the same with the anchormatch command"
    return f"This server withholds cell values. The user can see them {place}."


def size(item: BaseModel, text: str, is_whole: bool = True) -> int:
    """The bytes of an item or a reply, with its text."""
    if isinstance(item, Reply) and not is_whole:
        return len(to_json(item.content(is_whole))) + len(text.encode())
    return len(item.model_dump_json(exclude_defaults=not is_whole).encode()) + len(text.encode())


class Page:
    """The room left in a reply of `limit` bytes, beside `reserved` for its small fields, and its notes."""

    def __init__(
        self, limit: int, reserved: int = 2_000, notes: Iterable[str] = (), is_whole: bool = True
    ) -> None:
        self._room = limit - reserved - 2 * sum(len(note.encode()) for note in notes)
        self._is_whole = is_whole

    def add(self, item: BaseModel, line: str) -> bool:
        """Counts an item and its line of text, and tells whether they fit."""
        self._room -= size(item, line, self._is_whole) + 2
        return self._room >= 0

    def fill(self, items: Iterable[Item], line: Callable[[Item], str], at_least_one: bool) -> list[Item]:
        taken: list[Item] = []
        for item in items:
            if not self.add(item, line(item)) and (taken or not at_least_one):
                break
            taken.append(item)
        return taken


def fitting(items: Iterable[Item], line: Callable[[Item], str], limit: int) -> list[Item]:
    """The leading items (one at least) that fit with their lines in a reply of `limit` bytes."""
    return Page(limit).fill(items, line, at_least_one=True)


def next_offset(offset: int, shown: int, total: int) -> int | None:
    return offset + shown if offset + shown < total else None


def in_hundredths(confidence: float) -> str:
    """Never rounded up to 1.00, which would read as certain."""
    return f"{min(confidence, 0.99) if confidence < 1 else confidence:.2f}"


def more(offset: int | None) -> list[str]:
    """The closing line of a page that is not the last."""
    return [] if offset is None else [f"There is more: call again with offset={offset}."]
