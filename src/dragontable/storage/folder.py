"""The data folder, which one server has to itself."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from dragontable.core.errors import DragontableError

DATABASE = "dragontable.sqlite3"


def default_folder() -> Path:
    return platformdirs.user_data_path("dragontable", appauthor=False)


@contextmanager
def explained(doing: str) -> Iterator[None]:
    """Turn a fault of the disk or the database into a message."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise DragontableError(f"can't {doing}: {describe(error)}") from None


def describe(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL:
        return "the disk is full"
    if code == sqlite3.SQLITE_IOERR:
        return "the disk is full or failing"
    return str(getattr(error, "strerror", None) or error)


@contextmanager
def locked(folder: Path) -> Iterator[Path]:
    """Make the folder if need be, hold it, and give the database's path. The lock goes with the process."""
    lock = filelock.FileLock(folder / "dragontable.lock", timeout=0)
    with explained(f"use the data folder {folder}"):
        # It holds the deals of games in progress.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise DragontableError(
                f"another Dragontable server is using {folder}: stop it, or choose another folder with --data"
            ) from None
    try:
        yield folder / DATABASE
    finally:
        lock.release()
