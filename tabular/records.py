"""Which rows under a header are records: not blank rows, repeated headers, totals or footnotes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tabular.errors import InputError
from tabular.footer import FOOTER_ROWS, footer_length
from tabular.header import Header, Row
from tabular.later_headers import LaterHeaders
from tabular.source import CELLS, LINE, SAMPLE_ROWS, NumberedRow, quoted
from tabular.totals import Totals, Verdict

if TYPE_CHECKING:
    import polars as pl

Frames = Callable[[], Iterator["pl.DataFrame"]]

_ROWS_NAMED = 10  # in a note


@dataclass
class _Findings:
    """Of one pass over the rows."""

    footnotes: Sequence[NumberedRow] = ()
    totals: Verdict = field(default_factory=lambda: Verdict([], []))
    repeats: int = 0
    short_rows: list[tuple[int, int]] = field(default_factory=list)  # the first few, with their cells
    short_count: int = 0
    second_table: tuple[int, InputError] | None = None

    def stop_at_second_table(self, last_line: int) -> None:
        """Names with no row under them are no table."""
        if self.second_table and self.second_table[0] < last_line:
            raise self.second_table[1]

    def notes(self, width: int) -> list[str]:
        notes = []
        if self.short_count:
            named = [f"row {line} has {cells}" for line, cells in self.short_rows[:_ROWS_NAMED]]
            notes.append(
                f"Too few cells under a header of {width}: {_listed(named, self.short_count)}. They were "
                "filled from the left, so check whether their values stand in the right columns."
            )
        if self.repeats:
            notes.append(f"Rows that repeat the header were left out: {self.repeats:,}.")
        for rows, remark in (
            (self.totals.left_out, "Totals are no records, and were left out"),
            (self.totals.doubted, "Kept as records, though they look like totals"),
            (self.footnotes, "Footnotes are no records, and were left out"),
        ):
            if rows:
                named = [f"row {line} ({quoted(row)})" for line, row in rows[:_ROWS_NAMED]]
                notes.append(f"{remark}: {_listed(named, len(rows))}.")
        return notes


def _listed(named: list[str], count: int) -> str:
    return ", ".join(named) + (f", and {count - len(named):,} more" if count > len(named) else "")


class Records:
    """The first rows are sifted without polars, which is slow to import, and all rows with it."""

    def __init__(self, table: str, header: Header, rows: Sequence[Row], is_list: bool) -> None:
        self._width, self._is_list = len(header.names), is_list
        self._verdict: Verdict | None = None
        self._is_all_in_head = header.start + len(rows) < SAMPLE_ROWS
        numbered = list(enumerate(rows, header.start + 1))
        self._lengths = {line: len(row) for line, row in numbered if len(row) < self._width}
        self._head: list[NumberedRow] = [
            (line, row if len(row) == self._width else [*row, *[""] * self._width][: self._width])
            for line, row in numbered
            if any(map(str.strip, row))
        ]
        self._headers = LaterHeaders(table, header, self._head)
        self._totals = Totals(
            header._replace(numeric=()) if is_list else header, [row for _, row in self._head]
        )

    def head(self) -> tuple[list[NumberedRow], list[str]]:
        """The records among the first rows, and notes on those rows."""
        found, rows = _Findings(), self._head
        if self._is_all_in_head:
            found.footnotes = _footnotes(rows[-FOOTER_ROWS:])
            rows = rows[: len(rows) - len(found.footnotes)]
        repeats = self._repeats(self._headers.suspects(rows), found)
        rows = [(line, row) for line, row in rows if line not in repeats]
        if rows:
            found.stop_at_second_table(rows[-1][0])
        if self._totals.are_in_head():
            found.totals = self._totals.verdict([frame_of(rows, self._width)])
            if not self._is_all_in_head:  # they may sum rows further down
                found.totals.doubted.clear()
            totals = dict(found.totals.left_out)
            rows = [(line, row) for line, row in rows if line not in totals]
        found.short_rows = [(line, self._lengths[line]) for line, _ in rows if line in self._lengths]
        found.short_count = len(found.short_rows)
        return rows, found.notes(self._width)

    def frames(self, read: Frames, note: Callable[[str], None]) -> Iterator["pl.DataFrame"]:
        """All records. `note` is told what was found, once the last have been read."""
        found = _Findings()
        for frame in self._with_totals(read, found):
            if self._totals.are_in(frame):
                if self._verdict is None:  # it takes a pass of its own, which most tables are spared
                    self._verdict = self._totals.verdict(self._with_totals(read, _Findings()))
                found.totals = self._verdict
                frame = _without(frame, [line for line, _ in found.totals.left_out])
            if CELLS in frame and frame[CELLS].count():
                short = frame.select(LINE, CELLS).drop_nulls()
                found.short_rows = (found.short_rows + short.head(_ROWS_NAMED).rows())[:_ROWS_NAMED]
                found.short_count += short.height
            yield frame
        for text in found.notes(self._width):
            note(text)

    def _with_totals(self, read: Frames, found: _Findings) -> Iterator["pl.DataFrame"]:
        last = None
        for frame in _without_footnotes(map(self._without_blanks, read()), found):
            suspects = self._headers.suspects_in(frame, frame.clear() if last is None else last)
            records = _without(frame, list(self._repeats(suspects, found)))
            if records.height:
                found.stop_at_second_table(records[LINE][-1])
            last = frame.tail(1) if frame.height else last
            yield records

    def _repeats(
        self, suspects: Iterable[tuple[NumberedRow | None, NumberedRow]], found: _Findings
    ) -> set[int]:
        """The numbers of the rows that repeat the header. A second table is put into `found`."""
        repeats = set()
        for above, (line, row) in suspects:
            if not (self._is_list or found.second_table):
                error = self._headers.second_table(above, (line, row))
                found.second_table = (line, error) if error else None
            if self._headers.is_repeat(row):
                repeats.add(line)
        found.repeats += len(repeats)
        return repeats

    def _without_blanks(self, frame: "pl.DataFrame") -> "pl.DataFrame":
        blank = frame[LINE].is_not_null()
        for at in range(self._width):
            blank &= blank_cells(frame.to_series(at))
            if not blank.any():
                return frame
        return frame.filter(~blank)


def blank_cells(series: "pl.Series") -> "pl.Series":
    return series.is_null() | (series.cast(str).str.strip_chars() == "")


def _without(frame: "pl.DataFrame", lines: list[int]) -> "pl.DataFrame":
    return frame.filter(~frame[LINE].is_in(lines)) if lines else frame


def _footnotes(last_rows: Sequence[NumberedRow]) -> Sequence[NumberedRow]:
    return last_rows[len(last_rows) - footer_length([row for _, row in last_rows]) :]


def _without_footnotes(frames: Iterator["pl.DataFrame"], found: _Findings) -> Iterator["pl.DataFrame"]:
    from tabular.frames import numbered_rows

    last = next(frames)
    for frame in frames:
        if frame.height < FOOTER_ROWS:
            last = last.vstack(frame)
        else:
            yield last
            last = frame
    found.footnotes = _footnotes(numbered_rows(last.tail(FOOTER_ROWS)))
    yield last.head(last.height - len(found.footnotes))


def frame_of(rows: Sequence[NumberedRow], width: int) -> "pl.DataFrame":
    import polars as pl

    from tabular.frames import text_columns

    lines = pl.Series([line for line, _ in rows], dtype=pl.Int64)
    return pl.DataFrame(text_columns([row for _, row in rows], width) | {LINE: lines})
