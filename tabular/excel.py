"""Excel workbooks."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Any
from zipfile import ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from tabular.archive import open_archive
from tabular.cells import cell_text
from tabular.errors import InputError
from tabular.excel_epoch import epoch_of
from tabular.grid import grid_source
from tabular.header import HEAD_ROWS, find_header
from tabular.limits import MB, check_bytes, check_size
from tabular.source import BATCH_ROWS, LINE, SAMPLE_ROWS, ReadOptions, Source, choose_sheet, in_batches

if TYPE_CHECKING:
    import polars as pl

_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)??r\s*=\s*["']([A-Za-z]+)(\d{1,12})[^<>]*(?<!/)>""")
_ROW = re.compile(rb"""<(?:\w+:)?row\s(?:[^<>]*?\s)??r\s*=\s*["'](\d{1,12})[^<>]*(?<!/)>""")
_CELL_END = re.compile(rb"</(?:\w+:)?c>|<(?:\w+:)?c/>")
_ROW_END = re.compile(rb"</(\w+:|)row>")
_UNCOMPUTED = re.compile(rb"""<c(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>""")


def open_all_sheets(path: Path) -> dict[str, Source]:
    with _workbook(path, sample=False) as (book, _):
        sheets = (book.get_sheet_by_name(name, load_merged_cells=True) for name in _visible(book))
        cells, sources = 0, {}
        for sheet in sheets:
            cells += sheet.height * sheet.width
            check_size(path.name, cells, 1)
            if any(cell_text(cell).strip() for row in _rows(sheet) for cell in row):
                sources[sheet.name] = _source(path.name, sheet, None)
    return sources


def open_excel(path: Path, options: ReadOptions) -> Source:
    with _workbook(path, options.sample) as (book, notes):
        names = _visible(book)
        name = choose_sheet(options.sheet, book.sheet_names) if options.sheet else _first_table(book, names)
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
    if not options.sheet and len(names) > 1:
        others = ", ".join(other for other in names if other != name)
        notes.append(f"Sheet {name!r} was read. Give `sheet` for another: {others[:300]}.")
    source = _source(path.name, sheet, options.header_rows)
    source.sheet = name
    source.notes += notes
    source.epoch = epoch_of(path)
    return source


def _source(name: str, sheet: CalamineSheet, header_rows: tuple[int, ...] | None) -> Source:
    check_size(name, sheet.height, sheet.width)
    rows = [list(map(cell_text, row)) for row in islice(_rows(sheet), SAMPLE_ROWS)]
    header = find_header(rows, header_rows)

    @cache
    def frame() -> "pl.DataFrame":
        import polars as pl

        from tabular.frames import stacked, typed_series

        body = _with_merged_cells(sheet, header.start)
        chunks = []
        while chunk := list(islice(body, BATCH_ROWS)):
            columns = enumerate(zip(*chunk, strict=True))
            chunks.append(pl.DataFrame([typed_series(str(at), cells) for at, cells in columns]))
        empty = pl.DataFrame(schema={str(at): pl.String for at in range(len(header.names))})
        whole = stacked(chunks) if chunks else empty
        return whole.with_columns(pl.int_range(pl.len()).add(header.start + 1).alias(LINE))

    return grid_source(name, header, rows[header.start :], lambda: in_batches(frame()))


def _visible(book: CalamineWorkbook) -> list[str]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or book.sheet_names


def _first_table(book: CalamineWorkbook, names: list[str]) -> str:
    """Passes over cover sheets and notes, which are much narrower than the data."""
    if not names:
        raise InputError("The workbook has no sheet.")
    if len(names) == 1:
        return names[0]
    widths = []
    for name in names:
        rows = islice(_rows(book.get_sheet_by_name(name, load_merged_cells=False)), HEAD_ROWS)
        filled = sorted(sum(cell is not None for cell in row) for row in rows)
        widths.append(filled[-2] if len(filled) > 1 else 0)
    enough = min(max(widths), 3)
    return next(name for name, width in zip(names, widths, strict=True) if width >= enough)


def _rows(sheet: CalamineSheet) -> Iterator[list[Any]]:
    """From row 1, and from the first column that holds anything."""
    if sheet.height:
        for row in sheet.iter_rows(preserve_errors=True, empty_as_none=True):
            yield [cell.value if type(cell) is CellError else None if cell == "" else cell for cell in row]


def _with_merged_cells(sheet: CalamineSheet, start: int) -> Iterator[list[Any]]:
    """The rows from `start`. A cell that is merged down several rows holds for each of them."""
    left = sheet.start[1] if sheet.start else 0
    merges: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        if bottom > top and 0 <= column - left < sheet.width:
            merges.setdefault(top, []).append((column - left, bottom))
    held: dict[int, tuple[int, Any]] = {}
    for index, row in islice(enumerate(_rows(sheet)), start, None):
        held = {at: kept for at, kept in held.items() if kept[0] >= index}
        if held and any(cell is not None for cell in row):
            for at, (_, value) in held.items():
                row[at] = value if row[at] is None else row[at]
        held |= {at: (bottom, row[at]) for at, bottom in merges.get(index, ())}
        yield row


@contextmanager
def _workbook(path: Path, sample: bool) -> Iterator[tuple[CalamineWorkbook, list[str]]]:
    check_bytes(path.name, path.stat().st_size)
    try:
        with path.open("rb") as original, TemporaryFile() as copy:
            zipped = original.read(2) == b"PK"
            notes = _copy_checked(path, copy, sample) if zipped else []
            file = copy if zipped else original
            file.seek(0)
            with CalamineWorkbook.from_filelike(file) as book:
                yield book, notes
    except PasswordError:
        raise InputError(f"{path.name} is protected by a password. Save a copy without one.") from None
    except CalamineError as error:
        raise InputError(f"{path.name} is damaged or is no workbook ({error}). Save it again.") from error


def _copy_checked(path: Path, target: IO[bytes], sample: bool) -> list[str]:
    """Copies a workbook's XML, or for a sample the top of each sheet.

    The parser lays out every cell between a sheet's corners, so two far cells would exhaust the memory.
    """
    uncomputed = False
    with open_archive(path) as archive, ZipFile(target, "w", compression=8, compresslevel=0) as copy:
        names = [
            name for name in dict.fromkeys(archive.namelist()) if name.lower().endswith((".xml", ".rels"))
        ]
        if not any(name.lower().endswith("workbook.xml") for name in names):
            raise InputError(f"{path.name} is a zip file but no .xlsx workbook. Save it as .xlsx or CSV.")
        for name in names:
            rows = columns = count = 0
            with archive.open(name) as part, copy.open(name, "w", force_zip64=True) as written:
                for xml in _whole_rows(part, SAMPLE_ROWS if sample else None):
                    cells = _CELL.findall(xml)
                    numbers = {number for _, number in cells}.union(_ROW.findall(xml))
                    count += xml.count(b"row>")
                    rows = max([rows, count, *map(int, numbers)])
                    columns = max([columns, *map(_column_number, {letters for letters, _ in cells})])
                    if len(cells) < xml.count(b"c>"):  # cells need not say where they are
                        columns = max(columns, *(len(_CELL_END.findall(row)) for row in xml.split(b"row>")))
                    check_size(path.name, rows, columns)
                    uncomputed = uncomputed or (b"</f>" in xml and bool(_UNCOMPUTED.search(xml)))
                    written.write(xml)
    advice = "The workbook has formulas that were never computed; they read as empty. Open it and save it."
    return [advice] if uncomputed else []


def _whole_rows(part: IO[bytes], limit: int | None) -> Iterator[bytes]:
    rest, count = b"", 0
    while block := part.read(MB):
        xml = rest + block
        if limit is not None:
            for count, end in enumerate(_ROW_END.finditer(xml), count + 1):  # noqa: B020
                if count == limit:
                    yield xml[: end.end()] + b"</%bsheetData></%bworksheet>" % (end[1], end[1])
                    return
        cut = xml.rfind(b"<")
        cut = cut if 0 <= cut > len(xml) - MB and b">" not in xml[cut:] else len(xml)
        yield xml[:cut]
        rest = xml[cut:]
    yield rest


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper()[:8]:
        number = number * 26 + letter - ord("A") + 1
    return number
