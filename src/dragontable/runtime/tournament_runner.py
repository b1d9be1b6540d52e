"""Runs one tournament. Commands form one queue, and each is decided, stored and only then acknowledged."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from itertools import count

from dragontable.runtime.runner import Context
from dragontable.runtime.tournament_rounds import RoundMaker
from dragontable.storage.tournaments import Attached, TournamentStore
from dragontable.tournaments import machine, refusals, rounds
from dragontable.tournaments.pairing.question import Question
from dragontable.tournaments.state import Tournament

log = logging.getLogger("dragontable")

_TRIES_UNLOCKED = 2
"""Pairing starts again if the players change meanwhile. After so many tries, their commands wait for it."""


class TournamentRunner:
    def __init__(self, tournament: Tournament, context: Context, store: TournamentStore, maker: RoundMaker) -> None:
        self.tournament = tournament
        """As it was last stored or read. The database has the truth."""
        self.last_used = context.clock.now().uptime
        self._context, self._store, self._maker = context, store, maker
        self._lock, self._pairing = asyncio.Lock(), asyncio.Lock()
        self._changed = asyncio.Event()

    @property
    def is_busy(self) -> bool:
        return self._lock.locked() or self._pairing.locked()

    async def run(self, command: machine.Command, attached: Attached = Attached()) -> None:  # noqa: B008
        """A round that this makes due begins in the background."""
        async with self._lock:
            await self._catch_up()
            await self._apply(command, attached)
        self._maker.expect(self.tournament)
        if self._is_round_due and not self._pairing.locked():
            self._context.tasks.spawn(self.begin_round())

    async def refresh(self) -> None:
        """Take in what another server has stored. A command that is running does so too."""
        if not self._lock.locked():
            async with self._lock:
                await self._catch_up()

    async def delete(self) -> None:
        async with self._lock:
            await self._catch_up()
            refusals.check_open(self.tournament)
            await self._store.delete(self.tournament)
        log.info("tournament %s: deleted", self.tournament.id)

    async def wait_for_change(self, seen: Tournament, seconds: float) -> None:
        if self.tournament is seen:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)

    async def begin_round(self) -> None:
        """If one is due. Whenever this fails or is killed, it is still due, and the sweep tries again."""
        async with self._pairing:
            for tries in count():
                async with AsyncExitStack() as stack:
                    if tries >= _TRIES_UNLOCKED:
                        await stack.enter_async_context(self._lock)
                    if not self._is_round_due:
                        return
                    before = self.tournament
                    asked, command, attached = await self._maker.prepare(before)
                    if tries < _TRIES_UNLOCKED:
                        await stack.enter_async_context(self._lock)
                    await self._catch_up()
                    if self.tournament is before or await self._is_answered(asked):
                        await self._apply(command, attached)

    @property
    def _is_round_due(self) -> bool:
        context = self._context
        return not context.is_stopping and machine.is_round_due(self.tournament, context.clock.now())

    async def _is_answered(self, asked: Question) -> bool:
        return await asyncio.to_thread(rounds.is_answered, asked, self.tournament, self._context.clock.now())

    async def _catch_up(self) -> None:
        latest = await self._store.latest(self.tournament.id, self.tournament)
        if latest is None:
            raise refusals.no_such_tournament(self.tournament.id)
        self._show(latest)

    async def _apply(self, command: machine.Command, attached: Attached) -> None:
        old, now = self.tournament, self._context.clock.now()
        new = machine.decide(old, command, now)
        if new is not old:
            await self._store.save(old, new, now.uptime, attached)
            self._show(new)
            if (new.header.round, new.header.status) != (old.header.round, old.header.status):
                log.info("tournament %s: %s, round %d", new.id, new.header.status, new.header.round)
        elif attached.statements:
            await self._context.store.write(*attached.statements)

    def _show(self, tournament: Tournament) -> None:
        if tournament is not self.tournament:
            self.tournament = tournament
            self._changed.set()
            self._changed = asyncio.Event()
