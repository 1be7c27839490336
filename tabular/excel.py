"""Excel workbooks."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any, NamedTuple

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from tabular.cells import FormattedFraction, cell_text
from tabular.errors import InputError
from tabular.grid import grid_source
from tabular.header import HEAD_ROWS, find_header, unique_names
from tabular.limits import check_bytes, check_size
from tabular.number_formats import parse_format
from tabular.source import (
    BATCH_ROWS,
    IS_NUMBER,
    LINE,
    SAMPLE_ROWS,
    ReadOptions,
    Source,
    choose_sheet,
    in_batches,
)
from tabular.withheld import shown
from tabular.xlsx import FRACTION_MARK, Findings, prepare

if TYPE_CHECKING:
    import polars as pl

_MAC_EPOCH = datetime(1904, 1, 1)
_NAMES_SHOWN = 300  # characters
_NOT_AS_SHOWN = frozenset([str, CellError, timedelta])


class _Sheet(NamedTuple):
    cells: CalamineSheet
    formatted: dict[int, dict[int, str]]  # by row and column, the texts that stand for numbers
    counts_from_1904: bool

    def rows(self) -> Iterator[list[Any]]:
        """From row 1, and from the first column that holds anything."""
        if not self.cells.start:
            return
        left = self.cells.start[1]
        for index, cells in enumerate(self.cells.iter_rows(preserve_errors=True, empty_as_none=True)):
            row = [_as_shown(cell) if type(cell) in _NOT_AS_SHOWN else cell for cell in cells]
            for column, text in self.formatted.get(index, {}).items():
                row[column - left] = text
            yield row


def _as_shown(cell: Any) -> str | None:
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(abs(cell).total_seconds(), 3), 60)
        clock = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(".000")
        return f"-{clock}" if cell < timedelta() else clock
    if isinstance(cell, CellError):
        return cell.value
    return FormattedFraction(cell[1:]) if cell.startswith(FRACTION_MARK) else cell or None


class _Workbook(NamedTuple):
    book: CalamineWorkbook
    findings: Findings
    old_file: Path | None  # an .xls file, whose number formats are still to be read

    def sheet(self, name: str) -> _Sheet:
        cells = self.book.get_sheet_by_name(name, load_merged_cells=True)
        if self.old_file:
            return _Sheet(cells, *_old_formats(self.old_file, name))
        return _Sheet(cells, {}, self.findings.counts_from_1904)


def open_all_sheets(path: Path) -> dict[str, Source]:
    with _workbook(path, sample=False) as workbook:
        size, sources = 0, {}
        for sheet in map(workbook.sheet, _visible(workbook.book)):
            size += sheet.cells.height * sheet.cells.width
            check_size(path.name, size, 1)
            if any(cell_text(cell).strip() for row in sheet.rows() for cell in row):
                sources[sheet.cells.name] = _source(path.name, sheet, ReadOptions(is_list=True))
    return sources


def open_excel(path: Path, options: ReadOptions) -> Source:
    with _workbook(path, options.sample) as workbook:
        book = workbook.book
        name = choose_sheet(options.sheet, book.sheet_names) if options.sheet else _first_table(book)
        sheet, visible = workbook.sheet(name), _visible(book)
        others = [
            each.name if each.name in visible else f"{each.name} (hidden)"
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.name != name
        ]
    source = _source(path.name, sheet, options)
    source.sheet = name
    if others and not options.sheet:
        source.note(f"Sheet {name!r} was read. Give `sheet` for another: {', '.join(others)[:_NAMES_SHOWN]}.")
    if workbook.findings.has_uncomputed_formulas:
        source.note(
            "The workbook has formulas that were never computed; they read as empty. Open it and save it."
        )
    return source


def _source(name: str, sheet: _Sheet, options: ReadOptions) -> Source:
    check_size(name, sheet.cells.height, sheet.cells.width)
    rows = [list(map(cell_text, row)) for row in islice(sheet.rows(), SAMPLE_ROWS)]
    header = find_header(rows, options.header_rows)

    @cache
    def frame() -> "pl.DataFrame":
        import polars as pl

        from tabular.frames import stacked, typed_columns

        body = _with_merged_cells(sheet, header.start)
        chunks = []
        while chunk := list(islice(body, BATCH_ROWS)):
            typed: dict[str, pl.Series] = {}
            for at, cells in enumerate(zip(*chunk, strict=True)):
                typed |= typed_columns(str(at), cells)
            chunks.append(pl.DataFrame(typed))
        empty = pl.DataFrame(schema={str(at): pl.String for at in range(len(header.names))})
        whole = stacked(chunks) if chunks else empty
        return whole.with_columns(pl.int_range(pl.len()).add(header.start + 1).alias(LINE))

    def grid() -> Iterator["pl.DataFrame"]:
        return in_batches(frame().drop(each for each in frame().columns if each.startswith(IS_NUMBER)))

    source = grid_source(name, header, rows[header.start :], grid, options)
    records = source.batches
    source.batches = lambda: _with_own_marks(records(), frame(), unique_names(header.names, name))
    source.epoch = _MAC_EPOCH if sheet.counts_from_1904 else None
    return source


def _with_own_marks(
    batches: Iterator["pl.DataFrame"], whole: "pl.DataFrame", names: list[str]
) -> Iterator["pl.DataFrame"]:
    """Gives each batch its rows of the IS_NUMBER columns, which go by position in the `whole` sheet."""
    marks = {name: whole[mark] for at, name in enumerate(names) if (mark := f"{IS_NUMBER}{at}") in whole}
    for batch in batches:
        rows = whole[LINE].search_sorted(batch[LINE])
        yield batch.hstack([mark.gather(rows).alias(IS_NUMBER + name) for name, mark in marks.items()])


def _visible(book: CalamineWorkbook) -> list[str]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or book.sheet_names


def _first_table(book: CalamineWorkbook) -> str:
    """Passes over cover sheets and notes, which are much narrower than the data."""
    names = _visible(book)
    if not names:
        raise InputError("The workbook has no sheet.")
    if len(names) == 1:
        return names[0]
    widths = []
    for name in names:
        rows = islice(
            _Sheet(book.get_sheet_by_name(name, load_merged_cells=False), {}, False).rows(), HEAD_ROWS
        )
        filled = sorted(sum(cell is not None for cell in row) for row in rows)
        widths.append(filled[-2] if len(filled) > 1 else 0)
    enough = min(max(widths), 3)
    return next(name for name, width in zip(names, widths, strict=True) if width >= enough)


def _with_merged_cells(sheet: _Sheet, start: int) -> Iterator[list[Any]]:
    """The rows from `start`. A cell that is merged down several rows holds for each of them."""
    left = sheet.cells.start[1] if sheet.cells.start else 0
    merges: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, _) in sheet.cells.merged_cell_ranges or ():
        if bottom > top and 0 <= column - left < sheet.cells.width:
            merges.setdefault(top, []).append((column - left, bottom))
    held: dict[int, tuple[int, Any]] = {}
    for index, row in islice(enumerate(sheet.rows()), start, None):
        if not merges:
            yield row
            continue
        held = {at: kept for at, kept in held.items() if kept[0] >= index}
        if held and any(cell is not None for cell in row):
            for at, (_, value) in held.items():
                row[at] = value if row[at] is None else row[at]
        held |= {at: (bottom, row[at]) for at, bottom in merges.get(index, ())}
        yield row


@contextmanager
def _workbook(path: Path, sample: bool) -> Iterator[_Workbook]:
    check_bytes(path.name, path.stat().st_size)
    try:
        with path.open("rb") as original, TemporaryFile() as copy:
            zipped = original.read(2) == b"PK"
            findings = prepare(path, copy, sample) if zipped else Findings()
            file = copy if zipped else original
            file.seek(0)
            with CalamineWorkbook.from_filelike(file) as book:
                yield _Workbook(book, findings, None if zipped else path)
    except PasswordError:
        raise InputError(f"{path.name} is protected by a password. Save a copy without one.") from None
    except CalamineError as error:
        raise InputError(
            f"{path.name} is damaged or is no workbook ({shown(error)}). Save it again."
        ) from error


def _old_formats(path: Path, name: str) -> tuple[dict[int, dict[int, str]], bool]:
    """The formatted numbers of a sheet in an .xls file, and whether its dates count from 1904."""
    import xlrd

    try:
        with xlrd.open_workbook(
            path, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
        ) as book:
            sheet = book.sheet_by_name(name)
            formats = [parse_format(book.format_map[xf.format_key].format_str or "") for xf in book.xf_list]
    except Exception as error:  # xlrd has no one type for a damaged file
        raise InputError(f"Cannot read the number formats of {path.name}. Save it as .xlsx.") from error
    formatted: dict[int, dict[int, str]] = {}
    for index, row in enumerate(sheet.get_rows() if any(formats) else ()):
        for column, cell in enumerate(row):
            if cell.ctype == xlrd.XL_CELL_NUMBER and (number_format := formats[cell.xf_index]):
                formatted.setdefault(index, {})[column] = number_format.text(repr(cell.value))
    return formatted, bool(book.datemode)
