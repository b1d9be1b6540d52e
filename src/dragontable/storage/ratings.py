"""The queries about present ratings and the leaderboard."""

from collections.abc import Iterable

import sqlalchemy as sa

from dragontable.core.seats import SEATS
from dragontable.protocol import results as r
from dragontable.protocol.players import Named
from dragontable.ratings.rating import PROVISIONAL_ABOVE, Rating, published
from dragontable.storage.schema.players import players
from dragontable.storage.schema.results import ratings, results
from dragontable.storage.store import ID, Store

_RANKED, _PROVISIONAL = 100, 20
_IS_SETTLED = ratings.c.deviation <= PROVISIONAL_ABOVE
_RATING = ratings.c.rating, ratings.c.deviation, ratings.c.games


class RatingStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def at_game(self, player_ids: Iterable[str], game: str) -> dict[str, Rating]:
        wanted = list(filter(ID.fullmatch, player_ids))
        return await self._store.read("ratings", lambda database: read_ratings(database, wanted, game))

    async def of_player(self, player_id: str) -> dict[str, Rating]:
        """By game."""
        query = sa.select(ratings.c.game, *_RATING).where(ratings.c.player_id == player_id)
        return await self._store.read(
            "ratings", lambda database: {row[0]: Rating(*row[1:]) for row in database.execute(query)}
        )

    async def changed_at(self, table_id: str) -> list[r.SeatRating]:
        query = sa.select(results).where(results.c.table_id == table_id, results.c.rating.is_not(None))
        found = await self._store.read("ratings", lambda database: database.execute(query).all())
        return [
            r.SeatRating(SEATS[row.seat], published(row.rating), row.is_provisional, published(row.rating_before))
            for row in found
        ]

    async def rank(self, game: str, rating: Rating) -> int | None:
        if rating.is_provisional:
            return None
        banned = sa.select(players.c.id).where(players.c.banned.is_not(None))
        ahead = sa.select(sa.func.count()).where(
            ratings.c.game == game, ratings.c.rating > rating.value, _IS_SETTLED, ratings.c.player_id.not_in(banned)
        )
        return 1 + await self._store.read("a rank", lambda database: database.execute(ahead).scalar_one())

    async def leaders(self, game: str, provisional: bool) -> list[r.LeaderboardEntry]:
        query = (
            sa.select(players.c.id, players.c.name, *_RATING)
            .join_from(ratings, players)
            .where(ratings.c.game == game, ~_IS_SETTLED if provisional else _IS_SETTLED, players.c.banned.is_(None))
            .order_by(ratings.c.rating.desc(), ratings.c.deviation.desc(), ratings.c.player_id.desc())
            .limit(_PROVISIONAL if provisional else _RANKED)
        )
        found = await self._store.read("the leaderboard", lambda database: database.execute(query).all())
        values = [row.rating for row in found]
        return [
            r.LeaderboardEntry(
                None if provisional else 1 + values.index(row.rating), Named(*row[:2]), Rating(*row[2:]).shown()
            )
            for row in found
        ]


def read_ratings(database: sa.Connection, player_ids: list[str], game: str) -> dict[str, Rating]:
    query = sa.select(ratings.c.player_id, *_RATING).where(ratings.c.player_id.in_(player_ids), ratings.c.game == game)
    return {row[0]: Rating(*row[1:]) for row in database.execute(query)}
