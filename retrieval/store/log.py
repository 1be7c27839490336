"""The append-only log of what users add. Nothing in it is changed or deleted: an undo is an entry too."""

import getpass
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from retrieval.per_call import once_a_call
from retrieval.store.database import Database, Session
from retrieval.store.kinds import TEXT_KINDS
from retrieval.store.ownership import is_version_of
from retrieval.store.records import AddedStandard, Entry, Outline, Record, Undo, format_of
from tabular.errors import InputError

VERSION = 2  # the newest format that is read. A log is marked with the oldest that holds its entries
MAX_AUTHOR_LENGTH = 200
ENTRY_KINDS = (*TEXT_KINDS, "decision", "code", "encoder")
_UID_BYTES = 10

_SCHEMA = (
    "CREATE TABLE anchormatch_version (version INTEGER NOT NULL)",
    "INSERT INTO anchormatch_version VALUES (1)",
    """CREATE TABLE anchormatch_log (
        id BIGINT PRIMARY KEY, batch BIGINT NOT NULL, uid TEXT NOT NULL UNIQUE, standard TEXT NOT NULL,
        author TEXT NOT NULL, at TEXT NOT NULL, kind TEXT NOT NULL, body TEXT NOT NULL)""",
    "CREATE INDEX anchormatch_log_standard ON anchormatch_log (standard, id)",
    "CREATE INDEX anchormatch_log_kind ON anchormatch_log (kind)",
    "CREATE INDEX anchormatch_log_at ON anchormatch_log (at)",
)
_COLUMNS = "id, batch, uid, standard, author, at, kind, body"
# Without the two kinds of body that run to megabytes.
_LIGHT_COLUMNS = _COLUMNS.replace("body", "CASE WHEN kind IN ('standard', 'encoder') THEN '' ELSE body END")


class Row(NamedTuple):
    """An entry as stored."""

    id: int
    batch: int
    uid: str  # the same in every store that the entry is imported into
    standard: str
    by: str
    at: str
    kind: str
    body: str

    @classmethod
    def of(cls, entry: Entry) -> "Row":
        """As the entry would be stored, under a new uid."""
        id, batch, standard, by, at, record = entry
        return cls(id, batch, _uid(), standard, by, at, record.kind, record.model_dump_json())

    def entry(self) -> Entry:
        return Entry(
            self.id, self.batch, self.standard, self.by, self.at, _records().validate_json(self.body)
        )

    @property
    def target(self) -> str:
        """The uid that an undo takes back."""
        return Undo.model_validate_json(self.body).target


@cache
def _records() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def timestamp(moment: datetime) -> str:
    """Of fixed width, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def format_needed(rows: Sequence[Row]) -> int:
    """The oldest format that holds all of the rows, so that an older version refuses only what it must."""
    return max((format_of(row.kind, row.body) for row in rows), default=1)


def undone_in(rows: Sequence[Row]) -> set[str]:
    """The uids that an undo in force takes back. An undo always comes after its target."""
    undone: set[str] = set()
    for row in reversed(rows):
        if row.kind == "undo" and row.uid not in undone:
            undone.add(row.target)
    return undone


def _definitions(rows: Sequence[Row]) -> dict[str, str]:
    """For each added standard's name, the uid of the definition in force."""
    undone = undone_in(rows)
    return {row.standard: row.uid for row in rows if row.kind == "standard" and row.uid not in undone}


def _just_taken(name: str) -> InputError:
    return InputError(f"Another standard has just taken the name {name}. Call again.")


def _uid() -> str:
    return os.urandom(_UID_BYTES).hex()


def _author(by: str | None) -> str:
    """Who an entry is by: the name given, or else the user of this process."""
    if not by:
        try:
            return os.environ.get("ANCHORMATCH_USER") or getpass.getuser()
        except (OSError, KeyError, ImportError):  # a container's user may have no name
            return "unknown"
    if len(by) > MAX_AUTHOR_LENGTH or "\0" in by:
        raise InputError(f"`by` must be a name of at most {MAX_AUTHOR_LENGTH} characters.")
    return by


def _select(session: Session, condition: str, *values: object, light: bool = False) -> list[Row]:
    columns = _LIGHT_COLUMNS if light else _COLUMNS
    found = session.run(f"SELECT {columns} FROM anchormatch_log WHERE {condition}", *values)
    # By time, so that an imported old decision does not overrule a new one. A collation must have no say.
    return sorted(map(Row._make, found), key=lambda row: (row.at, row.id))


def _insert(session: Session, rows: Sequence[Row]) -> list[Row]:
    """Numbers the rows as one batch. Writers take turns, so ids grow in the order of commits."""
    last = session.run("SELECT id, batch FROM anchormatch_log ORDER BY id DESC LIMIT 1")
    last_id, last_batch = last[0] if last else (0, 0)
    rows = [row._replace(id=number, batch=last_batch + 1) for number, row in enumerate(rows, last_id + 1)]
    session.run_many(f"INSERT INTO anchormatch_log ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    needed = format_needed(rows)
    session.run("UPDATE anchormatch_version SET version = ? WHERE version < ?", needed, needed)
    return rows


def _stamped(session: Session, records: Sequence[tuple[str, Record | Undo | Outline]], by: str) -> list[Row]:
    """Rows for new records, each given with its standard's name. `_insert` numbers them."""
    moment = datetime.now(UTC)
    # After every earlier entry, even if this machine's clock is behind another's.
    if latest := session.run("SELECT MAX(at) FROM anchormatch_log")[0][0]:
        moment = max(moment, datetime.fromisoformat(latest) + timedelta(milliseconds=1))
    at = timestamp(moment)
    return [
        Row(0, 0, _uid(), standard, by, at, record.kind, record.model_dump_json())
        for standard, record in records
    ]


def outlines_in(rows: Sequence[Row]) -> dict[str, list[Outline]]:
    """The versions of the standard that has each name now."""
    outlines: dict[str, list[Outline]] = {}
    for row in rows:
        if row.kind == "outline":
            outline, earlier = Outline.model_validate_json(row.body), outlines.get(row.standard, [])
            same = any(is_version_of(outline, other) for other in earlier)
            outlines[row.standard] = [*earlier, outline] if same else [outline]
    return outlines


class Log:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._introduced: dict[str, Outline | None] = {}
        self._last_write = object()  # a new one after each of our own

    @contextmanager
    def _session(self, write: bool) -> Iterator[tuple[Session, bool]]:
        """A session, and whether the log exists. Only a write creates it."""
        with self.database.session(write) as session:
            exists = bool(session.run(self.database.table_query, "anchormatch_version"))
            # Checked every time, since a newer neighbour may migrate the store while this process runs.
            if exists and (found := session.run("SELECT version FROM anchormatch_version")[0][0]) > VERSION:
                raise InputError(
                    f"The log in {self.database.description} has format {found}, and this anchormatch reads "
                    f"up to format {VERSION}. It was left untouched. Upgrade anchormatch."
                )
            if write and not exists:
                for statement in _SCHEMA:
                    session.run(statement)
            yield session, exists
        if write:
            self._last_write = object()

    def _read(self, condition: str, *values: object, light: bool = False) -> list[Row]:
        with self._session(write=False) as (session, exists):
            return _select(session, condition, *values, light=light) if exists else []

    def head(self) -> int:
        """The last id: it changes with every write and every undo."""
        return once_a_call(self._last_write, self._read_head)

    def _read_head(self) -> int:
        with self._session(write=False) as (session, exists):
            if not exists:
                return 0
            [(last_id,)] = session.run("SELECT COALESCE(MAX(id), 0) FROM anchormatch_log")
            return int(last_id)

    def rows(self, standard: str | None = None, light: bool = False) -> list[Row]:
        """Everything, undone or not, oldest first. `light` blanks the bodies of standards and encoders."""
        if standard is None:
            return self._read("1 = 1", light=light)
        return self._read("standard = ?", standard, light=light)

    def row(self, uid: str) -> Row:
        return self._read("uid = ?", uid)[0]

    def entry_rows(self, standard: str, first_id: int = 0) -> list[Row]:
        """The taught texts, decisions, codes, encoders and undos from that id on, oldest first."""
        return self._read(
            "standard = ? AND id >= ? AND kind NOT IN ('standard', 'outline')", standard, first_id
        )

    def entries(self, standard: str, kinds: Sequence[str] = ENTRY_KINDS) -> list[Entry]:
        """The entries of these kinds that are in force, oldest first."""
        rows = self._read(f"standard = ? AND kind IN ({'?, ' * len(kinds)}'undo')", standard, *kinds)
        undone = undone_in(rows)
        return [row.entry() for row in rows if row.kind != "undo" and row.uid not in undone]

    def catalogue(self) -> tuple[dict[str, str], dict[str, list[Outline]]]:
        """By name: the uid of the definition in force, and the outlines of what has had that name."""
        rows = self._read("kind IN ('standard', 'undo', 'outline')", light=True)
        return _definitions(rows), outlines_in(rows)

    def introduce(self, standard: str, outline: Outline | None) -> None:
        """Says which file, if any, now goes by this name. The next append stores it; no read does."""
        self._introduced[standard] = outline

    def append(self, standard: str, records: Sequence[Record], by: str | None) -> list[Entry]:
        """All of the records as one batch, or none. They are on disk when this returns."""
        if not records:
            return []
        with self._session(write=True) as (session, _):
            written = [*records, *self._claim(session, standard)]
            rows = _insert(session, _stamped(session, [(standard, new) for new in written], _author(by)))
        return [
            Entry(row.id, row.batch, standard, row.by, row.at, record)
            for row, record in zip(rows, records, strict=False)
        ]

    def _claim(self, session: Session, standard: str) -> list[Outline]:
        """The outline to store with a batch, if the log lacks the introduced one."""
        if not (outline := self._introduced.get(standard)):
            return []
        known = outlines_in(_select(session, "standard = ? AND kind = 'outline'", standard)).get(standard, [])
        if known and not any(is_version_of(outline, other) for other in known):
            raise _just_taken(standard)
        return [] if outline in known else [outline]

    def undo(self, ids: Sequence[int] = (), batch: int | None = None, by: str | None = None) -> list[Row]:
        """Takes back entries, or a whole batch, and returns an undo for each that was in force."""
        with self._session(write=True) as (session, _):
            rows = [row for row in _select(session, "1 = 1", light=True) if row.kind != "outline"]
            wanted = set(ids)
            if unknown := wanted - {row.id for row in rows}:
                raise InputError(f"The log has no entry {min(unknown)}. The history lists the ids.")
            named = [row for row in rows if row.id in wanted or row.batch == batch]
            if not named:
                raise InputError("The log has no such batch. The history lists the batches.")
            # An import brings entries along with their undos. Taking it back must not restore them.
            undone, uids = undone_in(rows), {row.uid for row in named}
            targets = [
                row
                for row in named
                if row.uid not in undone and not (row.kind == "undo" and row.target in uids)
            ]
            undos = [(row.standard, Undo(target=row.uid)) for row in targets]
            return _insert(session, _stamped(session, undos, _author(by)))

    def extend(self, newcomers: Callable[[list[Row]], Sequence[Row]]) -> list[Row]:
        """Adds rows that keep their own uid, author and time, chosen in view of all that the log holds."""
        with self._session(write=True) as (session, _):
            return _insert(session, newcomers(_select(session, "1 = 1")))

    def define(
        self,
        added: AddedStandard,
        outline: Outline,
        inherited: Sequence[Row],
        replacing: str | None,
        by: str | None,
    ) -> Row:
        """One batch that names a standard and brings its earlier entries along. Returns the definition.

        `replacing` is the uid of the definition that the caller found under that name.
        """
        name = added.standard.name
        with self._session(write=True) as (session, _):
            if _definitions(_select(session, "standard = ?", name, light=True)).get(name) != replacing:
                raise _just_taken(name)
            rows = _stamped(session, [(name, added), (name, outline)], _author(by))
            copies = [row._replace(uid=_uid(), standard=name) for row in inherited]
            definition, *_ = _insert(session, [*rows, *copies])
            return definition
