"""Opening a server's database. Only one server at a time can use an SQLite one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from dragontable.core.errors import DragontableError
from dragontable.storage import engines, postgres, version_1
from dragontable.storage.engines import Database
from dragontable.storage.faults import explained
from dragontable.storage.folder import DATABASE, kept_for_its_owner, locked
from dragontable.storage.migrate import USER_VERSION, migrate, version_of
from dragontable.storage.version_1 import Tell


@contextmanager
def open_database(folder: Path, url: str | None, tell: Tell) -> Iterator[Database]:
    """PostgreSQL at the address if there is one, and otherwise SQLite in the folder. It is upgraded if need be."""
    if url:
        with closing(postgres.connect(engines.postgres_url(url))) as database:
            yield database
        return
    with locked(folder) as path, ExitStack() as stack:
        with explained(f"open {path}"):
            _upgrade_in_place(path, tell)
            writer = stack.enter_context(engines.connected(engines.sqlite_engine(path)))
            writer.exec_driver_sql("PRAGMA journal_mode = WAL").all()
            writer.commit()
        readers = engines.sqlite_engine(path)
        stack.callback(readers.dispose)
        yield Database(str(folder), writer, readers, stack.close)


@contextmanager
def open_beside_server(folder: Path, url: str | None) -> Iterator[Database]:
    """For a command that changes a few rows, whether or not a server is running. It makes and upgrades nothing."""
    with ExitStack() as stack:
        if url:
            address = engines.postgres_url(url)
            name, engine = engines.postgres_name(address), engines.postgres_engine(address)
        else:
            with explained(f"use the data folder {folder}"):
                if not (folder / DATABASE).is_file():
                    raise DragontableError(f"{folder} holds no {DATABASE}: give the server's folder with --data")
            stack.enter_context(kept_for_its_owner(folder))
            name, engine = str(folder), engines.sqlite_engine(folder / DATABASE)
        with explained(f"open {name}"):
            writer = stack.enter_context(engines.connected(engine))
            if version_of(writer, name) < USER_VERSION:
                raise DragontableError(f"{name} is from an older release: start this release's server on it first")
        yield Database(name, writer, engine, stack.close)


def upgrade_file(path: Path, version: int, scratch: Path, tell: Tell) -> None:
    """Bring an SQLite file up to date. Whenever this is stopped, the file is wholly old or wholly new."""
    if version == 1:
        new = scratch / "new.sqlite3"
        version_1.convert(path, new, tell)
        with engines.connected(engines.sqlite_engine(path)) as old:
            # This removes its write-ahead log, which would otherwise be applied to the new file.
            old.exec_driver_sql("PRAGMA journal_mode = DELETE").all()
        os.replace(new, path)
    elif version < USER_VERSION:
        with engines.connected(engines.sqlite_engine(path)) as connection:
            migrate(connection)


def _upgrade_in_place(path: Path, tell: Tell) -> None:
    with engines.connected(engines.sqlite_engine(path)) as connection:
        version = version_of(connection, path)
    # By a fixed name, so that what a killed upgrade left is found.
    scratch = path.with_name(f"{path.name}.upgrading")
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        if 0 < version < USER_VERSION:
            kept = path.with_name(f"before-upgrade-{version}.sqlite3")
            tell(f"Upgrading the database. The old one is kept as {kept}")
            scratch.mkdir()
            engines.copy_sqlite(path, scratch / kept.name)
            os.replace(scratch / kept.name, kept)
        upgrade_file(path, version, scratch, tell)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
