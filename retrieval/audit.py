"""A local, bounded record of the answers given. It holds column names, and never a cell's value."""

import logging
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from retrieval.answer import Answer
from retrieval.log import Log, timestamp
from retrieval.question import Table

VERSION = 1  # part of the file's name, so that versions leave each other's alone
MAX_BYTES = 32 << 20

# `upto` counts the bytes written so far, which makes dropping the oldest calls one indexed delete.
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS calls (
    id INTEGER PRIMARY KEY, upto INTEGER, at TEXT, standard TEXT, table_name TEXT, matcher TEXT,
    head INTEGER, answer BLOB);
CREATE INDEX IF NOT EXISTS calls_upto ON calls (upto);
CREATE INDEX IF NOT EXISTS calls_table ON calls (standard, table_name);
"""


class Call(NamedTuple):
    id: int
    at: str
    standard: str
    table: str
    matcher: str
    head: int  # the log's last id at the time
    packed: bytes

    @property
    def answer(self) -> Answer:
        return Answer.model_validate_json(zlib.decompress(self.packed))


class Audit:
    def __init__(self, home: Path, log: Log, max_bytes: int = MAX_BYTES) -> None:
        self.path = home / f"audit{VERSION}.sqlite3"
        self._log = log
        self._max_bytes = max_bytes
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._connection is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                connection = sqlite3.connect(self.path, 5, check_same_thread=False)
                connection.executescript(_SCHEMA)
                self._connection = connection
            with self._connection:
                yield self._connection

    def add(self, standard: str, table: Table, answer: Answer, matcher: str) -> None:
        """An answer is still worth giving on a full disk, so a failure here is only reported."""
        packed = zlib.compress(answer.model_dump_json(exclude_defaults=True).encode(), 1)
        call = (timestamp(datetime.now(UTC)), standard, table.name, matcher, self._log.head(), packed)
        size = len(packed) + 2 * len(f"{standard}{table.name}".encode()) + 200
        try:
            with self._connected() as connection:
                total = "(SELECT COALESCE(MAX(upto), 0) FROM calls)"
                connection.execute(
                    f"INSERT INTO calls VALUES (NULL, {total} + ?, ?, ?, ?, ?, ?, ?)", (size, *call)
                )
                connection.execute(f"DELETE FROM calls WHERE upto < {total} - ?", (self._max_bytes,))
        except (OSError, sqlite3.Error) as error:
            logging.getLogger(__name__).warning("The call was not recorded in %s: %s", self.path, error)

    def calls(
        self, standard: str | None = None, table_name: str | None = None, limit: int = -1
    ) -> list[Call]:
        """Newest first."""
        if not self.path.exists():
            return []
        with self._connected() as connection:
            rows = connection.execute(
                "SELECT id, at, standard, table_name, matcher, head, answer FROM calls "
                "WHERE (?1 IS NULL OR standard = ?1) AND (?2 IS NULL OR table_name = ?2) ORDER BY id DESC LIMIT ?3",
                (standard, table_name, limit),
            )
            return [Call(*row) for row in rows]

    def latest(self, standard: str, table_name: str) -> Answer | None:
        return next((call.answer for call in self.calls(standard, table_name, 1)), None)
