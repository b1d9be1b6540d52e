"""Tables and uploaded records, in SQLite."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import time
from typing import TypeVar

from dragontable.core import wire
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import CHAT_KEPT
from dragontable.protocol.messages import ChatLine, Status
from dragontable.storage import schema
from dragontable.storage.folder import describe, explained
from dragontable.storage.writer import ADD_ENTRY, Statement, Writer
from dragontable.tables.stored import Change, Charter, ClockReading, Entry, StoredTable

T = TypeVar("T")

_SWEEP = 20
"""Deleted at a time, so that no move waits long."""


class SqliteStore:
    """Make it on the event loop, holding the data folder's lock. Reading and writing each have a thread."""

    def __init__(self, path: Path) -> None:
        with explained(f"open {path}"):
            database = schema.connect(path)
            schema.migrate(database, path)
            self._reader = schema.connect(path)
        self.writer = Writer(database)
        self._reading = ThreadPoolExecutor(1, "reader")

    def close(self) -> None:
        self._reading.shutdown()
        self._reader.close()
        self.writer.close()

    async def create(self, table_id: str, table: StoredTable, status: Status) -> None:
        row = table_id, status, table.touched, _json(table.charter), table.opening
        await self.writer.write(("INSERT INTO tables (id, status, touched, charter, opening) VALUES (?,?,?,?,?)", row))

    async def load(self, table_id: str) -> StoredTable | None:
        return await self._read(lambda database: _load(database, table_id))

    async def save(self, table_id: str, change: Change) -> None:
        statements: list[Statement] = []
        if change.entry:
            statements.append((ADD_ENTRY, (table_id, *change.entry)))
        if change.charter:
            statements.append(("UPDATE tables SET charter = ? WHERE id = ?", (_json(change.charter), table_id)))
        if change.activity:
            statements.append(("UPDATE tables SET status = ?, touched = ? WHERE id = ?", (*change.activity, table_id)))
        if change.clock:
            sql = "UPDATE tables SET clock_phase = ?, clock_left = ? WHERE id = ?"
            statements.append((sql, (*change.clock, table_id)))
        if line := change.chat:
            statements.append(("INSERT INTO chat VALUES (?,?,?)", (table_id, line.number, _json(line))))
            statements.append(
                ("DELETE FROM chat WHERE table_id = ? AND number <= ?", (table_id, line.number - CHAT_KEPT))
            )
        await self.writer.write(*statements)

    async def delete(self, table_id: str) -> None:
        await self.writer.write(("DELETE FROM tables WHERE id = ?", (table_id,)))

    async def put_record(self, record_id: str, record: str) -> None:
        sql = "INSERT INTO records VALUES (?,?,?,NULL) ON CONFLICT (id) DO UPDATE SET touched = excluded.touched"
        await self.writer.write((sql, (record_id, int(time()), record)))

    async def get_record(self, record_id: str) -> tuple[str, bytes | None] | None:
        sql = "SELECT record, analysis FROM records WHERE id = ?"
        row: tuple[str, bytes | None] | None = await self._read(lambda db: db.execute(sql, (record_id,)).fetchone())
        return row

    async def put_analysis(self, record_id: str, analysis: bytes) -> None:
        await self.writer.write(("UPDATE records SET analysis = ? WHERE id = ?", (analysis, record_id)))

    async def expire_tables(self, status: Status, before: float, in_use: Collection[str]) -> int:
        """Delete the tables of one status that were last used before then. Returns how many."""
        sql = "SELECT id FROM tables WHERE status = ? AND touched < ?"
        old = [row[0] for row in await self._read(lambda database: database.execute(sql, (status, before)).fetchall())]
        deleted = 0
        for start in range(0, len(old), _SWEEP):
            ids = [table_id for table_id in old[start : start + _SWEEP] if table_id not in in_use]
            sql = "DELETE FROM tables WHERE id = ? AND touched < ?"
            await self.writer.write(*((sql, (table_id, before)) for table_id in ids))
            deleted += len(ids)
        return deleted

    async def expire_records(self, before: float) -> None:
        await self.writer.write(("DELETE FROM records WHERE touched < ?", (before,)))

    async def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._reading, query, self._reader)
        except sqlite3.Error as error:
            raise TableError(ErrorCode.SERVER_ERROR, f"the server can't read its database: {describe(error)}") from None


def _json(value: object) -> str:
    return wire.encode(value).decode()


def _load(database: sqlite3.Connection, table_id: str) -> StoredTable | None:
    key = (table_id,)
    sql = "SELECT charter, opening, touched, clock_phase, clock_left FROM tables WHERE id = ?"
    row = database.execute(sql, key).fetchone()
    if row is None:
        return None
    charter, opening, touched, phase, seconds_left = row
    sql = "SELECT number, lines, at, command, asked FROM entries WHERE table_id = ? ORDER BY number"
    entries = list(map(Entry._make, database.execute(sql, key)))
    said = database.execute("SELECT line FROM chat WHERE table_id = ? ORDER BY number", key)
    chat = [wire.decode(line, ChatLine) for (line,) in said]
    clock = None if phase is None else ClockReading(phase, seconds_left)
    return StoredTable(wire.decode(charter, Charter), opening, touched, entries, chat, clock)
