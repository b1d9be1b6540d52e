"""A recorded game as a run of frames, for the page to step through."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Annotated, Any

import msgspec

from dragontable.core import wire
from dragontable.core.errors import DragontableError
from dragontable.core.game import OpenGame
from dragontable.core.rules import Result
from dragontable.core.seats import Seat
from dragontable.gamekit.review.report import named
from dragontable.gamekit.review.steps import steps
from dragontable.review.patches import patch

MAX_FULL_SIZE = 12_000_000
"""In bytes of JSON. A full replay repeats the whole table in each frame, and a compact one has no such limit."""


class Frame(msgspec.Struct, frozen=True, omit_defaults=True):
    """The table after a move. `lines` of the record lead to it, and `events` came since the frame before."""

    lines: int
    view: Annotated[Any, named("View")]
    events: list[Annotated[Any, named("Event")]]
    secrets: Annotated[Any, named("Secrets")] = None


class Change(msgspec.Struct, frozen=True, omit_defaults=True):
    """A frame whose `view` and `secrets` are patches to those of the frame before. Each is left out if unchanged."""

    lines: int
    events: list[Annotated[Any, named("Event")]]
    view: Any = None
    secrets: Any = None


class Replay(msgspec.Struct, frozen=True, omit_defaults=True):
    """`frames` has the deal, and then one for each move. `result` is null if the record stops early.

    A compact replay has only the deal in `frames`, and the moves in `changes`. A resignation has no frame.
    """

    game: str
    names: tuple[str, ...]
    result: Result | None
    resigned: Seat | None
    frames: list[Frame]
    changes: list[Change] = []


def replay(game: OpenGame, seat: Seat | None, face_up: bool, compact: bool = False) -> Replay:
    """The game as a seat or a spectator saw it, or from their side of the table with everything face up."""
    frames = _frames(game, seat, face_up)
    if not compact:
        return Replay(game.rules.name, game.names, game.result, game.resigned, list(_within_limit(frames)))
    deal = next(frames)
    changes = [_change(before, after) for before, after in pairwise(chain([deal], frames))]
    return Replay(game.rules.name, game.names, game.result, game.resigned, [deal], changes)


def _within_limit(frames: Iterator[Frame]) -> Iterator[Frame]:
    size = 0
    for frame in frames:
        size += len(wire.encode(frame))
        if size > MAX_FULL_SIZE:
            raise DragontableError(f"a full replay can have at most {MAX_FULL_SIZE:,} bytes: ask with compact=true")
        yield frame


def _change(before: Frame, after: Frame) -> Change:
    def encoded(old: object, new: object) -> msgspec.Raw | None:
        # As bytes at once, which take far less memory than the patch's dictionaries.
        return None if old == new else msgspec.Raw(wire.encode(patch(old, new)))

    return Change(after.lines, after.events, encoded(before.view, after.view), encoded(before.secrets, after.secrets))


def _frames(game: OpenGame, seat: Seat | None, face_up: bool) -> Iterator[Frame]:
    again = game.restart()
    state, told = again.state, 0
    for step in [None, *steps(game)]:
        if step:
            step.play(again)
        events = state.journal.face_up(told) if face_up else again.events(seat, told)
        told += len(events)
        yield Frame(again.line_count, state.view(seat), events, state.secrets() if face_up else None)
