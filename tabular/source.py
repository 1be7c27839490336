"""An opened table, whatever its format."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from tabular.cells import one_line
from tabular.errors import InputError
from tabular.names import find_name
from tabular.withheld import shown

if TYPE_CHECKING:
    import polars as pl

# Batches carry these beside the table's columns. No name from a file has a control character.
GEOMETRY = "\x1fgeometry"  # WKB, or WKT as a CSV file gave it
LINE = "\x1fline"  # the row's number in the file, as a spreadsheet shows it
CELLS = "\x1fcells"  # inside the CSV reader: how many cells a short row has
# Before a text column's name: true where the file has a real number (see real_numbers.py).
IS_NUMBER = "\x1fis number "

GEOMETRY_NAME = "geometry"
CRS_SUFFIX = "_crs"  # names the column beside the geometry in a CSV file or a sheet

BATCH_ROWS = 25_000
SAMPLE_ROWS = 1_000
_ROW_SHOWN = 100  # characters

NumberedRow = tuple[int, Sequence[str]]  # as LINE numbers it


class ReadOptions(NamedTuple):
    sheet: str | None = None  # or layer
    encoding: str | None = None
    crs: str | None = None  # for a file that states none
    header_rows: tuple[int, ...] | None = None  # from 1; empty for a table without a header
    sample: bool = False  # only the first rows are wanted
    is_list: bool = False  # as a data dictionary is: no row is a total, and none starts a second table


@dataclass
class Source:
    name: str
    columns: list[str]  # unique
    # Yields one frame at least, all of one schema. Columns are text unless the file gives them a type.
    batches: Callable[[], Iterator["pl.DataFrame"]]
    head: Sequence[Sequence[str]] | None = None  # the first rows, where they can be had without polars
    geometry: str | None = None  # the geometry column's name
    crs: str | None = None
    separator: str | None = None
    title: str = ""
    sheet: str = ""  # or layer, in the formats that have them
    # Under a header of several rows: what the lowest says of each column, without the groups above it.
    subheadings: dict[str, str] = field(default_factory=dict)
    epoch: datetime | None = None  # the day that a workbook counts from, where it is not the usual one
    notes: list[str] = field(default_factory=list)
    # For a column that has only some of its cells here: the table that has them all, and its name there.
    origins: dict[str, tuple["Source", str]] = field(default_factory=dict)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


def quoted(row: Sequence[str]) -> str:
    """A row as a message shows it."""
    return shown(one_line(" | ".join(filter(str.strip, row))[:_ROW_SHOWN]))


def choose_sheet(wanted: str, names: list[str]) -> str:
    """By its name in any letter case, or else by its number from 1."""
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    if found := find_name(wanted, names) or by_number.get(wanted.strip()):
        return found
    raise InputError(f"There is no sheet or layer {wanted[:80]!r}. Choose from: {', '.join(names)[:500]}.")


def only_layer(layers: list[str], wanted: str | None, name: str, kind: str = "layers") -> str:
    """The one that is wanted, or the only one. `name` is the file's."""
    if wanted:
        return choose_sheet(wanted, layers)
    if len(layers) != 1:
        raise InputError(f"{name} has {len(layers)} {kind}. Give one as `sheet`: {', '.join(layers)[:500]}.")
    return layers[0]


def in_batches(frame: "pl.DataFrame") -> Iterator["pl.DataFrame"]:
    return frame.iter_slices(BATCH_ROWS) if frame.height else iter([frame])


def loaded_source(
    name: str, frame: "pl.DataFrame", crs: str | None = None, notes: Sequence[str] = ()
) -> Source:
    """For the formats that are read whole."""
    columns = [column for column in frame.columns if column != GEOMETRY and not column.startswith(IS_NUMBER)]
    geometry = GEOMETRY_NAME if GEOMETRY in frame else None
    return Source(name, columns, lambda: in_batches(frame), geometry=geometry, crs=crs, notes=list(notes))
