"""Running a server until it is told to stop."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

from dragontable.games.registry import GAMES
from dragontable.server import network, static
from dragontable.server.app import build_app
from dragontable.server.header_limit import IDLE_SECONDS, MAX_HEADERS, HeaderLimit
from dragontable.server.services import running, tune_interpreter
from dragontable.server.settings import Settings
from dragontable.storage.database import Database

log = logging.getLogger("dragontable")

SHUTDOWN_SECONDS = 5


def run(settings: Settings, database: Database, listener: socket.socket, ready: Callable[[], None], warm: bool) -> None:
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
    settings: Settings, database: Database, listener: socket.socket, ready: Callable[[], None], warm: bool
) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running(settings, database) as services:
        runner = web.AppRunner(
            build_app(services),
            access_log=None,
            logger=_http_log(),
            auto_decompress=False,
            keepalive_timeout=IDLE_SECONDS,
            max_field_size=MAX_HEADERS,
            max_line_size=MAX_HEADERS,
            shutdown_timeout=SHUTDOWN_SECONDS,
        )
        await runner.setup()
        http = runner.server
        assert http
        if not static.is_built():
            log.warning(static.NOT_BUILT)
        for rules in GAMES.values() if warm else ():
            services.context.bots.prepare(rules, ["master"])
        tune_interpreter()
        accepting = asyncio.create_task(network.accept(listener, lambda: HeaderLimit(http())))
        ready()
        await stop.wait()
        accepting.cancel()
        services.context.is_stopping = True
        await services.sockets.close()
        await runner.cleanup()


def _http_log() -> logging.Logger:
    """Without malformed requests, which are the client's fault and whose text can hold a token."""
    logger = logging.getLogger("aiohttp.server")
    logger.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))
    return logger
