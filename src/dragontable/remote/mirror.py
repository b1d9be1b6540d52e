"""A seat's copy of its table, kept up from the socket's frames."""

from time import monotonic
from typing import Any

import msgspec

from dragontable.core import wire
from dragontable.core.errors import DragontableError, IllegalMoveError
from dragontable.core.rules import Observation
from dragontable.core.schedule import ROUNDS, Schedule, round_at
from dragontable.core.seats import SEAT_BY_LETTER
from dragontable.games.registry import find_rules
from dragontable.protocol.frames import UpdateFrame, WelcomeFrame


class Mirror:
    def __init__(self, welcome: WelcomeFrame) -> None:
        self.state = welcome.state
        self.rules = find_rules(self.state.table.game)
        self._history = [self._typed(event, self.rules.event_type) for event in welcome.events]
        self._clock_read = monotonic()

    def update(self, frame: UpdateFrame) -> bool:
        """False if something was missed, so that only a new welcome will do."""
        if frame.events_from != len(self._history):
            return False
        self._history += [self._typed(event, self.rules.event_type) for event in frame.events]
        changes = {name: getattr(frame, name) for name in ("version", "legal_moves", "result", "view", "clock")}
        self.state, self._clock_read = msgspec.structs.replace(self.state, **changes), monotonic()
        return True

    @property
    def is_in_play(self) -> bool:
        state = self.state
        return state.table.status == "playing" and not state.table.paused and bool(state.view) and not state.result

    @property
    def is_awaited(self) -> bool:
        return self.state.seat is not None and self.state.seat.letter in self.state.view["to_act"]

    def schedule(self) -> Schedule:
        """For the present phase, from its start, with only this seat in it."""
        seat = self.state.seat
        assert seat is not None
        if self.round_seconds:
            return Schedule.timed(self.phase, (seat,))
        return Schedule.untimed(self.phase, (seat,), SEAT_BY_LETTER[self.state.view["to_act"][0]])

    @property
    def phase(self) -> int:
        return int(self.state.view["phase"])

    @property
    def round_seconds(self) -> float | None:
        """The length of a round in a timed phase, and otherwise None."""
        clock = self.state.clock
        return clock.seconds / ROUNDS if clock and clock.kind == "timer" else None

    def round(self) -> int:
        clock = self.state.clock
        assert clock
        run = max(0.0, monotonic() - self._clock_read - clock.starts_in) if clock.running else 0
        return round_at(clock.seconds_left - run, clock.seconds)

    def observation(self) -> Observation:
        state, rules = self.state, self.rules
        try:
            moves = tuple(map(rules.parse_move, state.legal_moves))
        except IllegalMoveError as error:
            raise too_new(error) from None
        return rules.observation(state.seat, self._typed(state.view, rules.view_type), moves, tuple(self._history))

    @staticmethod
    def _typed(value: object, kind: Any) -> Any:
        try:
            return wire.decode(wire.encode(value), kind)
        except msgspec.DecodeError as error:
            raise too_new(error) from None


def too_new(error: Exception) -> DragontableError:
    return DragontableError(f"can't read what the server sent ({error}): it may need a newer Dragontable")
