"""Running a server until it is told to stop."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import uvicorn

from dragontable.games.registry import GAMES
from dragontable.server import network, static
from dragontable.server.app import build_app
from dragontable.server.channel import Handshake
from dragontable.server.heads import GuardedHttp
from dragontable.server.services import Services, tune_interpreter
from dragontable.server.settings import Settings
from dragontable.storage.store import SqliteStore

log = logging.getLogger("dragontable")

SHUTDOWN_SECONDS = 5


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn's own raises the signal again when it has stopped, which would cut short what comes after."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield


def run(settings: Settings, database: Path, listener: socket.socket, ready: Callable[[], None], warm: bool) -> None:
    """`ready` is called when requests can be made. With `warm`, the strong bots get ready before anyone asks."""
    network.allow_many_files()
    with asyncio.Runner(loop_factory=_loop_factory()) as runner:
        runner.run(_serve(settings, database, listener, ready, warm))
    log.info("stopped; every game is saved")


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


async def _serve(
    settings: Settings, database: Path, listener: socket.socket, ready: Callable[[], None], warm: bool
) -> None:
    with closing(SqliteStore(database)) as store:
        services = Services(settings, store)
        config = uvicorn.Config(
            build_app(services),
            interface="asgi3",
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            http=GuardedHttp,
            ws=Handshake,
            # Compression would cost more memory for each socket than all the rest of a table.
            ws_per_message_deflate=False,
            ws_ping_interval=None,
        )
        config.load()
        if not static.is_built():
            log.warning(static.NOT_BUILT)
        tune_interpreter()
        server = _Server(config)
        async with services.running():
            for rules in GAMES.values() if warm else ():
                services.bots.prepare(rules, ["master"])
            with server.capture_signals():
                ready()
                await server.serve([listener])
