"""Everything that a running server has one of."""

import asyncio
import gc
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from time import perf_counter, time

from dragontable.protocol.errors import TableError
from dragontable.protocol.limits import Allowance
from dragontable.protocol.messages import DAY, Status
from dragontable.server.metrics import Metrics
from dragontable.server.review_desk import ReviewDesk
from dragontable.server.settings import Settings
from dragontable.server.sockets import Sockets
from dragontable.storage.store import SqliteStore
from dragontable.tables.bot_pool import BotPool
from dragontable.tables.hall import Hall
from dragontable.tables.house import House
from dragontable.workers.pool import Workers

log = logging.getLogger("dragontable")

LOBBY_DAYS = 14
HOUR = 3_600
COLLECTOR_SHARE = 0.001


class Services:
    def __init__(self, settings: Settings, store: SqliteStore) -> None:
        self.settings = settings
        self.store = store
        self.bots = BotPool(settings.bot_workers)
        self.spare_workers = Workers(1, niceness=19)
        """For work that no live table waits for."""
        self.house = House(store, self.bots, settings.tempo, settings.away_seconds)
        self.hall = Hall(self.house, settings.max_tables)
        self.spawn = self.house.spawn
        # Each of these is for one address.
        self.new_tables = Allowance("new tables", settings.tables_per_hour, settings.tables_per_hour / HOUR)
        self.uploads = Allowance("uploads", 120, 0.2)
        self.look_ups = Allowance("look-ups", 5_000, 50)
        self.sockets = Sockets(self)
        self.reviews = ReviewDesk(self)
        self.metrics = Metrics(self)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.spawn(_every(1, self.hall.save_clocks))
        self.spawn(_every(30, self._tidy))
        self.spawn(self._collect_garbage())
        self.spawn(_every(HOUR, self.expire))
        try:
            yield
        finally:
            await self.hall.close()
            await self.house.stop()
            self.bots.close()
            self.spare_workers.close()

    async def expire(self) -> None:
        settings = self.settings
        days: dict[Status, float] = {
            "lobby": min(LOBBY_DAYS, settings.abandon_days),
            "playing": settings.abandon_days,
            "over": settings.keep_days,
        }
        for status, limit in days.items():
            if limit and (count := await self.store.expire_tables(status, time() - limit * DAY, self.hall.tables)):
                log.info("deleted %d tables (%s) that were unused for %g days", count, status, limit)
        if settings.keep_days:
            await self.store.expire_records(time() - settings.keep_days * DAY)

    async def _collect_garbage(self) -> None:
        """Once a minute, or less often if that would take more than a small share of the time."""
        pause = 0.0
        while True:
            await asyncio.sleep(max(60, pause / COLLECTOR_SHARE))
            began = perf_counter()
            gc.collect()
            pause = perf_counter() - began
            self.metrics.collection_seconds.observe(pause)

    async def _tidy(self) -> None:
        self.hall.drop_idle()
        for allowance in (self.new_tables, self.uploads, self.look_ups):
            allowance.forget_idle()


def tune_interpreter() -> None:
    # A finished commit shouldn't wait long for its thread's turn.
    sys.setswitchinterval(0.0005)
    # A full collection stops every table at once, so it runs by the clock and not whenever memory has grown.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2_000, 2, 2**31 - 1)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        with suppress(TableError):
            await chore()
