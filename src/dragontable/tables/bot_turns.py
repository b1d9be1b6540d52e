"""When a table's bots are asked, and when their moves are made.

No pause depends on anything secret: each is counted from the last event that everyone saw.
"""

import asyncio
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

from dragontable.core.errors import IllegalMoveError
from dragontable.core.schedule import ROUNDS
from dragontable.core.seats import SEATS, Seat
from dragontable.protocol.errors import TableError
from dragontable.tables import tokens
from dragontable.tables.bot_pool import Answer, Urgency
from dragontable.tables.clock import BOTS_ONLY_SECONDS, Countdown
from dragontable.tables.log import SYSTEM_RANDOM

if TYPE_CHECKING:
    from dragontable.tables.table import Table

PAUSE = 0.9
HAGGLING_PAUSE = 0.7
BIG_MOVE = 5
"""After this many events at once, the pause is doubled."""
COVER_LEVEL = "novice"
"""For someone who is away or out of time. A stronger one would make that a way to win."""
_RETRY_SECONDS = 2
_HEAD_START = 0.05
"""For the moves that nobody waits for, or the turn could be over first."""


class BotTurns:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._task: asyncio.Task[None] | None = None
        self._wake: asyncio.Future[None] | None = None
        self._is_stale = False
        self._shown = 0
        self._shown_at = self._resume_at = 0.0
        self._was_big = False
        self._interjected = 0

    @property
    def is_running(self) -> bool:
        return self._task is not None

    @property
    def is_alone(self) -> bool:
        return self.is_running and not any(player.is_person for player in self._table.charter.players)

    def nudge(self) -> None:
        """Something has changed."""
        self._is_stale = True
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
        if self._seats():
            shown = len(self._table.events_for(None))
            if shown != self._shown:
                self._shown, self._shown_at, self._was_big = shown, monotonic(), shown >= self._shown + BIG_MOVE
            self._task = self._task or self._table.spawn(self._run())

    def hold_off(self) -> None:
        """A write has failed, so don't try the next at once."""
        self._resume_at = monotonic() + _RETRY_SECONDS

    def _seats(self) -> list[Seat]:
        """Those that a bot plays at present. It covers for a person only in what the game is waiting for."""
        table = self._table
        seats = [seat for seat, player in zip(SEATS, table.charter.players, strict=False) if player.level]
        if table.timekeeper.overdue_phase == table.game.state.phase:
            seats += [seat for seat in table.game.state.to_act if seat not in seats]
        elif table.presence.covered:
            seats += [seat for seat in table.presence.covered if seat in table.game.state.to_act]
        return seats if seats and table.is_in_play else []

    @property
    def _tempo(self) -> float:
        table = self._table
        pace = table.charter.settings.bot_pace
        return table.house.tempo if pace == "steady" or (pace == "auto" and table.audience.watchers) else 0

    async def _run(self) -> None:
        table = self._table
        try:
            while self._is_stale and not table.closed:
                await asyncio.sleep(self._resume_at - monotonic())
                with suppress(TableError):
                    async with table:
                        self._is_stale = False
                        countdown, phase = table.timekeeper.countdown, table.game.state.phase
                    await (self._haggle(countdown) if countdown and countdown.kind == "timer" else self._turn(phase))
        finally:
            self._task = None

    async def _turn(self, phase: int) -> None:
        table, seats = self._table, self._seats()
        to_act, asked = table.game.state.to_act, []
        if seats and self._interjected != phase:
            self._interjected = phase
            others = [seat for seat in seats if seat not in to_act and table.game.state.may_act(seat)]
            asked = [table.spawn(self._interject(seat, phase)) for seat in others]
        if not to_act or to_act[0] not in seats:
            return
        seat = to_act[0]
        answer, version = await self._ask(seat, phase, None, Urgency.AWAITED)
        if not (answer.move and answer.move.is_secret):
            await self._pause_for_turn()
            if asked:
                await asyncio.wait(asked, timeout=_HEAD_START)
                # Only one of theirs that everyone saw, such as a cry, makes this a pause.
                await self._pause_for_turn()
        if not await self._play(seat, phase, answer, version):
            await self._fall_back(seat, phase, version)

    async def _fall_back(self, seat: Seat, phase: int, version: int) -> None:
        """A bot that had the present position and gave no legal move must not hold up the game."""
        table = self._table
        async with table:
            if self._is_current(seat, phase) and table.version(seat) == version:
                table.house.bots.report(table.game.rules, self._level(seat), "it gave no legal move")
                if move := table.game.observe(seat).random_move(SYSTEM_RANDOM):
                    await table.play_for(seat, move, None)

    async def _interject(self, seat: Seat, phase: int) -> None:
        answer, version = await self._ask(seat, phase, None, Urgency.UNAWAITED)
        if answer.move:
            # At the moment that the awaited bot would make it, so that the timing doesn't tell whose it was.
            await self._pause_for_turn()
            await self._play(seat, phase, answer, version)

    async def _haggle(self, countdown: Countdown) -> None:
        """A timed phase has the same rounds as where there is no clock, and a person's move is answered at once."""
        table, number = self._table, 0
        await asyncio.sleep(countdown.starts_in if self._tempo else 0)
        while self._is_on(countdown):
            number = max(number, _round_by(countdown))
            began, heard = monotonic(), table.log.commands
            # A second go lets the first to speak answer the last, without a person having to wait out the round.
            if await self._round(countdown, number) and self._awaits_person():
                await self._round(countdown, number)
            if number == ROUNDS - 1 and not countdown.rings:
                async with table:
                    if self._is_on(countdown):
                        await table.expire()
                return
            while self._is_on(countdown) and table.log.commands == heard:
                wait = self._until_next_round(countdown, number, began)
                if wait is not None and wait <= 0:
                    number += 1
                    break
                await self._wait_for_change(wait)

    async def _round(self, countdown: Countdown, number: int) -> bool:
        """Returns whether anyone moved."""
        phase, seats, moved = countdown.phase, self._seats(), False
        for seat in sorted(seats, key=lambda seat: (seat - phase - number) % self._table.game.players):
            if self._is_on(countdown) and self._table.game.state.may_act(seat):
                await self._pause(HAGGLING_PAUSE)
                answer, version = await self._ask(seat, phase, 1 - number / (ROUNDS - 1), Urgency.AWAITED)
                moved |= await self._play(seat, phase, answer, version)
        return moved

    def _until_next_round(self, countdown: Countdown, number: int, began: float) -> float | None:
        if number == ROUNDS - 1:
            return None
        by_clock = countdown.starts_in + countdown.seconds_left - countdown.seconds * (1 - (number + 1) / ROUNDS)
        hurried = began + self._tempo * BOTS_ONLY_SECONDS / ROUNDS - monotonic()
        return by_clock if self._awaits_person() else min(by_clock, hurried)

    def _awaits_person(self) -> bool:
        seats = self._seats()
        return any(seat not in seats for seat in self._table.game.state.to_act)

    def _is_on(self, countdown: Countdown) -> bool:
        return countdown is self._table.timekeeper.countdown and bool(self._seats())

    def _is_current(self, seat: Seat, phase: int) -> bool:
        return self._table.game.state.phase == phase and seat in self._seats()

    def _level(self, seat: Seat) -> str:
        return self._table.charter.players[seat].level or COVER_LEVEL

    async def _ask(self, seat: Seat, phase: int, time_left: float | None, urgency: Urgency) -> tuple[Answer, int]:
        """The answer, and the version that it was given to."""
        table = self._table
        async with table:
            version = table.version(seat)
            if not self._is_current(seat, phase) or not table.game.state.may_act(seat):
                return Answer(None), version
            observation = table.game.observe(seat)
        urgency = Urgency.BOTS_ALONE if self.is_alone else urgency
        # One-way, so that a bot's choices tell nothing of the table's chance.
        seed = int(tokens.digest(f"{table.charter.chance_seed} {seat} {version} {time_left}")[:12], 16)
        question = table.game.rules, self._level(seat), seed, observation, time_left, urgency
        return await table.house.bots.ask(*question), version

    async def _play(self, seat: Seat, phase: int, answer: Answer, version: int) -> bool:
        """An answer to an older position is dropped: a cry after someone else's catch is still legal, and is fined."""
        table = self._table
        async with table:
            if answer.move is None or not self._is_current(seat, phase) or table.version(seat) != version:
                return False
            try:
                # A bot doesn't speak in a person's name.
                await table.play_for(seat, answer.move, answer.phrase if table.charter.players[seat].level else None)
            except IllegalMoveError:
                return False
            return True

    async def _pause_for_turn(self) -> None:
        await self._pause(PAUSE * (1 + self._was_big))

    async def _pause(self, seconds: float) -> None:
        await asyncio.sleep(self._shown_at + seconds * self._tempo - monotonic())

    async def _wait_for_change(self, seconds: float | None) -> None:
        self._wake = asyncio.get_running_loop().create_future()
        await asyncio.wait([self._wake], timeout=seconds)


def _round_by(countdown: Countdown) -> int:
    return min(ROUNDS - 1, int(ROUNDS * (1 - countdown.seconds_left / countdown.seconds)))
