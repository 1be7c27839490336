"""Transactions on SQLite and PostgreSQL. The drivers are used bare: a toolkit's import outlasts a match."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from retrieval.folders import unwritable
from tabular.errors import InputError
from tabular.extras import require

WAIT_SECONDS = 60  # for another writer
_BRIEF_WAIT_SECONDS = 2
_CONNECT_SECONDS = 10


class Damaged(InputError):
    """The file is no sound SQLite database."""


class Session(NamedTuple):
    """Runs SQL that is written with `?` for its parameters."""

    cursor: Any
    placeholder: str

    def run(self, sql: str, *values: object) -> list[Any]:
        """Runs one statement, and returns its rows."""
        self.cursor.execute(sql.replace("?", self.placeholder), values)
        return list(self.cursor.fetchall()) if self.cursor.description else []

    def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        self.cursor.executemany(sql.replace("?", self.placeholder), rows)


class Database(Protocol):
    description: str  # for messages; never holds a password
    table_query: str  # returns a row if the table named by its parameter exists

    def session(self, write: bool) -> AbstractContextManager[Session]:
        """A writing session is one transaction, and only one runs at a time among all processes."""


class Sqlite:
    """Opened for each session, in rollback mode: unlike WAL, that is safe in a home on a network drive."""

    table_query = "SELECT 1 FROM sqlite_master WHERE name = ?"

    def __init__(self, path: Path, durable: bool = True) -> None:
        """Without `durable`, a power cut may lose the latest writes, and a writer waits only briefly."""
        self.path = path
        self._synchronous = "EXTRA" if durable else "OFF"
        self._wait = WAIT_SECONDS if durable else _BRIEF_WAIT_SECONDS
        self.description = str(path)

    @contextmanager
    def session(self, write: bool) -> Iterator[Session]:
        try:
            if write:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            source = self.path if write or self.path.exists() else ":memory:"
            with closing(sqlite3.connect(source, self._wait, isolation_level=None)) as connection:
                if write:
                    connection.execute(f"PRAGMA synchronous = {self._synchronous}")
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield Session(connection.cursor(), "?")
                connection.execute("COMMIT")
        except (OSError, sqlite3.OperationalError) as error:
            raise unwritable(self.path, error) from error
        except sqlite3.DatabaseError as error:
            raise Damaged(
                f"{self.path} is damaged ({error}). Restore it from a backup, "
                "or move it away and import your latest export."
            ) from error


class Postgres:
    """Keeps its idle connections itself.

    psycopg_pool connects in the background, so a wrong password shows only as a timeout, and it pauses
    ever longer between the dead connections that a restart leaves.
    """

    table_query = "SELECT 1 WHERE to_regclass(?) IS NOT NULL"
    description = "the PostgreSQL database"
    _WRITERS_LOCK = 0x616E63686F72

    def __init__(self, url: str) -> None:
        self._url = url
        self._idle: list[Any] = []

    @contextmanager
    def session(self, write: bool) -> Iterator[Session]:
        require("psycopg", "A store in PostgreSQL")
        import psycopg

        try:
            connection = self._connection()
            try:
                if write:
                    # A replica that freezes in a transaction must not hold the others up for ever.
                    connection.execute(
                        f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '{WAIT_SECONDS}s'; "
                        f"SET LOCAL idle_in_transaction_session_timeout = '{WAIT_SECONDS // 2}s'; "
                        f"SELECT pg_advisory_xact_lock({self._WRITERS_LOCK})"
                    )
                yield Session(connection.cursor(), "%s")
                connection.commit()
            except BaseException:
                connection.close()
                raise
            self._idle.append(connection)
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            raise InputError(
                f"Cannot use {self.description}: {cause}. Check its URL and its server."
            ) from None

    def _connection(self) -> Any:
        """An idle connection that still answers, or else a new one."""
        import psycopg

        while True:
            try:
                connection = self._idle.pop()
            except IndexError:
                break
            try:
                connection.execute("")
                return connection
            except psycopg.OperationalError:  # the server has restarted
                connection.close()
        try:
            settings: dict[str, Any] = psycopg.conninfo.conninfo_to_dict(self._url)
        except psycopg.Error:
            raise _bad_url() from None
        if "@" in settings.get("host", "") or not re.fullmatch(r"[\d,]*", settings.get("port", "")):
            raise _bad_url()  # part of a password, which the driver's error would quote
        return psycopg.connect(
            autocommit=True, **{"connect_timeout": _CONNECT_SECONDS, **settings, "client_encoding": "utf8"}
        )


def _bad_url() -> InputError:
    return InputError(
        "The database URL must read postgresql://user:password@host:port/database, "
        "with any @ : / or % in the password percent-encoded."
    )


def database_at(home: Path, url: str | None) -> Database:
    """The log's database: PostgreSQL if there is a URL, or else a file in the home."""
    if not url:
        return Sqlite(home / "log.sqlite3")
    found = re.fullmatch(r"postgres(?:ql)?(?:\+\w+)?(://.*)", url)
    if not found:
        raise _bad_url()
    return Postgres(f"postgresql{found[1]}")
