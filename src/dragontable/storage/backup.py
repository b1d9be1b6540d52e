"""Backups: one file that holds everything, made safely while the server runs."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from dragontable.core.errors import DragontableError
from dragontable.storage import schema
from dragontable.storage.folder import DATABASE, explained, locked


def back_up(folder: Path, target: Path, replace: bool) -> int:
    """Returns the number of tables."""
    source = folder / DATABASE
    with explained(f"back up {folder} to {target}"):
        if not source.is_file():
            raise DragontableError(f"there is nothing to back up: {folder} holds no {DATABASE}")
        if target.is_dir():
            raise DragontableError(f"{target} is a folder: give the name of a file")
        if target.resolve().parent == folder.resolve() and target.name.startswith(DATABASE):
            raise DragontableError(f"{target} is the database itself")
        if target.exists() and not replace:
            raise DragontableError(f"{target} exists: add --replace to overwrite it")
        with TemporaryDirectory(dir=target.parent) as scratch:
            copy = Path(scratch, DATABASE)
            tables = _copy(source, copy)
            os.replace(copy, target)
        return tables


def restore(source: Path, folder: Path, replace: bool) -> tuple[int, Path | None]:
    """Returns the number of tables, and where the database that was there has been put."""
    with explained(f"restore {source} to {folder}"):
        if not source.is_file():
            raise DragontableError(f"there is no file {source}")
        with locked(folder) as target, TemporaryDirectory(dir=folder) as scratch:
            if target.exists() and not replace:
                raise DragontableError(f"{folder} already holds a database: add --replace to set it aside")
            copy = Path(scratch, DATABASE)
            tables = _copy(source, copy)
            former = _set_aside(target)
            os.replace(copy, target)
        return tables, former


def _copy(source: Path, copy: Path) -> int:
    """One moment's state of a database, checked, in a file that needs no other."""
    copy.touch(mode=0o600)
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
        closing(schema.connect(copy)) as database,
    ):
        if not schema.check_version(original, source):
            raise DragontableError(f"{source} is not a Dragontable database")
        original.backup(database)
        database.execute("PRAGMA journal_mode = DELETE")
        if database.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise DragontableError(f"{source} is damaged")
        tables: int = database.execute("SELECT count(*) FROM tables").fetchone()[0]
        return tables


def _set_aside(database: Path) -> Path | None:
    """With its write-ahead log, which would otherwise be applied to the restored database."""
    parts = [part for part in ("", "-wal", "-shm") if Path(f"{database}{part}").exists()]
    if not parts:
        return None
    number = 1
    while (former := database.with_name(f"replaced-{number}.sqlite3")).exists():
        number += 1
    for part in parts:
        os.replace(f"{database}{part}", f"{former}{part}")
    return former
