"""Which recorded decisions stand, and which of those settle a table's columns."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

from retrieval.answer import Citation
from retrieval.review.renames import Renames
from retrieval.review.same_table import header_sketch, same_header, table_key
from retrieval.standards.anchors import Anchor, Role
from retrieval.store.records import Decision, Entry, TaughtText
from retrieval.table import Table
from retrieval.text.names import Name
from tabular.names import NameFinder, caseless

_STRANDED_NAMED = 10
_NAME_SHOWN = 60  # characters


class Decided(NamedTuple):
    entry: Entry
    decision: Decision  # in the standard's present names, unless it is stranded
    name: Name  # the column's, normalised

    @property
    def key(self) -> str:
        return self.name.key

    def anchor(self) -> Anchor:
        said = self.decision
        role: Role = "confirmed" if said.attribute else "decoy"
        return Anchor(said.column, role, said.attribute or "", (said.entity,), said.table)

    def citation(self) -> Citation:
        said = self.decision.model_dump(include={"table", "column", "entity", "attribute"})
        return Citation(id=self.entry.id, by=self.entry.by, at=self.entry.at, **said)


def _fits_header(decision: Decision, header: Sequence[int]) -> bool:
    """Two cities both have a `manholes.csv`, so where both headers are known they must agree."""
    if decision.header and header:
        return same_header(decision.header, header)
    return bool(decision.table)  # a table without a name is known only by its header


def _overrules(later: Decision, earlier: Decision) -> bool:
    """For two decisions on one column name, under one table name."""
    covers_sheet = not later.sheet or caseless(later.sheet) == caseless(earlier.sheet)
    return covers_sheet and _fits_header(earlier, later.header)


def _meaning(decision: Decision) -> tuple[str, str | None]:
    return decision.entity, decision.attribute


def _not_overruled(made: Sequence[Decided]) -> tuple[list[Decided], set[int]]:
    """The decisions that no later one replaces, and the ids of those that replaced one that differed."""
    latest: dict[tuple[str, str], list[Decided]] = defaultdict(list)
    contested: set[int] = set()
    for decided in made:
        decision = decided.decision
        column = table_key(decision.table), decision.column
        kept = []
        for earlier in latest[column]:
            if not _overrules(decision, earlier.decision):
                kept.append(earlier)
            elif _meaning(earlier.decision) != _meaning(decision):
                contested.add(decided.entry.id)
        latest[column] = [*kept, decided]
    return [decided for rivals in latest.values() for decided in rivals], contested


class Decisions:
    """Some decisions, given oldest first, as they apply to the standard's present version.

    standing   those in force: no later one replaces them, and what they chose is in the standard
    stranded   those that would stand, but what they chose is gone
    by_key     all whose choice is in the standard, replaced or not, by their columns' normalised names
    """

    def __init__(self, renames: Renames, made: Sequence[Decided]) -> None:
        # Before the standard is consulted, so that losing an attribute brings no earlier decision back.
        latest, contested = _not_overruled(made)
        self._applicable: dict[int, Decided] = {}
        self.by_key: dict[str, list[Decided]] = defaultdict(list)
        for decided in made:
            # Where people have disagreed, an inferred rename is one doubt too many.
            if followed := renames.followed(decided.decision, by_marks=decided.entry.id not in contested):
                self._applicable[decided.entry.id] = Decided(decided.entry, followed, decided.name)
                self.by_key[decided.key].append(self._applicable[decided.entry.id])

        self.standing = [self._applicable[d.entry.id] for d in latest if d.entry.id in self._applicable]
        self.stranded = [decided for decided in latest if decided.entry.id not in self._applicable]
        self.standing_by_key: dict[str, list[Decided]] = defaultdict(list)
        for decided in self.standing:
            if decided.key:
                self.standing_by_key[decided.key].append(decided)
        self._by_table: dict[str, list[Decided]] = defaultdict(list)
        latest_ids = {decided.entry.id for decided in latest}
        for decided in made:  # oldest first
            if decided.entry.id in latest_ids:
                self._by_table[table_key(decided.decision.table)].append(decided)

    def settling(self, table: Table) -> dict[str, Decided]:
        """The decision that settles each column of this very table, by the column's name."""
        settling = {}
        for column, latest in self._latest_on(table).items():
            decided = self._applicable.get(latest.entry.id)
            if decided and table.entity in (None, decided.decision.entity):
                settling[column] = decided
        return settling

    def stranded_on(self, table: Table) -> dict[str, Decided]:
        """The columns of this very table whose latest decision is stranded, each with that decision."""
        latest = self._latest_on(table) if self.stranded else {}
        return {column: each for column, each in latest.items() if each.entry.id not in self._applicable}

    def _latest_on(self, table: Table) -> dict[str, Decided]:
        """The latest decision on each column of this very table, as it was recorded."""
        named = self._by_table.get(table_key(table.name))
        if not named:
            return {}
        names = [column.name for column in table.columns]
        header, find = header_sketch(names), NameFinder(names).find
        fitting = [decided for decided in named if _fits_header(decided.decision, header)]
        sheets = {caseless(decided.decision.sheet) for decided in fitting} - {""}
        # A question that names no sheet can only mean the decided one if there is no other.
        sheet = caseless(table.sheet) or (sheets.pop() if len(sheets) == 1 else "")
        return {
            find(decided.decision.column) or decided.decision.column: decided
            for decided in fitting
            if caseless(decided.decision.sheet) in ("", sheet)
        }


def note_on_stranded(stranded: Sequence[Decided], first_ids: Container[int]) -> str:
    """Names the decisions, beginning with those of `first_ids`, and says how to move them."""
    ordered = sorted(stranded, key=lambda decided: decided.entry.id not in first_ids)
    return (
        "These decisions no longer apply, as the standard has lost what they chose: "
        f"{_first_of([_described(decided) for decided in ordered])}. "
        "To move them, list the old name among the `aliases` of the new one, or record them again. "
        "To drop them, undo them."
    )


def note_on_texts(lost: Sequence[TaughtText]) -> str:
    """Likewise for taught texts."""
    attributes = dict.fromkeys(f"{text.entity}.{text.attribute}" for text in lost)
    return (
        "Some paraphrases no longer apply, as the standard has lost their attributes: "
        f"{_first_of([name[:_NAME_SHOWN] for name in attributes])}. "
        "To move them, list the old name among the `aliases` of the new one. To drop them, undo them."
    )


def _first_of(texts: Sequence[str]) -> str:
    unnamed = len(texts) - _STRANDED_NAMED
    return "; ".join(texts[:_STRANDED_NAMED]) + (f"; and {unnamed:,} more" if unnamed > 0 else "")


def _described(decided: Decided) -> str:
    said = decided.decision
    chosen = f"{said.entity}.{said.attribute}" if said.attribute else f"nothing in {said.entity}"
    where = f" of {said.table[:_NAME_SHOWN]}" if said.table else ""
    return f"{decided.entry.id} ({said.column[:_NAME_SHOWN]}{where} is {chosen[:_NAME_SHOWN]})"
