"""Writes batches of rows as CSV, Excel, Parquet, JSON, GeoJSON or GeoPackage."""

import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from tabular.csv_rows import CsvRows
from tabular.errors import InputError
from tabular.frames import as_full_text
from tabular.source import GEOMETRY
from tabular.target import Batches, Target, with_wkb, with_wkt
from tabular.typed_dates import DateColumn, as_dates
from tabular.write_excel import write_excel
from tabular.write_gis import write_geojson, write_geopackage

# SQLite holds 2,000, of which a GeoPackage keeps two for its key and its geometry.
_MOST_COLUMNS = {".gpkg": 1_998, ".xlsx": 16_384}


def writer_for(path: Path) -> Callable[[Batches, Target], None]:
    """A writer takes one batch at least, all of one schema. If it `takes_records`: one column of JSON."""
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"Cannot write {path.name}. End the output's name with one of {' '.join(_WRITERS)}.")
    return _WRITERS[path.suffix.lower()]


def check_width(path: Path, columns: int) -> None:
    """Refuses an output whose format cannot hold so many columns."""
    limit = _MOST_COLUMNS.get(path.suffix.lower())
    if limit and columns > limit:
        raise InputError(
            f"{path.name} would have at least {columns:,} columns; the limit for {path.suffix} is {limit:,}. "
            "Write .parquet or .csv, or set `exact` to keep only the standard's attributes."
        )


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
                file.write(comma + b"\n" + ",\n".join(batch.to_series().to_list()).encode())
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
    ".xlsx": write_excel,
    ".parquet": _write_parquet,
    ".geojson": write_geojson,
    ".gpkg": write_geopackage,
    ".jsonl": _write_json_lines,
    ".jsonld": _write_json_array,
}
