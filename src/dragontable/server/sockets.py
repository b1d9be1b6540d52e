"""A table's WebSocket."""

import asyncio
from collections import Counter
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from dragontable.core.wire import encode
from dragontable.protocol import frames
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import Allowance
from dragontable.protocol.messages import CommandId
from dragontable.server.channel import Channel
from dragontable.server.problems import explain, read_json
from dragontable.tables.audience import Watcher
from dragontable.tables.table import Table

if TYPE_CHECKING:
    from dragontable.server.services import Services

HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 5
PING_AFTER, DROP_AFTER = 3, 7
"""In heartbeats, with nothing heard from the client."""
FRAME_RATE = (1_500, 100)
"""For frames that aren't moves, which have their own."""
SYNC_COST = 50


class Sockets:
    """The ASGI application for the route, which counts the open sockets."""

    def __init__(self, services: "Services") -> None:
        self.count = 0
        self._services = services
        self._by_address: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        services, address = self._services, (scope.get("client") or [""])[0]
        await receive()
        if not _is_own_page(Headers(scope=scope), services.settings.public_url):
            services.metrics.refusals.labels(ErrorCode.BAD_ORIGIN).inc()
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        transport = scope["state"]["transport"]
        if transport.is_closing():
            return
        connection = Connection(services, transport)
        self.count += 1
        self._by_address[address] += 1
        try:
            self._check_room(address)
            # In a task of its own, so that each frame doesn't have to wake the whole stack of middleware.
            await asyncio.create_task(connection.serve(scope["path_params"]["id"]))
        except Exception as error:
            connection.dismiss(error)
        finally:
            connection.close()
            self.count -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    def _check_room(self, address: str) -> None:
        settings = self._services.settings
        if self.count > settings.max_sockets:
            raise TableError(ErrorCode.TOO_MANY, f"this server has room for {settings.max_sockets:,} sockets")
        if self._by_address[address] > settings.sockets_per_address:
            raise TableError(ErrorCode.TOO_MANY, f"one address can have {settings.sockets_per_address:,} sockets")


class Connection(Channel):
    """One client at one table."""

    def __init__(self, services: "Services", transport: asyncio.Transport) -> None:
        super().__init__(transport, services.metrics.dropped.inc)
        self._services = services
        self._allowance = Allowance("frames", *FRAME_RATE)
        self._alarm = self._loop.call_later(HELLO_SECONDS, self._give_up)

    async def serve(self, table_id: str) -> None:
        data = await self.receive()
        if data is None:
            return
        hello = read_json(data, frames.HelloFrame)
        table = await self._services.hall.find(table_id)
        watcher = await table.watch(hello.token, self)
        self._beat_later(watcher)
        try:
            while (data := await self.receive()) is not None:
                try:
                    await self._obey(read_json(data, frames.ClientFrame), table, watcher)  # type: ignore[arg-type]
                except Exception as error:
                    self._refuse(error, _command_id(data))
                    if not self.is_open:
                        break
                    # A flood of bad frames gets a little of the server's time, and then has to wait.
                    await asyncio.sleep(0.01)
        finally:
            await table.unwatch(watcher)

    def dismiss(self, error: Exception) -> None:
        _, problem = explain(error)
        self.send(encode(frames.GoodbyeFrame(problem.code, problem.message)))
        self.close()

    def close(self) -> None:
        self._alarm.cancel()
        super().close()

    async def _obey(self, frame: Any, table: Table, watcher: Watcher) -> None:
        if type(frame) is frames.MoveFrame:
            began = perf_counter()
            await table.move(watcher, frame, partial(self._acknowledge, frame.id))
            self._services.metrics.time_move(perf_counter() - began)
            return
        self._allowance.spend(cost=SYNC_COST if isinstance(frame, frames.SyncFrame) else 1)
        match frame:
            case frames.SayFrame():
                await table.say(watcher.token, frame)
            case frames.PingFrame():
                self.silence = 0
                self._beat(watcher)
            case frames.SyncFrame():
                await table.welcome_again(watcher)
            case _:
                raise TableError(ErrorCode.BAD_REQUEST, "hello is only for the first frame")

    def _acknowledge(self, command: CommandId, version: int) -> None:
        self.send(encode(frames.AckFrame(command, version)))

    def _refuse(self, error: Exception, command: CommandId | None) -> None:
        _, problem = explain(error)
        self._services.metrics.refusals.labels(problem.code).inc()
        self.send(encode(frames.RefusedFrame(problem.code, problem.message, command)))

    def _beat(self, watcher: Watcher) -> None:
        self.send(encode(frames.HeartbeatFrame(watcher.version, self.sent)))
        self._beat_later(watcher)
        self.silence += 1
        if self.silence == PING_AFTER:
            self.ping()
        elif self.silence == DROP_AFTER:
            self.drop()

    def _beat_later(self, watcher: Watcher) -> None:
        self._alarm.cancel()
        if self.is_open:
            self._alarm = self._loop.call_later(HEARTBEAT_SECONDS, self._beat, watcher)

    def _give_up(self) -> None:
        self.dismiss(TableError(ErrorCode.BAD_REQUEST, f"no hello came within {HELLO_SECONDS} seconds"))


class _Identified(msgspec.Struct):
    id: CommandId


def _command_id(data: bytes) -> CommandId | None:
    """So that even a frame that couldn't be read is refused by its id."""
    with suppress(TableError):
        return read_json(data, _Identified).id
    return None


def _is_own_page(headers: Headers, public_url: str | None) -> bool:
    """Only browsers send an origin, and a page can't set any of these headers."""
    origin = headers.get("origin")
    own = headers.get("host"), headers.get("x-forwarded-host"), urlsplit(public_url).netloc if public_url else None
    return origin is None or origin.lower().partition("://")[2] in [host.lower() for host in own if host]
