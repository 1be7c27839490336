"""Bytes into text."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

from tabular.cells import one_line
from tabular.errors import InputError
from tabular.limits import MAX_RECORD_BYTES, MAX_TEXT_BYTES, MB
from tabular.withheld import shown

_FIRST_BLOCK_BYTES = 64 << 10
_LINES_DETECTED = 200
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_MARKS = (codecs.BOM_UTF8, *_UTF16_MARKS)
_LINE_SHOWN = 80  # characters
# The code pages that are told apart, each with a weight: a few words fit several nearly alike.
_CODE_PAGES = {"cp1252": 2, "cp949": 2, "cp1251": 1, "cp1250": 1, "gb18030": 1, "cp932": 1}
# What settles the encoding if a text has nothing else: signs of units, which belong to no language (a
# detector reads m³ as Polish), and everyday Korean.
_WESTERN_SIGNS = re.compile(
    rb"(?<![\x80-\xff])(?:(?<=m)[\xb2\xb3](?![a-z])|[\xb0\xb5]|[\x80\xa3\xd8](?![A-Za-z]))(?![\x80-\xff])"
)
_KOREAN = re.compile(rb"[\xa1-\xc8][\xa1-\xfe]")
# What is looked at of a long line: from before its first foreign byte to the end of a character.
_TELLING = re.compile(rb"(?s)[\x00-\x7f]{0,20}[\x80-\xff].{0,2000}[^\x00-\x2f]*")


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
    # Plain ASCII lines only dilute the evidence.
    lines = list(islice((line for line in io.BytesIO(data) if not line.isascii()), _LINES_DETECTED))
    if 2 * sum(_decodes(line, "utf-8") for line in lines) > len(lines):
        return "utf-8"
    telling = b"".join(found[0] for line in lines if (found := _TELLING.search(line)))
    for encoding, signs in (("cp1252", _WESTERN_SIGNS), ("cp949", _KOREAN)):
        if signs.sub(b"", telling).isascii() and _decodes(telling, encoding):
            return encoding
    import chardet

    fits = chardet.detect_all(
        _WESTERN_SIGNS.sub(b"", telling),
        ignore_threshold=True,
        max_bytes=len(telling),
        include_encodings=_CODE_PAGES,
        compat_names=False,
    )
    scores = {
        encoding: _CODE_PAGES[encoding] * fit["confidence"]
        for fit in fits
        if (encoding := str(fit["encoding"])) in _CODE_PAGES and _decodes(telling, encoding)
    }
    if not scores:
        raise undecodable(name, "UTF-8")
    return max(scores, key=scores.__getitem__)


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeError:
        return False
    return True


def guessed_note(encoding: str, place: str, text: str) -> str:
    """Names an encoding that the file does not state, with a text by which to check it."""
    first = next((at for at, character in enumerate(text) if not character.isascii()), 0)
    example = one_line(text[max(0, first - _LINE_SHOWN // 2) :][:_LINE_SHOWN])
    return (
        f"The encoding was guessed to be {encoding}. Give `encoding` if {place} is garbled: {shown(example)}"
    )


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


def utf8_blocks(
    path: Path, named: str | None, largest: int, note: Callable[[str], None], whole_lines: bool = True
) -> Iterator[bytes]:
    """A file of any length as UTF-8, in growing blocks. Bytes that are taken for UTF-8 are not checked.

    The first block that is not plain ASCII settles the encoding: that may be a million rows down.
    `note` is told of a guess.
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
                if encoding != "utf-8":
                    note(_check_line(file, start, block, encoding))
            if encoding not in (None, "utf-8", "utf-8-sig"):
                file.seek(start)
            elif block:
                _check_last_line(block if whole_lines else b"", path.name)
                yield block if start else block.removeprefix(codecs.BOM_UTF8)
            else:
                return
        with io.TextIOWrapper(file, encoding, newline="") as text:
            try:
                while part := text.read(next(sizes)) + text.readline(MAX_RECORD_BYTES * whole_lines):
                    block = part.removeprefix("\ufeff").encode()
                    _check_last_line(block if whole_lines else b"", path.name)
                    yield block
            except UnicodeError:
                raise undecodable(path.name, str(encoding)) from None


def _check_line(file: io.BufferedReader, start: int, block: bytes, encoding: str) -> str:
    """The note on a guess, with the first line that it bears on. `block` stands at `start` in the file."""
    index, line = next((at, line) for at, line in enumerate(block.splitlines()) if not line.isascii())
    file.seek(0)
    before = sum(file.read(min(MB, start - at)).count(b"\n") for at in range(0, start, MB))
    return guessed_note(encoding, f"line {before + index + 1:,}", line.decode(encoding, "replace"))


def _too_long(name: str) -> InputError:
    return InputError(f"{name} has a line of over {MAX_RECORD_BYTES // MB} MB, the limit. Is it a table?")


def _check_last_line(block: bytes, name: str) -> None:
    """No other can be too long, since a block grows past its size only to end that line."""
    if len(block) > MAX_RECORD_BYTES:
        end = block.rstrip(b"\r\n")[-MAX_RECORD_BYTES - 1 :]
        if len(end) > MAX_RECORD_BYTES and b"\n" not in end and b"\r" not in end:
            raise _too_long(name)


def _line_end(file: io.BufferedReader, name: str) -> bytes:
    rest = file.readline(MAX_RECORD_BYTES)
    if len(rest) < MAX_RECORD_BYTES:
        return rest
    end = rest.find(b"\r") + 1  # old Mac files end their lines so
    if not end:
        raise _too_long(name)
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
