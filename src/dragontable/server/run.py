"""Running a server until it is told to stop."""

import asyncio
import logging
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache

from aiohttp import web
from aiohttp.http import HttpProcessingError

from dragontable.games.registry import GAMES
from dragontable.server import network, static
from dragontable.server.app import build_app
from dragontable.server.header_limit import IDLE_SECONDS, MAX_HEADERS, HeaderLimit
from dragontable.server.services import running, tune_interpreter
from dragontable.server.settings import Settings
from dragontable.server.tunnel.supervisor import Tunnel
from dragontable.storage.database import Database

log = logging.getLogger("dragontable")

SHUTDOWN_SECONDS = 5


def run(
    settings: Settings,
    database: Database,
    listener: socket.socket,
    tunnel: Tunnel | None,
    ready: Callable[[], None],
    warm: bool,
) -> None:
    """`ready` is called when requests can be made. With `warm`, the strong bots get ready before anyone asks."""

    async def serve() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with running(settings, database, tunnel) as services:
            runners = {listener: await _set_up(build_app(services))}
            if tunnel:
                runners[tunnel.listener] = await _set_up(build_app(services, tunnel.provider.visitor_headers))
            if not static.is_built():
                log.warning(static.NOT_BUILT)
            for rules in GAMES.values() if warm else ():
                services.context.bots.prepare(rules, ["master"])
            tune_interpreter()
            accepting = [asyncio.create_task(_accept(*each)) for each in runners.items()]
            ready()
            async with _kept_open(tunnel, stop):
                await stop.wait()
                for task in accepting:
                    task.cancel()
                services.context.is_stopping = True
                await services.sockets.close()
                await asyncio.gather(*(runner.cleanup() for runner in runners.values()))

    network.allow_many_files()
    with asyncio.Runner(loop_factory=_loop_factory()) as runner:
        runner.run(serve())
    log.info("stopped; every game is saved")


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


async def _set_up(app: web.Application) -> web.AppRunner:
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_http_log(),
        auto_decompress=False,
        keepalive_timeout=IDLE_SECONDS,
        max_field_size=MAX_HEADERS,
        max_line_size=MAX_HEADERS,
        shutdown_timeout=SHUTDOWN_SECONDS,
    )
    await runner.setup()
    return runner


async def _accept(listener: socket.socket, runner: web.AppRunner) -> None:
    http = runner.server
    assert http
    await network.accept(listener, lambda: HeaderLimit(http()))


@asynccontextmanager
async def _kept_open(tunnel: Tunnel | None, stop: asyncio.Event) -> AsyncIterator[None]:
    """A tunnel that can't be opened stops the server in the usual way, and its error is raised after that."""
    if not tunnel:
        yield
        return
    task = asyncio.create_task(tunnel.keep_open())
    task.add_done_callback(lambda _: stop.set())
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@cache
def _http_log() -> logging.Logger:
    """Without malformed requests, which are the client's fault and whose text can hold a token."""
    logger = logging.getLogger("aiohttp.server")
    logger.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))
    return logger
