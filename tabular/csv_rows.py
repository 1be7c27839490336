"""Rows as CSV text that a spreadsheet will not run."""

import io
from typing import IO, Any

import numpy as np
import polars as pl

from tabular.delimited import WINDOW_BYTES
from tabular.formulas import BLANKS, FORMULA, SIGNS

_FORMULA_STARTS = (SIGNS + BLANKS).encode()
_MAY_START_FORMULA = np.isin(np.arange(256), list(_FORMULA_STARTS))  # by byte


def defused(frame: pl.DataFrame) -> tuple[pl.DataFrame, int]:
    """The frame with an apostrophe before each cell that a spreadsheet would evaluate, and their number."""
    texts = [at for at, dtype in enumerate(frame.dtypes) if dtype == pl.String]
    if not texts:
        return frame, 0
    # The first byte clears most columns.
    cells = pl.concat([frame.to_series(at).alias("") for at in texts], rechunk=False)
    firsts = cells.cast(pl.Binary).bin.get(0, null_on_oob=True).fill_null(0).to_numpy()
    is_suspect = _MAY_START_FORMULA[firsts].reshape(len(texts), frame.height).any(axis=1)
    suspects = [at for at, may_run in zip(texts, is_suspect, strict=True) if may_run]
    count = sum(frame.select(pl.nth(suspects).str.contains(f"^{FORMULA}").sum()).row(0)) if suspects else 0
    if not count:
        return frame, 0
    return frame.with_columns(pl.nth(suspects).str.replace(f"^({FORMULA})", "'$1")), count


class CsvRows:
    """Checking the finished text is quicker than checking each cell, so it writes first and looks after."""

    def __init__(self, file: IO[bytes], separator: str, defuses: bool = True) -> None:
        self._file, self._separator, self._defuses = file, separator, defuses
        self._is_plain = True  # no batch so far needed quotes
        self.apostrophes = 0

    def write_header(self, names: list[str]) -> None:
        safe = self._safe(pl.DataFrame({"names": names}, {"names": pl.String}))
        safe.transpose().write_csv(self._file, include_header=False, separator=self._separator)

    def write(self, frame: pl.DataFrame) -> None:
        if self._is_plain:
            pieces = self._unquoted(frame)
            self._is_plain, is_suspect = self._inspect(pieces, frame)
        if not self._is_plain:
            self._write_quoted(frame)
        elif is_suspect and (safe := self._safe(frame)) is not frame:
            self._file.writelines(self._unquoted(safe))
        else:
            self._file.writelines(pieces)

    def _safe(self, frame: pl.DataFrame) -> pl.DataFrame:
        safe, count = defused(frame) if self._defuses else (frame, 0)
        self.apostrophes += count
        return safe

    def _write_quoted(self, frame: pl.DataFrame) -> None:
        self._safe(frame).write_csv(self._file, include_header=False, separator=self._separator)

    def _unquoted(self, frame: pl.DataFrame) -> list[bytes]:
        text = _Pieces()
        frame.write_csv(text, include_header=False, separator=self._separator, quote_style="never")
        return text.pieces

    def _inspect(self, pieces: list[bytes], frame: pl.DataFrame) -> tuple[bool, bool]:
        """Whether no cell needs quotes, and whether one may start a formula."""
        separator, newline = ord(self._separator), ord("\n")
        starts = [start for start in _FORMULA_STARTS if start not in (separator, newline)]
        cells, is_suspect = 0, any(piece[:1] in _FORMULA_STARTS for piece in pieces)
        for window in (
            piece[at : at + WINDOW_BYTES + 1] for piece in pieces for at in range(0, len(piece), WINDOW_BYTES)
        ):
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
