"""Bytes into text."""

import codecs
from pathlib import Path

from charset_normalizer import from_bytes

from tabular.errors import InputError

MAX_TEXT_BYTES = 64 << 20
# Unrestricted, the detector guesses wrong on short Korean files.
_DETECTED = ["utf_8", "utf_16", "cp949", "cp1252"]


def encoding_of(data: bytes, name: str, named: str | None = None) -> str:
    """Python's name for the encoding of `data`, which must end on a whole character."""
    if named:
        try:
            "".encode(named)
        except (LookupError, ValueError):
            raise InputError(f"Unknown encoding {named[:40]!r}. Try utf-8, cp949 or cp1252.") from None
        return codecs.lookup(named).name
    found = from_bytes(data, cp_isolation=_DETECTED, threshold=1.0, preemptive_behaviour=False).best()
    if found is None:
        raise undecodable(name, "UTF-8, UTF-16, CP949 or CP1252")
    return codecs.lookup(found.encoding).name


def undecodable(name: str, encoding: str) -> InputError:
    return InputError(f"{name} is not {encoding} text. Name its encoding, or save it as UTF-8.")


def read_text(path: Path, encoding: str | None = None) -> str:
    """A small text file, without its byte order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(f"{path.name} is larger than the limit of {MAX_TEXT_BYTES >> 20} MB.")
    encoding = encoding_of(data, path.name, encoding)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise undecodable(path.name, encoding) from None
