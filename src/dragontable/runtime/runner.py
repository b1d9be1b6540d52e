"""Runs one table. Commands form one queue, and each is decided, stored, acknowledged and only then shown."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from dragontable.core.errors import DragontableError
from dragontable.core.seats import Seat
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import MAX_BOT_GAMES
from dragontable.runtime.bot_pool import BotPool
from dragontable.runtime.clock import Alarm, Clock
from dragontable.runtime.cluster.cluster import Cluster
from dragontable.runtime.cluster.procedures import Procedures
from dragontable.runtime.tasks import Tasks
from dragontable.storage.store import Store
from dragontable.table import state, viewers, views
from dragontable.table.bot_turns import BotAnswered
from dragontable.table.countdown import Time
from dragontable.table.decision import Command, Decision
from dragontable.table.machine import Resume, Wake, decide
from dragontable.table.state import Policy, Question, Table, Viewer

log = logging.getLogger("dragontable")

T = TypeVar("T")

RETRY_SECONDS = 2
"""After a write has failed, a table does nothing by itself for this long."""


class Outlet(Protocol):
    """The way to one client. Neither method waits or fails."""

    def send(self, frame: bytes) -> None: ...

    def dismiss(self, error: TableError) -> None: ...


@dataclass(slots=True)
class Context:
    """What the runners of one server share."""

    store: Store
    clock: Clock
    bots: BotPool
    policy: Policy
    tasks: Tasks = field(default_factory=Tasks)
    cluster: Cluster | None = None
    """If other servers may share the database."""
    procedures: Procedures = field(default_factory=Procedures)
    bot_games: set[str] = field(default_factory=set)
    """The tables in memory at which bots alone are playing."""
    messages_stored: int = 0
    """How many rows this server has put in the outbox."""
    storage_failed_at: float | None = None
    """When the sweeper last found the whole store failing. One table's fault must not hold up the others' clocks."""
    cut_off_at: float | None = None
    """When the server last woke from sleep or lost its tunnel."""
    is_stopping: bool = False
    moves_made: int = 0

    @property
    def runs_club(self) -> bool:
        """Whether this is the server for what only one may do: seeks, tournaments, the outbox and alerts."""
        return not (self.cluster and self.cluster.club_peer)


class Runner:
    __slots__ = ("_alarm", "_alarm_at", "_context", "_lock", "_outlets", "_retry_at", "closed", "last_used", "table")

    def __init__(self, table: Table, context: Context) -> None:
        self.table = table
        self.closed: TableError | None = None
        self.last_used = context.clock.now().uptime
        self._context = context
        self._lock = asyncio.Lock()
        self._outlets: dict[Viewer, Outlet] = {}
        self._alarm: Alarm | None = None
        self._alarm_at = self._retry_at = 0.0

    @property
    def is_busy(self) -> bool:
        """Whether something would be cut short if the table left memory. A stored deadline would not."""
        table = self.table
        return self._lock.locked() or bool(self._outlets or table.bots.question) or table.id in self._context.bot_games

    async def run(self, command: Command[T], acknowledge: Callable[[T], None] | None = None) -> T:
        """`acknowledge` gets the answer sooner: once the change is stored, and before it is shown."""
        context = self._context
        await self._lock.acquire()
        try:
            if self.closed:
                raise copy(self.closed)
            if context.cluster:
                context.cluster.check()
            decision = decide(self.table, command, context.clock.now(), len(context.bot_games) < MAX_BOT_GAMES)
            change = decision.change
            if decision.info_changed:
                self.count_bot_game()
            if change.entry or change.progress or change.is_essential or change.alerts or change.withdrawals:
                try:
                    await context.store.save(change, decision.now.uptime)
                except TableError as error:
                    await self._recover(decision, error)
            if acknowledge and not decision.refusal:
                acknowledge(decision.answer)
            self._follow_up(decision)
        except Exception as error:
            if not isinstance(error, DragontableError):
                # A bug may have left half a change in memory. The store has none of it.
                self.close(TableError(ErrorCode.SERVER_ERROR, "the table has to be loaded again: try again"))
            raise
        finally:
            self._lock.release()
        if decision.refusal:
            raise decision.refusal
        answer: T = decision.answer
        return answer

    async def read(self, token: str | None, view: Callable[[Table, Seat | None, Time], T]) -> T:
        # The next command can't begin before this task next waits.
        seat = await self.run(viewers.Visit(token))
        return view(self.table, seat, self._context.clock.now())

    async def connect(self, viewer: Viewer, outlet: Outlet) -> None:
        self._outlets[viewer] = outlet
        try:
            await self.run(viewers.Connect(viewer))
        except TableError:
            self._outlets.pop(viewer, None)
            raise

    async def disconnect(self, viewer: Viewer) -> None:
        self.last_used = self._context.clock.now().uptime
        if viewer in self._outlets:
            with suppress(TableError):
                await self.run(viewers.Disconnect(viewer))
            self._outlets.pop(viewer, None)

    def close(self, reason: TableError) -> None:
        """This copy of the table is done with. If the table still exists, the next request loads another."""
        self.closed = reason
        self._context.bot_games.discard(self.table.id)
        if self._alarm:
            self._alarm.cancel()
        outlets, self._outlets, self._alarm = self._outlets, {}, None
        for outlet in outlets.values():
            outlet.dismiss(reason)

    def count_bot_game(self) -> None:
        games, table = self._context.bot_games, self.table
        (games.add if table.is_among_bots and table.is_in_play else games.discard)(table.id)

    def _follow_up(self, decision: Decision) -> None:
        """Show a stored decision, and start what it asks for."""
        context, table, change = self._context, self.table, decision.change
        if change.messages:
            context.messages_stored += len(change.messages)
        if change.deleted:
            log.info("table %s: deleted", table.id)
            self.close(TableError(ErrorCode.NO_SUCH_TABLE, "this table has been deleted", "deleted"))
        if self.closed:
            return
        if decision.info_changed or decision.welcome:
            self._send_away_dismissed()
        for viewer, frame in views.announce(table, decision):
            self._outlets[viewer].send(frame)
        if change.entry:
            context.moves_made += 1
            if change.is_over:
                log.info("table %s: the game is over", table.id)
        if change.setup:
            self.prepare_bots()
        if decision.failed_bot:
            context.bots.report(table.game.rules, decision.failed_bot, "it gave no legal move")
        if decision.question:
            context.tasks.spawn(self._ask(decision.question))
        if decision.wake_at is not None and not (self._alarm and self._alarm_at <= decision.wake_at):
            self._wake_by(decision.wake_at)

    def prepare_bots(self) -> None:
        if self.table.status != "over":
            self._context.bots.prepare(self.table.game.rules, [each.level for each in self.table.setup.occupants])

    def _send_away_dismissed(self) -> None:
        for viewer in self.table.viewers.copy():
            if viewer.dismissal:
                self.table.viewers.remove(viewer)
                self._outlets.pop(viewer).dismiss(viewer.dismissal)

    async def _recover(self, decision: Decision, error: TableError) -> None:
        """Raises the error if the command depended on the write, having put the table back as it is stored."""
        context, old = self._context, self.table
        failed_at = context.clock.now().uptime
        self._retry_at = failed_at + RETRY_SECONDS
        self._wake_by(self._retry_at)
        if not decision.change.is_essential:
            old.stored = None
            return
        table = None
        with suppress(DragontableError):
            if stored := await context.store.load(old.id):
                table = await asyncio.to_thread(state.load, stored, old.policy)
        if table is None:
            self.close(error)
            raise error
        self.table = table
        table.viewers, table.presence, table.rates = old.viewers, old.presence, old.rates
        resumed = decide(table, Resume(context.clock.started_at, failed_at, context.cut_off_at), context.clock.now())
        # Nothing essential comes of resuming, and the wake that is due will store its progress.
        table.stored = None
        resumed.clock_changed |= bool(table.countdown or old.countdown)
        self.count_bot_game()
        self._follow_up(resumed)
        raise error

    async def _ask(self, question: Question) -> None:
        context = self._context
        answered = BotAnswered(question, await context.bots.ask(self.table.game.rules, question))
        if context.clock.now().uptime < self._retry_at:
            context.clock.call_at(self._retry_at, lambda: context.tasks.spawn(self.run(answered)))
        else:
            await self.run(answered)

    def _wake_by(self, uptime: float) -> None:
        """An alarm that is already set for earlier stays, since waking early does no harm."""
        uptime = max(uptime, self._retry_at)
        if self._alarm and self._alarm_at <= uptime:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = self._context.clock.call_at(uptime, self._wake), uptime

    def _wake(self) -> None:
        self._alarm = None
        # While the server stops, the players are already locked out.
        if not (context := self._context).is_stopping:
            context.tasks.spawn(self.run(Wake(context.storage_failed_at)))
