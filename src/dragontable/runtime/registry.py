"""The tables that are in memory. Any other is loaded when it is asked for or falls due."""

import asyncio
import logging
from collections.abc import Iterator

from dragontable.protocol import messages as m
from dragontable.protocol.errors import ErrorCode, TableError, at_limit, no_database, no_such_table, unavailable
from dragontable.protocol.limits import MAX_BOT_GAMES
from dragontable.runtime.attendance import Attendances
from dragontable.runtime.cluster.peers import TAKEOVER_SECONDS, ElsewhereError
from dragontable.runtime.codes import Codes
from dragontable.runtime.dispatch import Dispatcher
from dragontable.runtime.runner import Context, Runner
from dragontable.table import creation, hosting, outcome, setups, state, views
from dragontable.table.game_log import named_record
from dragontable.table.identity import Device
from dragontable.table.machine import Resume
from dragontable.table.stored import Change

log = logging.getLogger("dragontable")

IDLE_SECONDS = 120
_IDLE_SECONDS_WHEN_FULL = 5


class Registry:
    def __init__(self, context: Context, max_tables: int) -> None:
        self.context = context
        self.codes = Codes(context)
        self.attendances = Attendances(context, self.loaded)
        self.record = context.procedures.offer("record", self._record)
        """A finished table's."""
        self.run = Dispatcher(context, self.loaded, self._find_for_command).run
        self._max_tables = max_tables
        self._runners: dict[str, Runner] = {}
        self._loading: dict[str, asyncio.Future[Runner]] = {}
        self._deleting: dict[str, asyncio.Future[None]] = {}
        self._cut_off_at: dict[str, float] = {}
        """For tables that have been taken over, until they are loaded. A lease says it only once."""

    def __len__(self) -> int:
        return len(self._runners)

    def __iter__(self) -> Iterator[Runner]:
        return (runner for runner in self._runners.values() if not runner.closed)

    def loaded(self, table_id: str) -> Runner | None:
        runner = self._runners.get(table_id)
        return None if runner is None or runner.closed else runner

    async def find(self, table_id: str) -> Runner:
        """Raises `ElsewhereError` if another server holds it."""
        runner = self.loaded(table_id)
        if runner is None:
            if (cluster := self.context.cluster) and (peer := cluster.last_holder(table_id)):
                raise ElsewhereError(peer)
            # Everyone who asks meanwhile waits for the same load, or the table would exist twice.
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.ensure_future(self._load(table_id))
            runner = await asyncio.shield(self._loading[table_id])
        runner.last_used = self.context.clock.now().uptime
        return runner

    async def _find_for_command(self, table_id: str, briefly: bool) -> Runner:
        was_loaded, runner = self.loaded(table_id), await self.find(table_id)
        used = runner.last_used

        def drop() -> None:
            if self.loaded(table_id) is runner and runner.last_used == used and not runner.is_busy:
                self._drop_idle(runner)

        if briefly and not was_loaded:
            self.context.clock.call_at(used + _IDLE_SECONDS_WHEN_FULL, drop)
        return runner

    async def create(self, asked: m.NewTable, host: Device | None = None) -> m.Created:
        async with self.codes.reserve() as code:
            return await self._create(asked, code, host)

    async def _create(self, asked: m.NewTable, code: str, host: Device | None) -> m.Created:
        context = self.context
        self.check_room()
        # A rated table is refused for having a source at all, whatever is wrong with that source.
        is_rated = asked.settings and asked.settings.rated
        record = await self._source_record(asked.source) if asked.source and not is_rated else None
        arguments = asked, record, context.policy.rng, context.clock.now().wall, code, host
        # Reading a record or options takes as long as the client has made them.
        is_quick = record is None and not asked.options
        made = creation.create(*arguments) if is_quick else await asyncio.to_thread(creation.create, *arguments)
        runner = Runner(state.load(made.stored, context.policy, made.game), context)
        table = runner.table
        if table.is_among_bots and len(context.bot_games) >= MAX_BOT_GAMES:
            raise hosting.too_many_bot_games()
        runner.count_bot_game()
        # Known before it is stored, so that the sweeper can't load a second copy.
        self._runners[table.id] = runner
        try:
            await context.store.save(Change(table.id, created=made.stored), context.clock.now().uptime)
        except TableError as error:
            self._drop(runner, error)
            raise
        log.info("table %s: %s for %d", table.id, table.game.rules.name, table.game.players)
        await self._start(runner)
        return m.Created(table.id, made.host_token)

    async def delete(self, table_id: str, token: str | None) -> None:
        """Even a table whose game can't be read, as long as its host's token can be checked."""
        try:
            runner = await self.find(table_id)
        except TableError as error:
            setup = await self.context.store.setup(table_id) if error.code is ErrorCode.UNREADABLE_TABLE else None
            if setup is None:
                raise
            hosting.check_can_delete(setup, token)
            await self.delete_unloaded(table_id)
        else:
            await runner.run(hosting.Delete(token))

    async def delete_unloaded(self, table_id: str) -> bool:
        """Returns False, and does nothing, if the table is in use."""
        context = self.context
        change = setups.deletion(table_id, await context.store.setup(table_id))
        if self.loaded(table_id) or table_id in self._loading or table_id in self._deleting:
            return False

        async def delete() -> None:
            if context.cluster:
                await context.cluster.acquire(table_id)
            await context.store.save(change, context.clock.now().uptime)

        self._deleting[table_id] = asyncio.ensure_future(delete())
        try:
            await self._deleting[table_id]
        except ElsewhereError:
            return False
        finally:
            del self._deleting[table_id]
        context.messages_stored += len(change.messages)
        return True

    async def summarise(self, tickets: list[m.Ticket]) -> m.Summaries:
        """From the store alone, so that looking loads no table and starts no clock."""
        listings = await self.context.store.listings(ticket.id for ticket in tickets)
        attendances = await self.attendances.at(listings)
        answer, now = m.Summaries([], []), self.context.clock.now()
        for ticket in tickets:
            if ticket.id not in listings:
                answer.gone.append(ticket.id)
            # A table that can't be read today isn't gone: its owner must keep the token.
            elif listing := listings[ticket.id]:
                try:
                    answer.tables.append(views.summary(listing, ticket.token, attendances[ticket.id].presence, now))
                except TableError:
                    answer.gone.append(ticket.id)
        return answer

    async def _record(self, table_id: str) -> str:
        runner = await self.find(table_id)
        names = await runner.read(None, views.record_names)
        # The game is over, so nothing changes it while the thread reads it.
        setup, game = runner.table.setup, runner.table.game
        return await asyncio.to_thread(named_record, game, names, outcome.remark(setup, game.result))

    async def any_record(self, record_id: str) -> str:
        """An uploaded record, or a finished table's."""
        stored = await self.context.store.get_record(record_id)
        return stored.record if stored else await self.record(record_id)

    @property
    def has_room(self) -> bool:
        if len(self._runners) >= self._max_tables:
            self.drop_idle(_IDLE_SECONDS_WHEN_FULL)
        return len(self._runners) < self._max_tables

    @property
    def room(self) -> int:
        """For how many more tables."""
        return self._max_tables - len(self._runners) if self.has_room else 0

    def check_room(self) -> None:
        if not self.has_room:
            raise at_limit(ErrorCode.TOO_MANY, "tables", self._max_tables, "this server has room for {} tables in use")

    def drop_idle(self, seconds: float = IDLE_SECONDS) -> None:
        since = self.context.clock.now().uptime - seconds
        for runner in list(self._runners.values()):
            if runner.closed or (runner.last_used < since and not runner.is_busy):
                self._drop_idle(runner)

    def close(self) -> None:
        """The leases stay, which tells the next server that these tables were cut off."""
        reason = unavailable("the server is stopping") if self.context.is_stopping else no_database()
        for runner in list(self._runners.values()):
            self._drop(runner, reason)

    def _drop_idle(self, runner: Runner) -> None:
        self._drop(runner, unavailable("the table has left memory"))
        if runner.table.id not in self._loading:
            self._release(runner.table.id)

    def _release(self, table_id: str) -> None:
        if (cluster := self.context.cluster) and table_id not in self._deleting:
            cluster.release(table_id)

    def _drop(self, runner: Runner, reason: TableError) -> None:
        runner.close(runner.closed or reason)
        del self._runners[runner.table.id]

    async def _source_record(self, source: m.Source) -> str:
        if source.id is not None and source.record is None:
            return await self.any_record(source.id)
        if source.id is not None or source.record is None:
            raise TableError(ErrorCode.BAD_REQUEST, "a source has either a record or an id")
        return source.record

    async def _load(self, table_id: str) -> Runner:
        try:
            if table_id in self._deleting:
                await asyncio.wait([self._deleting[table_id]])
            if (cluster := self.context.cluster) and (cut_off_at := await cluster.acquire(table_id)) is not None:
                self._cut_off_at[table_id] = cut_off_at
            stored = await self.context.store.load(table_id)
            if stored is None:
                raise no_such_table(table_id)
            table = await asyncio.to_thread(state.load, stored, self.context.policy)
            runner = self._runners[table_id] = Runner(table, self.context)
            await self._start(runner, self._cut_off_at.pop(table_id, None))
        except TableError:
            raise
        except Exception as error:
            log.error("table %s can't be read: %s", table_id, error)
            if not self.loaded(table_id):
                self._release(table_id)
            # The cause could quote a line of the record, which is secret.
            raise TableError(
                ErrorCode.UNREADABLE_TABLE, "this table can't be read: the server's log says why"
            ) from None
        finally:
            del self._loading[table_id]
        return runner

    async def _start(self, runner: Runner, cut_off_at: float | None = None) -> None:
        """`cut_off_at` is for a table that was in the memory of a server that has gone."""
        runner.count_bot_game()
        runner.prepare_bots()
        context, countdown = self.context, runner.table.countdown
        resume = Resume(context.clock.started_at, context.storage_failed_at, context.cut_off_at)
        if cut_off_at is not None:
            # Its clock may have started since that server's last beat.
            stopped_at = max(cut_off_at, (countdown and countdown.since) or 0)
            # The table may be loaded days later, but it was out of reach only until the others took over.
            back_at = min(context.clock.now().uptime, stopped_at + TAKEOVER_SECONDS)
            resume = Resume(stopped_at, max(back_at, context.clock.started_at))
        await runner.run(resume)
