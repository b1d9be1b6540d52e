"""The queries behind a player's page. Each reads a bounded number of rows, or running totals."""

from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa

from dragontable.core import wire
from dragontable.core.rules import Result
from dragontable.core.seats import SEATS
from dragontable.protocol import results as r
from dragontable.protocol.messages import Level
from dragontable.protocol.players import Named
from dragontable.ratings.rating import Rating, published
from dragontable.ratings.results import EVERYONE
from dragontable.storage.results import POSITIONS_A_SECOND
from dragontable.storage.rows import Row
from dragontable.storage.schema import tables
from dragontable.storage.schema.players import players
from dragontable.storage.schema.results import finished, rating_points, results, scores
from dragontable.storage.store import Store
from dragontable.table.stored import Setup

_GRAPH_POINTS = 200
_IS_NOT_BANNED = players.c.banned.is_(None)


class _Seat(NamedTuple):
    seat: int
    place: int
    has_left: bool
    player_id: str | None
    level: Level | None
    is_guest: bool
    name: str | None
    """Null for a player who has been deleted or banned."""


_OWN = [column for column in results.c if column is not results.c.summary]
_SEATS = (
    sa.select(results.c.table_id, *(results.c[name] for name in _Seat._fields[:-1]), players.c.name)
    .outerjoin(players, (players.c.id == results.c.player_id) & _IS_NOT_BANNED)
    .where(results.c.table_id.in_(sa.bindparam("ids", expanding=True)))
    .order_by(results.c.table_id, results.c.seat)
)


class Scope(NamedTuple):
    """Whose games, and which of them the asker may see."""

    player_id: str
    only_public: bool

    def in_results(self, game: str | None) -> sa.ColumnElement[bool]:
        return sa.and_(
            results.c.player_id == self.player_id,
            results.c.is_public if self.only_public else sa.true(),
            results.c.game == game if game else sa.true(),
        )

    def in_scores(self) -> sa.ColumnElement[bool]:
        return (scores.c.player_id == self.player_id) & (scores.c.only_public == self.only_public)


class KeptGame(NamedTuple):
    table_id: str
    position: int


class HistoryStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def records(self, scope: Scope, games: list[str], against: str = EVERYONE) -> dict[str, r.WinRecord]:
        query = sa.select(scores).where(scope.in_scores(), scores.c.game.in_(games), scores.c.against == against)
        return await self._store.read(
            "a score", lambda database: {row.game: _record(row) for row in database.execute(query)}
        )

    async def games(self, scope: Scope, game: str | None, before: int | None, limit: int) -> r.PlayedGames:
        page = _newest(sa.select(*_OWN).where(scope.in_results(game)), before).limit(limit + 1).subquery()
        games = (
            sa.select(page, finished.c.result, finished.c.tournament, finished.c.origin, tables.c.setup)
            .join_from(page, finished, finished.c.table_id == page.c.table_id)
            .outerjoin(tables, tables.c.id == page.c.table_id)
            .order_by(page.c.position.desc())
        )

        def query(database: sa.Connection) -> r.PlayedGames:
            found, seats = database.execute(games).all(), defaultdict(list)
            shown = found[:limit]
            for table_id, *seat in database.execute(_SEATS, {"ids": [row.table_id for row in shown]}).all():
                seats[table_id].append(_Seat(*seat))
            played = [_played(row, seats[row.table_id]) for row in shown]
            return r.PlayedGames(played, str(shown[-1].position) if len(found) > limit else None)

        return await self._store.read("a player's games", query)

    async def kept_games(self, player_id: str, before: int | None, limit: int) -> list[KeptGame]:
        """Those whose tables still exist, newest first."""
        query = sa.select(results.c.table_id, results.c.position).join(tables, tables.c.id == results.c.table_id)
        query = _newest(query.where(results.c.player_id == player_id), before).limit(limit)
        return await self._store.read(
            "a player's games", lambda database: [KeptGame(*row) for row in database.execute(query)]
        )

    async def opponents(self, scope: Scope, game: str, levels: list[str], skip: int, limit: int) -> r.Opponents:
        own = scope.in_scores() & (scores.c.game == game)
        bots = sa.select(scores).where(own, scores.c.against.in_(levels))
        banned = sa.select(players.c.id).where(~_IS_NOT_BANNED)
        played = (scores.c.wins + scores.c.draws + scores.c.losses).label("played")
        # Only the page's rows are joined, since there may be thousands.
        page = (
            sa.select(scores, played)
            .where(own, scores.c.opponent_id.is_not(None), scores.c.opponent_id.not_in(banned))
            .order_by(played.desc(), scores.c.against)
            .offset(skip)
            .limit(limit + 1)
            .subquery()
        )
        people = sa.select(page, players.c.name).join(players, players.c.id == page.c.opponent_id)
        people = people.order_by(page.c.played.desc(), page.c.against)

        def query(database: sa.Connection) -> r.Opponents:
            found = [r.HeadToHead(Named(row.against, row.name), _record(row)) for row in database.execute(people)]
            by_level = {row.against: _record(row) for row in database.execute(bots)}
            return r.Opponents(by_level, found[:limit], str(skip + limit) if len(found) > limit else None)

        return await self._store.read("a player's opponents", query)

    async def graph(self, player_id: str, game: str, games: int) -> list[r.RatingPoint]:
        """Evenly spaced over so many rated games, from a newcomer's rating to the present one."""
        numbers = sorted({1 + (games - 1) * step // (_GRAPH_POINTS - 1) for step in range(_GRAPH_POINTS)})
        point = rating_points.c
        query = sa.select(point.games, point.ended, point.rating, point.deviation).order_by(point.games)
        query = query.where(point.player_id == player_id, point.game == game, point.games.in_(numbers))
        found = await self._store.read("a rating's graph", lambda database: database.execute(query).all())
        start = [(0, first.ended, *Rating()[:2]) for first in found[:1]]
        return [r.RatingPoint(n, ended, published(at), published(by)) for n, ended, at, by in [*start, *found]]


def _newest(query: sa.Select[*tuple[Any, ...]], before: int | None) -> sa.Select[*tuple[Any, ...]]:
    query = query.order_by(results.c.position.desc())
    return query if before is None else query.where(results.c.position < before)


def _record(row: sa.Row[*Row]) -> r.WinRecord:
    return r.WinRecord(row.wins, row.draws, row.losses)


def _played(own: sa.Row[*Row], seats: list[_Seat]) -> r.PlayedGame:
    guests = _guests(own.setup) if any(each.is_guest for each in seats) else {}
    opponents = [
        r.Opponent(
            SEATS[each.seat],
            each.place,
            each.has_left,
            Named(each.player_id, each.name) if each.player_id and each.name else None,
            each.level,
            guests.get(each.seat) if each.is_guest else None,
        )
        for each in seats
        if each.seat != own.seat
    ]
    change = None
    if own.rating is not None:
        change = r.RatingChange(published(own.rating_before), published(own.rating), own.is_provisional)
    return r.PlayedGame(
        id=own.table_id,
        game=own.game,
        result=wire.decode(own.result, Result),
        ended=own.position // POSITIONS_A_SECOND,
        kept=own.setup is not None,
        seat=SEATS[own.seat],
        place=own.place,
        verdict=own.verdict,
        left=own.has_left,
        opponents=opponents,
        rating=change,
        tournament=own.tournament,
        origin=own.origin,
        counts=own.counts,
    )


def _guests(setup: str | None) -> dict[int, str | None]:
    """A guest's name is kept only with the table."""
    with suppress(msgspec.DecodeError):
        occupants = wire.decode(setup or "", Setup).occupants
        return {seat: occupant.name for seat, occupant in enumerate(occupants) if occupant.player is None}
    return {}
