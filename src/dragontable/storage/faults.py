"""Faults of the disk or the database, in words that hold no stored data and no password."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError

from dragontable.core.errors import DragontableError

FAULTS = (OSError, sqlite3.Error, SQLAlchemyError)

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_CORRUPT: "a page of the database is damaged",
}


@contextmanager
def explained(doing: str) -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise DragontableError(f"can't {doing}: {describe(error)}") from None


def describe(error: Exception) -> str:
    cause = getattr(error, "orig", None) or error
    known = _SQLITE_CAUSES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    # PostgreSQL's further lines can quote a row.
    return known or str(getattr(cause, "strerror", None) or cause).partition("\n")[0]
