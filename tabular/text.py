"""Bytes into text."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from tabular.errors import InputError
from tabular.limits import MAX_RECORD_BYTES, MAX_TEXT_BYTES, MB

_FIRST_BLOCK_BYTES = 64 << 10
_LINES_DETECTED = 200
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_MARKS = (codecs.BOM_UTF8, *_UTF16_MARKS)
# An everyday syllable or sign in CP949. Without one, the bytes of °C would pass for the rare 캜.
_KOREAN_PAIR = re.compile(rb"[\xa1-\xc8][\xa1-\xfe]")


def encoding_of(data: bytes, name: str, named: str | None = None) -> str:
    """Python's name for the encoding of `data`, which must end on a whole character."""
    if named:
        try:
            "a".encode(named)
        except (LookupError, ValueError):
            raise InputError(f"Unknown encoding {named[:40]!r}. Try utf-8, cp949 or cp1252.") from None
        return codecs.lookup(named).name
    if data.startswith(_UTF16_MARKS):
        return "utf-16"
    if data.isascii() or data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    from charset_normalizer import from_bytes

    # Unrestricted, the detector guesses wrong on short Korean files. Plain ASCII lines only dilute it.
    lines = (line for line in io.BytesIO(data) if not line.isascii())
    telling = b"".join(islice(lines, _LINES_DETECTED))
    candidates = ["utf_8", "cp949", "cp1252"] if _KOREAN_PAIR.search(telling) else ["utf_8", "cp1252"]
    fits = {
        name
        for fit in from_bytes(telling, cp_isolation=candidates, threshold=100)
        for name in fit.could_be_from_charset
    }
    names = [name for name in candidates if name in fits]
    if not names:
        raise undecodable(name, "UTF-8, UTF-16, CP949 or CP1252")
    return codecs.lookup(names[0]).name


def undecodable(name: str, encoding: str) -> InputError:
    return InputError(f"{name} is not {encoding} text throughout. Name its `encoding`, or save it as UTF-8.")


def read_text(path: Path, encoding: str | None = None) -> str:
    """A small text file, without its byte order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(f"{path.name} is larger than the limit of {MAX_TEXT_BYTES // MB} MB.")
    encoding = encoding_of(data, path.name, encoding)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise undecodable(path.name, encoding) from None


def utf8_blocks(path: Path, named: str | None, largest: int, whole_lines: bool = True) -> Iterator[bytes]:
    """A file of any length as UTF-8, in growing blocks. Bytes that are taken for UTF-8 are not checked.

    The first block that is not plain ASCII settles the encoding: that may be a million rows down.
    """
    sizes = (min(largest, _FIRST_BLOCK_BYTES << min(step, 16)) for step in count(step=2))
    with path.open("rb") as file:
        mark = file.read(3)
        encoding = encoding_of(mark, path.name, named) if named or mark.startswith(_MARKS) else None
        file.seek(0)
        while encoding in (None, "utf-8", "utf-8-sig"):
            start, size = file.tell(), next(sizes)
            file.seek(start + size)
            rest = _line_end(file, path.name) if whole_lines else _character_end(file)
            file.seek(start)
            block = file.read(size + len(rest))  # in one piece, since joining would copy it
            if encoding is None and not block.isascii():
                encoding = encoding_of(block, path.name)
            if encoding not in (None, "utf-8", "utf-8-sig"):
                file.seek(start)
            elif block:
                yield block if start else block.removeprefix(codecs.BOM_UTF8)
            else:
                return
        with io.TextIOWrapper(file, encoding, newline="") as text:
            try:
                while part := text.read(next(sizes)) + text.readline(MAX_RECORD_BYTES * whole_lines):
                    yield part.removeprefix("\ufeff").encode()
            except UnicodeError:
                raise undecodable(path.name, str(encoding)) from None


def _line_end(file: io.BufferedReader, name: str) -> bytes:
    rest = file.readline(MAX_RECORD_BYTES)
    if len(rest) < MAX_RECORD_BYTES:
        return rest
    end = rest.find(b"\r") + 1  # old Mac files end their lines so
    if not end:
        raise InputError(f"{name} has a line of over {MAX_RECORD_BYTES // MB} MB, the limit. Is it a table?")
    file.seek(end - len(rest), io.SEEK_CUR)
    return rest[:end]


def _character_end(file: io.BufferedReader) -> bytes:
    """Up to a byte that is no part of a longer character in any of the detected encodings."""
    rest = bytearray()
    while len(rest) < MAX_RECORD_BYTES and (byte := file.read(1)):
        rest += byte
        if byte < b"0":
            break
    return bytes(rest)
