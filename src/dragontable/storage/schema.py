"""The database's tables. A change is a new migration at the end: those before it have been run on people's data."""

import sqlite3
from pathlib import Path

from dragontable.core.errors import DragontableError

APPLICATION_ID = 0x4472546C

MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        status TEXT NOT NULL,
        touched INTEGER NOT NULL,
        clock_phase INTEGER,
        clock_left REAL,
        charter TEXT NOT NULL,
        opening TEXT NOT NULL
    );
    CREATE INDEX tables_by_age ON tables (status, touched);
    CREATE TABLE entries (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        lines TEXT NOT NULL,
        at INTEGER NOT NULL,
        command TEXT,
        asked TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE chat (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE records (id TEXT PRIMARY KEY, touched INTEGER NOT NULL, record TEXT NOT NULL, analysis BLOB);
    CREATE INDEX records_by_age ON records (touched);
    CREATE TRIGGER review_goes_with_table AFTER DELETE ON tables BEGIN DELETE FROM records WHERE id = old.id; END;
    """,
)


def connect(path: Path) -> sqlite3.Connection:
    """A connection whose commits survive a power cut. It may be used from any one thread at a time."""
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        database.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        database.close()
        raise
    return database


def check_version(database: sqlite3.Connection, path: Path) -> int:
    """How many migrations have been run. Refuses a database that this release must not touch."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    is_empty = not database.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not is_empty and database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise DragontableError(f"{path} is not a Dragontable database")
    if version > len(MIGRATIONS):
        raise DragontableError(f"{path} was written by a newer release: upgrade Dragontable")
    return version


def migrate(database: sqlite3.Connection, path: Path) -> None:
    version = check_version(database, path)
    # A checkpoint holds up commits, and a rare one has little more to copy than a frequent one.
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 10000")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        database.executescript(f"BEGIN; {script} {marks} COMMIT;")
