"""CSV and TSV. The head is read without polars, which is slow to import; the body is streamed through it."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tabular.errors import InputError
from tabular.formulas import FORMULA
from tabular.grid import grid_source
from tabular.header import HEAD_ROWS, find_header
from tabular.limits import MAX_RECORD_BYTES, MB, check_size
from tabular.source import CELLS, LINE, SAMPLE_ROWS, ReadOptions, Source
from tabular.text import undecodable, utf8_blocks

if TYPE_CHECKING:
    import polars as pl

BLOCK_BYTES = 8 * MB
WINDOW_BYTES = 1 << 17  # so much of a block stays in the processor's cache while it is looked at
_BLOCK_CELLS = 40_000_000
_SEPARATORS = "\t;|,"  # a tie goes to the first: commas also occur in text and in numbers
# Polars would unpack a block that starts as a compressed file does.
_PACKED = (b"\x1f\x8b", b"x\x01", b"x^", b"x\x9c", b"x\xda", b"(\xb5")
_ESCAPED = re.compile(f"^'(?={FORMULA})")

csv.field_size_limit(MAX_RECORD_BYTES)


class _Dialect(NamedTuple):
    separator: str
    padded: bool = False  # a space follows each separator
    lone_returns: bool = False  # end lines, which polars does not know


class _Lines:
    """The lines of a file, a block at a time. It remembers those of the current row."""

    def __init__(self, name: str, blocks: Iterator[bytes]) -> None:
        self.name, self.blocks = name, blocks
        self.waiting: deque[str] = deque()
        self.taken: list[str] = []

    def add(self, block: bytes) -> None:
        try:
            self.waiting.extend(io.StringIO(block.decode(), newline=""))
        except UnicodeError:
            raise undecodable(self.name, "UTF-8") from None

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        while not self.waiting:
            self.add(next(self.blocks))
        self.taken.append(self.waiting.popleft())
        return self.taken[-1]

    def rows(self, dialect: _Dialect, number: int = 0) -> Iterator[list[str]]:
        """`number` counts the rows that came before."""
        separator, padded, _ = dialect
        reader = csv.reader(self, delimiter=separator, skipinitialspace=padded, strict=True)
        while True:
            number += 1
            self.taken.clear()
            try:
                row = next(reader, None)
            except csv.Error:
                if len(self.taken) > 1 or self.taken[0].count('"') % 2:
                    raise self._unclosed(number) from None
                row = next(csv.reader(self.taken, delimiter=separator, skipinitialspace=padded))
            if row is None:
                return
            if len(self.taken) > 1 and self._each_is_a_row(separator, len(row)):
                raise self._unclosed(number)
            yield row

    def _each_is_a_row(self, separator: str, width: int) -> bool:
        """Two stray quotes, such as ditto marks, make one valid cell of all that lies between them."""
        has_dittos = all('"' in line.strip().split(separator) for line in (self.taken[0], self.taken[-1]))
        return (has_dittos or width > 6) and all(line.count(separator) == width - 1 for line in self.taken)

    def _unclosed(self, number: int) -> InputError:
        return InputError(
            f'{self.name}, row {number}: a cell opens with a quote (") that is not closed, so it would '
            "swallow the rows below. Close the quote or remove it."
        )


def open_delimited(path: Path, options: ReadOptions) -> Source:
    notes: list[str] = []
    lines = _Lines(path.name, utf8_blocks(path, options.encoding, MB, notes.append))
    lines.add(next(lines.blocks, b""))
    dialect = _dialect(path.name, list(islice(lines.waiting, HEAD_ROWS)))
    rows: list[list[str]] = []
    shared: dict[str, str] = {}  # equal cells are one object, which halves the memory of a wide table
    size = 0
    for row in islice(lines.rows(dialect), SAMPLE_ROWS):
        check_size(path.name, 0, len(row))
        has_apostrophe = any("'" in line for line in lines.taken)
        cells = [_ESCAPED.sub("", cell) for cell in row] if has_apostrophe else row
        rows.append(list(map(shared.setdefault, cells, cells)))
        size += sum(map(len, lines.taken))
        if size > MAX_RECORD_BYTES:
            break
    header = find_header(rows, options.header_rows)
    width, body = len(header.names), rows[header.start :]
    # Separators that close every row but the header add no cell.
    spare = max(0, min((len(row) for row in body if len(row) > 1), default=width) - width)
    layout = _Layout(path, options.encoding, dialect, header.start, width, spare)
    is_all_read = len(rows) < SAMPLE_ROWS and size <= MAX_RECORD_BYTES
    frames = None if is_all_read else lambda: layout.frames(source.note)
    source: Source = grid_source(path.name, header, body, frames, options)
    for number, row in enumerate(body, header.start + 1):
        layout.check(row, number)
    source.notes += notes
    source.separator = dialect.separator
    return source


def _dialect(name: str, lines: list[str]) -> _Dialect:
    if lines and lines[0].count("\0") > len(lines[0]) // 4:
        raise InputError(f"{name} is not plain text. If it is UTF-16, give `encoding` as utf-16-le.")
    told = re.match(r'"?sep=([^"\r\n])', lines[0]) if lines else None
    separator = (
        told[1] if told and told[1].isascii() else max(_SEPARATORS, key=lambda s: _regularity(lines, s))
    )
    lone_returns = any(line.endswith("\r") for line in lines)
    if not _regularity(lines, separator):
        return _Dialect(",", False, lone_returns)
    unquoted = "".join(re.sub(r'"[^"]*"', "_", line) for line in lines)
    followers = Counter(re.findall(rf"{re.escape(separator)}([^\r\n])", unquoted))
    return _Dialect(
        separator, followers[" "] > 0.9 * (followers.total() - followers[separator]), lone_returns
    )


def _regularity(lines: list[str], separator: str) -> float:
    """How many rows a separator cuts into the same number of cells."""
    try:
        widths = [len(row) for row in csv.reader(lines, delimiter=separator, skipinitialspace=True)]
    except csv.Error:
        return 0
    counts = Counter(width for width in widths if width > 1)
    if 3 * counts.total() < sum(map(bool, widths)) and counts.total() < 2:
        return 0
    usual = max(counts, key=lambda width: (counts[width], width), default=0)
    return (
        sum(1 if width == usual else 0.5 for width in widths[widths.index(usual) :] if width > 1)
        if usual
        else 0
    )


class _Layout(NamedTuple):
    path: Path
    encoding: str | None
    dialect: _Dialect
    start: int
    width: int
    spare: int

    def check(self, row: list[str], number: int) -> None:
        extra = "".join(row[self.width :]).strip()
        if extra or (len(row) > self.width + self.spare and "".join(row).strip()):
            raise InputError(
                f"{self.path.name}, row {number} (data row {number - self.start}): {len(row)} cells under a "
                f"header of {self.width}. Put quotes round the cell that holds a {self.dialect.separator!r}, "
                "or name the missing column."
            )

    def frames(self, note: Callable[[str], None]) -> Iterator["pl.DataFrame"]:
        import polars as pl

        lines = _Lines(self.path.name, utf8_blocks(self.path, self.encoding, BLOCK_BYTES, note))
        number = 0
        for block in _cut_between_rows(lines):
            self._check_density(block)
            # Python's reader takes the top, and whatever polars refuses. It also names the row of a fault.
            frame = self._parsed_quickly(block) if number > self.start else None
            if frame is None:
                frame, count = self._parsed_carefully(block, lines, number)
            else:
                count = frame.height
            number += count
            if b"'" in block:
                escaped = f"^'({FORMULA})"
                frame = frame.with_columns(pl.col(pl.String).str.replace(escaped, "$1"))
            numbers = pl.int_range(number - frame.height + 1, number + 1, eager=True)
            yield frame.with_columns(numbers.alias(LINE))

    def _check_density(self, block: bytes) -> None:
        """Short rows are padded, so a wide header over millions of them would exhaust the memory."""
        rows = _count(block, "\r" if self.dialect.lone_returns else "\n")
        if rows * self.width > _BLOCK_CELLS:
            raise InputError(
                f"{self.path.name} has {rows:,} nearly empty rows in a stretch, under {self.width:,} "
                f"columns. The limit is {_BLOCK_CELLS:,} such cells. Delete the empty rows."
            )

    def _schema(self, width: int) -> dict[str, type["pl.String"]]:
        import polars as pl

        return {str(position): pl.String for position in range(width)}

    def _parsed_quickly(self, block: bytes) -> "pl.DataFrame | None":
        import polars as pl

        if self.dialect.padded or self.dialect.lone_returns or block.startswith(_PACKED):
            return None
        has_quotes = b'"' in block
        if has_quotes and '"'.join(2 * self.dialect.separator).encode() in block:  # perhaps a ditto mark
            return None
        try:
            frame = pl.read_csv(
                block,
                has_header=False,
                separator=self.dialect.separator,
                schema=self._schema(self.width + self.spare),
                missing_columns="insert",
                null_values=[""] if has_quotes else None,
            )
        except pl.exceptions.PolarsError:
            return None
        if any(series.count() for series in frame.get_columns()[self.width :]):
            return None
        frame = frame.select(frame.columns[: self.width]) if self.spare else frame
        return frame.with_columns(self._short_rows(block, frame).cast(pl.Int32).alias(CELLS))

    def _short_rows(self, block: bytes, frame: "pl.DataFrame") -> "pl.Expr":
        """How many cells each row has that has too few. Polars pads them without a word."""
        import numpy as np
        import polars as pl

        separator, has_quotes = self.dialect.separator, b'"' in block
        if not frame.to_series(self.width - 1).has_nulls():
            return pl.lit(None)
        if not (has_quotes or self.spare) and _count(block, separator) == frame.height * (self.width - 1):
            return pl.lit(None)

        def within_cells(character: str) -> "np.ndarray":
            counts = pl.sum_horizontal(pl.all().str.count_matches(character, literal=True))
            return frame.select(counts).to_series().to_numpy().astype(np.int64)

        data = np.frombuffer(block, np.uint8)
        ends = np.flatnonzero(data == ord("\n"))
        ends = ends if block.endswith(b"\n") else np.append(ends, len(block))
        if len(ends) > frame.height:
            ends = ends[np.cumsum(within_cells("\n") + 1) - 1]
        counts = np.diff(np.searchsorted(np.flatnonzero(data == ord(separator)), ends), prepend=0) + 1
        cells = pl.lit(pl.Series(counts - within_cells(separator) if has_quotes else counts))
        return pl.when(cells < self.width).then(cells)

    def _parsed_carefully(self, block: bytes, lines: _Lines, before: int) -> tuple["pl.DataFrame", int]:
        import polars as pl

        from tabular.frames import text_columns

        lines.add(block)
        rows, number = [], before
        short: list[int | None] = []
        for number, row in enumerate(lines.rows(self.dialect, before), before + 1):
            if number > self.start:
                short.append(len(row) if len(row) < self.width else None)
                if len(row) != self.width:
                    self.check(row, number)
                    row = (row + [""] * self.width)[: self.width]
                rows.append(row)
            if not lines.waiting:
                break
        columns = text_columns(rows, self.width)
        return pl.DataFrame(columns | {CELLS: pl.Series(short, dtype=pl.Int32)}), number - before


def _count(block: bytes, character: str) -> int:
    """Several times quicker than `bytes.count`."""
    import numpy as np

    data = np.frombuffer(block, np.uint8)
    windows = (data[at : at + WINDOW_BYTES] for at in range(0, len(data), WINDOW_BYTES))
    return sum(int(np.count_nonzero(window == ord(character))) for window in windows)


def _cut_between_rows(lines: _Lines) -> Iterator[bytes]:
    """Blocks that do not end inside a quoted cell, as far as counting quotes can tell."""
    whole = lines.blocks
    put_back: list[bytes] = []

    def resumed() -> Iterator[bytes]:
        while put_back or (block := next(whole, b"")):
            yield put_back.pop() if put_back else block

    lines.blocks = resumed()
    for block in lines.blocks:
        if b'"' in block and _count(block, '"') % 2:
            end = _last_row_end(block)
            if end and (following := next(lines.blocks, b"")):
                put_back.append(block[end:] + following)
                block = block[:end]
        yield block


def _last_row_end(block: bytes) -> int:
    """Where the last line with an odd number of quotes starts, if that is near the end."""
    end = len(block)
    for _ in range(HEAD_ROWS):
        start = block.rfind(b"\n", 0, max(end - 1, 0)) + 1
        if block.count(b'"', start, end) % 2:
            return start
        end = start
    return 0
