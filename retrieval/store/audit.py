"""A local, bounded record of the answers given. It holds the tables' headers, and no cell below them."""

import logging
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from retrieval.answer import Answer
from retrieval.store.database import Damaged, Sqlite
from retrieval.store.log import Log, timestamp
from retrieval.table import Table
from tabular.errors import InputError

VERSION = 1  # part of the file's name, so that versions leave each other's alone
MAX_BYTES = 32 << 20
_ROW_OVERHEAD = 200  # bytes, beside the answer and the names
RANKER = "ranker"  # the `matcher` of an answer that the learned ranker gave

# `upto` counts the bytes written so far, which makes dropping the oldest calls one indexed delete.
_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS calls (
        id INTEGER PRIMARY KEY, upto INTEGER, at TEXT, standard TEXT, table_name TEXT, matcher TEXT,
        head INTEGER, answer BLOB)""",
    "CREATE INDEX IF NOT EXISTS calls_upto ON calls (upto)",
    "CREATE INDEX IF NOT EXISTS calls_table ON calls (standard, table_name)",
)
_TOTAL = "(SELECT COALESCE(MAX(upto), 0) FROM calls)"


class _WithSheet(Answer):
    """An answer as it is stored. A version that knows no sheets reads it as a plain one."""

    sheet: str = ""


class Call(NamedTuple):
    """One table's answer, as it was given."""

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

    @property
    def sheet(self) -> str:
        return _WithSheet.model_validate_json(zlib.decompress(self.packed)).sheet


class Audit:
    def __init__(self, home: Path, log: Log, max_bytes: int = MAX_BYTES) -> None:
        self.path = home / f"audit{VERSION}.sqlite3"
        self.database = Sqlite(self.path, durable=False)
        self._log = log
        self._max_bytes = max_bytes

    def add(self, standard: str, table: Table, answer: Answer, matcher: str) -> None:
        """Logs an answer. It is still worth giving on a full disk, so a failure here is only reported."""
        logged = _WithSheet.model_construct(**dict(answer), sheet=table.sheet)
        packed = zlib.compress(logged.model_dump_json(exclude_defaults=True).encode(), zlib.Z_BEST_SPEED)
        size = len(packed) + 2 * len(f"{standard}{table.name}".encode()) + _ROW_OVERHEAD
        try:
            call = timestamp(datetime.now(UTC)), standard, table.name, matcher, self._log.head(), packed
            with self.database.session(write=True) as session:
                for statement in _SCHEMA:
                    session.run(statement)
                session.run(f"INSERT INTO calls VALUES (NULL, {_TOTAL} + ?, ?, ?, ?, ?, ?, ?)", size, *call)
                session.run(f"DELETE FROM calls WHERE upto < {_TOTAL} - ?", self._max_bytes)
        except InputError as error:
            logging.getLogger(__name__).warning("A call was left out of the audit log: %s", error.__cause__)
            if isinstance(error, Damaged):
                with suppress(OSError):
                    self.path.replace(self.path.with_suffix(".damaged"))

    def calls(
        self,
        standard: str | None = None,
        table_name: str | None = None,
        *,
        id: int | None = None,
        limit: int = -1,
    ) -> list[Call]:
        """The calls that agree with all that is given, newest first."""
        given = {"standard": standard, "table_name": table_name, "id": id}
        given = {column: value for column, value in given.items() if value is not None}
        condition = " AND ".join(f"{column} = ?" for column in given) or "1"
        columns = "id, at, standard, table_name, matcher, head, answer"
        with self.database.session(write=False) as session:
            if not session.run(self.database.table_query, "calls"):
                return []
            query = f"SELECT {columns} FROM calls WHERE {condition} ORDER BY id DESC LIMIT ?"
            return list(map(Call._make, session.run(query, *given.values(), limit)))
