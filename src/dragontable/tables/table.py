"""One table. Whatever reads or changes it holds it first, with `async with table`, so that commands form one queue.

A change is checked, stored, acknowledged and only then shown. Nobody can see the table between the first and the last.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import lru_cache
from time import monotonic, time
from typing import Any

from dragontable.core.errors import DragontableError, IllegalMoveError, Refusal
from dragontable.core.game import Expire, Line, OpenGame
from dragontable.core.rules import Move, Observation, Result, Rules
from dragontable.core.seats import LETTERS, SEATS, Seat
from dragontable.protocol import limits
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.frames import ChatFrame, TableFrame
from dragontable.protocol.messages import ChatLine, History, Notice, PlayMove, Say, Status, TableState
from dragontable.tables import roster, tokens, words
from dragontable.tables.audience import Audience, Outlet, Watcher
from dragontable.tables.bot_turns import BotTurns
from dragontable.tables.house import House
from dragontable.tables.log import GameLog
from dragontable.tables.presence import Presence
from dragontable.tables.stored import Change, StoredTable
from dragontable.tables.timekeeper import Timekeeper

log = logging.getLogger("dragontable")

_TOUCH_SECONDS = 3_600
"""Expiry counts in days, so the time of last use needn't be written with every move."""

_notation = lru_cache(maxsize=4_096)(str)


class Table:
    def __init__(self, table_id: str, house: House, stored: StoredTable, game_log: GameLog) -> None:
        self.id = table_id
        self.house = house
        self.last_used = monotonic()
        self.closed: TableError | None = None
        self._lock = asyncio.Lock()
        self._allowances: dict[str, limits.Allowance] = {}
        self._said: tuple[str, ...] = ()
        self._adopt(stored, game_log)
        self.audience = Audience(self)
        self.presence = Presence(self)
        self.timekeeper = Timekeeper(self, stored.clock)
        self.bot_turns = BotTurns(self)
        self.refresh()

    def _adopt(self, stored: StoredTable, game_log: GameLog) -> None:
        self.charter, self.chat, self.log = stored.charter, list(stored.chat), game_log
        self.game: OpenGame = game_log.game
        self.status = self._find_status()
        self._touched = stored.touched

    async def __aenter__(self) -> None:
        await self._lock.acquire()
        if self.closed:
            self._lock.release()
            raise TableError(self.closed.code, str(self.closed))

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, DragontableError):
            # A bug may have left half a change in memory. The stored log has none of it.
            self.close(TableError(ErrorCode.SERVER_ERROR, "the table has to be loaded again: try again"))
        self._lock.release()

    # What a client can ask for. Seating has a module of its own.

    async def state(self, token: str | None) -> TableState:
        async with self:
            return self.state_for(self._visitor(token))

    async def history(self, token: str | None) -> History:
        async with self:
            seat = self._visitor(token)
            return History(self.version(seat), self.events_for(seat).copy(), self.chat.copy())

    async def in_words(self, token: str | None) -> str:
        async with self:
            seat = self._visitor(token)
            self._check_started()
            lines, clock = [str(self.game.observe(seat)).rstrip()], self.timekeeper.show()
            if clock:
                lines.append(f"The clock has {clock.seconds_left:.0f} of its {clock.seconds:.0f} seconds left.")
            if self.charter.resigned is not None:
                lines.append(f"{self.charter.resigned.letter} has resigned, so the game is over.")
            return "\n".join(lines) + "\n"

    async def move(
        self, mover: Watcher | str | None, asked: PlayMove, acknowledge: Callable[[int], None] | None = None
    ) -> int:
        """Returns the mover's version. `acknowledge` gets it sooner: once the move is stored, before it is shown."""
        async with self:
            seat = self._seat_watched_from(mover) if isinstance(mover, Watcher) else self.seat_of(mover)
            self.spend("moves", seat)
            command = f"{LETTERS[seat]} {asked.id}"
            if answer := self.log.answer_to(command):
                self._check_repeat(asked, answer.move)
            else:
                self._check_playable(asked.phase)
                await self._store(Change(self.log.play(Line(seat, self._parse(asked.move)), int(time()), command)))
            version = 1 + (answer.version if answer else self.game.version(seat))
            if acknowledge:
                acknowledge(version)
            self.refresh()
            return version

    async def say(self, token: str | None, said: Say) -> None:
        async with self:
            seat = self.seat_of(token)
            command = f"{seat.letter} {said.id}"
            if said.id is None or command not in self._said:
                self.spend("chat lines", seat)
                await self.commit(Change(chat=self.chat_line(seat, *words.read_chat(said, self.game.rules))))
                self._said = (*self._said[-limits.CHAT_KEPT :], command) if said.id is not None else self._said

    async def record(self) -> str:
        async with self:
            if self.status != "over":
                raise TableError(
                    ErrorCode.NOT_OVER, "the record holds the deal, so it is secret until the game is over"
                )
            resigned = self.charter.resigned
            ending = "" if resigned is None else f"# {resigned.letter} resigned\n"
            return self.log.record(roster.record_names(self.charter)) + ending

    async def hint_position(self, token: str | None) -> tuple[Rules, Observation, float | None]:
        """What a hint may go by: the seat's own observation, and its share of the time left."""
        async with self:
            seat = self.seat_of(token)
            if not self.charter.settings.hints:
                raise TableError(ErrorCode.HINTS_OFF, "hints are off at this table")
            self._check_playable(None)
            self.spend("hints", seat)
            clock = self.timekeeper.show()
            time_left = clock.seconds_left / clock.seconds if clock and clock.kind == "timer" else None
            return self.game.rules, self.game.observe(seat), time_left

    async def watch(self, token: str | None, outlet: Outlet) -> Watcher:
        async with self:
            watcher = Watcher(outlet, token, self.viewer(token))
            self.audience.admit(watcher)
            self.refresh(seating_changed=watcher.seat is None, but=watcher)
            self.audience.welcome(watcher)
            return watcher

    async def welcome_again(self, watcher: Watcher) -> None:
        async with self:
            if watcher in self.audience.watchers:
                self.audience.welcome(watcher)

    async def unwatch(self, watcher: Watcher) -> None:
        async with self._lock:
            self.last_used = monotonic()
            if watcher in self.audience.watchers:
                self.audience.watchers.remove(watcher)
                if watcher.seat is not None:
                    self.presence.saw_off(watcher.seat)
                self.refresh(seating_changed=watcher.seat is None)

    # The rest is for those who hold the table.

    @property
    def is_in_play(self) -> bool:
        return self.status == "playing" and not self.charter.paused and not self.closed

    @property
    def is_busy(self) -> bool:
        """Whether something would be cut short if the table left memory."""
        countdown = self.timekeeper.countdown
        is_active = self._lock.locked() or self.bot_turns.is_running
        return is_active or bool(self.audience.watchers or (countdown and countdown.is_running))

    @property
    def result(self) -> Result | None:
        if self.charter.resigned is None:
            return self.game.state.result
        rows = [points for _, points in self.game.rules.score_sheet(self.game.state.view(None))]
        winners = tuple(seat for seat in SEATS[: self.game.players] if seat != self.charter.resigned)
        return Result(tuple(map(sum, zip(*rows, strict=True))), winners)

    def version(self, seat: Seat | None) -> int:
        """The start of play and a resignation are changes too."""
        return 1 + self.game.version(seat) + (self.charter.resigned is not None) if self.charter.started else 0

    def legal_moves(self, seat: Seat | None) -> list[str]:
        return (
            [] if seat is None or self.status != "playing" else list(map(_notation, self.game.state.legal_moves(seat)))
        )

    def events_for(self, seat: Seat | None) -> list[Any]:
        return self.game.state.journal.history(seat) if self.charter.started else []

    def state_for(self, seat: Seat | None) -> TableState:
        view = self.game.state.view(seat) if self.charter.started else None
        moves, clock = self.legal_moves(seat), self.timekeeper.show()
        return TableState(self.version(seat), seat, moves, self.result, view, clock, roster.describe(self))

    def viewer(self, token: str | None) -> Seat | None:
        """The token's seat. With no token, or the host's, one is a spectator."""
        if token is None:
            return None
        digest = tokens.digest(token)
        for seat, player in zip(SEATS, self.charter.players, strict=False):
            if digest in player.tokens:
                return seat
        if digest not in self.charter.host_tokens:
            raise TableError(ErrorCode.BAD_TOKEN, "this token is not one of this table's, or no longer works")
        return None

    def seat_of(self, token: str | None) -> Seat:
        seat = self._visitor(token)
        if seat is None:
            code = ErrorCode.BAD_TOKEN if token is None else ErrorCode.NOT_SEATED
            raise TableError(code, "this needs a seat's token: join the table first")
        return seat

    def spend(self, what: str, spender: object = None) -> None:
        if what not in self._allowances:
            self._allowances[what] = limits.Allowance(what, *limits.RATES[what])
        self._allowances[what].spend(spender)

    def chat_line(
        self, seat: Seat, text: str | None = None, phrase: str | None = None, notice: Notice | None = None
    ) -> ChatLine:
        number = self.chat[-1].number + 1 if self.chat else 1
        phase = self.game.state.phase if self.charter.started else 0
        return ChatLine(number, seat, self.charter.players[seat].name or "", phase, text, phrase, notice)

    async def play_for(self, seat: Seat, move: Move, phrase: str | None) -> None:
        """A bot's move."""
        self._check_playable(None)
        said = self.chat_line(seat, phrase=phrase) if phrase in self.game.rules.phrases else None
        await self.commit(Change(self.log.play(Line(seat, move), int(time())), chat=said))

    async def expire(self) -> None:
        await self.commit(Change(self.log.play(Line("clock", Expire()), int(time()))))

    async def commit(self, change: Change) -> None:
        """Store a change that has been made in memory, and show it."""
        await self._store(change)
        if change.charter:
            self.audience.check_tokens()
        if change.chat:
            self.chat = [*self.chat[1 - limits.CHAT_KEPT :], change.chat]
        self.refresh(seating_changed=change.charter is not None, said=change.chat)

    def refresh(self, seating_changed: bool = False, but: Watcher | None = None, said: ChatLine | None = None) -> None:
        """Let presence, the clock, the watchers and the bots catch up with the table."""
        seating_changed |= self.presence.adjust(seating_changed)
        clock_changed = self.timekeeper.adjust()
        if said:
            self.audience.tell(ChatFrame(said))
        self.audience.update(clock_changed, but)
        if self.audience.watchers and (seating_changed or self.status == "over"):
            self.audience.tell(TableFrame(roster.describe(self)), but)
        self.bot_turns.nudge()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self.house.spawn(work)

    def close(self, reason: TableError) -> None:
        """This copy of the table is done with. If the table still exists, the next request loads another."""
        self.closed = reason
        self.timekeeper.stop()
        self.presence.stop()
        self.audience.dismiss_all(reason)
        self.bot_turns.nudge()

    def _visitor(self, token: str | None) -> Seat | None:
        seat = self.viewer(token)
        if seat is not None:
            self.presence.heard_from(seat)
            if seat not in self.presence.here:
                self.refresh()
        return seat

    def _seat_watched_from(self, watcher: Watcher) -> Seat:
        """One whose token has stopped working is no longer in the audience."""
        if watcher.seat is not None and watcher in self.audience.watchers:
            return watcher.seat
        return self.seat_of(watcher.token)

    def _parse(self, text: str) -> Move:
        if len(text) > limits.MAX_MOVE_LENGTH:
            raise TableError(ErrorCode.TOO_LARGE, f"a move can have at most {limits.MAX_MOVE_LENGTH:,} characters")
        return self.game.rules.parse_move(text)

    def _check_repeat(self, asked: PlayMove, move: str | None) -> None:
        with suppress(IllegalMoveError):
            if str(self._parse(asked.move)) == move:
                return
        raise TableError(ErrorCode.ID_REUSED, f"this id was already used for the move '{move}'")

    def _check_started(self) -> None:
        if not self.charter.started:
            raise TableError(ErrorCode.NOT_STARTED, "play starts when every seat is taken")

    def _check_playable(self, phase: int | None) -> None:
        state = self.game.state
        if self.status != "playing":
            self._check_started()
            raise IllegalMoveError(Refusal.GAME_OVER, "the game is over")
        if self.charter.paused:
            raise TableError(ErrorCode.PAUSED, "the host has paused the game")
        if phase is not None and phase != state.phase:
            raise TableError(ErrorCode.TOO_LATE, "the game has moved on since this move was chosen")
        if state.is_timed and self.game.line_count >= limits.MAX_LINES:
            raise TableError(ErrorCode.TOO_MANY, f"a game has room for {limits.MAX_LINES:,} moves")

    async def _store(self, change: Change) -> None:
        before, self.status = self.status, self._find_status()
        # The time of last use is public, so a secret move must leave it alone.
        now = change.entry.at if change.entry else int(time())
        is_public = not change.entry or self.log.updated == now
        if change.charter or self.status != before or (is_public and now > self._touched + _TOUCH_SECONDS):
            self._touched = self.log.updated = now
            change.activity = self.status, now
        try:
            await self.house.store.save(self.id, change)
        except TableError as error:
            await self._reload(error)
            raise
        self.house.moves_made += change.entry is not None
        if self.status == "over" != before:
            log.info("table %s: the game is over", self.id)

    def _find_status(self) -> Status:
        if not self.charter.started:
            return "lobby"
        return "playing" if self.game.state.result is None and self.charter.resigned is None else "over"

    async def _reload(self, error: TableError) -> None:
        """What is in memory is ahead of what is stored, and the stored log is the truth."""
        self.timekeeper.stop()
        try:
            stored = await self.house.store.load(self.id)
        except TableError:
            stored = None
        if stored is None:
            self.close(error)
        else:
            self._adopt(stored, GameLog(stored))
            self.audience.check_tokens()
            self.bot_turns.hold_off()
            self.refresh()
