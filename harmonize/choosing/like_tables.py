"""Spares a large folder from matching each of its like tables, once the first few have all had one answer.

Only the choice of attributes is shared. Units, marks and dates are settled for each table by its own values,
which may also refute a match.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from statistics import median_high

from retrieval.answer import Answer, ColumnAnswer
from retrieval.deciding.thresholds import MATCH_THRESHOLD
from retrieval.table import Column, Table
from tabular.shapes import content_of, glance_at

WITNESSES = 10  # like tables that are matched, and must agree, before any is spared
_CLOSE_CALL = (MATCH_THRESHOLD - 0.1, MATCH_THRESHOLD + 0.05)  # confidences that like values may tip over
_SERIAL = re.compile(r"\d+")


class LikeTables:
    """Tables are alike if they have one header, and each column holds values of the same kind and size."""

    def __init__(self) -> None:
        self._kinds: dict[Hashable, _Kind] = defaultdict(_Kind)
        self._spared: set[str] = set()

    def answer(self, table: Table, match: Callable[[Table], Answer]) -> Answer:
        """That of the tables like it, or else what `match` gives."""
        if table.proposals and not table.entity:  # proposals then weigh against each entity's exact score
            return match(table)
        kind = self._kinds[_likeness(table)]
        if agreed := kind.answer_for(table):
            self._spared.add(table.name)
            return agreed
        answer = match(table)
        kind.add(table, answer)
        return answer

    @property
    def notes(self) -> list[str]:
        note = (
            f"{len(self._spared):,} of the tables took the matches and confidences of earlier ones, which "
            "have the same header and like values, and all agreed."
        )
        return [note] if self._spared else []


class _Kind:
    """The like tables that have been matched. After one disagreement or close call, none is spared."""

    def __init__(self) -> None:
        self._first: Answer | None = None
        self._agree, self._count = True, 0
        self._values: dict[str, set[str]] = defaultdict(set)  # by column
        self._cells: dict[str, int] = defaultdict(int)

    def add(self, table: Table, answer: Answer) -> None:
        self._first = self._first or answer
        self._agree = self._agree and _is_clear(answer) and _gist(answer) == _gist(self._first)
        self._count += 1
        for column in table.columns if self._agree else ():
            self._values[column.name].update(column.samples)
            self._cells[column.name] += len(column.samples)

    def answer_for(self, table: Table) -> Answer | None:
        if not (self._first and self._agree) or self._count < WITNESSES:
            return None
        heeded = {column.column for column in self._first.columns if _is_heeded(column)}
        is_familiar = all(self._is_familiar(column, column.name in heeded) for column in table.columns)
        return self._first if is_familiar else None

    def _is_familiar(self, column: Column, is_heeded: bool) -> bool:
        """Where the tables have repeated each other's values, as codes do, this one must mostly do so too.

        The matcher reads words, and only it can tell whether new ones are towns or surnames.
        """
        seen = self._values[column.name]
        new = [text for text in column.samples if text not in seen]
        if is_heeded and any(cell.shape in ("word", "phrase") for cell in glance_at(new)):
            return False
        is_coded = 2 * len(seen) <= self._cells[column.name]
        return not is_coded or 2 * len(new) <= len(column.samples)


def _likeness(table: Table) -> Hashable:
    """A table's name bears only on its entity."""
    columns = tuple(column._replace(samples=_look_of(column.samples)) for column in table.columns)
    return table._replace(columns=columns, name="" if table.entity else _SERIAL.sub("", table.name))


def _look_of(samples: Sequence[str]) -> tuple[str, ...]:
    """What they plainly are, their shapes, and the sign and power of ten of a middling number."""
    cells = glance_at(samples)
    shapes = {cell.shape for cell in cells}
    if "decimal" in shapes:  # some of which happen to be whole
        shapes.discard("integer")
    middle = median_high([cell.number for cell in cells if cell.number] or [0.0])
    size = f"{'-' * (middle < 0)}1e{math.floor(math.log10(abs(middle)))}" if middle else ""
    return content_of(cells), size, *sorted(shapes)


def _gist(answer: Answer) -> list[object]:
    """All that a run goes by, but for confidences."""
    gist: list[object] = [(each.entity, round(each.score)) for each in answer.entities]
    for column in answer.columns:
        first = [(each.entity, each.attribute) for each in column.candidates[:1] if _is_heeded(column)]
        gist.append((column.decision, first, column.proposal, column.follows))
    return gist


def _is_heeded(column: ColumnAnswer) -> bool:
    return column.decision != "no_match" or bool(column.proposal)


def _is_clear(answer: Answer) -> bool:
    """Whether slightly other confidences would lead to the same run."""
    low, high = _CLOSE_CALL
    firsts = (each for column in answer.columns for each in column.candidates[:1])
    return not any(low < each.confidence < high for each in firsts) and not _has_rivals(answer)


def _has_rivals(answer: Answer) -> bool:
    """Whether sure matches compete for an attribute, which their very confidences then decide."""
    firsts = (column.candidates[0] for column in answer.columns if column.decision == "match")
    targets = [(each.entity, each.attribute) for each in firsts]
    return len(set(targets)) < len(targets)
