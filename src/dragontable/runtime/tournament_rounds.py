"""Pairing a round and dealing its tables, away from the event loop."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from dragontable.protocol.messages import Level
from dragontable.runtime.runner import Context
from dragontable.storage import alerts
from dragontable.storage.players import PlayerStore
from dragontable.storage.tournaments import Attached
from dragontable.table.creation import arrange
from dragontable.table.identity import Player
from dragontable.tournaments import creation, entries, machine, rounds
from dragontable.tournaments.pairing import planning
from dragontable.tournaments.pairing.question import Question, Seating
from dragontable.tournaments.state import Tournament
from dragontable.workers.pool import WorkerError, Workers

_MOST_IN_A_THREAD = 64
"""Matching holds Python's lock, for some milliseconds with this many players. More get a process."""


class Prepared(NamedTuple):
    asked: Question
    command: machine.Command
    attached: Attached


class RoundMaker:
    """Its process is its own, since bots and reviews would hold up a whole room. It starts only for a large field."""

    def __init__(self, context: Context) -> None:
        self._context, self._players = context, PlayerStore(context.store)
        self._workers = Workers(1, niceness=0)
        self._is_warm = False

    def close(self) -> None:
        self._workers.close()

    def expect(self, tournament: Tournament) -> None:
        """Have the process ready, if this tournament will need it."""
        if not self._is_warm and len(tournament.entrants) > _MOST_IN_A_THREAD and tournament.header.status != "over":
            self._is_warm = True
            self._context.tasks.spawn(self._warm_up())

    async def prepare(self, tournament: Tournament) -> Prepared:
        """The command begins the round, unless deleted or banned players have to be withdrawn first."""
        asked = await asyncio.to_thread(rounds.question, tournament, self._context.policy.rng.getrandbits(64))
        players = await self._players.find(asked.players)
        if gone := set(asked.players) - players.keys():
            return Prepared(asked, entries.Withdraw(gone), Attached())
        run = self._workers.run if len(players) > _MOST_IN_A_THREAD else asyncio.to_thread
        planned = await run(planning.plan, asked)
        return Prepared(asked, *await asyncio.to_thread(self._deal, tournament, planned, players))

    def _deal(
        self, tournament: Tournament, planned: list[list[Seating]], players: Mapping[str, Player]
    ) -> tuple[rounds.Begin, Attached]:
        rng, wall, bot = self._context.policy.rng, self._context.clock.now().wall, tournament.header.settings.bots
        seatings, tables = rounds.to_begin(tournament, planned), []
        for seating in seatings:
            seats: list[Player | Level] = [players[player] if player else bot or "adept" for player in seating]
            tables.append(arrange(creation.arrangement(tournament, seats), rng, wall))
        begin = rounds.Begin(dict(zip((table.listing.id for table in tables), seatings, strict=True)), len(planned))
        seated = {player for seating in seatings for player in seating if player}
        return begin, Attached([alerts.queue_for_all(rounds.alert(tournament, wall), seated)], tables)

    async def _warm_up(self) -> None:
        with suppress(WorkerError):
            await self._workers.run(planning.warm_up)
