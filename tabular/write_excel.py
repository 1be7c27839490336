"""Writes batches of rows as an Excel workbook."""

from datetime import date, datetime
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from tabular.errors import InputError
from tabular.frames import as_full_text, columns_of, plain_column
from tabular.target import Batches, Target, with_wkt
from tabular.typed_dates import sheet_date

_MOST_ROWS = 1_048_576  # with the header
_MOST_CHARACTERS = 32_767
_MOST_DIGITS = 15
_DATE_FORMATS = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss"}
_DATE_WIDTH = 19  # characters; a narrower column shows ####
# Text that Excel shows unchanged as a number. 007, 1.10, 1e5, 0.00001 and ids of 12 digits are not.
_PLAIN_NUMBER = r"^(?:0|-?0\.0{0,3}[1-9](?:[0-9]*[1-9])?|-?[1-9][0-9]{0,10}(?:\.[0-9]*[1-9])?)$"
_DIGITS = r"^-?[0-9]+(?:\.[0-9]+)?$"


def write_excel(batches: Batches, target: Target) -> None:
    import xlsxwriter

    with TemporaryDirectory() as scratch:
        parts = _spooled(batches, target, Path(scratch))
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        with target.path.open("wb") as file, xlsxwriter.Workbook(file, options) as book:
            sheet = book.add_worksheet()
            sheet.freeze_panes(1, 0)
            writers = {str: sheet.write_string, bool: sheet.write_boolean}
            for kind, form in _DATE_FORMATS.items():
                writers[kind] = partial(
                    sheet.write_datetime, cell_format=book.add_format({"num_format": form})
                )
            row = 0
            for part in parts:
                columns = columns_of(pl.read_ipc(part.read_bytes()))
                cells = [_excel_cells(series, name, target) for name, series in columns.items()]
                for at, (name, series) in enumerate({} if row else columns.items()):
                    if name in target.dates or series.dtype.is_temporal():
                        sheet.set_column(at, at, _DATE_WIDTH)
                for values in chain([] if row else [tuple(columns)], zip(*cells, strict=True)):
                    for at, value in enumerate(values):
                        if isinstance(value, str) and value.startswith("<r>") and value.endswith("</r>"):
                            sheet.write_rich_string(row, at, "<", "r", value[2:])  # or it is taken for XML
                        elif value is not None:
                            writers.get(type(value), sheet.write_number)(row, at, value)
                    row += 1


def _spooled(batches: Batches, target: Target, folder: Path) -> list[Path]:
    """A file for each batch. Sheets are slow to write, so all that one cannot hold is refused beforehand."""
    parts, rows = [], 1
    for number, batch in enumerate(batches):
        rows += batch.height
        if rows > _MOST_ROWS:
            raise InputError(
                f"A sheet holds {_MOST_ROWS - 1:,} rows under its header at most. Write .csv or .parquet."
            )
        columns = with_wkt(batch, target)
        for name, series in columns.items():
            texts = plain_column(series)
            if texts.dtype == pl.String and (texts.str.len_chars() > _MOST_CHARACTERS).any():
                raise InputError(
                    f"{name} has a cell of over {_MOST_CHARACTERS:,} characters, which Excel cannot hold. "
                    "Write .csv or .parquet."
                )
        parts.append(folder / f"{number}.arrow")
        with parts[-1].open("wb") as file:
            pl.DataFrame(columns).write_ipc(file, compression="lz4")
    return parts


def _excel_cells(series: pl.Series, name: str, target: Target) -> list[object]:
    if name in target.dates or series.dtype in (pl.Date, pl.Datetime):
        cells: list[object] = [text and sheet_date(text) for text in as_full_text(series)]
        if name in target.dates and str in map(type, cells):
            target.note(
                f"{name} has text where Excel cannot hold the date, as with an offset or a bare year."
            )
        return cells
    series = plain_column(series)
    if series.dtype.is_integer() and (series.abs() >= 10**_MOST_DIGITS).any():
        series = series.cast(pl.String)
    if series.dtype != pl.String:
        return series.to_list()
    if not series.str.contains(_DIGITS).any():
        return series.to_list()
    is_number = series.str.contains(_PLAIN_NUMBER) & (series.str.count_matches("[0-9]") <= _MOST_DIGITS)
    # Beside 007 or 1.10, which must stay as they are, 123 and 1.2 are ids or versions too.
    if name in target.texts or (series.str.contains(_DIGITS) & ~is_number).any():
        return series.to_list()
    pairs = zip(series.to_list(), is_number.to_list(), strict=True)
    return [float(text) if as_number else text for text, as_number in pairs]
