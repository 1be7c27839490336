"""Rows as CSV text that a spreadsheet will not run."""

import io
from typing import IO, Any

import numpy as np
import polars as pl

from tabular.delimited import FORMULA, WINDOW_BYTES

_FORMULA_STARTS = b"=@\t\r-+"


def defused(frame: pl.DataFrame) -> pl.DataFrame:
    """An apostrophe keeps a spreadsheet from running a cell. The first byte clears most columns."""
    texts = [at for at, dtype in enumerate(frame.dtypes) if dtype == pl.String]
    firsts = pl.nth(texts).cast(pl.Binary).bin.get(0, null_on_oob=True)
    suspect = frame.select(firsts.is_in(list(_FORMULA_STARTS)).any()).row(0) if texts else ()
    found = [at for at, is_suspect in zip(texts, suspect, strict=True) if is_suspect]
    return frame.with_columns(pl.nth(found).str.replace(f"^({FORMULA})", "'$1")) if found else frame


class CsvRows:
    """Checking the finished text is quicker than checking each cell, so it writes first and looks after."""

    def __init__(self, file: IO[bytes], separator: str) -> None:
        self._file, self._separator = file, separator
        self._is_plain = True  # no batch so far needed quotes

    def write_header(self, names: list[str]) -> None:
        self._write_quoted(pl.DataFrame([names], [str(at) for at in range(len(names))], orient="row"))

    def write(self, frame: pl.DataFrame) -> None:
        if self._is_plain:
            text = self._unquoted(frame)
            self._is_plain, is_suspect = self._inspect(text, frame)
        if not self._is_plain:
            self._write_quoted(frame)
        elif is_suspect and not (safe := defused(frame)).equals(frame):
            self._file.write(self._unquoted(safe))
        else:
            self._file.write(text)

    def _write_quoted(self, frame: pl.DataFrame) -> None:
        defused(frame).write_csv(self._file, include_header=False, separator=self._separator)

    def _unquoted(self, frame: pl.DataFrame) -> bytes:
        text = _Pieces()
        frame.write_csv(text, include_header=False, separator=self._separator, quote_style="never")
        return b"".join(text.pieces)

    def _inspect(self, text: bytes, frame: pl.DataFrame) -> tuple[bool, bool]:
        """Whether no cell needs quotes, and whether one may start a formula."""
        separator, newline = ord(self._separator), ord("\n")
        starts = [start for start in _FORMULA_STARTS if start != separator]
        cells, is_suspect = 0, text[:1] in _FORMULA_STARTS
        for at in range(0, len(text), WINDOW_BYTES):
            window = text[at : at + WINDOW_BYTES + 1]
            if b'"' in window or b"\r" in window:
                return False, True
            data = np.frombuffer(window, np.uint8)
            ends_cell = (data == separator) | (data == newline)
            cells += int(np.count_nonzero(ends_cell[:WINDOW_BYTES]))
            is_suspect = is_suspect or any(
                (ends_cell[:-1] & (data[1:] == start)).any() for start in starts if start in window
            )
        # In a single column, an empty cell would be a blank line.
        return frame.width > 1 and cells == frame.height * frame.width, is_suspect


class _Pieces(io.BytesIO):
    """Keeps what it is given without copying it."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []

    def write(self, piece: Any) -> int:
        self.pieces.append(bytes(piece))
        return len(piece)
