"""A game as a row of numbered actions by one seat at a time, which is what both adapters offer."""

from collections import defaultdict
from copy import copy
from operator import index
from typing import Any, Self

from numpy.typing import NDArray

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.game import Game, observe
from dragontable.core.rules import Move, Observation, State, View
from dragontable.core.schedule import ROUNDS, Schedule
from dragontable.core.seats import Seat
from dragontable.core.text import quote
from dragontable.envs.coding import as_arrays, coding_of
from dragontable.gamekit.coding import Choices, Coding, Draft, Encoder
from dragontable.games.registry import GAMES


class _LazyObservation:
    """What an observation holds, good until the next move. The view is built only if somebody looks at it."""

    __slots__ = ("_state", "_view", "history", "legal_moves", "seat")

    def __init__(self, state: State, seat: Seat | None) -> None:
        self._state, self.seat = state, seat
        self._view: View | None = None
        self.history = state.journal.history(seat)
        self.legal_moves = () if seat is None else state.legal_moves(seat)

    @property
    def view(self) -> View:
        self._view = self._view or self._state.view(self.seat)
        return self._view


class Episode:
    """Seats are asked in the order of `core.schedule`, but none is left out for a reason that is secret.

    Given the state's `Game`, moves go through that and chance draws itself. Otherwise chance is the caller's to play,
    who then calls `move_on`.
    """

    def __init__(self, name: str, state: State, game: Game | None = None) -> None:
        self.coding = coding_of(name)
        self.state = state
        self.seat: Seat | None = None
        """Who is to act. None at the end, and while chance is due."""
        self.time_left: float | None = None
        self._rules = GAMES[name]
        self._game = game
        self._schedule = Schedule.timed(-1, ())
        self._draft: Draft | None = None
        self._seen: tuple[_LazyObservation, Choices] | None = None
        self._encoders: defaultdict[Seat | None, Encoder] = defaultdict(self.coding.Encoder)
        self.move_on()

    def draft(self, seat: Seat | None) -> Draft | None:
        return self._draft if seat == self.seat else None

    def observe(self, seat: Seat | None) -> Observation:
        return observe(self._rules, self.state, seat)

    def choices(self, seat: Seat) -> Choices:
        return self._look()[1] if seat == self.seat else {}

    def arrays(self, seat: Seat | None) -> dict[str, NDArray[Any]]:
        if seat is None or seat != self.seat:
            array = self._encoders[seat].encode(_LazyObservation(self.state, seat), self.time_left, None)
            return as_arrays(self.coding, array, {})
        observation, choices = self._look()
        return as_arrays(self.coding, self._encoders[seat].encode(observation, self.time_left, self._draft), choices)

    def step(self, action: int) -> None:
        choice = choose(self.coding, (self._seen or self._look())[1], action)
        if isinstance(choice, Draft):
            self._draft, self._seen = choice, None
        else:
            self.answer(choice)

    def answer(self, move: Move | None) -> None:
        """A whole move by the seat that is to act, or None for waiting."""
        assert self.seat is not None
        if move is not None:
            (self._game or self.state).play(self.seat, move)
        if self.state.phase == self._schedule.phase:
            self._schedule = self._schedule.without_clock()
        self._draft = None
        self.move_on()

    def move_on(self) -> None:
        state = self.state
        self.seat = self.time_left = self._seen = None
        while state.result is None and not state.chance_is_due:
            if state.phase != self._schedule.phase:
                seats = self.coding.could_act(state)
                self._schedule = (
                    Schedule.timed(state.phase, seats)
                    if state.is_timed
                    else Schedule.untimed(state.phase, seats, state.to_act[0])
                )
            if (seat := self._schedule.seat) is not None:
                self.seat, self.time_left = seat, self._schedule.time_left
                return
            (self._game or state).expire()

    def skip_to(self, seat: Seat, time_left: float | None) -> None:
        """Pass over those who come before the seat, at that point of the phase."""
        schedule = self._schedule
        if time_left is not None:
            schedule = schedule.from_round(round((1 - time_left) * (ROUNDS - 1)))
        for _ in schedule.seats:
            if schedule.seat != seat:
                schedule = schedule.answered()
        self._schedule = schedule
        self.move_on()

    def moved_to(self, state: State, viewer: Seat | None) -> Self:
        """The same moment in another world, where only the viewer's draft is kept."""
        twin = copy(self)
        twin.state, twin._game, twin._draft = state, None, self.draft(viewer)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """A copy starts with empty caches, and names its game."""
        return {**self.__dict__, "coding": None, "_rules": self._rules.name, "_seen": None, "_encoders": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.coding, self._rules = coding_of(state["_rules"]), GAMES[state["_rules"]]
        self._encoders = defaultdict(self.coding.Encoder)

    def _look(self) -> tuple[_LazyObservation, Choices]:
        if self._seen is None:
            observation = _LazyObservation(self.state, self.seat)
            self._seen = observation, self.coding.choices(observation, self._draft)
        return self._seen


def choose(coding: Coding, choices: Choices, action: int) -> Move | Draft | None:
    try:
        number = index(action)
    except TypeError:
        raise IllegalMoveError(Refusal.BAD_NOTATION, f"an action is a whole number, not {quote(action)}") from None
    if number not in choices:
        name = f" ({coding.ACTIONS[number]})" if 0 <= number < len(coding.ACTIONS) else ""
        raise IllegalMoveError(Refusal.NOT_NOW, f"action {number}{name} is not legal now: see the action mask")
    return choices[number]
