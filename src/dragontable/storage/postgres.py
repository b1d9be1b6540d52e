"""Opening a PostgreSQL database, which several servers may do at once."""

import socket
import time
from contextlib import ExitStack, suppress
from typing import Any

import sqlalchemy as sa

from dragontable.core.errors import DragontableError
from dragontable.storage import engines
from dragontable.storage.engines import Database
from dragontable.storage.faults import explained
from dragontable.storage.migrate import APPLICATION_ID, USER_VERSION, migrate, version_of

# Advisory locks. Every server shares the first, which a migration or a restore needs for itself.
_IN_USE, _MIGRATING = APPLICATION_ID, APPLICATION_ID + 1


def connect(url: sa.URL, *, alone: bool = False) -> Database:
    """It is upgraded if need be. With `alone`, no server can use it until it is closed."""
    name = engines.postgres_name(url)
    with explained(f"open {name}"), ExitStack() as undo:
        sockets = _Sockets()
        writer = undo.enter_context(engines.connected(sockets.watch(engines.postgres_engine(url))))
        # So that the locks of a machine that has lost power are freed in half a minute, and not in two hours.
        writer.exec_driver_sql(
            "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
        )
        writer.commit()
        if version_of(writer, name) < USER_VERSION:
            _upgrade(writer, name)
        if alone:
            _lock(writer, "pg_try_advisory_lock", f"another Dragontable server is using {name}: stop it first")
        else:
            _lock(writer, "pg_try_advisory_lock_shared", f"{name} is being upgraded or restored: wait for that to end")
        # A newer release may have upgraded it meanwhile.
        version_of(writer, name)
        readers = sockets.watch(engines.postgres_engine(url))
        undo.callback(readers.dispose)
        return Database(name, writer, readers, undo.pop_all().close, url, sockets.shut_down)


def own_address(database: Database) -> str:
    """This machine's address on its way to the database, which the other servers are likely to reach too."""
    info = database.writer.connection.driver_connection.info  # type: ignore[union-attr]
    if not info.hostaddr:
        return "127.0.0.1"
    # Connecting a datagram socket only picks a route, and sends nothing.
    with socket.socket(socket.AF_INET6 if ":" in info.hostaddr else socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((info.hostaddr, info.port))
        return str(probe.getsockname()[0])


class _Sockets:
    """Copies of the connections' sockets. The driver has no way to end a wait for a database that doesn't answer."""

    def __init__(self) -> None:
        self._copies: dict[object, socket.socket] = {}

    def watch(self, engine: sa.Engine) -> sa.Engine:
        sa.event.listen(engine, "connect", self._add)
        sa.event.listen(engine, "close", self._remove)
        return engine

    def shut_down(self) -> None:
        for each in list(self._copies.values()):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def _add(self, connection: Any, record: object) -> None:
        self._copies[connection] = socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM)

    def _remove(self, connection: Any, record: object) -> None:
        if copy := self._copies.pop(connection, None):
            copy.close()


def _upgrade(writer: sa.Connection, name: str) -> None:
    """Of several that start at once, one does it while the others wait."""
    _call(writer, "pg_advisory_lock", _MIGRATING)
    if version_of(writer, name) < USER_VERSION:
        _lock(writer, "pg_try_advisory_lock", f"this release has to upgrade {name}: stop its other servers first")
        migrate(writer)
        _call(writer, "pg_advisory_unlock", _IN_USE)
    _call(writer, "pg_advisory_unlock", _MIGRATING)


def _lock(writer: sa.Connection, function: str, refusal: str) -> None:
    # PostgreSQL takes a moment to free the lock of a server that has just stopped.
    for _ in range(20):
        if _call(writer, function, _IN_USE):
            return
        time.sleep(0.1)
    raise DragontableError(refusal)


def _call(writer: sa.Connection, function: str, key: int) -> object:
    with writer.begin():
        return writer.scalar(sa.select(sa.Function(function, key)))
