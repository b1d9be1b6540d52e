"""Each seat's summary of a finished game, and the games that still wait for theirs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from dragontable.core import wire
from dragontable.gamekit.review.summary import SeatSummary
from dragontable.storage.history import Scope
from dragontable.storage.rows import as_json
from dragontable.storage.schema.results import finished, results
from dragontable.storage.store import Store

RECENT_GAMES = 100
_TRIES = 3


class Waiting(NamedTuple):
    table_id: str
    due: int


class Recent(NamedTuple):
    summaries: list[SeatSummary]
    waiting: list[str]
    """The tables that have none yet."""


class SummaryStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def recent(self, scope: Scope, game: str) -> Recent:
        """Of the player's last games, those whose moves were their own."""
        last = sa.select(results.c.table_id, results.c.played_itself, results.c.summary)
        last = last.where(scope.in_results(game), results.c.counts)
        some = last.order_by(results.c.position.desc()).limit(RECENT_GAMES).subquery()
        query = sa.select(some, finished.c.summary_due).join(finished, finished.c.table_id == some.c.table_id)

        def read(database: sa.Connection) -> Recent:
            found = [row for row in database.execute(query).all() if row.played_itself]
            summaries = [wire.decode(row.summary, SeatSummary) for row in found if row.summary]
            return Recent(summaries, [row.table_id for row in found if row.summary_due is not None])

        return await self._store.read("a player's summaries", read)

    async def next_waiting(self, among: Iterable[str] | None = None) -> Waiting | None:
        due = finished.c.summary_due
        query = sa.select(finished.c.table_id, due).where(due.is_not(None)).order_by(due).limit(1)
        if among is not None:
            query = query.where(finished.c.table_id.in_(list(among)), finished.c.summary_failures == 0)
        row = await self._store.read("the games to summarise", lambda database: database.execute(query).first())
        return Waiting(*row) if row else None

    async def put(self, table_id: str, summaries: Sequence[SeatSummary]) -> None:
        """With none, the game stops waiting all the same."""
        own = results.update().where(results.c.table_id == table_id)
        await self._store.write(
            *(own.where(results.c.seat == seat).values(summary=as_json(each)) for seat, each in enumerate(summaries)),
            finished.update().where(finished.c.table_id == table_id).values(summary_due=None),
        )

    async def put_off(self, table_id: str, due: int) -> None:
        """After a failure. A game that keeps failing stops waiting."""
        failures = finished.c.summary_failures + 1
        again = sa.case((failures < _TRIES, sa.literal(due, sa.BigInteger)))
        own = finished.update().where(finished.c.table_id == table_id)
        await self._store.write(own.values(summary_due=again, summary_failures=failures))
