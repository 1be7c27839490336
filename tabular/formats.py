"""Opens a table in any format. Each reader is imported only when its format is met."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile

from tabular.errors import InputError
from tabular.source import ReadOptions, Source

_FORMATS = {
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt"], "text"),
    **dict.fromkeys([".xlsx", ".xlsm", ".xls"], "workbook"),
    **dict.fromkeys([".json", ".jsonl", ".ndjson", ".geojson", ".geojsonl"], "JSON"),
    **dict.fromkeys([".parquet", ".geoparquet"], "Parquet"),
    ".shp": "shapefile",
    ".zip": "zip",
    ".gpkg": "GeoPackage",
}
_SIGNATURES = {
    b"PK\x03\x04": ("a workbook or a zip file", {"workbook", "zip"}),
    b"\xd0\xcf\x11\xe0": ("a workbook", {"workbook"}),
    b"PAR1\x15": ("Parquet", {"Parquet"}),
    b"SQLite format 3\0": ("a GeoPackage or another SQLite database", {"GeoPackage"}),
    b"\x00\x00\x27\x0a": ("a shapefile", {"shapefile"}),
    b"\x1f\x8b": ("a gzip file", set()),
    b"%PDF-": ("a PDF document", set()),
    b"<?xml": ("XML", set()),
    b"<html": ("a web page", set()),
    b"<!DOCTYPE": ("a web page", set()),
    b"<OGRVRT": ("a list of other files (VRT)", set()),
}


def is_table(path: Path) -> bool:
    return path.suffix.lower() in _FORMATS


def open_table(path: Path, options: ReadOptions) -> Source:
    with _reading(path):
        source = _open(path, _format_of(path), options)
    if not options.sample and (crs := source.crs or options.crs):
        from tabular.geometry import parse_crs

        source.crs = parse_crs(crs)
    return source


def open_sheets(path: Path) -> dict[str | None, Source]:
    """Every sheet or layer that holds anything, by name. A file's only table goes by None."""
    with _reading(path):
        kind = _format_of(path)
        sources: dict[str, Source] = {}
        if kind == "workbook":
            from tabular.excel import open_all_sheets

            sources = open_all_sheets(path)
        elif kind in ("zip", "GeoPackage"):
            from tabular.gis import layer_names

            sources = {name: open_table(path, ReadOptions(name)) for name in layer_names(path)}
    if len(sources) > 1:
        return dict(sources.items())
    return {None: next(iter(sources.values())) if sources else open_table(path, ReadOptions(is_list=True))}


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot read {path.name}: {error.strerror or error}.") from error
    except (BadZipFile, zlib.error, EOFError) as error:
        raise InputError(f"{path.name} is damaged ({error}). Export or download it again.") from error


def _format_of(path: Path) -> str:
    if path.is_dir():
        raise InputError(f"{path.name} is a folder. Give one of the tables in it.")
    kind = _FORMATS.get(path.suffix.lower())
    if kind is None:
        raise InputError(f"Cannot tell the format of {path.name}. These are read: {' '.join(_FORMATS)}.")
    with path.open("rb") as file:
        start = file.read(16)
    if not start:
        raise InputError(f"{path.name} is empty.")
    unsigned = "plain text or of an unknown format", {"text", "JSON", "Parquet"}
    content, kinds = next((found for sign, found in _SIGNATURES.items() if start.startswith(sign)), unsigned)
    if kind not in kinds:
        raise InputError(
            f"{path.name} is {content}, not what {path.suffix} says. Give it the right extension, or export "
            "the table again."
        )
    return kind


def _open(path: Path, kind: str, options: ReadOptions) -> Source:
    if kind == "text":
        from tabular.delimited import open_delimited

        return open_delimited(path, options)
    if kind == "workbook":
        from tabular.excel import open_excel

        return open_excel(path, options)
    if kind == "JSON":
        from tabular.jsonfile import open_json

        return open_json(path, options)
    if kind == "Parquet":
        from tabular.parquet import open_parquet

        return open_parquet(path, options)
    from tabular.gis import open_geopackage, open_shapefile

    return (open_geopackage if kind == "GeoPackage" else open_shapefile)(path, options)
