"""What happens to tables that nobody is looking at: waking those that are due, and deleting old ones."""

import asyncio
import logging
from collections.abc import Mapping

from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import DAY, Status
from dragontable.runtime.registry import Registry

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
        now = context.clock.now().uptime
        try:
            due = await context.store.due(now)
            # A crash gives the next deadline back at most a sixtieth of what it had left.
            if due.next_at is not None and now - self._uptime_saved >= min(_LONGEST_UNSAVED, (due.next_at - now) / 60):
                await context.store.save_uptime(now)
                self._uptime_saved = now
        except TableError:
            context.storage_failed_at = now
            raise
        self._skip_until = {key: until for key, until in self._skip_until.items() if until > now}
        waiting = [key for key in due.ids if not registry.loaded(key) and key not in self._skip_until]
        for table_id in waiting[:_LOADS_A_SWEEP]:
            if not registry.has_room:
                break
            try:
                await registry.find(table_id)
            except TableError as error:
                if error.code is ErrorCode.UNREADABLE_TABLE:
                    self._skip_until[table_id] = now + _UNREADABLE_SECONDS

    async def expire(self, days: Mapping[Status, float]) -> None:
        """Delete the tables that nothing has changed for so many days, where 0 is never. Uploads count as over."""
        store, wall = self._context.store, self._context.clock.now().wall
        for status, limit in days.items():
            old, count = await store.unused(status, wall - limit * DAY) if limit else [], 0
            for start in range(0, len(old), _DELETIONS_AT_ONCE):
                some = old[start : start + _DELETIONS_AT_ONCE]
                count += (await asyncio.gather(*map(self._registry.delete_unloaded, some))).count(True)
            if count:
                log.info("deleted %d tables (%s) that were unused for %g days", count, status, limit)
        if days["over"]:
            await store.expire_records(wall - days["over"] * DAY)
