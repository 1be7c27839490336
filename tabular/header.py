"""Finds the header among the first rows of a sheet or a CSV file."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from tabular.cells import NO_VALUE, one_line
from tabular.errors import InputError
from tabular.heading_notes import parse_note
from tabular.heading_words import is_qualifier
from tabular.limits import MAX_NAME
from tabular.units import UNIT_WORD, parse_unit
from tabular.withheld import is_withholding

HEAD_ROWS = 200  # the rows that are looked at
_CELLS_KEPT = 256  # a column repeats many of its own
_SEARCHED = 60  # the rows among which a header may start
_DEEPEST = 8
_FEWEST_NUMBERED = 3  # a row of just 1 and 2 may well be a record

Row = Sequence[str]

_VALUE = re.compile(
    r"[-+−–(Øø]?(?:[$€£¥₩] ?[-−(]?)?[.,]?\d(?:[\d .,:/x×*@T+-]|[eE](?=[-+\d])){0,40}"
    r"(?:°?[^\W\d]{1,3}(?:/[^\W\d]{1,3})?|[%\"'°$€£¥₩])?(?:\)(?: ?[%€])?)?"
)
_PERIOD = re.compile(r"(?:19|20)\d\d(?:[년年]|[-./ ].*)?|\d\d?:\d\d|\d\d?[월시月時]")
_RULE = re.compile("-{2,}")  # a line under the names, or a row of units that gives none
_COMMENT = ("#", "//", "```", "※", "*")
_UNIT_SIGNS = frozenset("$€£¥₩원명개")
# What loggers and databases write under a name to tell its type. It says nothing of the column's meaning.
_TYPE = re.compile(
    r"(?i:(?:u?int|float)(?:eger|\d\d?)?|(?:var)?char(?:\(\d+\))?|str(?:ing)?|text|double|real|decimal|long"
    r"|num(?:ber|eric)|bool(?:ean)?|date(?:time)?|timestamp)|\d\d?[sdn]|\{.*\}"
)
_ROW_NAME = re.compile(rf"(?i)#? ?(?:{UNIT_WORD}|(?:data ?)?type|statistic|description):?")
_LOGGER_CODES = ("TS", "RN", "Smp")  # a timestamp, a record's number, a plain sample
# A name such as "Upstream" says little without the group above it.
_QUALIFIER = re.compile(
    r"(?i)(?:up|down)(?:stream)?|[ud]/?s|dn|start|end|from|to|in(?:let)?|out(?:let)?|top|bottom|left|right"
    r"|min\w*|max\w*|mean|avg|total|[a-z]|\d+|oben|unten|von|bis|amont|aval|begin|eind"
    r"|[시종기]점|[상하]류|시작|끝|유[입출]|최[대소고저]|평균|합?계|[상하]단|가로|세로|[上下]流|[起終始]点"
)


class Header(NamedTuple):
    names: list[str]  # one for each position; empty where the file gives none
    start: int  # the index of the first row below the header
    title: str  # what stands above it
    notes: list[str]
    subheadings: Sequence[str] = ()  # the lowest row, if there are several
    rows: Sequence[Row] = ()  # as the file has them
    lines: Sequence[int] = ()  # their numbers, from 1
    title_rows: Sequence[Row] = ()  # those above that have one cell
    numeric: Sequence[int] = ()  # the positions that hold numbers or dates
    is_given: bool = False


def find_header(rows: Sequence[Row], given: Sequence[int] | None = None) -> Header:
    """`given` holds the header's row numbers, from 1, where the caller knows them."""
    if not all(1 <= number <= len(rows) for number in given or ()):
        raise InputError(f"`header_rows` must lie between 1 and {len(rows):,}.")
    head = _Head(rows[: HEAD_ROWS + max(given or [0])])
    chosen = head.header_rows() if given is None else sorted({number - 1 for number in given})
    if given and is_withholding() and chosen[-1] > max(head.header_rows(), default=-1):
        raise InputError(
            "`header_rows` would show what seems a record as column names, and this server withholds values. "
            "The user can delete the rows above the header, or use the anchormatch command."
        )
    if not chosen:
        notes = ["No header was found, so the columns are numbered."] if given is None else []
        return Header([""] * head.width, 0, "", notes, numeric=head.numeric, is_given=given is not None)
    above = head.rows[: chosen[0]]
    title = " ".join(cell for row in above for cell in row if cell)
    notes = [f"The rows above the header (row {chosen[0] + 1}) were skipped."] if title else []
    if len(chosen) > 1:
        notes.append(f"Rows {chosen[0] + 1} to {chosen[-1] + 1} were read as one header.")
    width = max(len(rows[index]) for index in chosen)
    start = chosen[-1] + 1
    if given is None and start < len(head.rows) and _RULE.fullmatch("".join(head.rows[start])):
        start += 1
        notes.append(f"Row {start} holds only dashes, and was skipped.")
    if given is None and head.numbers_columns(start):
        start += 1
        notes.append(f"Row {start} only numbers the columns, and was skipped.")
    if given is None and head.may_be_names(start):
        notes.append(
            f"Row {start + 1} has words where the rows below have numbers, and was read as a record. "
            "Give `header_rows` if it belongs to the header."
        )
    stacked = [head.rows[index] for index in chosen]
    numeric = head.numeric if start == 1 else head.numeric_from(start)
    return Header(
        names=_joined(stacked)[:width],
        start=start,
        title=title,
        notes=notes,
        subheadings=stacked[-1] if len(stacked) > 1 else (),
        rows=stacked,
        lines=[index + 1 for index in chosen],
        title_rows=[row for row in above if _filled(row) == 1],
        numeric=[at for at in numeric if at < width],
        is_given=given is not None,
    )


def unique_names(names: Sequence[str], table: str) -> list[str]:
    """A column without a name becomes `column_3`, and a second `Depth` becomes `Depth_2`."""
    cleaned = [one_line(name) for name in names]
    if any(len(name) > MAX_NAME for name in cleaned):
        raise InputError(
            f"{table} has a column name of over {MAX_NAME:,} characters, the limit. Is it a table?"
        )
    reserved = set(cleaned)
    counts: dict[str, int] = {}
    unique = []
    for position, name in enumerate(cleaned, 1):
        base = candidate = name or f"column_{position}"
        if not name or name in counts:
            while candidate in reserved:
                counts[base] = counts.get(base, 1) + 1
                candidate = f"{base}_{counts[base]}"
        counts.setdefault(base, 1)
        reserved.add(candidate)
        unique.append(candidate)
    return unique


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def filled_cells(row: Row) -> dict[int, str]:
    """By position, without the spaces round them."""
    return {at: cell.strip() for at, cell in enumerate(row) if cell.strip()}


def is_period(cell: str) -> bool:
    """A year, a month or an hour can be a name as well as a value."""
    return bool(_PERIOD.fullmatch(cell))


def is_value(cell: str) -> bool:
    return bool(_VALUE.fullmatch(cell))


def is_label(cell: str) -> bool:
    return bool(cell) and not is_value(cell) and cell.casefold() not in NO_VALUE


def is_unit(cell: str) -> bool:
    inner = cell.strip("()[]")
    return inner in _UNIT_SIGNS or parse_unit(inner) is not None


def _said(row: Row) -> list[str]:
    """A lower row of a header, without what only names the row or is a logger's code."""
    cells = ["" if cell in _LOGGER_CODES else cell for cell in row]
    return ["", *cells[1:]] if cells and _ROW_NAME.fullmatch(cells[0]) else cells


def _holds_units(cells: Row) -> bool:
    """Whether half of the cells that say anything are units. The others are then units too, if unknown."""
    said = [cell for cell in _said(cells) if is_label(cell) or (cell[-1:].isalpha() and is_value(cell))]
    units = [cell for cell in said if is_unit(cell) or _is_scale(cell)]
    return 2 * len(units) >= len(said) and not all(map(is_qualifier, units))  # `min` may be a minimum


def _is_scale(cell: str) -> bool:
    note = parse_note(cell.strip("()[]"))
    return bool(note.has_scale or note.zone or note.format) and not note.leftover


def _holds_types(row: Row) -> bool:
    cells = list(filter(None, _said(row)))
    return len(cells) > 1 and all(map(_TYPE.fullmatch, cells))


def _renames(names: Row, row: Row, numeric: Sequence[int]) -> bool:
    """Whether a row gives the names again: as codes, in another script, or spelt out."""
    pairs = [(name.casefold(), cell.casefold()) for name, cell in zip(names, row, strict=True) if name]
    if not all(is_label(cell) for _, cell in pairs):
        return False
    if any("_" in row[at] for at in numeric):
        return True
    if all(re.search(r"\d", row[at]) for at in numeric):
        return False
    is_translated = all(name.isascii() != cell.isascii() for name, cell in pairs[:2])
    return is_translated or any(len(name) > 2 and name[:3] in cell for name, cell in pairs)


def shape(cell: str) -> str:
    return re.sub(r"\d+", "0", cell)


@lru_cache(_CELLS_KEPT)
def _is_value_if_any(cell: str) -> bool | None:
    """None for a cell that stands for no value."""
    return None if cell.casefold() in NO_VALUE else is_value(cell)


class _Head:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.width = max(map(len, rows), default=0)
        cleaned = {cell: one_line(cell) for cell in set().union(*rows)}
        self.rows = [list(map(cleaned.__getitem__, row)) for row in rows]
        for row in self.rows:
            row += [""] * (self.width - len(row))
        self.used = [index for index, row in enumerate(self.rows) if any(row)]
        self.fullest = max(map(_filled, self.rows), default=0)
        self.numeric = self.numeric_from(1)

    def numeric_from(self, start: int) -> list[int]:
        return [at for at in range(self.width) if self._holds_values(at, start)]

    def _holds_values(self, position: int, start: int) -> bool:
        cells = islice(filter(None, map(itemgetter(position), self.rows[start:])), _SEARCHED)
        values = [verdict for verdict in map(_is_value_if_any, cells) if verdict is not None]
        return True in values and 2 * sum(values) >= len(values) - values.index(True)

    def header_rows(self) -> list[int]:
        if not self.used:
            return []
        top = next((index for index in self.used[:_SEARCHED] if not self._is_preamble(index)), self.used[0])
        if self._is_record(top):
            return [index for index in self.used if index < top][-1:]
        chosen = self._downwards_from(top)
        if self._describes_file(top):
            chosen = self._downwards_from(top + 1)
        while len(chosen) < _DEEPEST and chosen[0] > 0 and self._names_groups(chosen[0] - 1):
            chosen.insert(0, chosen[0] - 1)
        return chosen

    def _downwards_from(self, top: int) -> list[int]:
        """Whatever stands between the names and a row of units or types is header too."""
        chosen = [top]
        for index in range(top + 1, min(top + _DEEPEST, len(self.rows))):
            if self._annotates(index):
                chosen = [each for each in self.used if top <= each <= index]
            elif self._has_data(index):
                break
            elif not any(self.rows[index]):
                continue
            elif index == chosen[-1] + 1 and self._continues(chosen):
                chosen.append(index)
            elif not self.may_be_names(index):
                break
        return chosen

    def _annotates(self, index: int) -> bool:
        """Whether a row gives the numbers below it their units, their types, or statistics such as `Avg`."""
        row = self.rows[index]
        if self.numeric and _holds_types(row):
            return not any(map(_holds_types, self.rows[index + 1 : index + 3]))
        if not any(row) or row == self.rows[index - 1] or self._resembles_rows_below(index):
            return False
        if any(is_value(row[at]) and not self._is_multiple(index, at) for at in self.numeric):
            return False
        over_numbers = [row[at] for at in self.numeric]
        if self._is_record_with_flag(row):
            return False
        is_statistics = any(over_numbers) and all(map(is_qualifier, filter(None, row)))
        return is_statistics or _holds_units(over_numbers)

    def _is_record_with_flag(self, row: Row) -> bool:
        """In `Shirt,M`, the letter is a size or a flag, and no unit: the row has a name as records do."""
        over_numbers = "".join(row[at] for at in self.numeric)
        is_named = 0 not in self.numeric and is_label(_said(row)[0]) and not is_unit(row[0])
        return is_named and len(over_numbers) == 1 and over_numbers.isupper() and not _is_scale(row[0])

    def _is_multiple(self, index: int, position: int) -> bool:
        """`1000 gal` and `0.1 mm` are units over bare numbers, where the row has no id or time."""
        cell, below = self.rows[index][position], self.rows[index + 1 : index + 21]
        is_over_bare = not any(row[position][-1:].isalpha() for row in below)
        has_key = bool(self.rows[index][0]) and not _ROW_NAME.fullmatch(self.rows[index][0])
        return not has_key and is_over_bare and cell[-1].isalpha() and _is_scale(cell)

    def _describes_file(self, index: int) -> bool:
        """Whether it is a logger's line on itself, as in `TOA5,Roof,CR300,1234`, above the true names."""
        if index + 2 >= len(self.rows) or not self.may_be_names(index + 1) or self._annotates(index + 1):
            return False
        row, names = self.rows[index], self.rows[index + 1]
        if not all(map(is_label, filter(None, names))):
            return False
        has_details = any((is_value(cell) and not is_period(cell)) or ":" in cell for cell in row)
        overhangs = _filled(row) > max(map(_filled, self.rows[index + 1 :]))
        return (has_details and overhangs) or ((has_details or overhangs) and self._annotates(index + 2))

    def may_be_names(self, index: int) -> bool:
        """Whether a row has words over every column of numbers, and is like no record."""
        if index >= len(self.rows) or len(self.numeric) < 2 or self._resembles_rows_below(index):
            return False
        words = [self.rows[index][at] for at in self.numeric if self.rows[index][at]]
        return len(set(words)) > 1 and all(map(is_label, words))

    def numbers_columns(self, index: int) -> bool:
        """Whether a row is `(1) (2) (3)`, or `1 2 3` with one of them over a column of texts."""
        cells = filled_cells(self.rows[index]) if index + 1 < len(self.rows) else {}
        counted = [str(number) for number in range(1, len(cells) + 1)]
        if len(cells) < _FEWEST_NUMBERED or [cell.strip("()[]") for cell in cells.values()] != counted:
            return False
        if not any(cell.isdigit() for cell in cells.values()):
            return True
        below = self.rows[index + 1 :]
        return (
            any(is_label(below[0][at]) and not any(is_value(row[at]) for row in below) for at in cells)
            and len(cells) == self.fullest
        )

    def _has_data(self, index: int) -> bool:
        cells = [self.rows[index][at] for at in self.numeric]
        values = [cell for cell in cells if is_value(cell) and not is_period(cell)]
        return len(values) > sum(map(is_label, cells))

    def _resembles_rows_below(self, index: int) -> bool:
        below = [row for row in self.rows[index + 1 : index + 21] if row != self.rows[index]]
        labels = [(at, shape(cell)) for at, cell in enumerate(self.rows[index]) if is_label(cell)]
        return any(shape(row[at]) == own for at, own in labels for row in below)

    def _is_record(self, index: int) -> bool:
        """Numbers can be names too, when they rise along the row as hours or depths do."""
        row = self.rows[index]
        if not self._has_data(index) or any(is_label(row[at]) for at in self.numeric):
            return False
        numbers = [float(cell) for cell in row if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", cell)]
        rising = len(numbers) > 2 and all(left < right for left, right in pairwise(numbers))
        return not rising or not any(map(is_label, row)) or self._resembles_rows_below(index)

    def _is_preamble(self, index: int) -> bool:
        row = self.rows[index]
        cells = [cell for cell in row if cell]
        if cells[0].endswith(":") and len(cells) <= 2:
            return True
        if len(cells) == 1 or (len(set(cells)) == 1 and len(cells) > 2):
            return self.fullest > 1
        if cells[0].startswith(_COMMENT) and len(cells[0]) > 1 and len(cells) < self.fullest - 1:
            return True
        below = [later for later in self.used if later > index][: _SEARCHED if self.numeric else 8]
        if (
            len(cells) > 2
            and [_filled(later) for later in self.rows[index + 1 : index + 4]] == [len(cells)] * 3
        ):
            return False
        passed: list[str] = []  # the first cells of the rows with values
        for position, later in enumerate(below):
            width = _filled(self.rows[later])
            if self._has_data(later):
                if width > max(len(cells), 2):
                    return False
                passed.append(shape(self.rows[later][0]))
                if len(set(passed)) < len(passed) and len(set(map(bool, row[: len(cells)]))) == 1:
                    return False  # records, unlike the details of an export, are alike
            elif not self._resembles_rows_below(later):
                apart = not all(map(any, self.rows[index:later]))
                is_wider = width >= 2 * len(cells) or (width > len(cells) and (apart or not any(row[2:])))
                reach = [any(self.rows[under][len(cells) :]) for under in below[position + 1 :]]
                if is_wider and 2 * sum(reach) > len(reach):
                    return True
                is_second_header = apart and not passed and all(map(is_label, self.rows[later][:2]))
                if width == len(cells) == 2 and is_second_header:
                    return bool(self.numeric)
        return False

    def _continues(self, chosen: list[int]) -> bool:
        """Whether the next row, which has no data, holds the lower half of merged cells or more names."""
        index = chosen[-1] + 1
        row, names = self.rows[index], _joined([self.rows[above] for above in chosen])
        if row == self.rows[index - 1] or self._resembles_rows_below(index):
            return False
        over_numbers = [row[at] for at in self.numeric if is_label(row[at]) or is_period(row[at])]
        labels = list(filter(is_label, over_numbers))
        if self.may_be_names(index) and 0 in self.numeric and is_label(row[0]) and len(labels) > 2:
            return True  # not even its time or its number is a record's
        is_only_over_numbers = len(labels) == _filled(row) and not row[0]
        if self.may_be_names(index) and is_only_over_numbers and self._have_keys_from(index + 1):
            return True  # units that are not known, such as NTU
        divides = any(cell and (not names[at] or names.count(names[at]) > 1) for at, cell in enumerate(row))
        if divides and len(set(over_numbers)) > 1 and (labels or not row[0] or row[0] == names[0]):
            return True
        if divides and row[0] in ("", names[0]) and names[0] and not any(map(is_value, row)):
            return bool(labels) or self._have_keys_from(index + 1)
        return len(set(labels)) == len(self.numeric) > 1 and _renames(names, row, self.numeric)

    def _have_keys_from(self, start: int) -> bool:
        """Whether every row from `start` fills its first cell."""
        return all(row[0] for row in self.rows[start:] if any(row))

    def _names_groups(self, index: int) -> bool:
        row, below = self.rows[index], self.rows[index + 1]
        cells = [cell for cell in row if cell]
        if len(set(cells)) < (2 if row[0] else 1) or self._has_data(index):
            return False
        if any(":" in cell or len(cell) > 40 for cell in cells) or cells[0].startswith(("(", "[", *_COMMENT)):
            return False
        is_key_and_value = row[0] and row[1] and (below[0] or not below[1]) and not any(row[2:])
        return not is_key_and_value and any(cell and not after for cell, after in pairwise(row))


def _joined(rows: list[list[str]]) -> list[str]:
    """One name for each column, from the groups and names that stand above one another."""
    rows, units = _without_annotations(rows)
    upper, leaves = _spread(rows)[:-1], rows[-1]
    named = [leaves[at] for at in range(len(leaves)) if any(row[at] for row in rows)]
    gaps = any(leaf and not any(row[at] for row in rows[:-1]) for at, leaf in enumerate(leaves))
    groups = [" ".join(dict.fromkeys(filter(None, (row[at] for row in upper)))) for at in range(len(leaves))]
    if gaps and all(named) and len(set(named)) == len(named):
        pairs = zip(groups, leaves, strict=True)
        needed = {group for group, leaf in pairs if _QUALIFIER.fullmatch(leaf) or _QUALIFIER.fullmatch(group)}
        groups = [group if group in needed else "" for group in groups]
    names = []
    for group, leaf, unit in zip(groups, leaves, units, strict=True):
        is_letter = len(leaf) == 1 and leaf.isupper()
        is_minimum = leaf == "min" and "max" in leaves
        if group and not unit and is_unit(leaf) and not (is_letter or is_minimum):
            leaf, unit = "", leaf
        name = group if f" {group}".endswith((f" {leaf}", f"_{leaf}")) else f"{group} {leaf}".strip()
        note = f"({unit.strip('()[]')})" if is_label(unit) or _is_scale(unit) else ""
        names.append(name if not name or name.endswith(note) else f"{name} {note}")
    return names


def _without_annotations(rows: list[list[str]]) -> tuple[list[list[str]], list[str]]:
    """The rows that name the columns, and each column's unit."""
    naming, units = rows[:1], [""] * len(rows[0])
    for above, row in pairwise(rows):
        if not any(units) and _holds_units(row) and not _letters_divide(above, row):
            units = _said(row)
        elif not _holds_types(row):
            naming.append(_said(row))
    return naming, units


def _letters_divide(upper: Row, lower: Row) -> bool:
    """W and H under one merged cell are width and height, not watts and hours."""
    pairs = list(zip(upper, lower, strict=True))
    return any(cell and not above for above, cell in pairs[1:])


def _spread(rows: list[list[str]]) -> list[list[str]]:
    """A merged cell is saved in its first position only. It covers those to its right with names below."""
    spread = [list(row) for row in rows]
    for level, row in enumerate(spread[:-1]):
        for at in range(1, len(row)):
            has_names_below = all(any(lower[side] for lower in rows[level + 1 :]) for side in (at - 1, at))
            if not row[at] and has_names_below and all(up[at] == up[at - 1] for up in spread[:level]):
                row[at] = row[at - 1]
    return spread
