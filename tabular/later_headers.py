"""Rows of names below a table's header: the same header on a new page, or the start of a second table."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from tabular.cells import NO_VALUE, one_line
from tabular.errors import InputError
from tabular.header import HEAD_ROWS, Header, Row, filled_cells, is_label, is_period, is_unit, is_value, shape
from tabular.headings import parse_heading
from tabular.names import name_key
from tabular.source import LINE, NumberedRow, quoted

if TYPE_CHECKING:
    import polars as pl

_STARTS_AS_NUMBER = r"^\s*[-+]?[.,]?[0-9]"
_NUMBER_AMONG_WORDS = re.compile(r"\d\d|\d[.,]\d")  # as in `about 450`
_YEAR = re.compile(r"(?:19|20)\d\d")
_NOTE_IN_NAME = re.compile(r"\s*[(\[].*")


class LaterHeaders:
    """What a table's header and first rows say of the rows further down."""

    def __init__(self, table: str, header: Header, head: Sequence[NumberedRow]) -> None:
        self._table, self._header, self._head = table, header, head[:HEAD_ROWS]
        self._width = len(header.names)
        self._repeats = {tuple(row[: self._width]) for row in (header.names, *header.rows) if self._width > 1}
        if self._width > 2:
            self._repeats |= {tuple(row[: self._width]) for row in header.title_rows}
        self._first_cells = {
            spelling
            for row in self._repeats
            for cell in filter(None, row)
            for spelling in (cell, cell.lower(), cell.upper(), cell.title())
        }
        gaps = sum(line > above + 1 for (above, _), (line, _) in pairwise(self._head))
        self._gaps_tell = gaps < 3 or 2 * gaps < len(self._head)  # not where every other row is blank

    def suspects(self, rows: Sequence[NumberedRow]) -> Iterator[tuple[NumberedRow | None, NumberedRow]]:
        """The rows that are worth a closer look, each after the one above it."""
        numeric, starts_as_number = self._header.numeric, re.compile(_STARTS_AS_NUMBER).match
        for above, (line, row) in zip([None, *rows], rows, strict=False):
            has_numbers = any(map(starts_as_number, map(row.__getitem__, numeric)))
            is_telling = self._follows_gap(above, line) or (
                not has_numbers and any(row[at] for at in numeric)
            )
            if is_telling or row[0].strip() in self._first_cells:
                yield above, (line, row)

    def suspects_in(
        self, frame: "pl.DataFrame", last: "pl.DataFrame"
    ) -> Iterator[tuple[NumberedRow | None, NumberedRow]]:
        """As `suspects`, for a frame. `last` holds the row above it, if there is one."""
        import polars as pl

        from tabular.frames import as_text, numbered_rows

        both = pl.concat([last, frame])
        rest = both.with_columns(step=pl.col(LINE).diff()).with_row_index("index")
        places = set(rest.filter(pl.col("step") > 1)["index"]) if self._gaps_tell else set()
        numeric = [str(at) for at in self._header.numeric]
        for name in numeric:  # the first column clears nearly every row
            cells = rest[name]
            is_number = cells.str.contains(_STARTS_AS_NUMBER) if cells.dtype == pl.String else cells == cells
            if not (rest := rest.filter(~is_number.fill_null(False))).height:
                break
        for name in numeric if rest.height else ():
            is_word = ~as_text(rest[name]).str.to_lowercase().is_in(NO_VALUE).fill_null(True)
            places.update(rest["index"].filter(is_word))
        if both.dtypes[0] == pl.String:
            places.update(both.to_series().str.strip_chars().is_in(self._first_cells).arg_true())
        wanted = sorted(place for place in places if place >= last.height)
        if wanted:
            rows = numbered_rows(both[wanted])
            above = numbered_rows(both[[max(place - 1, 0) for place in wanted]])
            for place, upper, row in zip(wanted, above, rows, strict=True):
                yield upper if place else None, row

    def is_repeat(self, row: Row) -> bool:
        return tuple(map(one_line, row[: self._width])) in self._repeats

    def second_table(self, above: NumberedRow | None, numbered: NumberedRow) -> InputError | None:
        """The error to raise if rows follow this one, where it is the header of another table."""
        line, row = numbered
        cells = filled_cells(row)
        if len(cells) < 2 or any(is_value(cell) and not is_period(cell) for cell in cells.values()):
            return None
        is_under_title = bool(above and len(filled_cells(above[1])) == 1 and not self.is_repeat(above[1]))
        follows_gap = self._follows_gap(above, line)
        if self.is_repeat(row):
            # A new title may give other units, or say what the rows have in common.
            is_sure = is_under_title and self._width > 2 and not self._is_like_records(*above or numbered)
            is_likely = False
        else:
            is_sure, is_likely = self._evidence(line, row, follows_gap or is_under_title)
        if not (is_sure or (is_likely and not self._header.is_given)):
            return None
        advice = "Put each table in a file or on a sheet of its own."
        if not is_sure:
            advice += f" If the row is a record, give `header_rows` as {self._header.lines}."
        return InputError(f"{self._table}, row {line}: a second table starts here ({quoted(row)}). {advice}")

    def _evidence(self, line: int, row: Row, is_apart: bool) -> tuple[bool, bool]:
        """Whether a row without numbers is surely a header, and whether it is likely one."""
        cells = filled_cells(row)
        echoes = {_stem(cell) for cell in cells.values()} & self._stems
        if len(echoes) > 1 and (len(echoes) == len(cells) or self._echoes_in_place(cells) > 1):
            return True, True
        if self._is_like_records(line, row):
            return False, False
        numeric = [at for at in self._header.numeric if self._first_lines.get((at, None), line) < line]
        words = [cells[at] for at in numeric if is_label(cells.get(at, ""))]
        has_values = any(map(is_value, cells.values()))
        has_units = any(is_unit(word) or parse_heading(word).has_scale for word in words)
        if self._echoes_in_place(cells) and (words or is_apart):
            return True, True
        if is_apart and self._has_years_for_names(line, cells):
            return False, True
        if has_values or any(_NUMBER_AMONG_WORDS.search(_NOTE_IN_NAME.sub("", word)) for word in words):
            return False, False
        if has_units and (is_apart or len(words) > 1):
            return True, True
        covers_numbers = len(set(words)) == sum(at <= max(cells) for at in numeric)
        if is_apart:
            heads_numbers = any(self._first_lines.get((at, None)) == line + 1 for at in cells)
            is_legend = bool(numeric) and covers_numbers and not self._next_row_is_wider(line, cells)
            return False, heads_numbers or bool(words) or is_legend
        return False, covers_numbers and len(words) > 1

    def _has_years_for_names(self, line: int, cells: dict[int, str]) -> bool:
        """Whether its numbers are years in a row, in columns that have held no year so far."""
        numbers = {at: cell for at, cell in cells.items() if is_value(cell)}
        if len(numbers) < 2 or not all(map(_YEAR.fullmatch, numbers.values())):
            return False
        steps = {int(right) - int(left) for left, right in pairwise(numbers.values())}
        earlier = (row[at] for number, row in self._head if number < line for at in numbers)
        return steps in ({1}, {-1}) and not any(map(_YEAR.fullmatch, earlier))

    def _next_row_is_wider(self, line: int, cells: dict[int, str]) -> bool:
        """Whether a cell of the next row would have no name, if this row were its header."""
        return any(any(row[max(cells) + 1 :]) for number, row in self._head if number == line + 1)

    def _follows_gap(self, above: NumberedRow | None, line: int) -> bool:
        return self._gaps_tell and above is not None and line > above[0] + 1

    @cached_property
    def _stems(self) -> set[str]:
        return {_stem(cell) for row in self._header.rows for cell in row if cell}

    def _echoes_in_place(self, cells: dict[int, str]) -> int:
        """How many cells give their own column's name again."""
        stems = {
            (at, _stem(row[at])) for row in self._header.rows for at in cells if at < len(row) and row[at]
        }
        return sum((at, _stem(cell)) in stems for at, cell in cells.items())

    @cached_property
    def _first_lines(self) -> dict[tuple[int, str | None], int]:
        """Where each column first has a text of some shape, and under None a number."""
        return {
            (at, None if is_value(cell) else shape(cell)): line
            for line, row in reversed(self._head)
            for at, cell in filled_cells(row).items()
        }

    def _is_like_records(self, line: int, row: Row) -> bool:
        labels = ((at, shape(cell)) for at, cell in filled_cells(row).items() if is_label(cell))
        return any(self._first_lines.get(label, line) < line for label in labels)


def _stem(name: str) -> str:
    """A name without its unit."""
    return name_key(_NOTE_IN_NAME.sub("", name) or name)
