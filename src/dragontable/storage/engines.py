"""Connecting to SQLite and to PostgreSQL."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from dragontable.core.errors import DragontableError

_CONNECT_SECONDS = 5
_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    # A checkpoint holds up commits, and a rare one has little more to copy than a frequent one.
    "wal_autocheckpoint = 10000",
    # Or a statement with many rows writes each page that it changes to a temporary file first.
    "temp_store = MEMORY",
)


class Database(NamedTuple):
    name: str
    """For people to read."""
    writer: sa.Connection
    readers: sa.Engine
    close: Callable[[], None]
    """It can be called again."""
    url: sa.URL | None = None
    """A PostgreSQL database's, if servers may share it."""
    interrupt: Callable[[], None] = lambda: None
    """Fails the queries that are waiting for PostgreSQL. It can be called from any thread."""


def sqlite_engine(path: Path) -> sa.Engine:
    """Its commits survive a power cut."""
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"cached_statements": 512})

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, record: object) -> None:
        connection.text_factory = damaged_text
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def commit_alone(connection: sa.Connection, text: str, values: tuple[Any, ...]) -> None:
    """One SQLite statement as its own transaction, straight through the driver. A batch of moves is one statement."""
    driver: Any = connection.connection.driver_connection
    usual, driver.isolation_level = driver.isolation_level, None
    try:
        driver.execute(text, values)
    finally:
        driver.isolation_level = usual


def damaged_text(data: bytes) -> str:
    """With the driver's own decoding, one damaged byte fails the whole query, in a message that quotes the row."""
    return data.decode(errors="replace")


def postgres_url(text: str) -> sa.URL:
    """It shows itself without its password."""
    try:
        url = sa.make_url(text.strip())
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql")
    except (sa.exc.ArgumentError, ValueError):
        pass
    raise DragontableError("--database is an address such as postgresql://USER:PASSWORD@HOST/NAME")


def postgres_name(url: sa.URL) -> str:
    """For messages. A password can be in the query too."""
    return url.set(query={}).render_as_string(hide_password=True)


def postgres_engine(url: sa.URL) -> sa.Engine:
    try:
        return sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            paramstyle="format",
            pool_pre_ping=True,
            connect_args={
                "connect_timeout": _CONNECT_SECONDS,
                # Or a query whose database has lost power would wait two hours for its answer.
                "tcp_user_timeout": 10_000,
                "keepalives_idle": 4,
                "keepalives_interval": 2,
                "keepalives_count": 3,
                "client_encoding": "utf8",
            },
        )
    except ImportError:
        raise DragontableError('PostgreSQL needs its driver: in a clone, pip install ".[postgres]"') from None


@contextmanager
def connected(engine: sa.Engine) -> Iterator[sa.Connection]:
    """The engine's only connection, which is really closed afterwards."""
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def copy_sqlite(source: Path, copy: Path) -> None:
    """One moment's state of a database, which may be in use, in a file that needs no other."""
    copy.touch(mode=0o600)
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
        closing(sqlite3.connect(copy)) as database,
    ):
        original.backup(database)
        database.execute("PRAGMA journal_mode = DELETE")
