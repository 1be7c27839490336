"""What CSV files and sheets share: rows of cells under a header, with blank rows and totals among them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tabular.errors import InputError
from tabular.header import Header, Row, unique_names
from tabular.records import Frames, Records, blank_cells, frame_of
from tabular.source import CRS_SUFFIX, GEOMETRY, GEOMETRY_NAME, LINE, ReadOptions, Source

if TYPE_CHECKING:
    import polars as pl

_WKT_NAMES = {GEOMETRY_NAME, "wkt", "geom", "the_geom", "wkt_geom", "shape"}
_WKT_STARTS = ("POINT", "LINESTRING", "POLYGON", "MULTI", "GEOMETRYCOLLECTION", "SRID=")


def grid_source(
    name: str, header: Header, rows: Sequence[Row], frames: Frames | None, options: ReadOptions
) -> Source:
    """`rows` are the first below the header. `frames` yields all: a column for each position, then LINE.

    It is None where `rows` are all, and text.
    """
    width = len(header.names)
    records = Records(name, header, rows, options.is_list)
    numbered, notes = records.head()
    body = [row for _, row in numbered]
    names = unique_names(header.names, name)
    kept = {at: names[at] for at in range(width) if header.names[at] or any(row[at].strip() for row in body)}
    if not kept:
        raise InputError(f"{name} is empty.")
    unnamed = [at for at in range(width) if at not in kept]

    def first_rows() -> Iterator["pl.DataFrame"]:
        yield frame_of(numbered, width)
        for text in notes:
            source.note(text)

    all_rows = partial(records.frames, frames, lambda text: source.note(text)) if frames else first_rows

    def batches() -> Iterator["pl.DataFrame"]:
        import polars as pl

        for frame in all_rows():
            cells, lines = frame.get_columns(), frame[LINE]
            for at in unnamed:
                if (stray := lines.filter(~blank_cells(cells[at]))).len():
                    raise InputError(
                        f"{name}, row {stray[0]}: there is a value in column {at + 1}, which has no header. "
                        "Give the column a name."
                    )
            yield pl.DataFrame([*(cells[at].alias(title) for at, title in kept.items()), lines])

    source: Source = Source(name, [], batches, title=header.title, notes=list(header.notes))
    if options.sample:  # or else they come from all the rows
        source.notes += notes
    source.notes += _beside(header.names, unnamed, body)
    _take_geometry(source, kept, body)
    shown = [at for at in kept if kept[at] != GEOMETRY]
    source.columns = [kept[at] for at in shown]
    source.subheadings = dict(zip(names, header.subheadings, strict=False))
    source.head = body if len(shown) == width else [[row[at] for at in shown] for row in body]
    return source


def _beside(names: list[str], empty: list[int], body: Sequence[Row]) -> list[str]:
    """A note if an empty column parts two tables: one ends before the other, or their names repeat."""
    for at in empty:
        left, right = set(filter(None, names[:at])), set(filter(None, names[at:]))
        ends_early = bool(body) and not (any(body[-1][:at]) and any(body[-1][at:]))
        if min(len(left), len(right)) > 1 and (ends_early or left & right):
            return [
                f"Column {at + 1} is empty, and what stands right of it may be another table. Both sides "
                "were read as one; if they do not belong together, give each a file or a sheet of its own."
            ]
    return []


def _take_geometry(source: Source, kept: dict[int, str], body: Sequence[Row]) -> None:
    """A column of WKT is the table's geometry. Its CRS stands in the next column, or before it as in EWKT."""
    for at, name in kept.items():
        if name.casefold().rstrip("_") not in _WKT_NAMES:
            continue
        cells = [row[at].strip().upper() for row in body if row[at].strip()]
        has_crs = kept.get(at + 1) == name + CRS_SUFFIX
        if (cells or has_crs) and all(cell.startswith(_WKT_STARTS) and " " in cell for cell in cells):
            stated = {row[at + 1] for row in body if row[at + 1]} if has_crs else set()
            stated |= {f"EPSG:{cell[5:].partition(';')[0]}" for cell in cells if cell.startswith("SRID=")}
            if len(stated) > 1:
                raise InputError(f"{source.name} mixes coordinate systems. Give each its own file.")
            source.geometry, source.crs = name, next(iter(stated), None)
            kept[at] = GEOMETRY
            if has_crs:
                del kept[at + 1]
            return
