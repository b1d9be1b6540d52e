"""A table's WebSocket."""

import asyncio
import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from dragontable.core.wire import encode
from dragontable.protocol import frames
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import RateLimit
from dragontable.protocol.messages import CommandId
from dragontable.runtime.registry import Registry
from dragontable.runtime.runner import Runner
from dragontable.server.addresses import Proxies
from dragontable.server.heads import guard_of
from dragontable.server.metrics import Metrics
from dragontable.server.problems import explain, read_json
from dragontable.server.settings import Settings
from dragontable.table.playing import PlayMove, Say
from dragontable.table.state import Viewer
from dragontable.table.viewers import Sync

MAX_MESSAGE = 16_384
MAX_BACKLOG = 1_000_000
"""Bytes that a client may leave unread, beyond what the operating system holds."""
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 5
PING_AFTER, DROP_AFTER = 3, 7
"""In heartbeats, with nothing heard from the client."""
FRAME_RATE = (1_500, 100)
"""For frames that aren't moves, which have their own."""
SYNC_COST = 50
_CLOSE_SECONDS = 2


class Sockets:
    """All the open sockets."""

    def __init__(self, settings: Settings, proxies: Proxies, registry: Registry, metrics: Metrics) -> None:
        self._settings, self._proxies, self._registry, self._metrics = settings, proxies, registry, metrics
        self._by_address: Counter[str] = Counter()
        self._beat_at: dict[Connection, float] = {}
        """Each connection's next heartbeat. They are evenly spaced, so the order of insertion is the order in time."""
        metrics.sockets.set_function(lambda: len(self._beat_at))

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if not _is_own_page(request, self._settings.public_url):
            raise TableError(ErrorCode.BAD_ORIGIN, "only this server's own page may open a socket from a browser")
        socket = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            autoping=False,
            # It would cost more memory for each socket than all the rest of a table.
            compress=False,
            max_msg_size=MAX_MESSAGE + 1,
            # A table never waits for a client. One that falls behind is dropped.
            writer_limit=sys.maxsize,
        )
        transport, guard = request.transport, guard_of(request.transport)
        if not (socket.can_prepare(request) and transport and guard):
            raise TableError(ErrorCode.BAD_REQUEST, "this address is for a WebSocket")
        await socket.prepare(request)
        guard.step_aside()
        connection = Connection(socket, transport, self._registry, self._metrics)
        address = self._proxies.client_of(request)
        self._beat_at[connection] = self._now() + HEARTBEAT_SECONDS
        self._by_address[address] += 1
        try:
            self._check_room(address)
            # In a task of its own, so that each frame doesn't have to wake the whole stack of handlers.
            await asyncio.create_task(connection.serve(request.match_info["id"]))
        except Exception as error:
            await connection.say_goodbye(error)
        finally:
            del self._beat_at[connection]
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
            if transport.get_write_buffer_size():
                # Closing would wait for the backlog to be read, which may be never.
                transport.abort()
        return socket

    async def beat(self) -> None:
        """Send the heartbeats that are due."""
        now = self._now()
        while self._beat_at and self._beat_at[connection := next(iter(self._beat_at))] <= now:
            del self._beat_at[connection]
            self._beat_at[connection] = now + HEARTBEAT_SECONDS
            await connection.beat()

    async def close(self) -> None:
        await asyncio.gather(*(connection.close(WSCloseCode.SERVICE_RESTART) for connection in self._beat_at))

    def _now(self) -> float:
        return self._registry.context.clock.now().uptime

    def _check_room(self, address: str) -> None:
        settings = self._settings
        if len(self._beat_at) > settings.max_sockets:
            raise TableError(ErrorCode.TOO_MANY, f"this server has room for {settings.max_sockets:,} sockets")
        if self._by_address[address] > settings.sockets_per_address:
            raise TableError(ErrorCode.TOO_MANY, f"one address can have {settings.sockets_per_address:,} sockets")


class Connection:
    """One client at one table."""

    __slots__ = ("_limit", "_metrics", "_registry", "_sent", "_silence", "_socket", "_transport", "_viewer")

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, registry: Registry, metrics: Metrics
    ) -> None:
        self._socket, self._transport, self._registry, self._metrics = socket, transport, registry, metrics
        self._limit = RateLimit("frames", *FRAME_RATE)
        self._viewer: Viewer | None = None
        self._sent = self._silence = 0

    async def serve(self, table_id: str) -> None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                data = await self._receive()
        except TimeoutError:
            raise TableError(ErrorCode.BAD_REQUEST, f"no hello came within {HELLO_SECONDS} seconds") from None
        if data is None:
            return
        hello = read_json(data, frames.HelloFrame)
        runner, viewer = await self._registry.find(table_id), Viewer(hello.token, hello.host_token)
        await runner.connect(viewer, self)
        self._viewer = viewer
        try:
            while (data := await self._receive()) is not None:
                try:
                    await self._obey(read_json(data, frames.ClientFrame), runner, viewer)  # type: ignore[arg-type]
                except Exception as error:
                    await self._refuse(error, _command_id(data))
                    # A flood of bad frames gets a little of the server's time, and then has to wait.
                    await asyncio.sleep(0.01)
        finally:
            await runner.disconnect(viewer)

    async def send(self, frame: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self._transport.get_write_buffer_size() > MAX_BACKLOG:
            self._drop()
        self._sent += kind is WSMsgType.TEXT
        try:  # noqa: SIM105 (`suppress` shows in the cost of a move)
            await self._socket.send_frame(frame, kind)
        except ConnectionError:
            pass

    def dismiss(self, error: TableError) -> None:
        self._registry.context.tasks.spawn(self.say_goodbye(error))

    async def say_goodbye(self, error: Exception) -> None:
        _, problem = explain(error)
        reason = error.reason if isinstance(error, TableError) else None
        await self.send(encode(frames.GoodbyeFrame(problem.code, problem.message, reason=reason)))
        await self.close(WSCloseCode.POLICY_VIOLATION)

    async def close(self, code: WSCloseCode) -> None:
        await self._socket.close(code=code, drain=False)

    async def beat(self) -> None:
        if self._viewer:
            await self.send(encode(frames.HeartbeatFrame(self._viewer.version, self._sent)))
        self._silence += 1
        if self._silence == PING_AFTER:
            await self.send(b"", WSMsgType.PING)
        elif self._silence == DROP_AFTER:
            self._drop()

    async def _receive(self) -> str | bytes | None:
        """The next message, or None once there can be no more."""
        while not self._transport.is_closing():
            message = await self._socket.receive()
            self._silence = 0
            if message.type is WSMsgType.TEXT or message.type is WSMsgType.BINARY:
                data: str | bytes = message.data
                return data
            if message.type is WSMsgType.PING:
                await self.send(message.data, WSMsgType.PONG)
            elif message.type is not WSMsgType.PONG:
                break
            self._spend(1)
        return None

    async def _obey(self, frame: Any, runner: Runner, viewer: Viewer) -> None:
        if type(frame) is frames.MoveFrame:
            began = perf_counter()
            await runner.run(PlayMove(viewer, frame), partial(self._acknowledge, frame.id))
            self._metrics.time_move(perf_counter() - began)
            return
        self._spend(SYNC_COST if isinstance(frame, frames.SyncFrame) else 1)
        match frame:
            case frames.SayFrame():
                await runner.run(Say(viewer, frame))
            case frames.PingFrame():
                await self.beat()
            case frames.SyncFrame():
                await runner.run(Sync(viewer))
            case _:
                raise TableError(ErrorCode.BAD_REQUEST, "hello is only for the first frame")

    def _spend(self, cost: float) -> None:
        self._limit.spend(self._registry.context.clock.now().uptime, cost=cost)

    async def _acknowledge(self, command: CommandId, version: int) -> None:
        await self.send(encode(frames.AckFrame(command, version)))

    async def _refuse(self, error: Exception, command: CommandId | None) -> None:
        _, problem = explain(error)
        self._metrics.refusals.labels(problem.code).inc()
        await self.send(encode(frames.RefusedFrame(problem.code, problem.message, command)))

    def _drop(self) -> None:
        if not self._transport.is_closing():
            self._metrics.dropped.inc()
            self._transport.abort()


class _Identified(msgspec.Struct):
    id: CommandId


def _command_id(data: str | bytes) -> CommandId | None:
    """So that even a frame that couldn't be read is refused by its id."""
    with suppress(TableError):
        return read_json(data, _Identified).id
    return None


def _is_own_page(request: web.Request, public_url: str | None) -> bool:
    """Only browsers send an origin, and a page can't set any of these headers."""
    headers = request.headers
    origin = headers.get("origin")
    own = headers.get("host"), headers.get("x-forwarded-host"), urlsplit(public_url).netloc if public_url else None
    return origin is None or origin.lower().partition("://")[2] in [host.lower() for host in own if host]
