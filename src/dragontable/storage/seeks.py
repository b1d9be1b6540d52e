"""The queries about seeks and challenges, and the statements that change them."""

from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from dragontable.lobby.seeks import AWAY, KEPT, LASTS, Seek, Terms
from dragontable.protocol.lobby import SeekStatus
from dragontable.storage.schema.lobby import seeks
from dragontable.storage.schema.players import blocks, players
from dragontable.storage.schema.results import scores
from dragontable.storage.store import ID, Store
from dragontable.table.identity import Player

_rivals = players.alias("rivals")
_SEEKS = (
    sa.select(seeks, *players.c["name", "typed_name"])
    .add_columns(_rivals.c.name.label("rival_name"), _rivals.c.typed_name.label("rival_typed_name"))
    .join_from(seeks, players, players.c.id == seeks.c.player_id)
    .outerjoin(_rivals, _rivals.c.id == seeks.c.rival_id)
    .where(players.c.banned.is_(None), _rivals.c.banned.is_(None))
    .order_by(seeks.c.created, seeks.c.id)
)
_KEY = sa.bindparam("key", type_=sa.Text)
_IS_OPEN = seeks.c.status == "open"
_BY_ID = _SEEKS.where(seeks.c.id == _KEY)
_OPEN_TO_ALL = _SEEKS.where(_IS_OPEN, seeks.c.ends > sa.bindparam("key"), seeks.c.rival_id.is_(None))
_RECEIVED = _SEEKS.where(seeks.c.rival_id == _KEY)
_CURRENT = _SEEKS.where(
    ((seeks.c.player_id == _KEY) & ~seeks.c.player_knows) | ((seeks.c.rival_id == _KEY) & ~seeks.c.rival_knows),
    ~sa.exists().where(blocks.c.player_id == seeks.c.player_id, blocks.c.blocked_id == seeks.c.rival_id),
    ~sa.exists().where(blocks.c.player_id == seeks.c.rival_id, blocks.c.blocked_id == seeks.c.player_id),
)


class SeekStore:
    """It finds nothing to which a banned player is a party. Lists have the oldest first."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def find(self, seek_id: str) -> Seek | None:
        return next(iter(await self._read(_BY_ID, seek_id)), None) if ID.fullmatch(seek_id) else None

    async def open_to_all(self, wall: int) -> list[Seek]:
        return await self._read(_OPEN_TO_ALL, wall)

    async def current(self, player_id: str) -> list[Seek]:
        """Those made by or for the player, until the player has been told how each ended. A block hides a challenge."""
        return await self._read(_CURRENT, player_id)

    async def received(self, player_id: str) -> list[Seek]:
        return await self._read(_RECEIVED, player_id)

    async def opponents(self, player_id: str, among: Iterable[str]) -> set[str]:
        """Those with whom the player has finished a game."""
        query = sa.select(scores.c.against).where(scores.c.player_id == player_id, scores.c.against.in_(list(among)))
        return await self._store.read("past opponents", lambda database: set(database.scalars(query)))

    async def blocks_among(self, player_ids: Iterable[str]) -> dict[str, set[str]]:
        """Each block in both directions."""
        wanted = list(player_ids)
        query = sa.select(blocks.c.player_id, blocks.c.blocked_id).where(blocks.c.player_id.in_(wanted))
        found: dict[str, set[str]] = {}
        for first, second in await self._store.read("blocks", lambda database: database.execute(query).all()):
            found.setdefault(first, set()).add(second)
            found.setdefault(second, set()).add(first)
        return found

    async def delete_old(self, wall: int) -> None:
        is_old = seeks.c.ends < wall - KEPT
        if await self._store.read("old seeks", lambda database: database.scalar(sa.exists().where(is_old).select())):
            await self._store.write(seeks.delete().where(is_old))

    async def _read(self, query: sa.Executable, key: object) -> list[Seek]:
        found = await self._store.read("seeks", lambda database: database.execute(query, {"key": key}).all())
        return list(map(_read_seek, found))


def add(seek: Seek) -> list[sa.Executable]:
    row = seek._asdict() | seek.terms._asdict() | {"player_id": seek.player.id}
    row["rival_id"] = seek.rival.id if seek.rival else None
    # One that has expired must give up its place in the unique index.
    has_expired = seeks.c.player_id == seek.player.id, _IS_OPEN, seeks.c.ends <= seek.created
    return [
        seeks.update().where(*has_expired).values(status="expired"),
        seeks.insert().values({column.name: row[column.name] for column in seeks.c}),
    ]


def end(seek: Seek, status: SeekStatus, wall: int, table_id: str | None = None) -> sa.Executable:
    """If it has already ended, this sets a null status, which the database refuses, so the transaction fails."""
    return _update(seek).values(status=sa.case((_IS_OPEN, status)), ends=wall, table_id=table_id)


def end_other_live(player_ids: Iterable[str], wall: int) -> sa.Executable:
    """Nobody can play two live games at once."""
    theirs = seeks.c.player_id.in_(list(player_ids)), _IS_OPEN, seeks.c.rival_id.is_(None), seeks.c.pace == "live"
    return seeks.update().where(*theirs).values(status="cancelled", ends=wall, player_knows=True)


def hear(seek: Seek, wall: int) -> sa.Executable:
    """It does nothing if its player has left meanwhile. Someone who comes back has to agree to bots again."""
    changes: dict[str, int | None] = {"heard": wall}
    if not seek.rival:
        changes |= {"ends": wall + LASTS["live"]} | ({} if seek.is_waiting(wall) else {"bots_at": None})
    return _update(seek).where(_IS_OPEN, seeks.c.heard == seek.heard).values(changes)


def leave(seek: Seek) -> sa.Executable:
    return _update(seek).values(heard=AWAY)


def agree_to_bots(seek: Seek, bots_at: int | None) -> sa.Executable:
    return _update(seek).values(bots_at=bots_at)


def tell(seek: Seek, player_id: str) -> sa.Executable:
    return _update(seek).values({"player_knows" if player_id == seek.player.id else "rival_knows": True})


def _update(seek: Seek) -> sa.Update:
    return seeks.update().where(seeks.c.id == seek.id)


def _read_seek(row: sa.Row[*tuple[Any, ...]]) -> Seek:
    return Seek(
        row.id,
        Player(row.player_id, row.name, row.typed_name),
        Player(row.rival_id, row.rival_name, row.rival_typed_name) if row.rival_id else None,
        Terms(row.game, row.players, row.pace, row.rated),
        *(getattr(row, name) for name in Seek._fields[4:]),
    )
