"""Bringing a database's schema up to date."""

from pathlib import Path

import sqlalchemy as sa

from dragontable.core.errors import DragontableError
from dragontable.storage.schema import REVISION

APPLICATION_ID = 0x4472546C
USER_VERSION = int(REVISION)
"""The first release knows a newer SQLite database only by this."""


def version_of(connection: sa.Connection, name: object) -> int:
    """0 for an empty database. Refuses one that this release must not touch."""
    version, names = 0, sa.inspect(connection).get_table_names()
    if connection.dialect.name == "sqlite":
        version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        is_ours = connection.exec_driver_sql("PRAGMA application_id").scalar_one() == APPLICATION_ID
    elif is_ours := {"alembic_version", "entries", "progress"} <= set(names):
        version = int(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one())
    connection.rollback()
    if names and not is_ours:
        raise DragontableError(f"{name} is not a Dragontable database")
    if version > USER_VERSION:
        raise DragontableError(f"{name} was written by a newer release: upgrade Dragontable")
    return version


def migrate(connection: sa.Connection) -> None:
    """Run the migrations that are missing, in one transaction."""
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    is_sqlite = connection.dialect.name == "sqlite"
    with connection.begin():
        if is_sqlite:
            # These do nothing inside a transaction. With foreign keys on, rebuilding `tables` would delete every move.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            # Each move writes a whole page to the disk, and fills only a hundred bytes of it.
            connection.exec_driver_sql("PRAGMA page_size = 1024")
            connection.exec_driver_sql("PRAGMA auto_vacuum = FULL")
            # The driver begins a transaction by itself only for a change of rows.
            connection.exec_driver_sql("BEGIN")
            connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {USER_VERSION}")
        command.upgrade(settings, REVISION)
    if is_sqlite:
        with connection.begin():
            connection.exec_driver_sql("PRAGMA foreign_keys = ON")
