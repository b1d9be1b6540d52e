"""The queries about players and their devices."""

from collections.abc import Iterable

import sqlalchemy as sa

from dragontable.storage.schema import progress
from dragontable.storage.schema.players import blocks, devices, members, players
from dragontable.storage.store import ID, Store
from dragontable.table import credentials
from dragontable.table.identity import Device, Player

_PLAYER = players.c.id, players.c.name, players.c.typed_name


class PlayerStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, device: Device, name_key: str, wall: int) -> None:
        """A new player, on their first device."""
        player, digest = device.player, credentials.digest(device.token)
        await self._store.write(
            players.insert().values(**player._asdict(), name_key=name_key, created=wall),
            devices.insert().values(id=device.id, player_id=player.id, digest=digest, created=wall),
        )

    async def is_taken(self, name_key: str) -> bool:
        query = sa.select(players.c.id).where(players.c.name_key == name_key)
        return bool(await self._store.read("a name", lambda database: database.scalar(query)))

    async def device(self, tokens: Iterable[str]) -> Device | None:
        """The newest device that has one of the tokens."""
        by_digest = {credentials.digest(token): token for token in tokens}
        query = sa.select(devices.c.id, devices.c.digest, *_PLAYER).join(players).where(devices.c.digest.in_(by_digest))
        newest = query.order_by(devices.c.created.desc())
        row = await self._store.read("a player", lambda database: database.execute(newest).first())
        return Device(row[0], Player(*row[2:]), by_digest[row.digest]) if row else None

    async def tables_of(self, player_id: str, *, over: bool, most: int) -> list[str]:
        """The finished or the unfinished tables at which the player sits or is the host, the last changed first."""
        query = (
            sa.select(members.c.table_id)
            .join(progress, progress.c.table_id == members.c.table_id)
            .where(members.c.player_id == player_id, members.c.is_over == over)
            .order_by(progress.c.updated.desc())
            .limit(most)
        )
        return await self._store.read("a player's tables", lambda database: list(database.scalars(query)))

    async def find(self, ids: Iterable[str]) -> dict[str, Player]:
        """Those of the players that exist and aren't banned."""
        wanted = list(filter(ID.fullmatch, ids))
        query = sa.select(*_PLAYER).where(players.c.id.in_(wanted), players.c.banned.is_(None))
        found = await self._store.read("players", lambda database: database.execute(query).all())
        return {row.id: Player(*row) for row in found}

    async def blocked_with(self, player_id: str) -> set[str]:
        """Everyone who has blocked this player, or whom this player has blocked."""
        query = sa.union(
            sa.select(blocks.c.blocked_id).where(blocks.c.player_id == player_id),
            sa.select(blocks.c.player_id).where(blocks.c.blocked_id == player_id),
        )
        return await self._store.read("blocks", lambda database: set(database.scalars(query)))
