"""Writes batches of rows as an Excel workbook."""

from collections.abc import Iterator
from datetime import date, datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import polars as pl

from tabular.errors import InputError
from tabular.frames import as_full_text, columns_of, plain_column
from tabular.sheet_rows import DATE_STYLES, boolean_cells, date_cells, number_cells, rows_xml, text_cells
from tabular.target import Batches, Target, with_wkt

_MOST_ROWS = 1_048_576  # with the header
_MOST_CHARACTERS = 32_767
_MOST_DIGITS = 15
_SHEET = "xl/worksheets/sheet1.xml"
_COMPRESSION = 2  # of 9; the usual 6 takes much longer, for a sixth less
_ZIP_LIMIT = 2**31 - 1  # bytes of a part, beyond which it needs an extension that not every program reads
_CELL_MARKUP, _MOST_GROWTH = 100, 7  # bytes: round a cell, and for one byte of its text
_DATE_FORMATS = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss"}
_DATE_WIDTH = 19  # characters; a narrower column shows ####
# Text that Excel shows unchanged as a number. 007, 1.10, 1e5, 0.00001 and ids of 12 digits are not.
_PLAIN_NUMBER = r"^(?:0|-?0\.0{0,3}[1-9](?:[0-9]*[1-9])?|-?[1-9][0-9]{0,10}(?:\.[0-9]*[1-9])?)$"
_DIGITS = r"^-?[0-9]+(?:\.[0-9]+)?$"


class _Spool(NamedTuple):
    parts: list[Path]  # a file for each batch
    rows: int  # with the header
    size: int  # the most bytes that their XML can take


def write_excel(batches: Batches, target: Target) -> None:
    """XlsxWriter makes the workbook, into whose one sheet the rows are then put."""
    with TemporaryDirectory() as scratch:
        parts, rows, size = _spooled(batches, target, Path(scratch))
        schema = pl.read_ipc(parts[0].read_bytes()).schema
        with (
            ZipFile(_empty_workbook(schema, rows, target)) as empty,
            ZipFile(target.path, "w", ZIP_DEFLATED, compresslevel=_COMPRESSION) as book,
        ):
            for name in empty.namelist():
                is_vast = name == _SHEET and size > _ZIP_LIMIT
                with book.open(name, "w", force_zip64=is_vast) as part:
                    xml = empty.read(name)
                    part.writelines(_filled(xml, list(schema), parts, target) if name == _SHEET else [xml])


def _empty_workbook(schema: pl.Schema, rows: int, target: Target) -> BytesIO:
    """With the styles of dates, and a sheet of the right extent."""
    import xlsxwriter

    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        for at, (name, dtype) in enumerate(schema.items()):
            if name in target.dates or dtype.is_temporal():
                sheet.set_column(at, at, _DATE_WIDTH)
        # Styles are numbered as the cells use them. These cells are replaced.
        first, last = (book.add_format({"num_format": _DATE_FORMATS[kind]}) for kind in DATE_STYLES)
        sheet.write_blank(0, 0, None, first)
        sheet.write_blank(max(rows - 1, 1), len(schema) - 1, None, last)
    return file


def _filled(sheet: bytes, names: list[str], parts: list[Path], target: Target) -> Iterator[bytes]:
    """The sheet's XML with the header and all rows in place of its own."""
    yield sheet[: sheet.index(b"<row ")]
    header = text_cells(pl.Series(names, dtype=pl.String))
    yield rows_xml([header.slice(at, 1) for at in range(len(names))], 1)
    row = 2
    for part in parts:
        columns = columns_of(pl.read_ipc(part.read_bytes()))
        cells = [_excel_cells(series, name, target) for name, series in columns.items()]
        yield rows_xml(cells, row)
        row += cells[0].len()
    yield sheet[sheet.index(b"</sheetData>") :]


def _spooled(batches: Batches, target: Target, folder: Path) -> _Spool:
    """All that a sheet cannot hold is refused before it is written."""
    parts, rows, size = [], 1, 0
    for number, batch in enumerate(batches):
        rows += batch.height
        if rows > _MOST_ROWS:
            raise InputError(
                f"A sheet holds {_MOST_ROWS - 1:,} rows under its header at most. Write .csv or .parquet."
            )
        columns = with_wkt(batch, target)
        for name, series in columns.items():
            texts = plain_column(series)
            size += texts.len() * _CELL_MARKUP + int(texts.estimated_size()) * _MOST_GROWTH
            if texts.dtype == pl.String and (texts.str.len_chars() > _MOST_CHARACTERS).any():
                raise InputError(
                    f"{name} has a cell of over {_MOST_CHARACTERS:,} characters, which Excel cannot hold. "
                    "Write .csv or .parquet."
                )
        parts.append(folder / f"{number}.arrow")
        with parts[-1].open("wb") as file:
            pl.DataFrame(columns).write_ipc(file, compression="lz4")
    return _Spool(parts, rows, size)


def _excel_cells(series: pl.Series, name: str, target: Target) -> pl.Series:
    if name in target.dates or series.dtype in (pl.Date, pl.Datetime):
        texts = as_full_text(series)
        dates = date_cells(texts)
        if dates.count() == texts.count():
            return dates
        if name in target.dates:
            target.note(
                f"{name} has text where Excel cannot hold the date, as with an offset or a bare year."
            )
        return dates.zip_with(dates.is_not_null(), text_cells(texts))
    series = plain_column(series)
    if series.dtype.is_integer() and (series.abs() >= 10**_MOST_DIGITS).any():
        series = series.cast(pl.String)
    if series.dtype != pl.String:
        return boolean_cells(series) if series.dtype == pl.Boolean else number_cells(series)
    if name in target.texts or not (is_digits := series.str.contains(_DIGITS)).any():
        return text_cells(series)
    digits = series.str.strip_prefix("-").str.replace(".", "", literal=True).str.len_bytes()
    is_number = series.str.contains(_PLAIN_NUMBER) & (digits <= _MOST_DIGITS)
    # Beside 007 or 1.10, which must stay as they are, 123 and 1.2 are ids or versions too.
    if (is_digits & ~is_number).any():
        return text_cells(series)
    if is_number.all():
        return number_cells(series)
    return number_cells(series).zip_with(is_number.fill_null(False), text_cells(series))
