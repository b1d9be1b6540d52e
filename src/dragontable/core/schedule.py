"""Whom to ask for a move when there is no wall clock."""

from collections.abc import Iterator, Sequence

from dragontable.core.bots import Bot
from dragontable.core.errors import BotError
from dragontable.core.game import OpenGame
from dragontable.core.rules import Move
from dragontable.core.seats import SEATS, Seat

ROUNDS = 12
"""A timed phase is this many rounds, in each of which every seat may act or wait."""


def turns(game: OpenGame) -> Iterator[tuple[Seat, float | None]]:
    """Each seat to ask, with its time left, until the game ends. Play its answer before taking the next.

    The clock expires by itself after the last round.
    """
    state = game.state
    seats = SEATS[: game.players]
    while state.result is None:
        phase = state.phase
        if state.is_timed:
            for seat, time_left in rounds(tuple(filter(state.may_act, seats)), phase):
                if state.phase == phase and state.may_act(seat):
                    yield seat, time_left
            if state.phase == phase:
                game.expire()
            continue
        # Moves that nobody waits for come first, or there would never be a moment for them.
        waited = state.to_act[0]
        for seat in seats[waited + 1 :] + seats[:waited]:
            if state.may_act(seat):
                yield seat, None
        while state.phase == phase:
            yield waited, None


def rounds(seats: tuple[Seat, ...], phase: int) -> Iterator[tuple[Seat, float]]:
    """The order of asking in a timed phase, with the time left."""
    for number in range(ROUNDS):
        first = (phase + number) % len(seats)
        for seat in seats[first:] + seats[:first]:
            yield seat, 1 - number / (ROUNDS - 1)


def answer(game: OpenGame, seat: Seat, move: Move | str | None) -> None:
    """Play a bot's answer. Raises `IllegalMoveError`, or `BotError` if it keeps the game waiting."""
    if move is not None:
        game.play(seat, move)
    elif seat in game.to_act and not game.is_timed:
        raise BotError(f"the game is waiting for seat {seat.letter}, whose bot gave no move")


def play_out(game: OpenGame, bots: Sequence[Bot]) -> None:
    for seat, time_left in turns(game):
        answer(game, seat, bots[seat].choose(game.observe(seat), time_left=time_left))
