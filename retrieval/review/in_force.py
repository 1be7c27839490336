"""A standard's entries that no undo takes back. Each is read from the log once, and parsed when needed."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from pydantic import BaseModel

from retrieval.review.same_table import table_key
from retrieval.store.log import Log, Row, undone_in
from retrieval.store.records import Entry
from tabular.names import name_key


class _Gist(BaseModel):
    entity: str
    table: str
    column: str
    attribute: str | None


class Stored:
    """A row of the log, which becomes an entry on first use."""

    __slots__ = ("_entry", "row")

    def __init__(self, row: Row) -> None:
        self.row = row
        self._entry: Entry | None = None

    @property
    def entry(self) -> Entry:
        self._entry = self._entry or self.row.entry()
        return self._entry


class StoredDecision(Stored):
    """With what finds it among many."""

    __slots__ = ("choice", "digest", "spelling", "table")

    def __init__(self, row: Row) -> None:
        super().__init__(row)
        gist = _Gist.model_validate_json(row.body)
        self.spelling, self.table = name_key(gist.column), table_key(gist.table)
        self.choice = gist.entity, gist.attribute
        self.digest = sha256(row.body.encode()).digest()


class InForce:
    """Never changed, so that an answer can be finished while the log grows.

    decisions   oldest first
    others      the taught texts, codes and encoders, oldest first
    """

    def __init__(self, stored: Iterable[Stored] = ()) -> None:
        self._stored = sorted(stored, key=lambda each: (each.row.at, each.row.id))
        undone = undone_in([each.row for each in self._stored])
        kept = [each for each in self._stored if each.row.kind != "undo" and each.row.uid not in undone]
        self.decisions = [each for each in kept if isinstance(each, StoredDecision) and each.choice[0]]
        self.others = [each.entry for each in kept if not isinstance(each, StoredDecision)]

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "InForce":
        """For entries that no log holds, as in an experiment."""
        return cls(_stored(Row.of(entry)) for entry in entries)

    def caught_up(self, log: Log, standard: str) -> "InForce":
        """With what the log has gained since. It is this very one if that is nothing."""
        last = max(each.row for each in self._stored) if self._stored else None
        rows: Sequence[Row] = log.entry_rows(standard, first_id=last.id if last else 0)
        if last and last not in rows:  # a backup has been restored
            return InForce().caught_up(log, standard)
        new = [_stored(row) for row in rows if row != last]
        return InForce([*self._stored, *new]) if new else self


def _stored(row: Row) -> Stored:
    return StoredDecision(row) if row.kind == "decision" else Stored(row)
