"""Walking through a recorded game one move at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from dragontable.core.errors import DragontableError, detailed
from dragontable.core.game import Line, OpenGame, Resign
from dragontable.core.seats import Seat

MAX_MOVES = 5000


class Step(NamedTuple):
    """A move of a seat or the clock, and the lines of chance that follow it."""

    number: int
    lines: list[Line]

    @property
    def line(self) -> Line:
        return self.lines[0]

    @property
    def seat(self) -> Seat | None:
        return self.line.actor if isinstance(self.line.actor, Seat) else None

    def play(self, game: OpenGame) -> None:
        for line in self.lines:
            game.apply(line)


def events_of(before: OpenGame, after: OpenGame) -> list[Any]:
    """What happened in between, face up."""
    return after.state.journal.face_up(len(before.state.journal))


def walk(game: OpenGame, start: int = 0) -> Iterator[tuple[OpenGame, Step, OpenGame]]:
    """Each move after the first `start`, between the game before it and the game after. Both move on with the walk."""
    before, after = game.restart(), game.restart()
    for step in steps(game):
        step.play(after)
        if step.number > start:
            yield before, step, after
        step.play(before)


def steps(game: OpenGame) -> list[Step]:
    """The moves of a game, without a resignation, or a last one whose chance the record leaves undrawn."""
    found: list[Step] = []
    for line in game.lines():
        if line.actor == "chance":
            found[-1].lines.append(line)
        elif not isinstance(line.move, Resign):
            found.append(Step(len(found) + 1, [line]))
    if len(found) > MAX_MOVES:
        error = DragontableError(f"the game has {len(found):,} moves, and a review takes at most {MAX_MOVES:,}")
        raise detailed(error, "record.too_many_moves", count=len(found), most=MAX_MOVES)
    return found[:-1] if game.state.chance_is_due else found
