"""Works out each finished game's skill, luck and traits, on the process that gives way to live tables."""

import logging

from dragontable.core.bots import has_numba
from dragontable.protocol.errors import TableError
from dragontable.ratings import jobs
from dragontable.runtime.ratings import Ratings
from dragontable.runtime.runner import Context
from dragontable.storage.seat_summaries import SummaryStore
from dragontable.storage.store import DamageError
from dragontable.workers.pool import Workers

log = logging.getLogger("dragontable")

_PAUSE_SECONDS = 600
"""Before a failed game is tried again, and between an idle server's looks for one."""
# The first job may have to compile, on a busy machine and at the lowest priority.
_TIMEOUT = 600


class SeatSummaries:
    def __init__(self, context: Context, ratings: Ratings, workers: Workers) -> None:
        self.store = SummaryStore(context.store)
        self.is_on = has_numba()
        self._context, self._ratings, self._workers = context, ratings, workers
        self._wanted: set[str] = set()
        self._seen = self._look_at = 0
        self._hurry = context.procedures.offer("hurry-summaries", self.hurry)

    async def hurry(self, table_ids: list[str]) -> None:
        """Someone is looking at these, so they go first."""
        if table_ids and (cluster := self._context.cluster) and (club := cluster.club_peer):
            await self._hurry.briefly(club, table_ids)
        else:
            self._wanted.update(table_ids)

    async def work(self) -> None:
        """Until no game is due."""
        while self.is_on and (table_id := await self._next()):
            try:
                stored = await self._context.store.load(table_id)
                # Reviews go first.
                job = stored and self._workers.run(jobs.summarise_table, stored, timeout=_TIMEOUT, priority=2)
                summaries = await job if job else ()
            except Exception as error:
                if isinstance(error, TableError) and not isinstance(error, DamageError):
                    raise
                log.warning("table %s can't be summarised: %s", table_id, error)
                await self.store.put_off(table_id, self._context.clock.now().wall + _PAUSE_SECONDS)
            else:
                await self.store.put(table_id, summaries)

    async def _next(self) -> str | None:
        if wanted := self._wanted.copy():
            if waiting := await self.store.next_waiting(wanted):
                return waiting.table_id
            self._wanted -= wanted
        wall, stored = self._context.clock.now().wall, self._ratings.games_stored
        if stored == self._seen and wall < self._look_at:
            return None
        waiting = await self.store.next_waiting()
        if waiting and waiting.due <= wall:
            return waiting.table_id
        soon = wall + _PAUSE_SECONDS
        self._seen, self._look_at = stored, min(waiting.due, soon) if waiting else soon
        return None
