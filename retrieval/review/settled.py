"""Which recorded decisions settle a column, and which dispute an answer."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from retrieval.answer import Citation
from retrieval.ranking.index import Index
from retrieval.standards.anchors import Anchor, Role
from retrieval.store.records import Decision, Entry
from retrieval.table import Table
from tabular.formats import is_table
from tabular.names import NameFinder, caseless

_SKETCH_SIZE = 64
_SAME_HEADER = 0.8


class Decided(NamedTuple):
    entry: Entry
    decision: Decision
    key: str  # the column's normalised name

    def anchor(self) -> Anchor:
        said = self.decision
        role: Role = "confirmed" if said.attribute else "decoy"
        return Anchor(said.column, role, said.attribute or "", (said.entity,), said.table)

    def citation(self) -> Citation:
        said = self.decision.model_dump(include={"table", "column", "entity", "attribute"})
        return Citation(id=self.entry.id, by=self.entry.by, at=self.entry.at, **said)


def table_key(name: str) -> str:
    """A file's table goes by its stem, but people say `manholes.csv`."""
    key = caseless(name)
    return key.rpartition(".")[0] if is_table(Path(key)) else key


def _hashes(header: Iterable[str]) -> set[int]:
    return {zlib.crc32(caseless(name).encode()) for name in header}


def header_sketch(header: Iterable[str]) -> list[int]:
    return sorted(_hashes(header))[:_SKETCH_SIZE]


def _is_about(decision: Decision, name: str, header: set[int]) -> bool:
    """Two cities both have a `manholes.csv`, so where the header is known it must agree too."""
    if table_key(decision.table) != table_key(name):
        return False
    sketch = decision.header
    if not sketch or not header:
        return bool(name)
    comparable = header if len(sketch) < _SKETCH_SIZE else {value for value in header if value <= sketch[-1]}
    # A few columns of a named table may be asked about alone; an unnamed table is known by its whole header.
    size = (min if name else max)(len(sketch), len(comparable))
    return len(comparable.intersection(sketch)) >= _SAME_HEADER * size


class Decisions:
    def __init__(self, index: Index, entries: Sequence[Entry]) -> None:
        self.by_key: dict[str, list[Decided]] = defaultdict(list)
        self._by_table: dict[str, list[Decided]] = defaultdict(list)
        latest: dict[tuple[str, str], list[Decided]] = defaultdict(list)
        for entry in entries:
            decision = entry.record
            # A standard's file may have lost the attribute since.
            if not isinstance(decision, Decision) or decision.entity not in index.standard.by_name:
                continue
            if decision.attribute and (decision.entity, decision.attribute) not in index.target_at:
                continue
            decided = Decided(entry, decision, index.normalise(decision.column).key)
            self.by_key[decided.key].append(decided)
            self._by_table[table_key(decision.table)].append(decided)
            rivals = latest[table_key(decision.table), decision.column]
            header = set(decision.header)
            rivals[:] = [
                *(old for old in rivals if not _is_about(old.decision, decision.table, header)),
                decided,
            ]
        # A later decision on the same column replaces an earlier one, which then only shows as a conflict.
        self.standing = [decided for rivals in latest.values() for decided in rivals]
        self.standing_by_key: dict[str, list[Decided]] = defaultdict(list)
        for decided in self.standing:
            if decided.key:
                self.standing_by_key[decided.key].append(decided)
        self.ids = tuple(entry.id for entry in entries)

    def settling(self, table: Table) -> dict[str, Decided]:
        """The latest decision on each column of this very table, by the column's name."""
        named = self._by_table.get(table_key(table.name), [])
        names = [column.name for column in table.columns] if named else []
        header, find = _hashes(names), NameFinder(names).find
        return {
            find(decided.decision.column) or decided.decision.column: decided
            for decided in named
            if table.entity in (None, decided.decision.entity)
            and _is_about(decided.decision, table.name, header)
        }
