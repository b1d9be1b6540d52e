"""Which clock runs at a table, and what happens when it runs out."""

from collections.abc import Iterable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from dragontable.core.seats import SEATS, Seat
from dragontable.protocol.messages import Clock, Notice
from dragontable.tables.clock import BOTS_ONLY_SECONDS, LEAD_IN, Countdown
from dragontable.tables.stored import Change, ClockReading

if TYPE_CHECKING:
    from dragontable.tables.table import Table


class Timekeeper:
    """What is stored is the time left, never the time of day, so a clock stands still while the server is down."""

    __slots__ = ("_saved", "_saved_at", "_table", "countdown", "overdue_phase")

    def __init__(self, table: "Table", saved: ClockReading | None) -> None:
        self._table = table
        self._saved = saved
        self._saved_at = 0.0
        self.countdown: Countdown | None = None
        self.overdue_phase: int | None = None
        """The phase in which a turn's clock ran out, and a bot makes the move."""

    def show(self) -> Clock | None:
        return self.countdown.show() if self.countdown else None

    def reading(self) -> ClockReading | None:
        return self.countdown.reading() if self.countdown else None

    def adjust(self) -> bool:
        """Bring the clock into line with the table. Returns whether anyone would see a difference."""
        table, before = self._table, self.countdown
        if before and self._is_outdated(before):
            before.stop()
            self.countdown = None
        if not self.countdown and table.status == "playing":
            self.countdown = self._wind()
        countdown = self.countdown
        if countdown:
            # A turn's clock is for the sake of those who wait, and must not play out a game that everyone has left.
            should_run = not table.charter.paused and (countdown.kind == "timer" or bool(table.presence.here))
            if should_run != countdown.is_running:
                (countdown.start if should_run else countdown.stop)()
                return True
        return countdown is not before

    def stop(self) -> None:
        """Stop for a while that isn't the players' fault. `adjust` goes on from here, with a reprieve."""
        if self.countdown:
            self.countdown.stop()
            self._saved, self.countdown = self.countdown.reading(), None

    def needs_saving(self) -> bool:
        countdown = self.countdown
        if not countdown or not countdown.is_running or not countdown.rings:
            return False
        return monotonic() - self._saved_at >= countdown.seconds / 60

    async def save(self) -> None:
        self._saved_at = monotonic()
        await self._table.house.store.save(self._table.id, Change(clock=self.reading()))

    def _wind(self) -> Countdown | None:
        table = self._table
        state, settings = table.game.state, table.charter.settings
        if not state.is_timed and settings.turn_seconds is None:
            return None
        ring, lead_in = partial(self._ring, state.phase), LEAD_IN * table.house.tempo
        if state.is_timed and self._has_person(filter(state.may_act, SEATS[: state.players])):
            countdown = Countdown("timer", state.phase, settings.timer_seconds, lead_in, ring)
        elif state.is_timed:
            countdown = Countdown("timer", state.phase, BOTS_ONLY_SECONDS, lead_in, None)
        elif settings.turn_seconds and self._has_person(state.to_act):
            countdown = Countdown("turn", state.phase, settings.turn_seconds, 0, ring)
        else:
            return None
        if self._saved and self._saved.phase == state.phase:
            countdown.resume_from(self._saved)
        self._saved_at = monotonic()
        return countdown

    def _is_outdated(self, countdown: Countdown) -> bool:
        state = self._table.game.state
        if countdown.phase != state.phase or self._table.status != "playing":
            return True
        # Someone who is given back a seat in the middle of the bots' haggling gets the full time.
        return not countdown.rings and self._has_person(state.to_act)

    def _has_person(self, seats: Iterable[Seat]) -> bool:
        return any(self._table.charter.players[seat].is_person for seat in seats)

    def _ring(self, phase: int) -> None:
        self._table.spawn(self._run_out(phase, self.countdown))

    async def _run_out(self, phase: int, countdown: Countdown | None) -> None:
        table = self._table
        async with table:
            if not countdown or countdown is not self.countdown or not countdown.is_running:
                return
            if countdown.kind == "timer":
                await table.expire()
            elif self.overdue_phase != phase:
                await table.commit(Change(chat=table.chat_line(table.game.state.to_act[0], notice=Notice.TIMED_OUT)))
                self.overdue_phase = phase
                table.refresh()
