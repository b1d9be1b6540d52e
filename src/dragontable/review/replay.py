"""A recorded game as a run of frames, for the page to step through."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from dragontable.core.game import OpenGame
from dragontable.core.rules import Result
from dragontable.core.seats import Seat
from dragontable.gamekit.review.report import named
from dragontable.gamekit.review.steps import steps


class Frame(msgspec.Struct, frozen=True, omit_defaults=True):
    """The table after a move. `lines` of the record lead to it, and `events` came since the frame before."""

    lines: int
    view: Annotated[Any, named("View")]
    events: list[Annotated[Any, named("Event")]]
    secrets: Annotated[Any, named("Secrets")] = None


class Replay(msgspec.Struct, frozen=True):
    """`frames` has the deal, and then one for each move. `result` is null if the record stops early."""

    game: str
    names: tuple[str, ...]
    result: Result | None
    frames: list[Frame]


def replay(game: OpenGame, seat: Seat | None, face_up: bool) -> Replay:
    """The game as a seat or a spectator saw it, or from their side of the table with everything face up."""
    return Replay(game.rules.name, game.names, game.result, list(_frames(game, seat, face_up)))


def _frames(game: OpenGame, seat: Seat | None, face_up: bool) -> Iterator[Frame]:
    again = game.restart()
    state, told = again.state, 0
    for step in [None, *steps(game)]:
        if step:
            step.play(again)
        events = state.journal.face_up(told) if face_up else again.events(seat, told)
        told += len(events)
        yield Frame(again.line_count, state.view(seat), events, state.secrets() if face_up else None)
