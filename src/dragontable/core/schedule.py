"""The order in which bots are asked for moves. The arena, the environments, tables and remote bots all use it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from dragontable.core.bots import Bot
from dragontable.core.errors import BotError
from dragontable.core.game import OpenGame
from dragontable.core.rules import Move
from dragontable.core.seats import SEATS, Seat

ROUNDS = 12
"""A timed phase is this many rounds, in each of which every seat may act or wait."""


class Schedule(Struct, frozen=True, gc=False):
    """Whom to ask next in one phase. Make one with `timed` or `untimed`."""

    phase: int
    seats: tuple[Seat, ...]
    awaited: Seat | None
    """Asked last, and again until the phase ends."""
    round: int | None
    """From 0, or None in an untimed phase."""
    place: int = 0

    @staticmethod
    def timed(phase: int, seats: tuple[Seat, ...]) -> "Schedule":
        """Each round starts with another seat."""
        return Schedule(phase, seats, None, 0)

    @staticmethod
    def untimed(phase: int, seats: tuple[Seat, ...], awaited: Seat) -> "Schedule":
        """Moves that nobody waits for come first, or there would never be a moment for them."""
        if awaited not in seats:
            return Schedule(phase, seats, None, None)
        after = seats.index(awaited) + 1
        return Schedule(phase, seats[after:] + seats[: after - 1], awaited, None)

    @property
    def seat(self) -> Seat | None:
        """None once everyone has been asked in this round."""
        if self.place >= len(self.seats):
            return self.awaited
        first = 0 if self.round is None else self.phase + self.round
        return self.seats[(first + self.place) % len(self.seats)]

    @property
    def time_left(self) -> float | None:
        """What the bot is told."""
        return None if self.round is None else 1 - self.round / (ROUNDS - 1)

    @property
    def is_last_round(self) -> bool:
        return self.round == ROUNDS - 1

    def answered(self) -> "Schedule":
        """On to the next seat of this round."""
        return Schedule(self.phase, self.seats, self.awaited, self.round, self.place + 1)

    def from_round(self, number: int) -> "Schedule":
        """The start of that round of a timed phase, or of the present one if it is later."""
        return Schedule(self.phase, self.seats, None, max(number, self.round or 0))

    def without_clock(self) -> "Schedule":
        """On to the next seat, with one round straight after another. Its `seat` is None when the time is up."""
        following = self.answered()
        if self.round is None or following.seat is not None or self.is_last_round:
            return following
        return self.from_round(self.round + 1)


def round_at(seconds_left: float, seconds: float) -> int:
    """A real clock is cut into equal rounds."""
    return max(0, min(ROUNDS - 1, int(ROUNDS * (1 - seconds_left / seconds))))


def turns(game: OpenGame) -> Iterator[tuple[Seat, float | None]]:
    """Each seat to ask, with its time left, until the game ends. Play its answer before taking the next.

    The clock expires by itself after the last round.
    """
    state = game.state
    seats = SEATS[: game.players]
    while game.result is None:
        if state.is_timed:
            schedule = Schedule.timed(state.phase, tuple(filter(state.may_act, seats)))
        else:
            schedule = Schedule.untimed(state.phase, seats, state.to_act[0])
        while state.phase == schedule.phase:
            seat = schedule.seat
            if seat is None:
                game.expire()
            elif seat == schedule.awaited or state.may_act(seat):
                yield seat, schedule.time_left
            schedule = schedule.without_clock()


def answer(game: OpenGame, seat: Seat, move: Move | str | None) -> None:
    """Play a bot's answer. Raises `IllegalMoveError`, or `BotError` if it keeps the game waiting."""
    if move is not None:
        game.play(seat, move)
    elif seat in game.to_act and not game.is_timed:
        raise BotError(f"the game is waiting for seat {seat.letter}, whose bot gave no move")


def play_out(game: OpenGame, bots: Sequence[Bot]) -> None:
    for seat, time_left in turns(game):
        answer(game, seat, bots[seat].choose(game.observe(seat), time_left=time_left))
