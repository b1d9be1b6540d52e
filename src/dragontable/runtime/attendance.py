"""Who is at tables, for lists of them. Only the server that has a table in memory knows, and looking loads none."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

from dragontable.lobby.listing import is_attended
from dragontable.runtime.cluster.peers import Peer
from dragontable.runtime.runner import Context, Runner
from dragontable.table.state import Presence


class Attendance(NamedTuple):
    presence: Presence
    is_attended: bool


class Attendances:
    def __init__(self, context: Context, loaded: Callable[[str], Runner | None]) -> None:
        self._context, self._loaded = context, loaded
        self._ask = context.procedures.offer("attendance", self._here)

    async def at(self, table_ids: Collection[str]) -> defaultdict[str, Attendance]:
        """A table whose server doesn't answer at once looks empty."""
        found = defaultdict(lambda: Attendance(Presence(), False), await self._here(list(table_ids)))
        if (cluster := self._context.cluster) and cluster.peers:
            by_peer = defaultdict[Peer, list[str]](list)
            for table_id, peer in (await cluster.holders(set(table_ids) - found.keys())).items():
                if peer:
                    by_peer[peer].append(table_id)
            for answer in await asyncio.gather(*(self._ask.briefly(*each) for each in by_peer.items())):
                found.update(answer or {})
        return found

    async def _here(self, table_ids: list[str]) -> dict[str, Attendance]:
        uptime = self._context.clock.now().uptime
        tables = [runner.table for runner in map(self._loaded, table_ids) if runner]
        return {
            table.id: Attendance(replace(table.presence, heard_until={}, shown=None), is_attended(table, uptime))
            for table in tables
        }
