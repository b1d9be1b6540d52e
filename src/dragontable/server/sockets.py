"""A table's WebSocket."""

import asyncio
import struct
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from dragontable.core.wire import encode
from dragontable.server.problems import explain, read_json
from dragontable.server.services import Services
from dragontable.tables import frames
from dragontable.tables.audience import Watcher
from dragontable.tables.errors import ErrorCode, TableError
from dragontable.tables.limits import Allowance
from dragontable.tables.messages import CommandId
from dragontable.tables.table import Table

MAX_FRAME = 16_384
MAX_BACKLOG = 1_000_000
"""Bytes that a client may leave unread, beyond what the operating system holds."""
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 5
FRAME_RATE = (1_500, 100)
SYNC_COST = 50

_TEXT, _CLOSE = 0x81, 0x88
_POLICY_VIOLATION = (1008).to_bytes(2, "big")


class SocketProtocol(WebSocketsSansIOProtocol):
    """Hands the application the transport. ASGI can only send by waiting, and can't drop a client that won't read."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = {"transport": transport}
        super().connection_made(transport)


class Connection:
    """Frames go straight to the transport, so a table never waits for a client and needs no queue for one."""

    __slots__ = ("_alarm", "_held", "_sent", "_services", "_transport", "watcher")

    def __init__(self, services: Services, transport: asyncio.Transport) -> None:
        self._services, self._transport = services, transport
        self._held = b""
        self._sent = 0
        self.watcher: Watcher | None = None
        self._alarm = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._give_up)

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    def send(self, frame: bytes) -> None:
        self._sent += 1
        self._held += _header(_TEXT, len(frame)) + frame
        self.flush()

    def acknowledge(self, command: CommandId, version: int) -> None:
        """Held back to share a packet with the update that follows."""
        frame = encode(frames.AckFrame(command, version))
        self._sent += 1
        self._held += _header(_TEXT, len(frame)) + frame

    def flush(self) -> None:
        data, self._held = self._held, b""
        if data and self.is_open:
            if self._transport.get_write_buffer_size() > MAX_BACKLOG:
                self._services.metrics.dropped.inc()
                self._transport.abort()
            else:
                self._transport.write(data)

    def refuse(self, error: Exception, command: CommandId | None) -> None:
        _, problem = explain(error)
        self._services.metrics.refusals.labels(problem.code).inc()
        self.send(encode(frames.RefusedFrame(problem.code, problem.message, command)))

    def dismiss(self, error: Exception) -> None:
        _, problem = explain(error)
        self.send(encode(frames.GoodbyeFrame(problem.code, problem.message)))
        self._held = _header(_CLOSE, 2) + _POLICY_VIOLATION
        self.flush()
        self.close()

    def close(self) -> None:
        self._alarm.cancel()
        # Closing waits for the backlog to be read, which may be never.
        (self._transport.abort if self.is_open and self._transport.get_write_buffer_size() else self._transport.close)()

    def keep_beating(self) -> None:
        self._alarm.cancel()
        if self.is_open:
            self._alarm = asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self.beat)

    def beat(self) -> None:
        assert self.watcher
        self.send(encode(frames.HeartbeatFrame(self.watcher.version, self._sent)))
        self.keep_beating()

    def _give_up(self) -> None:
        self.dismiss(TableError(ErrorCode.BAD_REQUEST, f"no hello came within {HELLO_SECONDS} seconds"))


class SocketEndpoint:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._count = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        services, client = self._services, (scope.get("client") or [""])[0]
        await receive()
        if not _is_own_page(Headers(scope=scope), services.settings.public_url):
            services.metrics.refusals.labels(ErrorCode.BAD_ORIGIN).inc()
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        connection = Connection(services, scope["state"]["transport"])
        self._count += 1
        services.sockets[client] += 1
        try:
            self._check_room(client)
            await self._serve(connection, scope["path_params"]["id"], receive)
        except Exception as error:
            connection.dismiss(error)
        finally:
            connection.close()
            self._count -= 1
            services.sockets[client] -= 1
            if not services.sockets[client]:
                del services.sockets[client]

    def _check_room(self, client: str) -> None:
        settings = self._services.settings
        if self._count > settings.max_sockets:
            raise TableError(ErrorCode.TOO_MANY, f"this server has room for {settings.max_sockets:,} sockets")
        if self._services.sockets[client] > settings.sockets_per_address:
            raise TableError(ErrorCode.TOO_MANY, f"one address can have {settings.sockets_per_address:,} sockets")

    async def _serve(self, connection: Connection, table_id: str, receive: Receive) -> None:
        data = _payload(await receive())
        if data is None:
            return
        hello = read_json(data, frames.HelloFrame)
        table = await self._services.hall.find(table_id)
        watcher = connection.watcher = await table.watch(hello.token, connection)
        connection.keep_beating()
        allowance = Allowance("frames", *FRAME_RATE)
        try:
            while (data := _payload(await receive())) is not None and watcher in table.audience.watchers:
                try:
                    allowance.spend()
                    frame: frames.ClientFrame = read_json(data, frames.ClientFrame)  # type: ignore[arg-type]
                    await self._obey(frame, table, connection, allowance)
                except Exception as error:
                    connection.refuse(error, _command_id(data))
                    # A flood of bad frames gets a little of the server's time, and then has to wait.
                    await asyncio.sleep(0.01)
                    if not connection.is_open:
                        break
        finally:
            await table.unwatch(watcher)
            connection.watcher = None

    async def _obey(self, frame: Any, table: Table, connection: Connection, allowance: Allowance) -> None:
        watcher = connection.watcher
        assert watcher
        match frame:
            case frames.MoveFrame():
                began = perf_counter()
                await table.move(watcher.token, frame, partial(connection.acknowledge, frame.id))
                connection.flush()
                self._services.metrics.move_seconds.observe(perf_counter() - began)
            case frames.SayFrame():
                await table.say(watcher.token, frame)
            case frames.PingFrame():
                connection.beat()
            case frames.SyncFrame():
                allowance.spend(cost=SYNC_COST)
                await table.welcome_again(watcher)
            case _:
                raise TableError(ErrorCode.BAD_REQUEST, "hello is only for the first frame")


def _header(opcode: int, size: int) -> bytes:
    if size < 126:
        return bytes((opcode, size))
    return struct.pack("!BBH", opcode, 126, size) if size < 65_536 else struct.pack("!BBQ", opcode, 127, size)


def _payload(message: Any) -> str | bytes | None:
    """None once the client has gone."""
    return message.get("text") or message.get("bytes") or "" if message["type"] == "websocket.receive" else None


def _command_id(data: str | bytes) -> CommandId | None:
    """So that even a frame that couldn't be read is refused by its id."""
    with suppress(TableError):
        return read_json(data, _Identified).id
    return None


class _Identified(msgspec.Struct):
    id: CommandId


def _is_own_page(headers: Headers, public_url: str | None) -> bool:
    """Only browsers send an origin, and a page can't set any of these headers."""
    origin = headers.get("origin")
    own = headers.get("host"), headers.get("x-forwarded-host"), urlsplit(public_url).netloc if public_url else None
    return origin is None or origin.lower().partition("://")[2] in [host.lower() for host in own if host]
