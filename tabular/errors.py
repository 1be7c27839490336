"""The errors that callers are meant to read. Programs go by their type and data, never by their text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import process, utils

from tabular.withheld import shown

_NAME_SHOWN = 80  # characters
_NEAREST_SHOWN = 5
_QUESTIONS_SHOWN = 25


class InputError(Exception):
    """Something the user can put right. The message names the cause and the way out."""

    def data(self) -> dict[str, object]:
        """What crosses MCP beside the message: the error's `kind`, and its fields as JSON."""
        return {"kind": "input"}


class UnknownName(InputError):
    """`name` is no known `what` (such as an attribute). `nearest` are the known names most like it."""

    def __init__(self, what: str, name: str, nearest: Sequence[str], way_out: str = "") -> None:
        super().__init__(what, name, nearest, way_out)
        self.what, self.name, self.nearest, self.way_out = what, name, list(nearest), way_out

    def __str__(self) -> str:
        nearest = ", ".join(self.nearest) or "none"
        return f"Unknown {self.what} {self.name!r}. Nearest: {nearest}. {self.way_out}".rstrip()

    def data(self) -> dict[str, object]:
        return {"kind": "unknown_name", "what": self.what, "name": self.name, "nearest": self.nearest}


def unknown_name(what: str, name: str, known: Iterable[str], way_out: str = "") -> UnknownName:
    """The error for a name that is not among `known`, naming the nearest ones."""
    start = name[:_NAME_SHOWN]
    nearest = process.extract(start, list(known), processor=utils.default_process, limit=_NEAREST_SHOWN)
    return UnknownName(what, start, [each for each, _, _ in nearest], way_out)


def unknown_value(what: str, value: str, known: Iterable[str]) -> UnknownName:
    """As `unknown_name`, where the value or the known ones are cells, such as ids."""
    error = unknown_name(what, value, known)
    return UnknownName(what, shown(error.name), list(map(shown, error.nearest)))


class Question(NamedTuple):
    """Something that a table does not settle, and that only the user can."""

    text: str
    argument: str  # the one that answers it, such as `units`
    column: str | None = None  # None for a question about the whole table
    choices: tuple[str, ...] = ()  # values of that argument that would fit; empty if none is known
    source: str = ""  # the file


class OpenQuestions(InputError):
    """The work waits for answers. It holds everything that is open, so that one more call is enough."""

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__(questions)
        self.questions = list(questions)

    def __str__(self) -> str:
        lines = ["Nothing was written, because the table does not settle this:"]
        lines += [f"- {each.source}: {each.text}." for each in self.questions[:_QUESTIONS_SHOWN]]
        if len(self.questions) > _QUESTIONS_SHOWN:
            lines.append(f"- and {len(self.questions) - _QUESTIONS_SHOWN} more.")
        return "\n".join(lines)

    def data(self) -> dict[str, object]:
        return {"kind": "open_questions", "questions": [each._asdict() for each in self.questions]}
