"""Making players."""

import asyncio
from itertools import count

from dragontable.core.text import fold
from dragontable.protocol.messages import Summary
from dragontable.runtime.registry import Registry
from dragontable.storage.players import PlayerStore
from dragontable.table import credentials, members, names, views
from dragontable.table.identity import Device, Player
from dragontable.table.state import Presence

TOKEN_PREFIX = "player."
"""No seat's token has a full stop, so a request with one of those costs no look-up."""
UNFINISHED_LISTED, FINISHED_LISTED = 200, 20


class Players:
    def __init__(self, registry: Registry) -> None:
        self.store = PlayerStore(registry.context.store)
        self._registry, self._context = registry, registry.context
        self._naming = asyncio.Lock()

    async def create(self, typed: str) -> Device:
        name = typed = names.read_name(typed)
        rng, numbers = self._context.policy.rng, count(2)
        async with self._naming:
            while await self.store.is_taken(fold(name)):
                name = f"{typed} {next(numbers)}"
            player = Player(credentials.new_id(rng), name, typed)
            device = Device(credentials.new_id(rng), player, TOKEN_PREFIX + credentials.new_token(rng))
            await self.store.add(device, fold(name), self._context.clock.now().wall)
        return device

    async def tables(self, player_id: str, finished: int = FINISHED_LISTED) -> list[Summary]:
        """The player's unfinished tables, and the latest finished ones. Looking loads no table and starts no clock."""
        ids = await self.store.tables_of(player_id, over=False, most=UNFINISHED_LISTED)
        ids += await self.store.tables_of(player_id, over=True, most=finished) if finished else []
        listings, now, found = await self._context.store.listings(ids), self._context.clock.now(), []
        for listing in filter(None, map(listings.get, dict.fromkeys(ids))):
            seat, is_host = members.seat_of(listing.setup, player_id), listing.setup.host_player == player_id
            if seat is not None or is_host:
                runner = self._registry.loaded(listing.id)
                presence = runner.table.presence if runner else Presence()
                found.append(views.summary_for(listing, seat, is_host, presence, now))
        return found
