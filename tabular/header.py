"""Finds the header among the first rows of a sheet or a CSV file."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tabular.cells import NO_VALUE, one_line
from tabular.errors import InputError
from tabular.limits import MAX_NAME
from tabular.units import parse_unit

HEAD_ROWS = 200  # the rows that are looked at
_SEARCHED = 60  # the rows among which a header may start
_DEEPEST = 4

Row = Sequence[str]

_VALUE = re.compile(r"[-+−(Øø$]?[.,]?\d(?:[\d .,:/x×*@T+-]|[eE](?=[-+\d])){0,40}(?:[^\W\d]{1,3}|[%)\"'])?")
_PERIOD = re.compile(r"(?:19|20)\d\d(?:[년年]|[-./ ].*)?|\d\d?:\d\d|\d\d?[월시月時]")
_RULE = re.compile("-{2,}")  # a line under the names, or a row of units that gives none
_COMMENT = ("#", "//", "```", "※", "*")
_UNIT_SIGNS = frozenset("$€£¥₩원명개")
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


def find_header(rows: Sequence[Row], given: Sequence[int] | None = None) -> Header:
    """`given` holds the header's row numbers, from 1, where the caller knows them."""
    head = _Head(rows[:HEAD_ROWS])
    if given is None:
        chosen = head.header_rows()
    elif all(1 <= number <= len(head.rows) for number in given):
        chosen = sorted({number - 1 for number in given})
    else:
        raise InputError(f"`header_rows` must lie between 1 and {len(head.rows)}.")
    if not chosen:
        return Header([""] * head.width, 0, "", ["No header was found, so the columns are numbered."])
    title = " ".join(cell for row in head.rows[: chosen[0]] for cell in row if cell)
    notes = [f"The title rows above the header (row {chosen[0] + 1}) were skipped."] if title else []
    if len(chosen) > 1:
        notes.append(f"Rows {chosen[0] + 1} to {chosen[-1] + 1} were read as one header.")
    width = max(len(rows[index]) for index in chosen)
    start = chosen[-1] + 1
    if given is None and start < len(head.rows) and _RULE.fullmatch("".join(head.rows[start])):
        start += 1
        notes.append(f"Row {start} holds only dashes, and was skipped.")
    stacked = [head.rows[index] for index in chosen]
    return Header(_joined(stacked)[:width], start, title, notes, stacked[-1] if len(stacked) > 1 else ())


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


def is_value(cell: str) -> bool:
    return bool(_VALUE.fullmatch(cell))


def _is_label(cell: str) -> bool:
    return bool(cell) and not is_value(cell) and cell.casefold() not in NO_VALUE


def _is_unit(cell: str) -> bool:
    inner = cell.strip("()[]")
    return inner in _UNIT_SIGNS or parse_unit(inner) is not None


def _renames(names: Row, row: Row, numeric: Sequence[int]) -> bool:
    """Whether a row gives the names again: as codes, in another script, or spelt out."""
    pairs = [(name.casefold(), cell.casefold()) for name, cell in zip(names, row, strict=True) if name]
    if not all(_is_label(cell) for _, cell in pairs):
        return False
    if any("_" in row[at] for at in numeric):
        return True
    if all(re.search(r"\d", row[at]) for at in numeric):
        return False
    is_translated = all(name.isascii() != cell.isascii() for name, cell in pairs[:2])
    return is_translated or any(len(name) > 2 and name[:3] in cell for name, cell in pairs)


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "0", cell)


class _Head:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.width = max(map(len, rows), default=0)
        self.rows = [[one_line(cell) if cell else "" for cell in row] for row in rows]
        for row in self.rows:
            row += [""] * (self.width - len(row))
        self.used = [index for index, row in enumerate(self.rows) if any(row)]
        self.fullest = max(map(_filled, self.rows), default=0)
        self.numeric = [at for at in range(self.width) if self._holds_values(at)]

    def _holds_values(self, position: int) -> bool:
        cells = [row[position] for row in self.rows[1:] if row[position]][:_SEARCHED]
        values = [is_value(cell) for cell in cells if cell.casefold() not in NO_VALUE]
        return True in values and 2 * sum(values) >= len(values) - values.index(True)

    def header_rows(self) -> list[int]:
        if not self.used:
            return []
        top = next((index for index in self.used[:_SEARCHED] if not self._is_preamble(index)), self.used[0])
        if self._is_record(top):
            return [index for index in self.used if index < top][-1:]
        chosen = [top]
        while len(chosen) < _DEEPEST and self._continues(chosen):
            chosen.append(chosen[-1] + 1)
        while len(chosen) < _DEEPEST and chosen[0] > 0 and self._names_groups(chosen[0] - 1):
            chosen.insert(0, chosen[0] - 1)
        return chosen

    def _has_data(self, index: int) -> bool:
        cells = [self.rows[index][at] for at in self.numeric]
        values = [cell for cell in cells if is_value(cell) and not _PERIOD.fullmatch(cell)]
        return len(values) > sum(map(_is_label, cells))

    def _resembles_rows_below(self, index: int) -> bool:
        below = [row for row in self.rows[index + 1 : index + 21] if row != self.rows[index]]
        labels = [(at, _shape(cell)) for at, cell in enumerate(self.rows[index]) if _is_label(cell)]
        return any(_shape(row[at]) == shape for at, shape in labels for row in below)

    def _is_record(self, index: int) -> bool:
        """Numbers can be names too, when they rise along the row as hours or depths do."""
        row = self.rows[index]
        if not self._has_data(index) or any(_is_label(row[at]) for at in self.numeric):
            return False
        numbers = [float(cell) for cell in row if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", cell)]
        rising = len(numbers) > 2 and all(left < right for left, right in pairwise(numbers))
        return not rising or not any(map(_is_label, row)) or self._resembles_rows_below(index)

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
        has_passed_data = False
        for position, later in enumerate(below):
            width = _filled(self.rows[later])
            if self._has_data(later):
                if width > max(len(cells), 2):
                    return False
                has_passed_data = True
            elif not self._resembles_rows_below(later):
                apart = not all(map(any, self.rows[index:later]))
                is_wider = width >= 2 * len(cells) or (width > len(cells) and (apart or not any(row[2:])))
                reach = [any(self.rows[under][len(cells) :]) for under in below[position + 1 :]]
                if is_wider and 2 * sum(reach) > len(reach):
                    return True
                is_second_header = apart and not has_passed_data and all(map(_is_label, self.rows[later][:2]))
                if width == len(cells) == 2 and is_second_header:
                    return bool(self.numeric)
        return False

    def _continues(self, chosen: list[int]) -> bool:
        """Whether the next row holds units, the lower half of merged cells, or a second set of names."""
        index = chosen[-1] + 1
        if index >= len(self.rows) or self._has_data(index):
            return False
        row, names = self.rows[index], _joined([self.rows[above] for above in chosen])
        if row == self.rows[index - 1] or self._resembles_rows_below(index):
            return False
        over_numbers = [row[at] for at in self.numeric if _is_label(row[at]) or _PERIOD.fullmatch(row[at])]
        labels = list(filter(_is_label, over_numbers))
        if labels and 2 * sum(map(_is_unit, labels)) >= len(over_numbers):
            return True
        divides = any(cell and (not names[at] or names.count(names[at]) > 1) for at, cell in enumerate(row))
        if divides and len(set(over_numbers)) > 1 and (labels or not row[0] or row[0] == names[0]):
            return True
        if divides and row[0] in ("", names[0]) and names[0] and not any(map(is_value, row)):
            return bool(labels) or all(later[0] for later in self.rows[index + 1 :] if any(later))
        return len(set(labels)) == len(self.numeric) > 1 and _renames(names, row, self.numeric)

    def _names_groups(self, index: int) -> bool:
        row, below = self.rows[index], self.rows[index + 1]
        cells = [cell for cell in row if cell]
        if len(set(cells)) < (2 if row[0] else 1) or self._has_data(index):
            return False
        if any(":" in cell or len(cell) > 40 for cell in cells) or cells[0].startswith(("(", "[", *_COMMENT)):
            return False
        is_key_and_value = row[0] and below[0] and row[1] and not any(row[2:])
        return not is_key_and_value and any(cell and not after for cell, after in pairwise(row))


def _joined(rows: list[list[str]]) -> list[str]:
    """One name for each column, from the groups and names that stand above one another."""
    units = [""] * len(rows[0])
    labels = list(filter(_is_label, rows[-1]))
    if len(rows) > 1 and labels and all(map(_is_unit, labels)) and not _letters_divide(*rows[-2:]):
        *rows, units = rows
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
        if group and _is_unit(leaf) and not (len(leaf) == 1 and leaf.isupper()):
            leaf, unit = "", leaf
        name = group if f" {group}".endswith(f" {leaf}") else f"{group} {leaf}".strip()
        names.append(f"{name} ({unit.strip('()[]')})" if name and _is_label(unit) else name)
    return names


def _letters_divide(upper: Row, lower: Row) -> bool:
    """W and H under one merged cell are width and height, not watts and hours."""
    return any(cell and not above for above, cell in zip(upper, lower, strict=True))


def _spread(rows: list[list[str]]) -> list[list[str]]:
    """A merged cell is saved in its first position only. It covers those to its right with names below."""
    spread = [list(row) for row in rows]
    for level, row in enumerate(spread[:-1]):
        for at in range(1, len(row)):
            has_names_below = all(any(lower[side] for lower in rows[level + 1 :]) for side in (at - 1, at))
            if not row[at] and has_names_below and all(up[at] == up[at - 1] for up in spread[:level]):
                row[at] = row[at - 1]
    return spread
