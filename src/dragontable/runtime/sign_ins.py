"""Signing another device in, by a link from one that is signed in or by a recovery code."""

import asyncio

from dragontable.core.errors import detailed
from dragontable.players import devices, recovery
from dragontable.protocol import players as p
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import Link
from dragontable.runtime.players import Players, banned
from dragontable.runtime.registry import Registry
from dragontable.storage.players import Target
from dragontable.table import credentials
from dragontable.table.identity import Device
from dragontable.table.player_changes import Transfer

LINK_SECONDS = 900
MOST_MERGED = 100
"""Finished tables, and as many unfinished."""


class SignIns:
    def __init__(self, registry: Registry, players: Players) -> None:
        self._registry, self._context = registry, registry.context
        self._players, self._store = players, players.store
        self._lock = asyncio.Lock()

    async def new_link(self, device: Device) -> Link:
        key = credentials.new_token(self._context.policy.rng)
        await self._store.set_link(device.id, key, self._context.clock.now().wall + LINK_SECONDS)
        return Link(key, LINK_SECONDS)

    async def new_code(self, device: Device) -> str:
        code = recovery.new_code(self._context.policy.rng)
        await self._store.set_recovery(device.player.id, recovery.digest(code))
        return code

    async def check(self, asked: p.SignIn, present: Device | None) -> p.SignInCheck:
        player = (await self._find(asked)).player
        named = p.Named(player.id, player.name)
        if present is None or present.player.id == player.id:
            return p.SignInCheck(named, None)
        former = present.player.id
        has_played = bool(await self._store.tables_of(former, over=True, most=1))
        is_kept = await self._store.has_recovery(former) or len(await self._store.devices_of(present)) > 1
        return p.SignInCheck(named, p.PresentPlayer(await self._mergeable(former) is not None, has_played, is_kept))

    async def sign_in(self, asked: p.SignIn, present: Device | None, label: str) -> Device:
        # So that a link is used once.
        async with self._lock:
            target = await self._find(asked)
            if present and present.player.id == target.player.id:
                return present
            if present and asked.present is None:
                message = "this device has another player: say with `present` whether to merge or to leave that one"
                raise detailed(TableError(ErrorCode.NOT_ALLOWED, message), "sign_in.present")
            if present and asked.present == "merge":
                device = await self._merge(present, target)
            else:
                rng, wall = self._context.policy.rng, self._context.clock.now().wall
                device = Device(credentials.new_id(rng), target.player, self._players.new_token())
                await self._store.sign_in(device, target, label, wall, present)
        if present:
            await self._players.settle(present.player.id)
        if oldest := (await self._store.devices_of(device))[devices.MOST :]:
            await self._players.sign_out(device.player.id, [each.id for each in oldest])
        return device

    async def _find(self, asked: p.SignIn) -> Target:
        if asked.code is not None and asked.key is None:
            target = await self._store.by_recovery(recovery.digest(asked.code))
            message, reason = "no player has this recovery code: it may have been replaced", "recovery.unknown"
        elif asked.key is not None and asked.code is None:
            target = await self._store.by_link(asked.key, self._context.clock.now().wall)
            message, reason = "this link has been used, replaced or has expired: make a new one", "sign_in.link"
        else:
            raise TableError(ErrorCode.BAD_REQUEST, "give either a code or a key")
        if target is None:
            raise detailed(TableError(ErrorCode.BAD_KEY, message), reason)
        if target.is_banned:
            raise banned()
        return target

    async def _mergeable(self, former: str) -> dict[str, bool] | None:
        """Whether each of the player's tables is over. None if they can't be moved, as no rated result may be."""
        ids = [await self._store.tables_of(former, over=over, most=MOST_MERGED + 1) for over in (False, True)]
        if max(map(len, ids)) > MOST_MERGED or await self._store.has_competed(former):
            return None
        listings = list(filter(None, (await self._context.store.listings(ids[0] + ids[1])).values()))
        if any(each.setup.is_strict for each in listings):
            return None
        return {each.id: each.progress.status == "over" for each in listings}

    async def _merge(self, present: Device, target: Target) -> Device:
        """If this is cut short, the device still has its former player, and can ask again."""
        former = present.player.id
        tables = await self._mergeable(former)
        if tables is None:
            message = f"a player who has rated games, a tournament or over {MOST_MERGED} games can't be merged"
            raise detailed(TableError(ErrorCode.NOT_ALLOWED, message), "sign_in.merge", most=MOST_MERGED)
        for table_id in tables:
            await self._registry.run(table_id, Transfer(former, target.player))
        # It keeps its id, so that the tokens that it has for those tables go on working.
        device = Device(present.id, target.player, self._players.new_token())
        finished = [table_id for table_id, is_over in tables.items() if is_over]
        await self._store.merge(device, target, former, finished)
        self._context.messages_stored += len(finished)
        return device
