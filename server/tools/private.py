"""The tools that only the Python API's own server has. No host or team's server lists or runs them."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from server.call import Call
from server.reply import Reply
from server.tables import TableInput
from server.tool import tool


class Done(Reply):
    def text(self) -> str:
        return "Done."


@tool("Open folders")
def open_folders(call: Call, folders: list[Path]) -> Done:
    """Add the folders that the program named to the roots. Relative paths start at the first."""
    call.roots.paths = tuple(dict.fromkeys([*(folder.resolve() for folder in folders), *call.roots.paths]))
    return Done()


class Names(Done):
    names: list[str]


@tool("Name a frame's columns")
def name_columns(call: Call, labels: list[str]) -> Names:
    """The names that a file's columns get from these labels: on one line, none empty, and no two alike."""
    from tabular.header import unique_names

    return Names(names=unique_names(labels, "The frame"))


@tool("Store a frame's columns")
def store_columns(call: Call, path: str, output: str) -> Done:
    """Turn a file of plain columns into Parquet."""
    from tabular.plain_columns import read_columns

    read_columns(call.roots.readable(path)).write_parquet(call.roots.writable(output), compression="lz4")
    return Done()


class Header(Done):
    table: str
    sheet: str
    columns: list[str]
    samples: dict[str, list[str]]
    notes: list[str]


@tool("Read a table's header")
def read_header(call: Call, about: TableInput) -> Header:
    """What suggest_matches would read from the table, for a server that cannot see it."""
    table, notes = about.read(call)
    return Header(
        table=table.name,
        sheet=table.sheet,
        columns=[column.name for column in table.columns],
        samples={column.name: list(column.samples) for column in table.columns},
        notes=list(notes),
    )


class Exported(Done):
    unchanged: dict[str, str] = Field(description="Columns that are the source's own, with their names there")


@tool("Export a harmonized table")
def export_frame(
    call: Call,
    path: str,
    output: str,
    form: Literal["arrow", "columns"],
    carried: list[str],
    source: str | None = None,
) -> Exported:
    """Turn harmonize's Parquet file into what a frame is made from. `source` is the frame that it read."""
    from harmonize.as_frame import typed_frame, unchanged_columns
    from tabular.plain_columns import write_columns

    frame = typed_frame(call.roots.readable(path))
    unchanged = unchanged_columns(frame, carried, call.roots.readable(source)) if source else {}
    if form == "arrow":
        frame.write_ipc(call.roots.writable(output))
    else:
        write_columns(frame, call.roots.writable(output), left_out=unchanged)
    return Exported(unchanged=unchanged)


TOOLS = {
    each.function.__name__: each
    for each in (open_folders, name_columns, store_columns, read_header, export_frame)
}
