"""The tournaments that are in memory, and what moves them on: time, and their tables' results."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from dragontable.protocol import messages as m
from dragontable.protocol import tournaments as p
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.runtime.registry import IDLE_SECONDS, Registry
from dragontable.runtime.tournament_rounds import RoundMaker
from dragontable.runtime.tournament_runner import TournamentRunner
from dragontable.runtime.tournament_views import ViewCache
from dragontable.storage.store import DamageError, delivery
from dragontable.storage.tournaments import Attached, TournamentStore
from dragontable.table import members, viewers
from dragontable.table.identity import Device
from dragontable.tournaments import creation, machine, refusals, rounds

log = logging.getLogger("dragontable")

CHECK_SECONDS = 30
_UNREADABLE_SECONDS = 3_600
_LONGEST_UNSAVED = 60
_RESULTS_AT_ONCE = 250
_LOST = ErrorCode.NO_SUCH_TABLE, ErrorCode.UNREADABLE_TABLE


class Loaded(NamedTuple):
    runner: TournamentRunner
    views: ViewCache


class Tournaments:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._context = registry, registry.context
        self.store = TournamentStore(self._context.store)
        self._maker = RoundMaker(self._context)
        self._loaded: dict[str, Loaded] = {}
        self._loading = asyncio.Lock()
        self._skip_until: dict[str, float] = {}
        self._uptime_saved = self._context.clock.started_at

    def close(self) -> None:
        self._maker.close()

    async def create(self, asked: p.NewTournament, host: Device | None) -> m.Created:
        context = self._context
        async with self._registry.codes.reserve() as code:
            arguments = asked, code, host and host.player.id, context.policy.rng, context.clock.now().wall
            # Reading options takes as long as the client has made them.
            tournament, token = await asyncio.to_thread(creation.create, *arguments)
            await self.store.add(tournament)
        log.info("tournament %s: %s of %s", tournament.id, asked.format, tournament.header.game)
        return m.Created(tournament.id, token)

    async def find(self, tournament_id: str) -> Loaded:
        if tournament_id not in self._loaded:
            async with self._loading:
                if tournament_id not in self._loaded:
                    self._loaded[tournament_id] = await self._load(tournament_id)
        loaded = self._loaded[tournament_id]
        loaded.runner.last_used = self._context.clock.now().uptime
        return loaded

    async def delete(self, tournament_id: str) -> None:
        await (await self.find(tournament_id)).runner.delete()
        self._loaded.pop(tournament_id, None)

    async def seat(self, tables: list[str], device: Device) -> p.TournamentSeat | None:
        """At the first of these tables where the player can still play."""
        for table_id in tables:
            try:
                if token := await self._registry.run(table_id, members.EnterInPlay(device)):
                    return p.TournamentSeat(table_id, token)
            except TableError as error:
                if not (_is_lost(error) or error.code is ErrorCode.NOT_SEATED):
                    raise
        return None

    async def take_results(self, _number: int, _table_id: str) -> None:
        """For the outbox. It takes every result that is waiting, so that a round's end waits in no long queue.

        If a table can't be read, `check_tables` deals with it.
        """
        store = self._context.store
        waiting = list((await store.messages(["tournament_game_over"])).items())[:_RESULTS_AT_ONCE]
        listings = await store.listings(message.table_id for _, message in waiting) if waiting else {}
        reports = defaultdict[str, dict[int, rounds.Report]](dict)
        for number, message in waiting:
            listing = listings.get(message.table_id)
            if listing and listing.setup.tournament and (report := rounds.report_of(listing)):
                reports[listing.setup.tournament][number] = report
            else:
                await store.write(delivery(number))
        for tournament_id, by_number in reports.items():
            deliveries = list(map(delivery, by_number))
            try:
                runner = (await self.find(tournament_id)).runner
                await runner.run(rounds.Reports(list(by_number.values())), Attached(deliveries))
            except TableError as error:
                if not (isinstance(error, DamageError) or error.code is ErrorCode.NOT_FOUND):
                    raise
                await store.write(*deliveries)

    async def sweep(self) -> None:
        """Wake those whose time has come."""
        context = self._context
        due = await self.store.due(context.clock.now())
        now = context.clock.now().uptime
        if due.next_at is not None and now - self._uptime_saved >= _LONGEST_UNSAVED:
            # Or a crash would begin a long break again.
            await context.store.save_uptime(now)
            self._uptime_saved = now
        self._skip_until = {key: until for key, until in self._skip_until.items() if until > now}
        for tournament_id in set(due.ids) - self._skip_until.keys():
            try:
                await (await self.find(tournament_id)).runner.run(machine.Wake())
            except TableError as error:
                if isinstance(error, DamageError):
                    self._skip_until[tournament_id] = now + _UNREADABLE_SECONDS

    async def check_tables(self) -> None:
        """So that no round waits for a table that will never report."""
        stalled = await self.store.stalled(self._context.clock.now().uptime - CHECK_SECONDS)
        for table_id, tournament_id in stalled.items():
            with suppress(TableError):
                if tournament_id not in self._skip_until and (command := await self._fate_of(table_id)):
                    await (await self.find(tournament_id)).runner.run(command)

    async def expire(self, days: Mapping[p.Stage, float]) -> None:
        """Delete those that nothing has changed for so many days, where 0 is never."""
        for status, limit in days.items():
            before = self._context.clock.now().wall - limit * m.DAY
            if limit and await self.store.has_unused(status, before):
                await self.store.expire(status, before)

    def drop_idle(self) -> None:
        since = self._context.clock.now().uptime - IDLE_SECONDS
        self._loaded = {
            key: each for key, each in self._loaded.items() if each.runner.last_used >= since or each.runner.is_busy
        }

    async def _load(self, tournament_id: str) -> Loaded:
        context = self._context
        if (tournament := await self.store.latest(tournament_id)) is None:
            raise refusals.no_such_tournament(tournament_id)
        runner = TournamentRunner(tournament, context, self.store, self._maker)
        await runner.run(machine.Resume(context.clock.started_at))
        return Loaded(runner, ViewCache(runner, context, self.store))

    async def _fate_of(self, table_id: str) -> machine.Command | None:
        listing = (await self._context.store.listings([table_id])).get(table_id)
        if listing and (report := rounds.report_of(listing)):
            return report
        try:
            await self._registry.run(table_id, viewers.Visit(None))
        except TableError as error:
            if not _is_lost(error):
                raise
            return rounds.Lose(table_id)
        return None


def _is_lost(error: TableError) -> bool:
    return isinstance(error, DamageError) or error.code in _LOST
