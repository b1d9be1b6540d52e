"""The queries about players and their devices."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterable, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import Any, NamedTuple

import sqlalchemy as sa

from dragontable.players import names
from dragontable.protocol.players import DeviceInfo, Named
from dragontable.storage import alerts, rows
from dragontable.storage.schema import outbox, progress
from dragontable.storage.schema.players import blocks, device_links, devices, members, players
from dragontable.storage.schema.results import ratings
from dragontable.storage.schema.tournaments import entrants, tournaments
from dragontable.storage.store import ID, Store
from dragontable.table import credentials
from dragontable.table.identity import Device, Player
from dragontable.table.looks import look_of
from dragontable.table.player_changes import Facts
from dragontable.table.stored import Setup

_PLAYER = players.c.id, players.c.name, players.c.typed_name
_IS_BANNED = players.c.banned.is_not(None)


class Session(NamedTuple):
    device: Device
    used: int
    is_banned: bool


class Target(NamedTuple):
    """Whom a recovery code or a link signs in as."""

    player: Player
    is_banned: bool
    link: str | None = None


class Row(NamedTuple):
    """A player, as the server's owner sees them."""

    id: str
    name: str
    created: int
    used: int | None
    games: int
    is_banned: bool


class PlayerStore:
    """A change that tables must follow puts them in the outbox, in the same transaction."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._naming = asyncio.Lock()

    async def create(self, typed: str, device_id: str, token: str, label: str, rng: Random, wall: int) -> Device:
        async with self._free_name(credentials.new_id(rng), typed, rng) as (player, look):
            device = Device(device_id, player, token)
            new = players.insert().values(**player._asdict(), name_key=look, created=wall)
            await self._store.write(new, _new_device(device, label, wall))
        return device

    async def rename(self, player_id: str, typed: str, rng: Random) -> Player:
        async with self._free_name(player_id, typed, rng) as (player, look):
            change = _change(player_id, name=player.name, typed_name=player.typed_name, name_key=look)
            await self._store.write(alerts.follow_name(player_id, player.name), *change)
        return player

    async def set_banned(self, player_id: str, since: int | None) -> None:
        await self._store.write(*_change(player_id, banned=since))

    async def delete(self, player_id: str) -> None:
        await self._store.write(_tell_tables(player_id), *_deletion(player_id))

    async def set_recovery(self, player_id: str, digest: str) -> None:
        await self._store.write(players.update().where(players.c.id == player_id).values(recovery=digest))

    async def has_recovery(self, player_id: str) -> bool:
        return bool(await self._all(sa.select(1).where(players.c.id == player_id, players.c.recovery.is_not(None))))

    async def has_competed(self, player_id: str) -> bool:
        """Whether the player has a rating, or has entered or made a tournament."""
        columns = ratings.c.player_id, entrants.c.player_id, tournaments.c.host_player
        return bool(await self._all(sa.union(*(sa.select(column).where(column == player_id) for column in columns))))

    async def find(self, ids: Iterable[str]) -> dict[str, Player]:
        """Those of the players that exist and aren't banned."""
        query = sa.select(*_PLAYER).where(players.c.id.in_(list(filter(ID.fullmatch, ids))), ~_IS_BANNED)
        return {row.id: Player(*row) for row in await self._all(query)}

    async def named(self, name_or_id: str) -> Player | None:
        """The banned too. An id goes before a name that looks like it."""
        is_id = players.c.id == (name_or_id if ID.fullmatch(name_or_id) else "")
        # A command line in the wrong encoding gives surrogates, which no database takes.
        look = look_of(name_or_id.encode(errors="replace").decode())
        query = sa.select(*_PLAYER).where(is_id | (players.c.name_key == look)).order_by(is_id.desc())
        return next((Player(*row) for row in await self._all(query)), None)

    async def everyone(self) -> list[Row]:
        """Oldest first."""
        used = sa.select(sa.func.max(devices.c.used)).where(devices.c.player_id == players.c.id)
        played = members.c.player_id == players.c.id, members.c.is_over, members.c.seat.is_not(None)
        games = sa.select(sa.func.count()).where(*played)
        columns = players.c.id, players.c.name, players.c.created, used.scalar_subquery(), games.scalar_subquery()
        query = sa.select(*columns, _IS_BANNED).order_by(players.c.created, players.c.name)
        return [Row(*row) for row in await self._all(query)]

    async def session(self, tokens: Iterable[str]) -> Session | None:
        """Of the newest device that has one of the tokens."""
        by_digest = {credentials.digest(token): token for token in tokens}
        query = sa.select(devices.c.id, devices.c.digest, devices.c.used, _IS_BANNED, *_PLAYER).join(players)
        found = await self._all(query.where(devices.c.digest.in_(by_digest)).order_by(devices.c.created.desc()))
        for device_id, digest, used, is_banned, *player in found:
            return Session(Device(device_id, Player(*player), by_digest[digest]), used, is_banned)
        return None

    async def note_use(self, device_id: str, wall: int) -> None:
        await self._store.write(devices.update().where(devices.c.id == device_id).values(used=wall))

    async def devices_of(self, device: Device) -> list[DeviceInfo]:
        """This one first, and then the last used."""
        is_this = devices.c.id == device.id
        query = sa.select(devices.c.id, devices.c.label, devices.c.created, devices.c.used, is_this)
        query = query.where(devices.c.player_id == device.player.id)
        query = query.order_by(is_this.desc(), devices.c.used.desc(), devices.c.id)
        return [DeviceInfo(*row) for row in await self._all(query)]

    async def sign_out(self, player_id: str, device_ids: Iterable[str]) -> None:
        await self._store.write(*_signing_out(player_id, device_ids))

    async def set_link(self, device_id: str, key: str, expires: int) -> None:
        """It replaces the device's last one."""
        statement = rows.upsert(self._store.dialect, device_links, "digest", "expires")
        await self._store.write(statement.values(device_id=device_id, digest=credentials.digest(key), expires=expires))

    async def by_recovery(self, digest: str) -> Target | None:
        query = sa.select(_IS_BANNED, *_PLAYER).where(players.c.recovery == digest)
        return next((Target(Player(*row[1:]), row[0]) for row in await self._all(query)), None)

    async def by_link(self, key: str, wall: int) -> Target | None:
        digest = credentials.digest(key)
        query = sa.select(_IS_BANNED, *_PLAYER).select_from(device_links.join(devices).join(players))
        query = query.where(device_links.c.digest == digest, device_links.c.expires > wall)
        return next((Target(Player(*row[1:]), row[0], digest) for row in await self._all(query)), None)

    async def sign_in(self, device: Device, target: Target, label: str, wall: int, before: Device | None) -> None:
        """`before` is what the same browser was until now, which is signed out."""
        leaving = _signing_out(before.player.id, [before.id]) if before else []
        await self._store.write(*leaving, *_using(target), _new_device(device, label, wall))

    async def merge(self, device: Device, target: Target, former: str, finished: Collection[str]) -> None:
        """Moves the device to its new player, and deletes the former, whose tables have already been handed over."""
        moved = {"player_id": device.player.id, "digest": credentials.digest(device.token)}
        await self._store.write(
            *_using(target),
            devices.update().where(devices.c.id == device.id).values(moved),
            *_deletion(former),
            _tell_tables(device.player.id),
            *(outbox.insert().values(kind="game_over", table_id=table_id) for table_id in finished),
        )

    async def facts(self, setup: Setup) -> Facts:
        ids = set(rows.members_of(setup))
        held = {device for _, device in setup.devices}
        held.update(each.key.device for each in setup.occupants if each.key and each.key.device)
        found = await self._all(sa.select(_IS_BANNED, *_PLAYER).where(players.c.id.in_(ids)))
        working = await self._all(sa.select(devices.c.id).join(players).where(devices.c.id.in_(held), ~_IS_BANNED))
        present, banned = {row.id: Player(*row[1:]) for row in found}, {row.id for row in found if row[0]}
        return Facts(present, banned, ids - present.keys(), held - {row.id for row in working})

    async def tables_of(self, player_id: str, *, over: bool, most: int) -> list[str]:
        """The finished or the unfinished tables at which the player sits or is the host, the latest first."""
        query = sa.select(members.c.table_id).where(members.c.player_id == player_id, members.c.is_over == over)
        if over:
            query = query.order_by(members.c.ended.desc())
        else:
            query = query.join(progress, progress.c.table_id == members.c.table_id).order_by(progress.c.updated.desc())
        return [row.table_id for row in await self._all(query.order_by(members.c.table_id).limit(most))]

    async def blocked_with(self, player_id: str) -> set[str]:
        """Everyone who has blocked this player, or whom this player has blocked."""
        query = sa.union(
            sa.select(blocks.c.blocked_id).where(blocks.c.player_id == player_id),
            sa.select(blocks.c.player_id).where(blocks.c.blocked_id == player_id),
        )
        return {row[0] for row in await self._all(query)}

    async def blocked_by(self, player_id: str) -> list[Named]:
        query = sa.select(players.c.id, players.c.name).join(blocks, blocks.c.blocked_id == players.c.id)
        query = query.where(blocks.c.player_id == player_id).order_by(players.c.name)
        return [Named(*row) for row in await self._all(query)]

    async def block(self, player_id: str, other: str) -> None:
        statement = rows.upsert(self._store.dialect, blocks, "blocked_id")
        await self._store.write(statement.values(player_id=player_id, blocked_id=other))

    async def unblock(self, player_id: str, other: str) -> None:
        if ID.fullmatch(other):
            await self._store.write(
                blocks.delete().where(blocks.c.player_id == player_id, blocks.c.blocked_id == other)
            )

    @asynccontextmanager
    async def _free_name(self, player_id: str, typed: str, rng: Random) -> AsyncIterator[tuple[Player, str]]:
        """The player under a free name, and its look, to be stored within the block. A key guards other processes."""
        # The first name that is read loads Unicode's confusable letters.
        typed = await asyncio.to_thread(names.read, typed)
        choices = await asyncio.to_thread(names.choices, typed, rng)
        query = sa.select(players.c.name_key).where(players.c.name_key.in_(choices), players.c.id != player_id)
        async with self._naming:
            taken = {row.name_key for row in await self._all(query)}
            look = next(look for look in choices if look not in taken)
            yield Player(player_id, choices[look], typed), look

    async def _all(self, query: sa.Executable) -> Sequence[Any]:
        return await self._store.read("players", lambda database: database.execute(query).all())


def _change(player_id: str, **values: object) -> list[sa.Executable]:
    return [players.update().where(players.c.id == player_id).values(values), _tell_tables(player_id)]


def _deletion(player_id: str) -> list[sa.Executable]:
    return [alerts.forget(player_id), players.delete().where(players.c.id == player_id)]


def _new_device(device: Device, label: str, wall: int) -> sa.Executable:
    digest = credentials.digest(device.token)
    return devices.insert().values(
        id=device.id, player_id=device.player.id, digest=digest, label=label, created=wall, used=wall
    )


def _using(target: Target) -> list[sa.Executable]:
    return [device_links.delete().where(device_links.c.digest == target.link)] if target.link else []


def _signing_out(player_id: str, device_ids: Iterable[str]) -> list[sa.Executable]:
    wanted = devices.c.player_id == player_id, devices.c.id.in_(list(filter(ID.fullmatch, device_ids)))
    return [devices.delete().where(*wanted), _tell_tables(player_id)]


def _tell_tables(player_id: str) -> sa.Executable:
    """The unfinished ones first."""
    tables = sa.select(sa.literal("player_changed"), members.c.table_id).where(members.c.player_id == player_id)
    return outbox.insert().from_select(["kind", "table_id"], tables.order_by(members.c.is_over))
