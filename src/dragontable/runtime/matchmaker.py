"""Turning seeks into tables. A table is stored in the transaction that ends its seeks."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from dragontable.lobby import pairing, seeks
from dragontable.lobby.seeks import Seek
from dragontable.protocol.alerts import Alert, Withdrawal
from dragontable.protocol.errors import TableError
from dragontable.runtime.ratings import Ratings
from dragontable.runtime.registry import Registry
from dragontable.storage import alerts
from dragontable.storage import seeks as statements
from dragontable.storage.seeks import SeekStore
from dragontable.table import creation, viewers
from dragontable.table.identity import Player

GATHER_SECONDS = 0.6
"""A new seek waits this long for others. Pairing each on arrival would never leave a choice of ratings."""
RETRY_SECONDS = 2
"""For what no request sets off: a restart, a wait for bots that is over, a lifted block, or room for a table."""
_WATCHING_SECONDS = 3 * seeks.HEARD_EVERY


class Matchmaker:
    def __init__(self, registry: Registry, ratings: Ratings) -> None:
        self.lock = asyncio.Lock()
        """Held from reading a seek to storing its end. Between servers, the database refuses a second end."""
        self._registry, self._context, self._ratings = registry, registry.context, ratings
        self._store = SeekStore(self._context.store)
        self._is_gathering = False

    def pair_soon(self) -> None:
        def begin() -> None:
            self._is_gathering = False
            if not context.is_stopping:
                context.tasks.spawn(self.pair())

        if not self._is_gathering:
            self._is_gathering, context = True, self._context
            context.clock.call_at(context.clock.now().uptime + GATHER_SECONDS, begin)

    async def retry(self) -> None:
        if not (self._is_gathering or self._context.is_stopping):
            await self.pair()

    async def pair(self) -> None:
        async with self.lock:
            wall, playing_live = self._context.clock.now().wall, set[str]()
            for terms, whole in pairing.pools(await self._store.open_to_all(wall), wall).items():
                pool = [seek for seek in whole if not (seek.is_live and seek.player.id in playing_live)]
                if not (pool and pairing.may_start(pool) and self._registry.has_room):
                    continue
                ids = [seek.player.id for seek in pool]
                ratings = await self._ratings_of(ids, terms.game)
                tables = pairing.pair(pool, ratings, await self._store.blocks_among(ids), wall)
                tables.sort(key=lambda group: min(seek.created for seek in group))
                del tables[self._registry.room :]
                await asyncio.gather(*(self._start_group(group, ratings) for group in tables))
                playing_live.update(seek.player.id for group in tables for seek in group if seek.is_live)

    async def start_challenge(self, seek: Seek, rival: Player) -> None:
        """Hold the lock."""
        ratings = await self._ratings_of([seek.player.id, rival.id], seek.terms.game)
        await self._start([seek], [seek.player, rival], ratings, alerted=[] if seek.is_live else [seek.player])

    async def _start_group(self, group: Sequence[Seek], ratings: Mapping[str, float]) -> None:
        wall = self._context.clock.now().wall
        away = [seek.player for seek in group if not seek.is_live or seek.silence(wall) > _WATCHING_SECONDS]
        # The store has logged it, and the seeks are still open for the next round.
        with suppress(TableError):
            await self._start(group, [seek.player for seek in group], ratings, alerted=away)

    async def _start(
        self, ended: Sequence[Seek], people: Sequence[Player], ratings: Mapping[str, float], alerted: Sequence[Player]
    ) -> None:
        context, first = self._context, ended[0]
        terms, wall = first.terms, context.clock.now().wall
        asked = seeks.arrangement(terms, people, [ratings[each.id] for each in people], is_public=not first.rival)
        stored = creation.arrange(asked, context.policy.rng, wall)
        table_id, expires = stored.listing.id, wall + seeks.NO_SHOW_SECONDS if first.is_live else None
        changes = [statements.end(seek, "paired", wall, table_id) for seek in ended]
        if first.is_live:
            changes.append(statements.end_other_live((each.id for each in people), wall))
        if first.rival:
            changes += alerts.withdraw(Withdrawal(first.id))
        for player in alerted:
            others = ", ".join(each.name for each in people if each.id != player.id) or None
            changes.append(alerts.queue(Alert(player.id, "paired", table_id, terms.game, others, expires=expires)))
        await context.store.write(*changes, created=[stored])
        # Now, so that it counts against its server's room. Failing that, the sweeper starts it.
        with suppress(TableError):
            await self._registry.run(table_id, viewers.Visit(None))

    async def _ratings_of(self, player_ids: Iterable[str], game: str) -> dict[str, float]:
        return {key: rating.value for key, rating in (await self._ratings.of(player_ids, game)).items()}
