"""The few moments at which a game turned, and the facts behind each."""

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec

from dragontable.core.game import OpenGame
from dragontable.core.seats import Seat
from dragontable.games.dragonheart import events
from dragontable.games.dragonheart.cards import Cards
from dragontable.review.dragonheart.position_facts import Ends, HeartFact, Leaves, Takes, Wastes, size
from dragontable.review.report import Choice, MoveReview
from dragontable.review.steps import steps

_MOST = 6
_MOST_DRAWS = 3
_LEAST_LUCK = 0.08


class TurningPoint(msgspec.Struct, frozen=True):
    """A marked move, or a draw. `swing` is what it did to the seat's chance.

    For a move, `facts` are those against it, `better` is the best move and `better_facts` are those in its favour.
    For a draw, `facts` are what the seat's next move took with the `drawn` cards.
    `punished` is the points that the opponent took at once from what was left to them.
    """

    move: int
    seat: Seat
    cause: Literal["move", "draw"]
    swing: float
    facts: tuple[HeartFact, ...]
    better: str | None = None
    better_facts: tuple[HeartFact, ...] = ()
    punished: int = 0
    drawn: Cards = ()


class HeartStory(msgspec.Struct, frozen=True, tag_field="game", tag="dragonheart"):
    """`moments` has every marked move and every big draw, and `turning_points` the places of the biggest among them."""

    moments: tuple[TurningPoint, ...]
    turning_points: tuple[int, ...]


def story(game: OpenGame, moves: Sequence[MoveReview]) -> HeartStory:
    moments = tuple(_moments(game, moves))
    ranked = sorted(range(len(moments)), key=lambda place: -abs(moments[place].swing))
    # Luck swings further than skill, and would crowd out the moves that there is something to learn from.
    lesser_draws = [place for place in ranked if moments[place].cause == "draw"][_MOST_DRAWS:]
    return HeartStory(moments, tuple(sorted([place for place in ranked if place not in lesser_draws][:_MOST])))


def _moments(game: OpenGame, moves: Sequence[MoveReview]) -> Iterator[TurningPoint]:
    again = game.restart()
    for step, move in zip(steps(game), moves, strict=False):
        start = len(again.state.journal)
        step.play(again)
        assert move.seat is not None
        later = [_chosen(other) for other in moves[move.number : move.number + 2]]
        if move.mark:
            yield _bad_move(move, move.seat, later[:1])
        drawn = [event.cards for event in again.state.journal.face_up(start) if isinstance(event, events.Drew)]
        if drawn and drawn[0] and abs(move.luck[move.seat]) >= _LEAST_LUCK:
            yield _big_draw(move, move.seat, drawn[0], later[1:])


def _bad_move(move: MoveReview, seat: Seat, reply: Sequence[Choice]) -> TurningPoint:
    played, best = _chosen(move), move.choices[0]
    against = tuple(fact for fact in _differences(played.facts, best.facts) if isinstance(fact, Leaves | Wastes | Ends))
    in_favour = tuple(fact for fact in _differences(best.facts, played.facts) if not isinstance(fact, Leaves | Wastes))
    left = [fact.source for fact in against if isinstance(fact, Leaves)]
    taken = [fact for choice in reply for fact in choice.facts if isinstance(fact, Takes) and fact.source in left]
    return TurningPoint(
        move.number, seat, "move", -move.loss, against, best.move, in_favour, sum(fact.points for fact in taken)
    )


def _big_draw(move: MoveReview, seat: Seat, drawn: Cards, next_move: Sequence[Choice]) -> TurningPoint:
    swing = move.luck[seat]
    used = [choice for choice in next_move if swing > 0 and set(drawn) & set(choice.move.split())]
    facts = tuple(fact for choice in used for fact in choice.facts if isinstance(fact, Takes))
    return TurningPoint(move.number, seat, "draw", swing, facts, drawn=drawn)


def _chosen(move: MoveReview) -> Choice:
    return next(choice for choice in move.choices if choice.move == move.move)


def _differences(facts: Sequence[HeartFact], others: Sequence[HeartFact]) -> list[HeartFact]:
    """The facts of one move that the other move can't match."""
    return [
        fact for fact in facts if not any(type(other) is type(fact) and size(other) >= size(fact) for other in others)
    ]
