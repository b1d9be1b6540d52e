"""A game as a row of numbered actions by one seat at a time, which is what both adapters offer."""

from collections.abc import Sequence
from copy import copy
from operator import index
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from dragontable.bots.play import rounds
from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.game import Game, observe
from dragontable.core.rules import Move, Observation, State
from dragontable.core.seats import Seat
from dragontable.core.text import quote
from dragontable.envs.coding import Choices, Coding, Draft, coding_of
from dragontable.games.registry import GAMES


class Episode:
    """Seats are asked in the order of `bots.play.turns`, but none is left out for a reason that is secret.

    Given the state's `Game`, moves go through that and chance draws itself. Otherwise chance is the caller's to play,
    who then calls `move_on`.
    """

    def __init__(self, name: str, state: State, game: Game | None = None) -> None:
        self.name = name
        self.state = state
        self._game = game
        self._phase = -1
        self._asks: Sequence[tuple[Seat, float | None]] = ()
        self._draft: Draft | None = None
        self._seen: tuple[Observation, Choices] | None = None
        self.move_on()

    @property
    def coding(self) -> Coding:
        return coding_of(self.name)

    @property
    def seat(self) -> Seat | None:
        """Who is to act. None at the end, and while chance is due."""
        state = self.state
        return None if state.result or state.chance_is_due else self._asks[0][0]

    @property
    def time_left(self) -> float | None:
        return None if self.seat is None else self._asks[0][1]

    def draft(self, seat: Seat | None) -> Draft | None:
        return self._draft if self._draft is not None and seat == self.seat else None

    def observe(self, seat: Seat | None) -> Observation:
        if seat is not None and seat == self.seat:
            return self._look()[0]
        return observe(GAMES[self.name], self.state, seat)

    def choices(self, seat: Seat) -> Choices:
        return self._look()[1] if seat == self.seat else {}

    def array(self, seat: Seat | None) -> NDArray[np.float32]:
        return self.coding.encode(self.observe(seat), self.time_left, self.draft(seat))

    def step(self, action: int) -> None:
        choice = choose(self.coding, self._look()[1], action)
        if isinstance(choice, Draft):
            self._draft, self._seen = choice, None
        else:
            self.answer(choice)

    def answer(self, move: Move | None) -> None:
        """A whole move by the seat that is to act, or None for waiting."""
        if move is not None:
            (self._game or self.state).play(self._asks[0][0], move)
        self._asks, self._draft = self._asks[1:], None
        self.move_on()

    def move_on(self) -> None:
        state, self._seen = self.state, None
        while not state.result and not state.chance_is_due:
            if state.phase != self._phase:
                self._phase, self._asks = state.phase, self._order()
            if self._asks:
                return
            if state.is_timed:
                (self._game or state).expire()
            else:
                self._asks = ((state.to_act[0], None),)

    def skip_to(self, seat: Seat, time_left: float | None) -> None:
        """Pass over those who come before the seat, at that point of the phase."""
        asks = [place for place, (asked, _) in enumerate(self._asks) if asked == seat]
        place = min(asks, key=lambda place: abs((self._asks[place][1] or 0) - (time_left or 0)))
        self._asks, self._seen = self._asks[place:], None

    def moved_to(self, state: State, viewer: Seat | None) -> Self:
        """The same moment in another world, where only the viewer's draft is kept."""
        twin = copy(self)
        twin.state, twin._game, twin._draft, twin._seen = state, None, self.draft(viewer), None
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_seen": None}

    def _look(self) -> tuple[Observation, Choices]:
        if self._seen is None:
            observation = observe(GAMES[self.name], self.state, self._asks[0][0])
            self._seen = observation, self.coding.choices(observation, self._draft)
        return self._seen

    def _order(self) -> Sequence[tuple[Seat, float | None]]:
        state = self.state
        seats = tuple(self.coding.could_act(state))
        if state.is_timed:
            return tuple(rounds(seats, state.phase))
        after = seats.index(state.to_act[0]) + 1
        return [(seat, None) for seat in seats[after:] + seats[:after]]


def choose(coding: Coding, choices: Choices, action: int) -> Move | Draft | None:
    try:
        number = index(action)
    except TypeError:
        raise IllegalMoveError(Refusal.BAD_NOTATION, f"an action is a whole number, not {quote(action)}") from None
    if number not in choices:
        name = f" ({coding.ACTIONS[number]})" if 0 <= number < len(coding.ACTIONS) else ""
        raise IllegalMoveError(Refusal.NOT_NOW, f"action {number}{name} is not legal now: see the action mask")
    return choices[number]
