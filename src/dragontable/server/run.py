"""Running a server until it is told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import cache

from aiohttp import web
from aiohttp.http import HttpProcessingError

from dragontable.games.registry import GAMES
from dragontable.runtime.bot_pool import BotPool
from dragontable.server import garbage, network, static
from dragontable.server.app import build_app
from dragontable.server.header_limit import IDLE_SECONDS, MAX_HEADERS, HeaderLimit
from dragontable.server.peer_listener import PeerListener
from dragontable.server.sessions import Sessions
from dragontable.server.settings import Settings
from dragontable.server.tunnel.supervisor import Tunnel
from dragontable.storage.engines import Database

log = logging.getLogger("dragontable")

SHUTDOWN_SECONDS = 5
HANDOVER_SECONDS = 0.7
"""Other servers wait no longer than this for the requests in progress."""


def run(
    settings: Settings,
    database: Database,
    listener: socket.socket,
    peer_listener: PeerListener | None,
    tunnel: Tunnel | None,
    ready: Callable[[], None],
    warm: bool,
) -> None:
    """`ready` is called when requests can be made. With `warm`, the strong bots and reviews get ready at once."""

    async def serve() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with AsyncExitStack() as stack:
            bots = stack.enter_context(closing(BotPool(settings.bot_workers)))
            sessions = Sessions(settings, bots, tunnel, peer_listener)
            await sessions.open(database)
            stack.push_async_callback(sessions.close)
            runners = {listener: await _set_up(build_app(sessions))}
            if tunnel:
                runners[tunnel.listener] = await _set_up(build_app(sessions, tunnel.provider.visitor_headers))
            work = [asyncio.create_task(network.accept(each, _protocols(runners[each]))) for each in runners]
            if peer_listener:
                runner = runners[peer_listener.socket] = await _set_up(build_app(sessions, for_peers=True))
                work.append(asyncio.create_task(peer_listener.accept(_protocols(runner))))
                work.append(asyncio.create_task(sessions.keep_open(database)))
            if not static.is_built():
                log.warning(static.NOT_BUILT)
            if warm:
                for rules in GAMES.values():
                    bots.prepare(rules, ["master"])
                sessions.services.prepare_reviews()
            # A finished commit shouldn't wait long for its thread's turn.
            sys.setswitchinterval(0.0005)
            garbage.take_charge()
            ready()
            async with _kept_open(tunnel, stop):
                await stop.wait()
                for task in work:
                    task.cancel()
                await asyncio.wait(work)
                # Or a proxy's new connections would wait here, and not go to another server.
                listener.close()
                await _stop(sessions, runners.values())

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


def _protocols(runner: web.AppRunner) -> Callable[[], asyncio.Protocol]:
    http = runner.server
    assert http
    return lambda: HeaderLimit(http())


async def _stop(sessions: Sessions, runners: Iterable[web.AppRunner]) -> None:
    services = sessions.services
    services.context.is_stopping = True

    async def finish_requests() -> None:
        await services.sockets.close()
        await asyncio.gather(*(runner.cleanup() for runner in runners))

    finishing = asyncio.create_task(finish_requests())
    if services.context.cluster:
        await asyncio.wait([finishing], timeout=HANDOVER_SECONDS)
        await sessions.close()
    await finishing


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
