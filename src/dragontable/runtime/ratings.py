"""Putting finished games into their players' histories, and rating them."""

from collections.abc import Iterable

import sqlalchemy as sa

from dragontable.ratings import results
from dragontable.ratings.rating import Rating
from dragontable.runtime.runner import Context
from dragontable.storage.ratings import RatingStore
from dragontable.storage.results import ResultStore, Values, game_rows, score_rows
from dragontable.storage.store import delivery
from dragontable.table.stored import Listing

CASUAL_SUMMARY_SECONDS = 600
"""Nobody but its players sees a casual game's summary, so it waits this long unless one of them looks."""


class Ratings:
    def __init__(self, context: Context) -> None:
        self.store = RatingStore(context.store)
        self.games_stored = 0
        self._context, self._results = context, ResultStore(context.store)

    async def of(self, player_ids: Iterable[str], game: str) -> dict[str, Rating]:
        """Each of the players' ratings. Someone who has none gets a newcomer's."""
        wanted = list(player_ids)
        return dict.fromkeys(wanted, Rating()) | await self.store.at_game(wanted, game)

    async def game_over(self, number: int, table_id: str) -> None:
        """Carries out the outbox's `game_over`. A repeat only adds the players who have adopted a seat since."""
        store = self._context.store
        listing = (await store.listings([table_id])).get(table_id)
        await store.write(*(await self._statements(listing) if listing else ()), delivery(number))
        self.games_stored += 1

    async def _statements(self, listing: Listing) -> list[sa.Executable]:
        if listing.progress.result is None:
            return []
        store, setup = self._results, listing.setup
        known = await store.known(listing)
        seats = results.finishers(setup, listing.progress.result, known.players)
        new = [seat for seat in seats if seat.player_id and seat.player_id not in known.recorded.values()]
        adoptions, rows = [], list[tuple[sa.Table, Values]]()
        if known.recorded:
            new = [seat for seat in new if known.recorded.get(seat.seat) is None]
            adoptions = [store.add_player(listing.id, seat) for seat in new]
        else:
            after = results.new_ratings(listing.game, setup, seats, known.ratings)
            due = self._context.clock.now().wall + (0 if setup.is_strict else CASUAL_SUMMARY_SECONDS)
            rows += game_rows(listing, seats, known, after, due if results.counts(setup) else None)
        if results.counts(setup):
            rows += score_rows(listing, results.scores(seats, {seat.seat for seat in new}))
        return [*adoptions, *(store.insert(*row) for row in rows)]
