"""Making players."""

import asyncio
from itertools import count

from dragontable.core.text import fold
from dragontable.runtime.runner import Context
from dragontable.storage.players import PlayerStore
from dragontable.table import credentials, names
from dragontable.table.identity import Device, Player

TOKEN_PREFIX = "player."
"""No seat's token has a full stop, so a request with one of those costs no look-up."""


class Players:
    def __init__(self, context: Context) -> None:
        self.store = PlayerStore(context.store)
        self._context = context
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
