"""What happens to tables that nobody is looking at: waking those that are due, and deleting old ones."""

import asyncio
import logging
from collections.abc import Mapping

from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import DAY, Status
from dragontable.runtime.registry import Registry
from dragontable.storage.store import DamageError

log = logging.getLogger("dragontable")

SWEEP_SECONDS = 1
_LOADS_A_SWEEP = 200
_UNREADABLE_SECONDS = 3_600
_LONGEST_UNSAVED = 60
_DELETIONS_AT_ONCE = 20
"""Few, so that no move waits long."""


class Sweeper:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._context = registry, registry.context
        self._uptime_saved = registry.context.clock.started_at
        self._skip_until: dict[str, float] = {}

    async def sweep(self) -> None:
        """Load the tables that are due. One that is in memory has an alarm of its own."""
        context, registry = self._context, self._registry
        try:
            due = await context.store.due(context.clock.now().uptime)
            # Read again, since a table may have stored a later uptime meanwhile.
            now = context.clock.now().uptime
            # A crash gives the next deadline back at most a sixtieth of what it had left.
            if due.next_at is not None and now - self._uptime_saved >= min(_LONGEST_UNSAVED, (due.next_at - now) / 60):
                await context.store.save_uptime(now)
                self._uptime_saved = now
        except TableError as error:
            if not isinstance(error, DamageError):
                context.storage_failed_at = context.clock.now().uptime
            raise
        self._skip_until = {key: until for key, until in self._skip_until.items() if until > now}
        waiting = [key for key in due.ids if not registry.loaded(key) and key not in self._skip_until]
        if cluster := context.cluster:
            holders = await cluster.holders(waiting)
            waiting = [key for key in waiting if (holders[key] if key in holders else cluster.place(key)) is None]
        for table_id in waiting[:_LOADS_A_SWEEP]:
            if not registry.has_room:
                break
            try:
                await registry.find(table_id)
            except TableError as error:
                if error.code is ErrorCode.UNREADABLE_TABLE or isinstance(error, DamageError):
                    self._skip_until[table_id] = now + _UNREADABLE_SECONDS

    async def expire(self, days: Mapping[Status, float]) -> None:
        """Delete the tables that nothing has changed for so many days, where 0 is never. Uploads count as over."""
        store, wall = self._context.store, self._context.clock.now().wall
        for status, limit in days.items():
            before = wall - limit * DAY
            old, count = await store.unused(status, before) if limit else [], 0
            for start in range(0, len(old), _DELETIONS_AT_ONCE):
                # Asked again, since a long list takes a while and a table may have been played on meanwhile.
                some = await store.unused(status, before, among=old[start : start + _DELETIONS_AT_ONCE])
                if status == "playing":
                    some = await self._without_strict(some)
                count += sum(await asyncio.gather(*map(self._delete, some)))
            if count:
                log.info("deleted %d tables (%s) that were unused for %g days", count, status, limit)
        await store.expire_codes(wall)
        if days["over"]:
            await store.expire_records(wall - days["over"] * DAY)

    async def _without_strict(self, ids: list[str]) -> list[str]:
        """Their clocks end them. Expiring first would spare a loser who walked away."""
        listings = await self._context.store.listings(ids)
        return [key for key in ids if not ((listing := listings.get(key)) and listing.setup.is_strict)]

    async def _delete(self, table_id: str) -> bool:
        try:
            return await self._registry.delete_unloaded(table_id)
        except TableError:
            # The store has logged it, and the other tables needn't wait.
            return False
