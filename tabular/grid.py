"""What CSV files and sheets share: rows of cells under a header, with blank rows and totals among them."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from tabular.errors import InputError
from tabular.footer import FOOTER_ROWS, could_be_record, footer_length
from tabular.header import Header, unique_names
from tabular.source import CRS_SUFFIX, GEOMETRY, GEOMETRY_NAME, LINE, Source

if TYPE_CHECKING:
    import polars as pl

_WKT_NAMES = {GEOMETRY_NAME, "wkt", "geom", "the_geom", "wkt_geom", "shape"}
_WKT_STARTS = ("POINT", "LINESTRING", "POLYGON", "MULTI", "GEOMETRYCOLLECTION", "SRID=")

Frames = Callable[[], Iterator["pl.DataFrame"]]


def grid_source(name: str, header: Header, rows: Sequence[Sequence[str]], frames: Frames) -> Source:
    """`rows` are the first below the header. `frames` yields all: a column for each position, then LINE."""
    width = len(header.names)
    body = [[*row[:width], *[""] * (width - len(row))] for row in rows if any(map(str.strip, row))]
    body = [row for row in body if [cell.strip() for cell in row] != header.names]
    names = unique_names(header.names, name)
    kept = {at: names[at] for at in range(width) if header.names[at] or any(row[at].strip() for row in body)}
    if not kept:
        raise InputError(f"{name} is empty.")
    del body[len(body) - footer_length(body[-FOOTER_ROWS:]) :]
    unnamed = [at for at in range(width) if at not in kept]

    def batches() -> Iterator["pl.DataFrame"]:
        import polars as pl

        for frame in _records(frames, header.names, source):
            *cells, lines = frame.get_columns()
            for at in unnamed:
                if (stray := lines.filter(~_blank(cells[at]))).len():
                    raise InputError(
                        f"{name}, row {stray[0]}: there is a value in column {at + 1}, which has no header. "
                        "Give the column a name."
                    )
            yield pl.DataFrame([*(cells[at].alias(title) for at, title in kept.items()), lines])

    source = Source(name, [], batches, title=header.title, notes=list(header.notes))
    _take_geometry(source, kept, body)
    shown = [at for at in kept if kept[at] != GEOMETRY]
    source.columns = [kept[at] for at in shown]
    source.subheadings = dict(zip(names, header.subheadings, strict=False))
    source.head = [[row[at] for at in shown] for row in body]
    return source


def _take_geometry(source: Source, kept: dict[int, str], body: list[list[str]]) -> None:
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


def _blank(series: "pl.Series") -> "pl.Series":
    return series.is_null() | (series.cast(str).str.strip_chars() == "")


def _records(frames: Frames, names: list[str], source: Source) -> Iterator["pl.DataFrame"]:
    """Without blank rows, repeated headers and the footer."""
    from tabular.frames import as_text

    def filled() -> Iterator["pl.DataFrame"]:
        return (_without_filler(frame, names) for frame in frames())

    following = filled()
    last = next(following)
    for frame in following:
        if frame.height < FOOTER_ROWS:
            last = last.vstack(frame)
        else:
            yield last
            last = frame
    *cells, lines = last.tail(FOOTER_ROWS).get_columns()
    rows = list(zip(*(as_text(series).fill_null("") for series in cells), strict=True))
    start = len(rows) - footer_length(rows)
    left_out = []
    for row, line in zip(rows[start:], lines[start:], strict=True):
        text = " | ".join(filter(None, row))[:200]
        if could_be_record(row, (frame.filter(frame[LINE] < lines[start]) for frame in filled())):
            source.note(f"Row {line} looks like a total but does not add up, so it was kept: {text}")
        else:
            source.note(f"Row {line} is a total or a footnote, not a record, and was left out: {text}")
            left_out.append(line)
    yield last.filter(~last[LINE].is_in(left_out)) if left_out else last


def _without_filler(frame: "pl.DataFrame", names: list[str]) -> "pl.DataFrame":
    blank = repeated = frame.get_column(LINE).is_not_null()
    for series, name in zip(frame.iter_columns(), names, strict=False):
        empty = _blank(series)
        blank &= empty
        repeated &= series.cast(str).eq_missing(name) if name else empty
        if not (blank.any() or repeated.any()):
            return frame
    return frame.filter(~(blank | repeated) if len(names) > 1 else ~blank)
