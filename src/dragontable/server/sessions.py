"""A server's services last as long as its session with the database.

When that is lost they are made afresh, as at a restart, so nothing that was decided before can be stored after.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from random import SystemRandom

from dragontable.protocol.errors import TableError
from dragontable.runtime.bot_pool import BotPool
from dragontable.runtime.clock import Clock
from dragontable.runtime.cluster.cluster import Cluster
from dragontable.runtime.runner import Context
from dragontable.server.peer_listener import PeerListener
from dragontable.server.services import Services
from dragontable.server.settings import Settings
from dragontable.server.tunnel.supervisor import Tunnel
from dragontable.storage import membership, postgres
from dragontable.storage.engines import Database
from dragontable.storage.faults import FaultLog, describe, explained
from dragontable.storage.store import Store
from dragontable.table.state import Policy

log = logging.getLogger("dragontable")

_RETRY_SECONDS = 0.25
_CLOSE_SECONDS = 0.5
"""For the last queries of a session to end by themselves."""


class Sessions:
    services: Services
    """Between two sessions these are the last one's, which refuse whatever needs the database."""

    def __init__(self, settings: Settings, bots: BotPool, tunnel: Tunnel | None, listener: PeerListener | None) -> None:
        """With a `listener`, other servers may share the database."""
        self._settings, self._bots, self._tunnel, self._listener = settings, bots, tunnel, listener
        self._policy = Policy(SystemRandom(), settings.tempo, settings.away_seconds)
        self._session = AsyncExitStack()
        self._lock = asyncio.Lock()

    async def open(self, database: Database) -> None:
        async with self._lock, AsyncExitStack() as stack:
            session = self._shared(database) if self._listener else self._alone(database)
            services = Services(self._settings, await stack.enter_async_context(session), self._tunnel)
            stack.push_async_callback(services.close)
            services.start_background_work()
            self.services, self._session = services, stack.pop_all()

    async def close(self) -> None:
        async with self._lock:
            await self._session.aclose()

    async def keep_open(self, database: Database) -> None:
        """Until it is cancelled."""
        faults = FaultLog()
        while (cluster := self.services.context.cluster) and database.url:
            await cluster.ended.wait()
            try:
                await asyncio.shield(self.close())
                await self.open(await asyncio.to_thread(postgres.connect, database.url))
                log.info("connected to the database again")
            except Exception as error:
                faults.report("connect again yet", describe(error))
                await asyncio.sleep(_RETRY_SECONDS)

    @asynccontextmanager
    async def _alone(self, database: Database) -> AsyncIterator[Context]:
        with closing(Store(database)) as store:
            context = Context(store, Clock(await store.uptime()), self._bots, self._policy)
            yield context
            with suppress(TableError):
                await store.save_uptime(context.clock.now().uptime)

    @asynccontextmanager
    async def _shared(self, database: Database) -> AsyncIterator[Context]:
        assert self._listener
        contact = membership.Contact(self._listener.url, self._listener.fingerprint, secrets.token_urlsafe())
        async with AsyncExitStack() as stack:
            stack.push_async_callback(asyncio.to_thread, database.close)
            with explained(f"join the servers of {database.name}"):
                own = await asyncio.to_thread(membership.join, database.writer, contact)
                clock = Clock(own.uptime, own.serving_since)
                queries = await asyncio.to_thread(membership.Membership, database.readers, own.id)
            stack.push_async_callback(asyncio.to_thread, queries.close)
            store = Store(database, own.id)
            stack.push_async_callback(asyncio.to_thread, store.close)
            context = Context(store, clock, self._bots, self._policy)
            context.cluster = Cluster(own, queries, store, clock, context.tasks)
            stack.push_async_callback(context.cluster.close)
            stack.callback(lambda: asyncio.get_running_loop().call_later(_CLOSE_SECONDS, database.interrupt))
            await context.cluster.start()
            yield context
