"""What the Python API raises. Each error carries its data, so that no program has to read a message."""

from collections.abc import Sequence
from dataclasses import dataclass


class Error(Exception):
    """The base of all of anchormatch's errors."""

    def __str__(self) -> str:
        # Subclasses keep their data in `args` too, so that they survive pickling between processes.
        return str(self.args[0])


class InputError(Error, ValueError):
    """Something the caller can put right. The message names the cause and the way out."""


class UnknownName(InputError):
    """`name` is no known `what` (such as an attribute). `nearest` are the known names most like it."""

    def __init__(self, message: str, what: str, name: str, nearest: Sequence[str]) -> None:
        super().__init__(message, what, name, nearest)
        self.what, self.name, self.nearest = what, name, tuple(nearest)


@dataclass(frozen=True)
class Question:
    """Something that a table does not settle. Call again with `argument`."""

    text: str
    argument: str
    column: str | None  # None for a question about the whole table
    choices: tuple[str, ...]  # values of the argument that would fit
    source: str  # the file


class OpenQuestions(InputError):
    """Nothing was converted, because only the caller can answer these `questions`."""

    def __init__(self, message: str, questions: Sequence[Question]) -> None:
        super().__init__(message, questions)
        self.questions = tuple(questions)


class GenerationStopped(InputError):
    """The language model failed. What it wrote is saved as `batches`, and `offset` goes on from there."""

    def __init__(self, message: str, batches: Sequence[int], offset: int) -> None:
        super().__init__(message, batches, offset)
        self.batches, self.offset = tuple(batches), offset


class ServerError(Error):
    """The server could not be reached, ended, or failed. `log` is the end of a local server's log."""

    def __init__(self, message: str, log: str = "") -> None:
        super().__init__(message, log)
        self.log = log
