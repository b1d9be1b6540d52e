"""Group commit: the writes that arrive while the disk is busy share its next flush."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

import sqlalchemy as sa
from msgspec import Struct

from dragontable.protocol.errors import ErrorCode, TableError, no_database, unavailable
from dragontable.storage import engines, rows, schema
from dragontable.storage.faults import FAULTS, FaultLog, describe

_PARENTS_FIRST = schema.METADATA.sorted_tables


class Write(Struct):
    rows: Sequence[tuple[sa.Table, rows.Row]]
    statements: Sequence[sa.Executable]
    frees_space: bool
    done: asyncio.Future[None]


class Writer:
    """Owns the connection, and uses it on a thread of its own. It never connects again: see `membership`."""

    def __init__(self, connection: sa.Connection) -> None:
        self.commits = self.failures = 0
        self.is_closed = False
        """Also once the connection has been lost."""
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._waiting: list[Write] = []
        self._is_busy = False
        self._faults = FaultLog()
        self._batches: SimpleQueue[list[Write] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def write(
        self,
        new_rows: Sequence[tuple[sa.Table, rows.Row]] = (),
        statements: Sequence[sa.Executable] = (),
        frees_space: bool = False,
    ) -> asyncio.Future[None]:
        """Done when all of it is on the disk. Otherwise the future has a `TableError`: `not_stored` if none is."""
        done: asyncio.Future[None] = self._loop.create_future()
        self._waiting.append(Write(new_rows, statements, frees_space, done))
        if not self._is_busy:
            self._is_busy = True
            self._loop.call_soon(self._hand_over)
        return done

    def stop(self) -> None:
        """Call it on the event loop. No further commit begins."""
        self.is_closed = True

    def close(self) -> None:
        self._batches.put(None)
        self._thread.join()

    def _hand_over(self) -> None:
        batch, self._waiting = self._waiting, []
        self._is_busy = bool(batch) and not self.is_closed
        if self._is_busy:
            self._batches.put(batch)
            return
        for write in batch:
            self._fail(write, no_database(ErrorCode.NOT_STORED))

    def _work(self) -> None:
        while batch := self._batches.get():
            faults = [self._commit(batch)] * len(batch)
            # One table's bad write must not fail the others'.
            if faults[0] and len(batch) > 1:
                faults = [self._commit([write]) for write in batch]
            if any(write.frees_space for write in batch):
                self._shrink()
            self._loop.call_soon_threadsafe(self._report, batch, faults)

    def _commit(self, batch: list[Write]) -> str | None:
        if self._connection.invalidated:
            return "the connection has been lost"
        by_table: dict[sa.Table, list[rows.Row]] = {table: [] for table in _PARENTS_FIRST}
        for write in batch:
            for table, row in write.rows:
                by_table[table].append(row)
        connection = self._connection
        inserts = [
            insert for table, new in by_table.items() if new for insert in rows.inserts(connection.dialect, table, new)
        ]
        statements = [statement for write in batch for statement in write.statements]
        try:
            if len(inserts) == 1 and not statements and connection.dialect.name == "sqlite":
                engines.commit_alone(connection, *inserts[0])
                return None
            with connection.begin():
                for text, values in inserts:
                    connection.exec_driver_sql(text, values)
                for statement in statements:
                    connection.execute(statement)
        except Exception as error:
            return describe(error)
        return None

    def _shrink(self) -> None:
        """SQLite's file gets shorter at a checkpoint. If a backup is reading, a later checkpoint does it."""
        connection = self._connection
        if connection.dialect.name == "sqlite":
            with suppress(*FAULTS), connection.begin():
                usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
                connection.exec_driver_sql("PRAGMA busy_timeout = 20")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual}")

    def _report(self, batch: list[Write], faults: list[str | None]) -> None:
        self.commits += 1
        is_lost = self._connection.invalidated
        self.is_closed |= is_lost
        self._hand_over()
        for write, fault in zip(batch, faults, strict=True):
            if fault:
                self._faults.report("write to the database", f"{fault}. Changes are refused until it works again")
                self._fail(write, _refusal(fault, is_lost))
            elif not write.done.cancelled():
                write.done.set_result(None)

    def _fail(self, write: Write, error: TableError) -> None:
        self.failures += 1
        if not write.done.cancelled():
            write.done.set_exception(error)


def _refusal(fault: str, is_lost: bool) -> TableError:
    if is_lost:
        return unavailable("the database was cut off, so this may or may not have been stored")
    return TableError(ErrorCode.NOT_STORED, f"the server can't store this: {fault}")
