"""A pandas or polars frame on its way to the server and back. Only the frame's own library is imported."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from anchormatch.api.connection import Connection
from anchormatch.errors import InputError
from anchormatch.replies import Json

SAMPLE_ROWS = 1_000  # as many as matching reads of a file
DEFAULT_NAME = "frame"
_NO_LABEL = ("None", "nan", "NaT", "<NA>")
_BY_COLUMN = ("mapping", "units", "codes", "samples", "descriptions", "proposals")


class Header:
    """A table's columns. `labels` are the user's names for them, and `names` the server's, once asked for."""

    names: list[str]

    def __init__(self, labels: Iterable[Hashable]) -> None:
        self.labels = list(labels)
        if not self.labels:
            raise InputError("The table has no columns.")
        if not all(isinstance(label, Hashable) for label in self.labels):
            raise InputError("A list as `table` holds column names. Put rows in a pandas or polars frame.")

    def ask_names(self, server: Connection) -> None:
        """Takes the names that a file with these labels would have, so that the same decisions apply."""
        self.names = server.call("name_columns", labels=list(map(label_text, self.labels)))["names"]

    @cached_property
    def _first_names(self) -> dict[Hashable, str]:
        return dict(zip(reversed(self.labels), reversed(self.names), strict=True))

    def name_of(self, label: Hashable) -> str:
        """The server's name for a label (the first of equal ones), or for a name."""
        return self._first_names.get(label) or label_text(label)

    def with_names(self, arguments: Json) -> Json:
        """`arguments`, where those that go by column have the server's names for the frame's labels."""
        unpivot = arguments.get("unpivot")
        if isinstance(unpivot, Mapping) and not isinstance(unpivot.get("columns", ""), str | int | None):
            names = list(map(self.name_of, unpivot["columns"]))
            arguments = arguments | {"unpivot": {**unpivot, "columns": names}}
        return arguments | {
            argument: {self.name_of(label): value for label, value in arguments[argument].items()}
            for argument in _BY_COLUMN
            if isinstance(arguments.get(argument), Mapping)
        }

    def labels_by_name(self) -> dict[str, Hashable]:
        """Of columns that share a label, only the first is known by it. A missing label is none."""
        return {name: label for label, name in self._first_names.items() if label_text(label)}


class Frame(Header, ABC):
    """The user's frame."""

    form: ClassVar[str]  # what export_frame writes for this library

    def store(self, server: Connection, path: Path) -> None:
        """Writes it as Parquet."""
        self.ask_names(server)
        self._write(server, path)

    @abstractmethod
    def _write(self, server: Connection, path: Path) -> None: ...

    def forget_index(self) -> None:
        """For a result whose rows are no longer this frame's, even if they are as many."""

    @abstractmethod
    def converted(self, exported: Path, unchanged: Mapping[str, str]) -> Any:
        """A frame of this kind from export_frame's file, with the `unchanged` columns taken from this one."""


def label_text(label: Hashable) -> str:
    """The levels of a header are joined, but for those that pandas made up for empty cells."""
    if isinstance(label, tuple):
        levels = (label_text(level) for level in label)
        return " ".join(level for level in levels if level and not level.startswith("Unnamed: "))
    is_missing = not isinstance(label, str) and str(label) in _NO_LABEL
    return "" if is_missing else str(label)


def frame_of(table: object, rows: int | None = None) -> Frame | None:
    """The table, or its first `rows`, if it is a frame. None if it is a path."""
    if isinstance(table, str | os.PathLike):
        return None
    # Whoever has a frame has imported its library.
    pandas, polars = sys.modules.get("pandas"), sys.modules.get("polars")
    if pandas and isinstance(table, pandas.DataFrame):
        from anchormatch.api.pandas_frame import PandasFrame

        return PandasFrame(table.iloc[:rows])
    if polars and isinstance(table, polars.DataFrame | polars.LazyFrame):
        from anchormatch.api.polars_frame import PolarsFrame

        return PolarsFrame(table if rows is None else table.head(rows))
    raise InputError(
        f"`table` must be a path, or a pandas or polars DataFrame, and not a {type(table).__name__}."
    )


def is_header(table: object) -> bool:
    """Whether the table is only given by its column names."""
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(table, pandas.Index):
        return True
    return isinstance(table, Sequence) and not isinstance(table, str | bytes)
