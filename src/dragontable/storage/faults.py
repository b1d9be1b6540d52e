"""Faults of the disk or the database, in words that hold no stored data and no password."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError

from dragontable.core.errors import DragontableError

log = logging.getLogger("dragontable")

FAULTS = (OSError, sqlite3.Error, SQLAlchemyError)
QUIET_SECONDS = 10

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_CORRUPT: "a page of the database is damaged",
}


class FaultLog:
    """Logs that an action failed, unless it has just said so: a fault that lasts fails every request."""

    def __init__(self) -> None:
        self._quiet_until: dict[str, float] = {}

    def report(self, action: str, cause: str) -> None:
        now = monotonic()
        if self._quiet_until.get(action, now) <= now:
            self._quiet_until = {key: until for key, until in self._quiet_until.items() if until > now}
            self._quiet_until[action] = now + QUIET_SECONDS
            log.error("can't %s: %s", action, cause)


@contextmanager
def explained(doing: str) -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise DragontableError(f"can't {doing}: {describe(error)}") from None


def is_about_whole_database(error: Exception) -> bool:
    """Such as a lost connection, as against some damaged rows."""
    return isinstance(error, OperationalError) or (isinstance(error, DBAPIError) and error.connection_invalidated)


def describe(error: Exception) -> str:
    cause = getattr(error, "orig", None) or error
    known = _SQLITE_CAUSES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    # PostgreSQL's further lines can quote a row.
    return known or str(getattr(cause, "strerror", None) or cause).partition("\n")[0]
