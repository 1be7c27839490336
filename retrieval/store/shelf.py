"""Texts by key, in a table of bounded size. Unlike the log's entries, they are replaced and forgotten."""

import zlib

from retrieval.store.database import Database

MAX_BYTES = 32 << 20
_ROW_OVERHEAD = 100  # bytes


class Shelf:
    def __init__(self, database: Database, table: str, max_bytes: int = MAX_BYTES) -> None:
        self._database, self._table, self._max_bytes = database, table, max_bytes

    def put(self, key: str, text: str) -> None:
        """Keeps `text`, and drops what was put longest ago if the table is full."""
        table, packed = self._table, zlib.compress(text.encode(), zlib.Z_BEST_SPEED)
        # `upto` counts the bytes written so far, which makes dropping the oldest one indexed delete.
        total = f"(SELECT COALESCE(MAX(upto), 0) FROM {table})"
        with self._database.session(write=True) as session:
            if not session.run(self._database.table_query, table):
                session.run(f"CREATE TABLE {table} (key TEXT PRIMARY KEY, upto BIGINT UNIQUE, body BYTEA)")
            session.run(
                f"INSERT INTO {table} VALUES (?, {total} + ?, ?) "
                "ON CONFLICT (key) DO UPDATE SET upto = excluded.upto, body = excluded.body",
                key,
                len(packed) + _ROW_OVERHEAD,
                packed,
            )
            session.run(f"DELETE FROM {table} WHERE upto < {total} - ?", self._max_bytes)

    def get(self, key: str) -> str | None:
        with self._database.session(write=False) as session:
            if not session.run(self._database.table_query, self._table):
                return None
            rows = session.run(f"SELECT body FROM {self._table} WHERE key = ?", key)
        return zlib.decompress(rows[0][0]).decode() if rows else None
