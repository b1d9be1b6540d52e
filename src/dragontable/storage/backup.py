"""Backups: one SQLite file that holds everything, whichever engine it came from, made safely while the server runs."""

import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from dragontable.core.errors import DragontableError
from dragontable.storage import engines, postgres, rows, schema
from dragontable.storage.database import upgrade_file
from dragontable.storage.faults import explained
from dragontable.storage.folder import DATABASE, kept_for_its_owner, locked, unused_name
from dragontable.storage.migrate import USER_VERSION, migrate, version_of
from dragontable.storage.version_1 import Tell

_ROWS_AT_ONCE = 500
_KEPT = [each for each in schema.METADATA.sorted_tables if each not in (schema.servers.servers, schema.servers.leases)]


def back_up(folder: Path, url: str | None, target: Path, replace: bool) -> int:
    """Returns the number of tables."""
    source = folder / DATABASE
    with explained(f"back up {place_name(folder, url)} to {target}"):
        if not url and not source.is_file():
            raise DragontableError(f"there is nothing to back up: {folder} holds no {DATABASE}")
        if target.is_dir():
            raise DragontableError(f"{target} is a folder: give the name of a file")
        if target.resolve().parent == folder.resolve() and target.name.startswith(DATABASE):
            raise DragontableError(f"{target} is the database itself")
        if target.exists() and not replace:
            raise DragontableError(f"{target} exists: add --replace to overwrite it")
        with TemporaryDirectory(dir=target.parent) as scratch:
            copy = Path(scratch, DATABASE)
            if url:
                _dump_postgres(engines.postgres_url(url), copy)
            else:
                engines.copy_sqlite(source, copy)
            _, tables = _check(copy, source)
            os.replace(copy, target)
        return tables


def restore(source: Path, folder: Path, url: str | None, replace: bool, tell: Tell) -> tuple[int, Path | None]:
    """Returns the number of tables, and the file that now holds what was there before."""
    with explained(f"restore {source} to {place_name(folder, url)}"):
        if not source.is_file():
            raise DragontableError(f"there is no file {source}")
        if url:
            return _restore_to_postgres(source, folder, url, replace, tell)
        with kept_for_its_owner(folder), locked(folder) as target, TemporaryDirectory(dir=folder) as scratch:
            if target.exists() and not replace:
                raise DragontableError(f"{folder} already holds a database: add --replace to set it aside")
            copy, tables = _prepared(source, Path(scratch), tell)
            former = _set_aside(target)
            os.replace(copy, target)
        return tables, former


def place_name(folder: Path, url: str | None) -> str:
    return engines.postgres_name(engines.postgres_url(url)) if url else str(folder)


def _restore_to_postgres(source: Path, folder: Path, url: str, replace: bool, tell: Tell) -> tuple[int, Path | None]:
    with closing(postgres.connect(engines.postgres_url(url), alone=True)) as database, TemporaryDirectory() as scratch:
        target, former = database.writer, None
        kept = schema.tables, schema.records, schema.players.players, schema.tournaments.tournaments
        is_used = any(target.scalar(sa.select(table.c.id).limit(1)) for table in kept)
        if is_used and not replace:
            raise DragontableError(f"{database.name} already holds games: add --replace to set them aside")
        copy, tables = _prepared(source, Path(scratch), tell)
        if is_used:
            with kept_for_its_owner(folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                back_up(folder, url, former := unused_name(folder, "replaced"), replace=False)
        for table in reversed(schema.METADATA.sorted_tables):
            target.execute(table.delete())
        with engines.connected(engines.sqlite_engine(copy)) as backup:
            _copy_rows(backup, target)
        target.commit()
    return tables, former


def _prepared(source: Path, scratch: Path, tell: Tell) -> tuple[Path, int]:
    """A checked and upgraded copy of a backup, and its number of tables."""
    copy = scratch / DATABASE
    engines.copy_sqlite(source, copy)
    version, tables = _check(copy, source)
    upgrade_file(copy, version, scratch, tell)
    return copy, tables


def _check(copy: Path, name: Path) -> tuple[int, int]:
    """The version and the number of tables."""
    with engines.connected(engines.sqlite_engine(copy)) as database:
        if not (version := version_of(database, name)):
            raise DragontableError(f"{name} is not a Dragontable database")
        if database.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            raise DragontableError(f"{name} is damaged")
        return version, database.execute(sa.select(sa.func.count()).select_from(schema.tables)).scalar_one()


def _dump_postgres(url: sa.URL, copy: Path) -> None:
    name = engines.postgres_name(url)
    copy.touch(mode=0o600)
    with (
        engines.connected(engines.postgres_engine(url)) as source,
        engines.connected(engines.sqlite_engine(copy)) as target,
    ):
        if (version := version_of(source, name)) != USER_VERSION:
            advice = "start this release's server on it first" if version else "there is nothing to back up"
            raise DragontableError(f"{name} holds no database of this release: {advice}")
        migrate(target)
        # So that every table is read as of one moment.
        _copy_rows(source.execution_options(isolation_level="REPEATABLE READ"), target)
        target.commit()


def _copy_rows(source: sa.Connection, target: sa.Connection) -> None:
    for table in _KEPT:
        query = sa.select(table).order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
        for some in source.execute(query).partitions():
            if table is schema.outbox:
                # Numbered afresh, or PostgreSQL's sequence would give the same numbers again.
                target.execute(table.insert(), [{"kind": row.kind, "table_id": row.table_id} for row in some])
            else:
                rows.insert(target, table, list(map(tuple, some)))


def _set_aside(database: Path) -> Path | None:
    """With its write-ahead log, which would otherwise be applied to the restored database."""
    parts = [part for part in ("", "-wal", "-shm") if Path(f"{database}{part}").exists()]
    if not parts:
        return None
    former = unused_name(database.parent, "replaced")
    for part in parts:
        os.replace(f"{database}{part}", f"{former}{part}")
    return former
