"""Opening WebSockets, counting them, and their heartbeats."""

import asyncio
import sys
from collections import Counter
from collections.abc import Callable
from typing import Literal

from aiohttp import WSCloseCode, web

from dragontable.protocol.errors import ErrorCode, TableError, at_limit
from dragontable.runtime.cluster.peers import CALLER_HEADER
from dragontable.runtime.registry import Registry
from dragontable.server.addresses import Proxies, is_forwarded, is_own_page
from dragontable.server.connection import MAX_MESSAGE, Connection, Flusher
from dragontable.server.header_limit import header_limit_of
from dragontable.server.metrics import Metrics
from dragontable.server.settings import Settings
from dragontable.table.machine import Wake

HEARTBEAT_SECONDS = 5
_CLOSE_SECONDS = 2
_UNCHECKED_SHARE = 0.01


class Sockets:
    """All the open sockets."""

    def __init__(
        self,
        settings: Settings,
        share_url: Callable[[], str | None],
        proxies: Proxies,
        registry: Registry,
        metrics: Metrics,
    ) -> None:
        self._settings, self._proxies, self._registry, self._metrics = settings, proxies, registry, metrics
        self._share_url, self._flusher = share_url, Flusher()
        self._by_address: Counter[str] = Counter()
        self._beat_at: dict[Connection, float] = {}
        """Each connection's next heartbeat. They are evenly spaced, so the order of insertion is the order in time."""
        self._count_there = registry.context.procedures.offer("count-sockets", self._count)
        self._relayed: dict[Connection, tuple[str, str]] = {}
        """The server that passes each on, and its table."""
        if cluster := registry.context.cluster:
            cluster.on_departure = self._lose_relay
        metrics.sockets.set_function(lambda: len(self._beat_at))

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if not is_own_page(request, self._share_url()):
            raise TableError(ErrorCode.BAD_ORIGIN, "only this server's own page may open a socket from a browser")
        socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            autoping=False,
            decode_text=False,
            # It would cost more memory for each socket than all the rest of a table.
            compress=False,
            # Up to here a message is read, so that its sender can be told the limit.
            max_msg_size=16 * MAX_MESSAGE,
            # Nothing waits for a client. One that falls behind is dropped.
            writer_limit=sys.maxsize,
        )
        transport, header_limit = request.transport, header_limit_of(request.transport)
        if not (socket.can_prepare(request) and transport and header_limit):
            raise TableError(ErrorCode.BAD_REQUEST, "this address is for a WebSocket")
        await socket.prepare(request)
        header_limit.step_aside()
        connection = Connection(socket, transport, self._registry, self._metrics, self._flusher)
        # One that another server passes on is counted there.
        address = "" if is_forwarded(request) else ascii(self._proxies.client_of(request))
        self._beat_at[connection] = self._now() + HEARTBEAT_SECONDS
        self._by_address[address] += 1
        if is_forwarded(request):
            self._relayed[connection] = request.headers[CALLER_HEADER], request.match_info["id"]
        try:
            await self._check_room(address)
            # In a task of its own, so that each frame doesn't have to wake the whole stack of handlers.
            await asyncio.create_task(connection.serve(request.match_info["id"], request.rel_url))
        except Exception as error:
            await connection.say_goodbye(error)
        finally:
            del self._beat_at[connection]
            self._relayed.pop(connection, None)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
            if transport.get_write_buffer_size():
                # Closing would wait for the backlog to be read, which may be never.
                transport.abort()
            if cut := socket.exception():
                # These refer back to the socket, and would keep it in memory until a full garbage collection.
                cut.__traceback__ = cut.__context__ = None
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

    def drop(self) -> None:
        for connection in self._beat_at:
            connection.abort()

    def _lose_relay(self, member: int) -> None:
        """Sockets that are still open through a server that has gone were frozen with it. Their players get time."""
        context = self._registry.context
        for connection, (relay, table_id) in list(self._relayed.items()):
            if relay == str(member):
                if connection.is_seated and (runner := self._registry.loaded(table_id)):
                    context.tasks.spawn(runner.run(Wake(self._now())))
                connection.abort()

    def _now(self) -> float:
        return self._registry.context.clock.now().uptime

    async def _count(self, address: str) -> int:
        return self._by_address[address]

    async def _check_room(self, address: str) -> None:
        settings, cluster = self._settings, self._registry.context.cluster
        if cluster:
            cluster.check()
        if len(self._beat_at) > settings.max_sockets:
            raise at_limit(
                ErrorCode.TOO_MANY, "connections", settings.max_sockets, "this server has room for {} sockets"
            )
        count = self._by_address[address] if address else 0
        # Nearly every address has only a few, and isn't worth asking about.
        if cluster and count > settings.sockets_per_address * _UNCHECKED_SHARE:
            others = (self._count_there.briefly(peer, address) for peer in cluster.peers.values())
            count += sum(filter(None, await asyncio.gather(*others)))
        if count > settings.sockets_per_address:
            raise at_limit(
                ErrorCode.TOO_MANY, "connections", settings.sockets_per_address, "one address can have {} sockets"
            )
