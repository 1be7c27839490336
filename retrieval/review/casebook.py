"""Finds the decisions that bear on a table, so that an answer costs the same however many are stored.

Whichever decisions are taken, so are all later ones on the same column. None that was replaced comes back.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import chain

from retrieval.arrays import Floats
from retrieval.ranking.comparison import PreparedStandard
from retrieval.review.correction import STARTING_WEIGHTS, VOTERS, Correction
from retrieval.review.in_force import InForce, StoredDecision
from retrieval.review.renames import Renames
from retrieval.review.same_table import table_key
from retrieval.review.settled import Decided, Decisions, note_on_stranded, note_on_texts
from retrieval.store.records import Decision, TaughtText, kept_texts
from retrieval.table import Table
from retrieval.text.names import Name
from tabular.names import name_key

RECENT = 1000  # the latest decisions, which also speak for names that are merely alike
_LATEST_ON_A_NAME = 100  # of a column or of a table. Those on a column of this very table all count
_ALWAYS_REFITTED = 250  # decisions. Past that, one more hardly moves the correction's weights
_REFITTED_EVERY = 50
_NAMES_REMEMBERED = 20_000


class Casebook:
    """All of a standard's decisions. `earlier` only saves work: the answers are the same without it."""

    def __init__(self, standard: PreparedStandard, in_force: InForce, earlier: "Casebook | None") -> None:
        earlier = earlier if earlier and earlier._standard is standard else None
        self._standard: PreparedStandard = standard
        self._in_force, self._stored = in_force, in_force.decisions
        self._renames: Renames = earlier._renames if earlier else Renames(standard.index.standard)
        self.normalise: Callable[[str], Name] = (
            earlier.normalise if earlier else lru_cache(_NAMES_REMEMBERED)(standard.index.normalise)
        )
        self.digest = sha256(b"".join(each.digest for each in self._stored)).hexdigest()
        self._by_spelling: dict[str, list[StoredDecision]] = defaultdict(list)
        self._by_table: dict[str, list[StoredDecision]] = defaultdict(list)
        for each in self._stored:
            self._by_spelling[each.spelling].append(each)
            self._by_table[each.table].append(each)
        self._recent = self._decisions(self._stored[-RECENT:])

        count = len(self._stored)
        last_refit = count if count <= _ALWAYS_REFITTED else count - count % _REFITTED_EVERY
        self._fitted_on: list[StoredDecision] = self._stored[max(last_refit - RECENT, 0) : last_refit]
        self._weights: Floats = (
            earlier._weights if earlier and earlier._fitted_on == self._fitted_on else self._fit()
        )

    def on(self, table: Table) -> Decisions:
        """The decisions on this table's name, and on its columns' names in any table."""
        spellings = {name_key(column.name) for column in table.columns}
        for column in table.columns if self._stored else ():
            alike = self._recent.by_key.get(self.normalise(column.name).key, ())
            spellings.update(map(name_key, {decided.decision.column for decided in alike}))
        of_table = self._by_table.get(table_key(table.name), [])
        return self._decisions(
            chain(
                of_table[-_LATEST_ON_A_NAME:],
                (each for each in of_table if each.spelling in spellings),
                *(self._by_spelling.get(spelling, [])[-_LATEST_ON_A_NAME:] for spelling in spellings),
            )
        )

    def correction(self, on_table: Decisions) -> Correction | None:
        """From the recent decisions, and the older ones among those `on` a table. None if none stands."""
        recent = {decided.entry.id for decided in self._recent.standing}
        latest = chain.from_iterable(same_name[-VOTERS:] for same_name in on_table.standing_by_key.values())
        if older := [decided for decided in latest if decided.entry.id not in recent]:
            return Correction(self._standard, [*older, *self._recent.standing], self._weights)
        return self._recent_correction

    def standing(self) -> list[Decided]:
        """All that are in force, which takes long where there are very many."""
        return self._decisions(self._stored).standing

    def notes(self, tables: Sequence[Table]) -> list[str]:
        """Names the decisions, those on `tables` first, and the texts that an edit has left behind."""
        notes = []
        if self._stranded:
            here = [decided for table in tables for decided in self.on(table).stranded_on(table).values()]
            notes.append(note_on_stranded(self._stranded, {decided.entry.id for decided in here}))
        if self._lost_texts:
            notes.append(note_on_texts(self._lost_texts))
        return notes

    @cached_property
    def _recent_correction(self) -> Correction | None:
        standing = self._recent.standing
        return Correction(self._standard, standing, self._weights) if standing else None

    @cached_property
    def _lost_texts(self) -> list[TaughtText]:
        return [text for text in kept_texts(self._in_force.others) if not self._renames.followed(text)]

    @cached_property
    def _stranded(self) -> list[Decided]:
        """Of the older decisions, only those are read whose choice is no longer plain to see."""
        older = self._stored[:-RECENT]
        first_with = {each.choice: each for each in reversed(older)}
        lost = {
            choice
            for choice, first in first_with.items()
            if not self._renames.followed(self._decided(first).decision, by_marks=False)
        }
        if not lost:
            return self._recent.stranded
        columns = {(each.table, each.spelling) for each in older if each.choice in lost}
        doubtful = (each for each in older if (each.table, each.spelling) in columns)
        return self._decisions(chain(doubtful, self._stored[-RECENT:])).stranded

    def _fit(self) -> Floats:
        standing = self._decisions(self._fitted_on).standing
        return Correction(self._standard, standing, STARTING_WEIGHTS).fit() if standing else STARTING_WEIGHTS

    def _decisions(self, stored: Iterable[StoredDecision]) -> Decisions:
        oldest_first = sorted(set(stored), key=lambda each: (each.row.at, each.row.id))
        return Decisions(self._renames, list(map(self._decided, oldest_first)))

    def _decided(self, stored: StoredDecision) -> Decided:
        entry = stored.entry
        assert isinstance(entry.record, Decision)
        return Decided(entry, entry.record, self.normalise(entry.record.column))
