"""What a server hands to its worker processes. Each job is short, and takes a record as text."""

import pickle
from time import process_time
from typing import NamedTuple

from msgspec.structs import replace

from dragontable.core import wire
from dragontable.core.rules import Result
from dragontable.core.seats import Seat
from dragontable.gamekit.review.steps import steps
from dragontable.games.registry import PARTS
from dragontable.games.start import open_record
from dragontable.review.analysis import Analysis
from dragontable.review.replay import replay

_MOVES_A_TURN = 1000


def load(game: str | None = None) -> None:
    """Unpacking this job imports all that records need. A game's name has its search compiled or loaded too."""
    if game:
        PARTS[game].bots().warm_up()


def tidy_record(source: bytes) -> tuple[str, list[str]]:
    """The record as the program would write it, and the reader's warnings."""
    game, warnings = open_record(source)
    steps(game)
    return game.record(), warnings


def replay_json(
    record: str, seat: Seat | None, face_up: bool, compact: bool = False, result: Result | None = None
) -> bytes:
    """`result` replaces the record's own."""
    game, _ = open_record(record)
    if seat is not None:
        # Refuses a seat that the game doesn't have.
        game.legal_moves(seat)
    return wire.encode(replace(replay(game, seat, face_up, compact), result=result or game.result))


class Piece(NamedTuple):
    """Only bytes, so that the server spends no time on a review's thousands of objects."""

    json: bytes
    unfinished: bytes | None
    """What the next job goes on from, or None once the review is complete."""


def review_further(record: str, unfinished: bytes | None, seconds: float) -> Piece:
    """The review with about `seconds` more work in it. The first piece has only what needs no search."""
    analysis = Analysis(open_record(record)[0], pickle.loads(unfinished) if unfinished else None)
    # Each piece reads and writes the whole game, so a long game takes longer pieces and not more of them.
    stop = process_time() + seconds * max(1, analysis.length / _MOVES_A_TURN)
    for _ in analysis.advance() if unfinished else ():
        if process_time() > stop:
            break
    review = analysis.review()
    return Piece(wire.encode(review), None if review.is_complete else pickle.dumps(review))
