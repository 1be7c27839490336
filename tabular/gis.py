"""Shapefiles, zipped or not, and GeoPackages.

GDAL picks a driver by content, opens the files beside the one it is given, and reads `!` in a path as an
archive. So it only ever sees checked files, under plain names, in a folder of their own.
"""

import codecs
import re
import shutil
import sqlite3
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

import polars as pl
import pyogrio
import pyogrio.raw

from tabular.archive import open_archive
from tabular.cells import one_line
from tabular.errors import InputError
from tabular.frames import typed_series
from tabular.geometry import refuse_references
from tabular.header import unique_names
from tabular.limits import check_bytes, check_size
from tabular.source import GEOMETRY, SAMPLE_ROWS, ReadOptions, Source, loaded_source, only_layer
from tabular.text import encoding_of, guessed_note, read_text, undecodable
from tabular.withheld import shown

_PARTS = (".shp", ".shx", ".dbf", ".prj", ".cpg")
# Without .txt and .json, which beside a shapefile are its readme and its metadata.
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".dbf", ".parquet", ".geojson", ".jsonl", ".gpkg")
_NAMES_SHOWN = 300  # characters
_SHP_MAGIC = b"\x00\x00\x27\x0a"
_RAW = "ISO-8859-1"  # gives each byte as one character
_DBF_NAME_BYTES = 10
_LANGUAGE_BYTE_AT = 29
# The code pages that a DBF's language byte names. Programs write 0, 3 and 87 whatever the text is in.
_LANGUAGE_BYTES = {
    "cp437": (1, 9, 11, 13, 15, 17, 21, 24, 25, 27),
    "cp850": (2, 10, 14, 16, 18, 20, 22, 26, 29, 37, 55),
    "cp852": (31, 34, 35, 64, 100, 135),
    "cp737": (106, 134),
    "cp857": (107, 136),
    "cp860": (36,),
    "cp861": (103,),
    "cp863": (28, 108),
    "cp865": (8, 23, 102),
    "cp866": (38, 101),
    "cp874": (80, 124),
    "cp932": (19, 123),
    "gbk": (77, 122),
    "cp949": (78, 121),
    "cp950": (79, 120),
    "cp1250": (200,),
    "cp1251": (201,),
    "cp1252": (88, 89),
    "cp1253": (203,),
    "cp1254": (202,),
    "cp1255": (125,),
    "cp1256": (126,),
    "cp1257": (204,),
}
_HARMLESS_MODULE = re.compile(r"""(?is)CREATE VIRTUAL TABLE ("[^"]*"|'[^']*'|\w+) USING (rtree|fts\d)\(.*""")
_FUNCTION_OR_LOOP = re.compile(r"(?i)ogr_(?!fid)|gdal_|load_ext|file\W*\(|\bwith\b|\bst_\w+\W*\(")


def layer_names(path: Path) -> list[str]:
    if path.suffix.lower() == ".gpkg":
        return _checked_layers(path)
    with open_archive(path) as archive:
        return list(_zipped_shapefiles(archive))


def open_shapefile(path: Path, options: ReadOptions) -> Source:
    layer, others = "", []
    with _private_folder(path) as folder:
        if path.suffix.lower() == ".zip":
            layer = _unpack(path, options.sheet, folder)
            others = _other_tables(path)
        else:
            _gather(path, folder)
        shp, shx, dbf, prj, cpg = (folder / f"layer{suffix}" for suffix in _PARTS)
        for part in (shp, shx, dbf):
            if not part.exists():
                raise InputError(
                    f"{path.name} lacks its {part.suffix} file. Keep a shapefile's parts together."
                )
        with shp.open("rb") as file:
            if file.read(4) != _SHP_MAGIC:
                raise InputError(f"{path.name} is not a shapefile, whatever its name says.")
        crs = read_text(prj).strip() if prj.exists() else None
        encoding = options.encoding or (_declared_encoding(read_text(cpg)) if cpg.exists() else None)
        language = _language_of(dbf)
        prj.unlink(missing_ok=True)
        names, columns, wkb, _ = _read(shp, path.name, options.sample, encoding=_RAW)
    names, columns, notes = _decoded(names, columns, path.name, encoding, language)
    source = _source(path.name, names, columns, wkb, crs, notes)
    source.sheet = layer
    if others:
        named = ", ".join(others)[:_NAMES_SHOWN]
        source.note(f"The shapefile {layer!r} was read. Unpack the zip for its other tables: {named}.")
    return source


def open_geopackage(path: Path, options: ReadOptions) -> Source:
    layer = only_layer(_checked_layers(path), options.sheet, path.name)
    with _private_folder(path) as folder:
        _link(path, folder / "layer.gpkg")
        names, columns, wkb, crs = _read(
            folder / "layer.gpkg", path.name, options.sample, layer=layer, IMMUTABLE="YES"
        )
    source = _source(path.name, names, columns, wkb, crs)
    source.sheet = layer
    return source


@contextmanager
def _private_folder(path: Path) -> Iterator[Path]:
    try:
        with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
            yield Path(folder)
    except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
        raise InputError(f"{path.name} is damaged ({shown(error)}). Export it again.") from error


def _link(path: Path, link: Path) -> None:
    try:
        link.symlink_to(path.resolve())
    except OSError:  # Windows lets few users make links
        shutil.copyfile(path, link)


def _gather(path: Path, folder: Path) -> None:
    for part in path.parent.iterdir():
        if part.stem.casefold() == path.stem.casefold() and part.suffix.lower() in _PARTS:
            if part.resolve().parent != path.parent.resolve() or not part.is_file():
                raise InputError(
                    f"{part.name} leads outside the shapefile's folder. Put the file itself there."
                )
            link = folder / f"layer{part.suffix.lower()}"
            if part.stem == path.stem or not link.exists():
                link.unlink(missing_ok=True)
                _link(part, link)


def _zipped_shapefiles(archive: ZipFile) -> dict[str, str]:
    """Each shapefile's name, and its path in the archive without the extension."""
    paths = [
        name[:-4] for name in archive.namelist() if name.lower().endswith(".shp") and "__MACOSX" not in name
    ]
    stems = [PurePosixPath(path).name for path in paths]
    return dict(zip(stems if len(set(stems)) == len(stems) else paths, paths, strict=True))


def _other_tables(path: Path) -> list[str]:
    """The files in a zip that may be tables, and are no part of a shapefile."""
    with open_archive(path) as archive:
        stems = {stem.casefold() for stem in _zipped_shapefiles(archive).values()}
        names = [name for name in archive.namelist() if "__MACOSX" not in name]
    parts = {f"{stem}.dbf" for stem in stems}
    return [
        one_line(name) for name in names if name.lower().endswith(_TABLES) and name.casefold() not in parts
    ]


def _unpack(path: Path, layer: str | None, folder: Path) -> str:
    """Copies one zipped shapefile into `folder`, and returns its name."""
    with open_archive(path) as archive:
        shapefiles = _zipped_shapefiles(archive)
        if not shapefiles:
            raise InputError(f"{path.name} holds no shapefile. Unpack it, and give the table inside.")
        layer = only_layer(list(shapefiles), layer, path.name)
        stem = shapefiles[layer]
        for name in archive.namelist():
            if name[:-4].casefold() == stem.casefold() and name[-4:].lower() in _PARTS:
                with archive.open(name) as part, (folder / f"layer{name[-4:].lower()}").open("wb") as copy:
                    shutil.copyfileobj(part, copy)
    return layer


def _checked_layers(path: Path) -> list[str]:
    """Looks with plain SQLite, which has none of the functions and virtual tables that reach other files."""
    journal = path.with_name(f"{path.name}-wal")
    if journal.is_file() and journal.lstat().st_size:
        raise InputError(
            f"{path.name} is open in another program, with changes not yet saved. Close it there."
        )
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as database:
            for name, sql in database.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL"):
                kind = re.sub(r"(?s)/\*.*?\*/|--[^\n]*", " ", sql).upper().split()[1:2]
                is_view = kind == ["VIEW"] and (
                    name.lower().startswith("gpkg") or _FUNCTION_OR_LOOP.search(sql)
                )
                if is_view or (kind not in (["TABLE"], ["VIEW"], ["INDEX"], ["UNIQUE"], ["TRIGGER"])
                               and not _HARMLESS_MODULE.fullmatch(sql)):  # fmt: skip
                    raise InputError(
                        f"{path.name} has a view or virtual table ({name[:80]!r}) that could reach "
                        "other files. Export the layer to a new GeoPackage."
                    )
            for row in database.execute("SELECT * FROM gpkg_spatial_ref_sys"):
                for cell in row:
                    refuse_references(str(cell))
            query = "SELECT table_name FROM gpkg_contents WHERE data_type IN ('features', 'attributes')"
            return [name for (name,) in database.execute(query) if name != "layer_styles"]
    except sqlite3.Error as error:
        raise InputError(f"{path.name} is damaged or is no GeoPackage ({shown(error)}).") from error


def _read(
    path: Path, name: str, sample: bool, **how: Any
) -> tuple[list[str], list[pl.Series], Any, str | None]:
    info = pyogrio.read_info(path, **how)
    if not sample:
        check_bytes(name, sum(part.stat().st_size for part in path.parent.iterdir()))
    check_size(name, 0 if sample else info["features"], len(info["fields"]) + 1)
    rows = SAMPLE_ROWS if sample else None
    meta, ids, wkb, fields = pyogrio.raw.read(
        path, max_features=rows, read_geometry=not sample, return_fids=True, datetime_as_string=True, **how
    )
    names, columns = list(meta["fields"]), []
    for field, values, dtype in zip(names, fields, meta["dtypes"], strict=True):
        if dtype.startswith("datetime64"):
            columns.append(_moments(pl.Series(values.tolist(), dtype=pl.String), dtype == "datetime64[D]"))
        elif values.dtype == object:
            column = typed_series(values.tolist())
            columns.append(column.cast(pl.String) if column.dtype == pl.Null else column)
        elif dtype == "int64" and values.dtype.kind == "f" and (abs(values) >= 2**53).any():
            # Integers with gaps arrive as floats, which cannot hold long ids.
            with pyogrio.raw.open_arrow(path, columns=[field], read_geometry=False, **how) as (_, stream):
                columns.append(pl.DataFrame(stream).to_series().head(len(values)))
        else:
            column = pl.Series(values, nan_to_null=True)
            columns.append(
                column.cast(bool if dtype == "bool" else int) if dtype[:3] in ("int", "boo") else column
            )
    is_counter = ids.tolist() == list(range(1, len(ids) + 1))
    if info["fid_column"] and not (info["fid_column"].startswith("fid") and is_counter):
        names, columns = [info["fid_column"], *names], [pl.Series(ids), *columns]
    return names, columns, wkb, meta["crs"]


def _moments(texts: pl.Series, is_date: bool) -> pl.Series:
    """Dates and times from ISO text. Those with offsets stay text, since a typed column has but one zone."""
    if is_date:
        typed = texts.str.to_date("%Y-%m-%d", strict=False)
    else:
        typed = texts.str.to_datetime("%Y-%m-%dT%H:%M:%S%.f", time_unit="ms", strict=False)
    return typed if typed.null_count() == texts.null_count() else texts


def _language_of(dbf: Path) -> str | None:
    with dbf.open("rb") as file:
        file.seek(_LANGUAGE_BYTE_AT)
        byte = int.from_bytes(file.read(1))
    return next((encoding for encoding, known in _LANGUAGE_BYTES.items() if byte in known), None)


def _declared_encoding(text: str) -> str | None:
    """A .cpg file holds a name, or a code page such as `949` or `ANSI 1252`."""
    name = text.strip().upper().removeprefix("ANSI ").removeprefix("OEM ")
    name = {"65001": "UTF-8", "EUC-KR": "CP949", "EUCKR": "CP949", "SYSTEM": ""}.get(name, name)
    return re.sub(r"^8859-?", "ISO-8859-", name) or None


def _decoded(
    names: list[str], columns: list[pl.Series], file: str, stated: str | None, language: str | None
) -> tuple[list[str], list[pl.Series], list[str]]:
    """The names and columns as text, and a note on a guess. UTF-8 outranks the header's `language`.

    DBF cuts names and texts at a number of bytes, even inside a character.
    """
    foreign = {
        at: column.filter(column.str.contains(r"[^\x00-\x7f]")).unique(maintain_order=True).to_list()
        for at, column in enumerate(columns)
        if column.dtype == pl.String
    }
    texts = [*names, *(text for found in foreign.values() for text in found[:SAMPLE_ROWS])]
    encoding = encoding_of(b"\n".join(map(_uncut, texts)), file, stated)
    is_guess = not stated and encoding != "utf-8"
    if is_guess and language:
        encoding, is_guess = language, False

    def decode(text: str) -> str:
        try:
            # Unlike bytes.decode, it drops a last character that the field's width cut in two.
            return codecs.getincrementaldecoder(encoding)().decode(text.encode(_RAW))
        except UnicodeDecodeError:
            raise undecodable(file, encoding) from None

    for at, found in foreign.items():
        if found:
            columns[at] = columns[at].replace(found, list(map(decode, found)))
    example = next((text for text in texts if not text.isascii()), "")
    notes = [guessed_note(encoding, "this text", decode(example))] if is_guess else []
    return list(map(decode, names)), columns, notes


def _uncut(text: str) -> bytes:
    """Without a tail that may be cut. Six bytes are whole characters in both CP949 and UTF-8."""
    data = text.encode(_RAW)
    tail = len(data) - len(data.rstrip(bytes(range(128, 256))))
    return data[: len(data) - tail % 6] if len(data) >= _DBF_NAME_BYTES else data


def _source(
    name: str,
    names: list[str],
    columns: list[pl.Series],
    wkb: Any,
    crs: str | None,
    notes: Sequence[str] = (),
) -> Source:
    named = dict(zip(unique_names(names, name), columns, strict=True))
    if wkb is not None:
        named[GEOMETRY] = pl.Series(wkb.tolist(), dtype=pl.Binary)
    return loaded_source(name, pl.DataFrame(named), crs, notes)
