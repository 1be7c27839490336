"""GeoJSON, JSON Lines and JSON arrays, a record at a time. GDAL is not used: it follows links to a CRS.

Nor is ijson: its parser crashes on a very long integer, alters half a surrogate pair, and refuses NaN.
"""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import polars as pl

from tabular.errors import InputError
from tabular.frames import columns_of, json_text, stacked, typed_columns
from tabular.limits import MAX_NESTING, MAX_RECORD_BYTES, MB, check_bytes, check_size
from tabular.real_numbers import unique_marked_names
from tabular.source import (
    BATCH_ROWS,
    GEOMETRY,
    IS_NUMBER,
    SAMPLE_ROWS,
    ReadOptions,
    Source,
    loaded_source,
    only_layer,
)
from tabular.text import undecodable, utf8_blocks

_SPACE = re.compile(r"[\s\x1e]*")
_OPEN_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+\\?', re.DOTALL)  # one that the text ends inside
_NESTED = frozenset([dict, list])
_FEATURE_ID = "\x1fid"


class _Stream:
    """JSON values from a file that may be one line of any length."""

    def __init__(self, path: Path, encoding: str | None) -> None:
        self.name, self.size = path.name, path.stat().st_size
        self.notes: list[str] = []
        self._blocks = utf8_blocks(path, encoding, MB, self.notes.append, whole_lines=False)
        self._decoder = json.JSONDecoder()
        self._text, self._at, self._lines_passed = "", 0, 0

    def _read_more(self) -> bool:
        try:
            block = next(self._blocks, b"").decode()
        except UnicodeError:
            raise undecodable(self.name, "UTF-8") from None
        if block:
            self._lines_passed += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + block, 0
        return bool(block)

    def peek(self) -> str:
        if (sign := self._text[self._at : self._at + 1]) > " " and sign.isascii():
            return sign
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def skip(self, sign: str) -> bool:
        found = self.peek() == sign
        self._at += found
        return found

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cut_short = _OPEN_STRING.fullmatch(self._text, error.pos) or error.pos > len(self._text) - 16
                if cut_short:
                    self._check_length(len(self._text))
                if not (cut_short and self._read_more()):
                    raise self.fault(f"this is not valid JSON ({error.msg})", error.pos) from None
            except (RecursionError, ValueError):
                raise self.fault("a value is nested too deeply, or a number is too long") from None
            else:
                if end < len(self._text) or not self._read_more():
                    self._check_length(end)
                    self._at = end
                    return value

    def _check_length(self, end: int) -> None:
        if end - self._at > MAX_RECORD_BYTES:
            raise self.fault(f"a record is over {MAX_RECORD_BYTES // MB} MB, the limit") from None

    def items(self) -> Iterator[Any]:
        """Of an array whose opening bracket has been skipped."""
        while not self.skip("]"):
            yield self.value()
            self.skip(",")

    def fault(self, cause: str, position: int | None = None) -> InputError:
        line = self._lines_passed + self._text.count("\n", 0, self._at if position is None else position) + 1
        return InputError(f"{self.name}, line {line}: {cause}. Repair the file or export it again.")


def _records(stream: _Stream, members: dict[str, Any], has_lines: bool) -> Iterator[Any]:
    """Features, array items or lines. A collection's other members are put into `members`."""
    if stream.skip("["):
        yield from stream.items()
    elif stream.skip("{"):
        is_collection = False
        while not stream.skip("}"):
            key = stream.value()
            if not (isinstance(key, str) and stream.skip(":")):
                raise stream.fault("this is not valid JSON")
            if key == "features" and (not has_lines or members.get("type") == "FeatureCollection"):
                is_collection = stream.skip("[")
            if key == "features" and is_collection:
                yield from stream.items()
            elif not has_lines and stream.skip("["):  # it may hold the rows, so each item is a record
                check_bytes(stream.name, stream.size)
                members[key] = list(stream.items())
            else:
                members[key] = stream.value()
            stream.skip(",")
        if not is_collection:
            yield dict(members)
            members.clear()
    while stream.peek():
        yield stream.value()
        stream.skip(",")


def open_json(path: Path, options: ReadOptions) -> Source:
    if not options.sample:
        check_bytes(path.name, path.stat().st_size)
    stream = _Stream(path, options.encoding)
    if not stream.peek():
        raise InputError(f"{path.name} is empty.")
    members: dict[str, Any] = {}
    records = _records(stream, members, path.suffix.lower() in (".jsonl", ".ndjson"))
    if path.suffix.lower() == ".json":
        records = _unwrapped(records, options.sheet, path.name)
    rows = _rows(islice(records, SAMPLE_ROWS if options.sample else None), stream)
    chunks: list[pl.DataFrame] = []
    keys: dict[str, None] = {}
    while chunk := list(islice(rows, BATCH_ROWS)):
        present = dict.fromkeys(chain.from_iterable(chunk))
        keys |= present
        check_size(path.name, len(chunks) * BATCH_ROWS + len(chunk), len(keys))
        try:
            typed: dict[str, pl.Series] = {}
            for key in present:
                typed |= typed_columns(key, [row.get(key) for row in chunk])
            chunks.append(pl.DataFrame(typed))
        except UnicodeError:
            raise stream.fault("a text before here has half of a \\u pair") from None
    if not keys:
        raise InputError(f"{path.name} has no records.")
    columns = columns_of(stacked(chunks))
    geometry, ids = columns.pop(GEOMETRY, None), columns.pop(_FEATURE_ID, None)
    columns.pop(IS_NUMBER + _FEATURE_ID, None)
    if ids is not None and _says_more(ids, list(columns.values())):
        columns["feature_id" if "id" in columns else "id"] = ids
    named = dict(zip(unique_marked_names(list(columns), path.name), columns.values(), strict=True))
    if geometry is None or options.sample:
        return loaded_source(path.name, pl.DataFrame(named), notes=stream.notes)
    wkb, crs = _placed(geometry, members.get("crs"), options.crs, path.name)
    return loaded_source(path.name, pl.DataFrame(named | {GEOMETRY: wkb}), crs, stream.notes)


def _unwrapped(records: Iterator[Any], wanted: str | None, name: str) -> Iterator[Any]:
    """Web services wrap their rows in an object, as in {"count": 2, "data": [...]}."""
    first = list(islice(records, 2))
    if len(first) == 1 and isinstance(first[0], dict):
        members = first[0].items()
        lists = {key: v for key, v in members if isinstance(v, list) and v and isinstance(v[0], dict)}
        if len(lists) > 1:
            first = lists[only_layer(list(lists), wanted, name, "lists of records")]
        else:
            first = next(iter(lists.values()), first)
    yield from chain(first, records)


def _rows(records: Iterator[Any], stream: _Stream) -> Iterator[dict[str, Any]]:
    try:
        yield from (_row(record, stream) for record in records)
    except RecursionError:  # lists that could just be read may be too deep to write as a cell's text
        raise stream.fault("a value is nested too deeply") from None


def _row(record: Any, stream: _Stream) -> dict[str, Any]:
    if not isinstance(record, dict):
        raise stream.fault("a record is not an object of names and values")
    if record.get("type") != "Feature" and not record.keys() >= {"properties", "geometry"}:
        return _flat(record, stream)
    properties, geometry = record.get("properties"), record.get("geometry")
    row = _flat(properties, stream) if isinstance(properties, dict) else {}
    row[GEOMETRY] = json.dumps(geometry) if geometry else None
    if "id" in record:
        row[_FEATURE_ID] = record["id"]
    return row


def _flat(record: dict[str, Any], stream: _Stream) -> dict[str, Any]:
    is_flat = _NESTED.isdisjoint(map(type, record.values())) and "\x1f" not in "".join(record)
    return record if is_flat else dict(_flattened(record, "", 1, stream))


def _flattened(record: dict[str, Any], prefix: str, depth: int, stream: _Stream) -> Iterator[tuple[str, Any]]:
    if depth > MAX_NESTING:
        raise stream.fault(f"objects are nested over {MAX_NESTING} deep, the limit")
    for key, value in record.items():
        name = prefix + key.replace("\x1f", " ")
        if type(value) is dict and value and "coordinates" not in value:
            yield from _flattened(value, f"{name}.", depth + 1, stream)
        else:
            yield name, json_text(value) if type(value) in _NESTED else value


def _says_more(ids: pl.Series, columns: list[pl.Series]) -> bool:
    """Most exports repeat a property, or the row's position, as the feature's id."""
    positions = pl.int_range(ids.len(), eager=True)
    text = ids.cast(pl.String)
    return not any(text.equals(other.cast(pl.String)) for other in [positions, *columns])


def _placed(texts: pl.Series, member: Any, given: str | None, name: str) -> tuple[pl.Series, str | None]:
    import numpy as np
    import shapely

    from tabular.geometry import WGS84, as_wkb, is_geographic, parse_crs

    shapes = shapely.from_geojson(texts.to_numpy(), on_invalid="ignore")
    broken = np.flatnonzero(shapely.is_missing(shapes) & texts.is_not_null().to_numpy())
    if broken.size:
        raise InputError(f"{name}, feature {broken[0] + 1}: its geometry is not valid GeoJSON. Repair it.")
    properties = member.get("properties") if isinstance(member, dict) else None
    stated = (properties.get("name") or properties.get("code")) if isinstance(properties, dict) else None
    if stated:
        return as_wkb(shapes), str(stated)
    if member and not given:
        raise InputError(f"{name} links to its coordinate system, and links are not followed. Give `crs`.")
    # GeoJSON means degrees, but many exports hold projected coordinates without saying so.
    in_degrees = not member and bool((abs(shapely.get_coordinates(shapes)) <= (360, 90)).all())
    is_default = in_degrees and not (given and is_geographic(parse_crs(given)))
    return as_wkb(shapes), WGS84 if is_default else None
