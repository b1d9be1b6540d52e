"""One client's socket at one table."""

import asyncio
import struct
from collections.abc import Awaitable
from contextlib import suppress
from functools import lru_cache, partial
from time import perf_counter
from typing import Any, Literal

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from yarl import URL

from dragontable.core.wire import encode
from dragontable.protocol import frames
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import RateLimit
from dragontable.protocol.messages import CommandId
from dragontable.runtime.cluster.peers import wherever
from dragontable.runtime.registry import Registry
from dragontable.runtime.runner import Runner
from dragontable.server.metrics import Metrics
from dragontable.server.problems import explain, read_json
from dragontable.server.relay import relay
from dragontable.table.alerts import Seen
from dragontable.table.playing import PlayMove, Say
from dragontable.table.state import Viewer
from dragontable.table.viewers import Sync

MAX_MESSAGE = 16_384
MAX_BACKLOG = 1_000_000
"""Bytes that a client may leave unread, beyond what the operating system holds."""
HELLO_SECONDS = 10
PING_AFTER, DROP_AFTER = 3, 7
"""In heartbeats, with nothing heard from the client."""
FRAME_RATE = (1_500, 100)
"""For frames that aren't moves, which have their own."""
SYNC_COST = 50
_WHOLE_TEXT = 0x81


class Connection:
    __slots__ = (
        "_flusher",
        "_held",
        "_limit",
        "_metrics",
        "_registry",
        "_sent",
        "_silence",
        "_socket",
        "_transport",
        "_viewer",
    )

    def __init__(
        self,
        socket: "web.WebSocketResponse[Literal[False]]",
        transport: asyncio.Transport,
        registry: Registry,
        metrics: Metrics,
        flusher: "Flusher",
    ) -> None:
        self._socket, self._transport, self._registry, self._metrics = socket, transport, registry, metrics
        self._limit = RateLimit("frames", *FRAME_RATE)
        self._viewer: Viewer | None = None
        self._sent = self._silence = 0
        self._held, self._flusher = b"", flusher

    @property
    def is_seated(self) -> bool:
        return self._viewer is not None and self._viewer.seat is not None

    async def serve(self, table_id: str, path: URL) -> None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                data = await self.receive()
        except TimeoutError:
            raise TableError(ErrorCode.BAD_REQUEST, f"no hello came within {HELLO_SECONDS} seconds") from None
        if data is None:
            return
        hello = read_json(data, frames.HelloFrame)
        runner = await wherever(partial(self._registry.find, table_id), partial(relay, self, path, data))
        if runner is None:
            return
        viewer = Viewer(hello.token, hello.host_token, hello.shared)
        await runner.connect(viewer, self)
        self._viewer = viewer
        try:
            while (data := await self.receive()) is not None:
                try:
                    frame: Any = read_json(data, frames.ClientFrame)  # type: ignore[arg-type]
                    if type(frame) is frames.MoveFrame:
                        began = perf_counter()
                        await runner.run(PlayMove(viewer, frame), partial(self._acknowledge, frame.id))
                        self._metrics.time_move(perf_counter() - began)
                    else:
                        await self._obey(frame, runner, viewer)
                except Exception as error:
                    self._refuse(error, _command_id(data))
                    # A flood of bad frames gets a little of the server's time, and then has to wait.
                    await asyncio.sleep(0.01)
        finally:
            await runner.disconnect(viewer)

    def send(self, frame: bytes) -> None:
        """It leaves when this turn of the loop is over, in one packet with any others for this client.

        It is framed here because the library sends each message in a packet of its own, and only by awaiting.
        """
        if not self._held:
            self._flusher.add(self)
        self._sent += 1
        self._held += _header(len(frame)) + frame

    def dismiss(self, error: TableError) -> None:
        self._registry.context.tasks.spawn(self.say_goodbye(error))

    async def say_goodbye(self, error: Exception) -> None:
        _, problem = explain(error)
        reason = error.reason if isinstance(error, TableError) else None
        self.send(encode(frames.GoodbyeFrame(problem.code, problem.message, reason=reason, detail=problem.detail)))
        is_too_large = problem.code == ErrorCode.TOO_LARGE
        await self.close(WSCloseCode.MESSAGE_TOO_BIG if is_too_large else WSCloseCode.POLICY_VIOLATION)

    async def close(self, code: WSCloseCode) -> None:
        self.flush()
        await self._socket.close(code=code, drain=False)

    def abort(self) -> None:
        self._transport.abort()

    async def beat(self) -> None:
        if self._viewer:
            self.send(encode(frames.HeartbeatFrame(self._viewer.version, self._sent)))
        self._silence += 1
        if self._silence == PING_AFTER:
            await self._control(self._socket.ping())
        elif self._silence == DROP_AFTER:
            self._drop()

    async def receive(self) -> bytes | None:
        """The next message, or None once there can be no more."""
        while not self._transport.is_closing():
            message = await self._socket.receive()
            self._silence = 0
            if message.type is WSMsgType.TEXT or message.type is WSMsgType.BINARY:
                data: bytes = message.data
                if len(data) > MAX_MESSAGE:
                    raise TableError(ErrorCode.TOO_LARGE, f"a message can have at most {MAX_MESSAGE:,} bytes")
                return data
            if message.type is WSMsgType.PING:
                await self._control(self._socket.pong(message.data))
            elif message.type is not WSMsgType.PONG:
                break
            self._spend(1)
        return None

    async def _obey(self, frame: Any, runner: Runner, viewer: Viewer) -> None:
        self._spend(SYNC_COST if isinstance(frame, frames.SyncFrame) else 1)
        match frame:
            case frames.SayFrame():
                await runner.run(Say(viewer, frame))
            case frames.PingFrame():
                await self.beat()
            case frames.SyncFrame():
                await runner.run(Sync(viewer))
            case frames.SeenFrame():
                await runner.run(Seen(viewer))
            case _:
                raise TableError(ErrorCode.BAD_REQUEST, "hello is only for the first frame")

    def _spend(self, cost: float) -> None:
        self._limit.spend(self._registry.context.clock.now().uptime, cost=cost)

    def _acknowledge(self, command: CommandId, version: int) -> None:
        self.send(encode(frames.AckFrame(command, version)))

    def flush(self) -> None:
        data, self._held, transport = self._held, b"", self._transport
        if transport.get_write_buffer_size() > MAX_BACKLOG:
            self._drop()
        elif data and not (self._socket.closed or transport.is_closing()):
            transport.write(data)

    @staticmethod
    async def _control(sending: Awaitable[None]) -> None:
        with suppress(ConnectionError):
            await sending

    def _refuse(self, error: Exception, command: CommandId | None) -> None:
        _, problem = explain(error)
        self._metrics.refusals.labels(problem.code).inc()
        self.send(encode(frames.RefusedFrame(problem.code, problem.message, command, detail=problem.detail)))

    def _drop(self) -> None:
        if not self._transport.is_closing():
            self._metrics.dropped.inc()
            self.abort()


class Flusher:
    """Sends what all the connections hold, when this turn of the loop is over."""

    def __init__(self) -> None:
        self._waiting: list[Connection] = []

    def add(self, connection: Connection) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(connection)

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for connection in waiting:
            connection.flush()


@lru_cache(maxsize=8_192)
def _header(size: int) -> bytes:
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size)
    return struct.pack("!BBH", _WHOLE_TEXT, 126, size) if size < 65_536 else struct.pack("!BBQ", _WHOLE_TEXT, 127, size)


class _Identified(msgspec.Struct):
    id: CommandId


def _command_id(data: bytes) -> CommandId | None:
    """So that even a frame that couldn't be read is refused by its id."""
    with suppress(TableError):
        return read_json(data, _Identified).id
    return None
