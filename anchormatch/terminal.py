"""Drawing in the terminal. Users' text stays text: no markup is read, and control characters are shown."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leaves it to `main`. Rich's own SystemExit, raised inside a client's task group, is a traceback."""
        self.quiet = True
        raise BrokenPipeError


console = _Console(markup=False, emoji=False, highlight=False)
messages = _Console(markup=False, emoji=False, highlight=False, stderr=True)

# C0 and C1 controls, line separators, and the marks that reorder text on screen.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(value: object, style: str = "") -> Text:
    """Any text that came from a file, a user or a server goes through here."""
    return Text(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(value)), style)


def grid(headings: Sequence[str], rows: Iterable[Sequence[object]], right: Sequence[str] = ()) -> Table:
    """A table whose columns named in `right` are aligned right. Cells are made plain unless they are Text."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(plain(heading), justify="right" if heading in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in row))
    return table


def print_json(value: Any) -> None:
    """UTF-8 whatever the console's encoding, with the controls that JSON lets through escaped too."""
    lines = json.dumps(value, ensure_ascii=False, indent=2).split("\n")
    text = "\n".join(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", line) for line in lines)
    sys.stdout.buffer.write(f"{text}\n".encode())
    sys.stdout.buffer.flush()


def complain(message: str) -> None:
    lines = Text("\n").join(map(plain, message.split("\n")))
    messages.print(Text.assemble(("Error: ", "bold red"), lines), soft_wrap=True)


class ProgressBar(ExitStack):
    """Appears on the first report, so that quick calls draw and import nothing."""

    _bar = None

    def show(self, message: str, done: float, total: float | None) -> None:
        if not messages.is_terminal:
            return
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        if self._bar is None:
            columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
            self._bar = self.enter_context(Progress(*columns, console=messages, transient=True))
            self._bar.add_task("", total=None)
        task = self._bar.tasks[0]
        task.total = total  # update() cannot make it unknown again
        self._bar.update(task.id, completed=done, description=plain(message).plain)
