"""Keeps what everyone is shown of one tournament, so that asking for it costs little."""

import asyncio
import math

from dragontable.core.bots import has_numba
from dragontable.runtime.runner import Context
from dragontable.runtime.tournament_runner import TournamentRunner
from dragontable.storage.players import PlayerStore
from dragontable.storage.tournaments import TournamentStore
from dragontable.tournaments import machine, views
from dragontable.tournaments.play import SeatReview

FRESH_SECONDS = 2
"""How long a new name, a review or another server's change can go unseen."""
WAIT_SECONDS = 20
_ANSWERS_A_SECOND = 100
_STEP_SECONDS = 0.5


class ViewCache:
    def __init__(self, runner: TournamentRunner, context: Context, store: TournamentStore) -> None:
        self._runner, self._context, self._store = runner, context, store
        self._lock = asyncio.Lock()
        self._view: views.Shared | None = None
        self._read_at = -math.inf
        self._names: dict[str, str] = {}
        self._reviews: dict[str, dict[int, SeatReview]] = {}

    async def current(self) -> views.Shared:
        """It has every change that this server had acknowledged when it was asked for."""
        needed = self._runner.tournament.version
        async with self._lock:
            view, now = self._view, self._context.clock.now()
            is_fresh = now.uptime < self._read_at + FRESH_SECONDS
            if view is None or not is_fresh or view.tournament.version < needed:
                view = self._view = await self._update(view, is_fresh)
            return view

    async def after(self, version: str) -> views.Shared:
        """Waits for another version."""
        runner, context = self._runner, self._context
        until = context.clock.now().uptime + WAIT_SECONDS
        await self._gather_changes()
        while True:
            view = await self.current()
            if view.state.version != version or context.is_stopping or context.clock.now().uptime >= until:
                return view
            await runner.wait_for_change(view.tournament, 1)

    async def _gather_changes(self) -> None:
        """The more players there are, the more results come in one answer. A new round is told at once."""
        runner = self._runner
        number, left = runner.tournament.header.round, len(runner.tournament.entrants) / _ANSWERS_A_SECOND
        while left > 0 and runner.tournament.header.round == number and not self._context.is_stopping:
            await asyncio.sleep(min(left, _STEP_SECONDS))
            left -= _STEP_SECONDS

    async def _update(self, view: views.Shared | None, is_fresh: bool) -> views.Shared:
        context, now = self._context, self._context.clock.now()
        if not is_fresh:
            await self._runner.refresh()
        tournament, names, reviews = self._runner.tournament, self._names, self._reviews
        if not is_fresh or view is None or view.tournament.entrants.keys() != tournament.entrants.keys():
            players = await PlayerStore(context.store).find([*tournament.entrants, tournament.header.host_player or ""])
            names = {player.id: player.name for player in players.values()}
        waiting = views.unreviewed(tournament, reviews)
        if not has_numba():
            reviews = reviews | {table: {} for table in waiting}
        elif not is_fresh:
            reviews = reviews | await self._store.reviews(waiting)
        needs_players = machine.needs_players(tournament, now)
        is_same = names == self._names and len(reviews) == len(self._reviews)
        if not (view and is_same and view.tournament is tournament and view.state.needs_players == needs_players):
            view = await asyncio.to_thread(views.shared, tournament, names, reviews, needs_players)
        self._names, self._reviews, self._read_at = names, reviews, self._read_at if is_fresh else now.uptime
        return view
