"""Group commit: the writes that arrive while the disk is busy share its next flush."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterable, Sequence
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any

from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.storage.folder import describe

log = logging.getLogger("dragontable")

Statement = tuple[str, Sequence[Any]]
_Write = tuple[Sequence[Statement], asyncio.Future[None]]

ADD_ENTRY = "INSERT INTO entries VALUES (?,?,?,?,?,?)"

_ROWS_AT_ONCE = 100
_COMPLAINT_SECONDS = 10


class Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.commits = self.failures = 0
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Write] = []
        self._is_busy = False
        self._complain_at = 0.0
        self._batches: SimpleQueue[list[_Write] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def write(self, *statements: Statement) -> asyncio.Future[None]:
        """Done when all of the statements are on the disk."""
        done: asyncio.Future[None] = self._loop.create_future()
        self._waiting.append((statements, done))
        if not self._is_busy:
            self._is_busy = True
            self._loop.call_soon(self._hand_over)
        return done

    def close(self) -> None:
        self._batches.put(None)
        self._thread.join()
        self._database.close()

    def _hand_over(self) -> None:
        batch, self._waiting = self._waiting, []
        self._is_busy = bool(batch)
        if batch:
            self._batches.put(batch)

    def _work(self) -> None:
        while batch := self._batches.get():
            faults = [self._commit(batch)] * len(batch)
            if faults[0] and len(batch) > 1:
                # One table's bad write must not fail the others'.
                faults = [self._commit([write]) for write in batch]
            self._loop.call_soon_threadsafe(self._report, batch, faults)

    def _commit(self, batch: list[_Write]) -> str | None:
        try:
            statements = _merged(statement for statements, _ in batch for statement in statements)
            with self._database as database:
                if len(statements) > 1:
                    database.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    database.execute(*statement)
        except Exception as error:
            return describe(error)
        return None

    def _report(self, batch: list[_Write], faults: list[str | None]) -> None:
        self.commits += 1
        self._hand_over()
        for (_, done), fault in zip(batch, faults, strict=True):
            if fault:
                self._complain(fault)
            if done.cancelled():
                continue
            if fault:
                done.set_exception(TableError(ErrorCode.NOT_STORED, f"the server can't store this: {fault}"))
            else:
                done.set_result(None)

    def _complain(self, fault: str) -> None:
        self.failures += 1
        if monotonic() >= self._complain_at:
            self._complain_at = monotonic() + _COMPLAINT_SECONDS
            log.error("can't write to the database: %s. Changes are refused until it works again", fault)


def _merged(statements: Iterable[Statement]) -> list[Statement]:
    """The same work in few statements: after each, this thread has to win Python's lock back from the event loop."""
    rows, merged = [], []
    for sql, values in statements:
        if sql is ADD_ENTRY:
            rows.append(values)
        else:
            merged.append((sql, values))
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        merged.append((ADD_ENTRY + ",(?,?,?,?,?,?)" * (len(some) - 1), [value for row in some for value in row]))
    return merged
