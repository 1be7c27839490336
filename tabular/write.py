"""Writes batches of rows as CSV, Excel, Parquet, JSON, GeoJSON or GeoPackage."""

import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from datetime import date, datetime
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from tabular.csv_rows import CsvRows
from tabular.errors import InputError
from tabular.frames import as_full_text, plain_column
from tabular.source import GEOMETRY
from tabular.target import Batches, Target, with_wkb, with_wkt
from tabular.typed_dates import DateColumn, as_dates, sheet_date
from tabular.write_gis import write_geojson, write_geopackage

_EXCEL_ROWS = 1_048_576
_EXCEL_CHARACTERS = 32_767
_EXCEL_DIGITS = 15
_EXCEL_DATES = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss"}
_EXCEL_DATE_WIDTH = 19  # characters; a narrower column shows ####
# Text that Excel shows unchanged as a number. 007, 1.10, 1e5, 0.00001 and ids of 12 digits are not.
_PLAIN_NUMBER = r"^(?:0|-?0\.0{0,3}[1-9](?:[0-9]*[1-9])?|-?[1-9][0-9]{0,10}(?:\.[0-9]*[1-9])?)$"
_DIGITS = r"^-?[0-9]+(?:\.[0-9]+)?$"


def writer_for(path: Path) -> Callable[[Batches, Target], None]:
    """A writer takes one batch at least, all of one schema. If it `takes_records`: one column of JSON."""
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"Cannot write {path.name}. End the output's name with one of {' '.join(_WRITERS)}.")
    return _WRITERS[path.suffix.lower()]


def takes_records(path: Path) -> bool:
    return path.suffix.lower() in (".jsonl", ".jsonld")


def is_delimited(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv")


def needs_geometry(path: Path) -> bool:
    return path.suffix.lower() in (".geojson", ".gpkg")


def _one_ahead(batches: Batches) -> Iterator[pl.DataFrame]:
    """The next batch is read and converted while this one is written."""
    remaining = iter(batches)
    context = copy_context()  # the call's, which says whether its messages may quote cells
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(context.run, lambda: next(remaining, None))
        while (batch := coming.result()) is not None:
            coming = reader.submit(context.run, lambda: next(remaining, None))
            yield batch


def _write_delimited(batches: Batches, target: Target) -> None:
    with target.path.open("wb") as file, ThreadPoolExecutor(1) as behind:
        rows = CsvRows(file, "\t" if target.path.suffix.lower() == ".tsv" else ",", target.defuses)
        writing = None
        for batch in _one_ahead(batches):
            columns = with_wkt(batch, target)
            if writing is None:
                rows.write_header(list(columns))
            else:
                writing.result()
            cells = (
                each if name in target.measures else as_full_text(each) for name, each in columns.items()
            )
            frame = pl.DataFrame({str(at): each for at, each in enumerate(cells)})
            writing = behind.submit(rows.write, frame)
        if writing:
            writing.result()
    target.note_apostrophes(rows.apostrophes)


def _write_excel(batches: Batches, target: Target) -> None:
    import xlsxwriter

    with TemporaryDirectory() as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        with target.path.open("wb") as file, xlsxwriter.Workbook(file, options) as book:
            sheet = book.add_worksheet()
            sheet.freeze_panes(1, 0)
            writers = {str: sheet.write_string, bool: sheet.write_boolean}
            for kind, form in _EXCEL_DATES.items():
                writers[kind] = partial(
                    sheet.write_datetime, cell_format=book.add_format({"num_format": form})
                )
            row = 0
            for batch in batches:
                columns = with_wkt(batch, target)
                if row + batch.height >= _EXCEL_ROWS + bool(row):
                    raise InputError(f"A sheet holds {_EXCEL_ROWS:,} rows at most. Write CSV or Parquet.")
                cells = [_excel_cells(series, name, target) for name, series in columns.items()]
                for at, (name, series) in enumerate({} if row else columns.items()):
                    if name in target.dates or series.dtype.is_temporal():
                        sheet.set_column(at, at, _EXCEL_DATE_WIDTH)
                for values in chain([] if row else [tuple(columns)], zip(*cells, strict=True)):
                    for at, value in enumerate(values):
                        if isinstance(value, str) and value.startswith("<r>") and value.endswith("</r>"):
                            sheet.write_rich_string(row, at, "<", "r", value[2:])  # or it is taken for XML
                        elif value is not None:
                            writers.get(type(value), sheet.write_number)(row, at, value)
                    row += 1


def _excel_cells(series: pl.Series, name: str, target: Target) -> list[object]:
    if name in target.dates or series.dtype in (pl.Date, pl.Datetime):
        cells: list[object] = [text and sheet_date(text) for text in as_full_text(series)]
        if name in target.dates and str in map(type, cells):
            target.note(
                f"{name} has text where Excel cannot hold the date, as with an offset or a bare year."
            )
        return cells
    series = plain_column(series)
    if series.dtype.is_integer() and (series.abs() >= 10**_EXCEL_DIGITS).any():
        series = series.cast(pl.String)
    if series.dtype != pl.String:
        return series.to_list()
    if (series.str.len_chars() > _EXCEL_CHARACTERS).any():
        raise InputError(f"{name} has a cell of over {_EXCEL_CHARACTERS:,} characters. Excel cannot hold it.")
    is_number = series.str.contains(_PLAIN_NUMBER) & (series.str.count_matches("[0-9]") <= _EXCEL_DIGITS)
    # Beside 007 or 1.10, which must stay as they are, 123 and 1.2 are ids or versions too.
    if name in target.texts or (series.str.contains(_DIGITS) & ~is_number).any():
        return series.to_list()
    pairs = zip(series.to_list(), is_number.to_list(), strict=True)
    return [float(text) if as_number else text for text, as_number in pairs]


def _write_parquet(batches: Batches, target: Target) -> None:
    # Batches are spooled because a sink pulls its rows on other threads, which would hide their errors.
    with TemporaryDirectory(dir=target.path.parent) as scratch:
        parts, metadata = [], None
        dates = {name: DateColumn(kind) for name, kind in target.dates.items()}
        for number, batch in enumerate(_one_ahead(batches)):
            columns = with_wkb(batch, target.geometry)
            parts.append(Path(scratch, f"{number}.arrow"))
            with parts[-1].open("wb") as file:
                pl.DataFrame(columns).write_ipc(file, compression="lz4")
            for name, column in dates.items():
                column.see(columns[name])
            if number == 0 and GEOMETRY in batch:
                metadata = {"geo": _geoparquet(target)}
        typed = []
        for name, column in dates.items():
            if column.dtype is None:
                target.note_text_dates(name)
            else:
                typed.append(as_dates(pl.nth(list(columns).index(name)), column.dtype).alias(name))
        rows = pl.scan_ipc(parts, glob=False, hive_partitioning=False).with_columns(typed)
        with target.path.open("wb") as file:
            rows.sink_parquet(file, metadata=metadata)


def _geoparquet(target: Target) -> str:
    import pyproj

    crs = pyproj.CRS(target.crs).to_json_dict() if target.crs else None
    column: dict[str, object] = {"encoding": "WKB", "geometry_types": [], "crs": crs}
    return json.dumps(
        {"version": "1.1.0", "primary_column": target.geometry, "columns": {target.geometry: column}}
    )


def _write_json_lines(batches: Batches, target: Target) -> None:
    with target.path.open("wb") as file:
        for batch in _one_ahead(batches):
            batch.write_csv(file, include_header=False, quote_style="never")


def _write_json_array(batches: Batches, target: Target) -> None:
    with target.path.open("wb") as file:
        comma = b""
        file.write(b"[")
        for batch in _one_ahead(batches):
            if batch.height:
                file.write(comma + b"\n" + batch.to_series().str.join(",\n").item().encode())
                comma = b","
        file.write(b"\n]\n")


def join_arrays(parts: Iterable[Path], path: Path) -> None:
    """Makes one of the JSON arrays that were written here, which have an item a line."""
    with path.open("wb") as file:
        comma = b""
        file.write(b"[")
        for part in parts:
            with part.open("rb") as lines:
                for line in lines:
                    if line.startswith(b"{"):
                        file.write(comma + b"\n" + line.rstrip(b",\n"))
                        comma = b","
        file.write(b"\n]\n")


_WRITERS = {
    ".csv": _write_delimited,
    ".tsv": _write_delimited,
    ".xlsx": _write_excel,
    ".parquet": _write_parquet,
    ".geojson": write_geojson,
    ".gpkg": write_geopackage,
    ".jsonl": _write_json_lines,
    ".jsonld": _write_json_array,
}
