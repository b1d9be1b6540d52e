"""The few moments at which a game turned, and the facts behind each."""

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec

from dragontable.core.game import OpenGame
from dragontable.core.seats import Seat
from dragontable.gamekit.review.report import Choice, MoveReview, rounded
from dragontable.gamekit.review.steps import events_of, walk
from dragontable.games.dragonheart.review.position_facts import HeartFact, Leaves, Takes
from dragontable.games.dragonheart.rules import events
from dragontable.games.dragonheart.rules.cards import Cards

_MOST = 6
_MOST_BY_FORTUNE = 3
_LEAST_FORTUNE = 0.06


class TurningPoint(msgspec.Struct, frozen=True):
    """A moment that swung the seat's chance of winning.

    `move`: a marked move. `facts` are its reasons, and `better_facts` those of the best move, `better`.
    `risk`: an unmarked move that the opponent's hand happened to answer. `facts` has what it left to them.
    `draw`: the `drawn` cards. `facts` has what the seat's next move took with them.
    `punished` is the points that the opponent took at once from what was left to them.
    """

    move: int
    seat: Seat
    cause: Literal["move", "risk", "draw"]
    swing: float
    facts: tuple[HeartFact, ...]
    better: str | None = None
    better_facts: tuple[HeartFact, ...] = ()
    punished: int = 0
    drawn: Cards = ()


class HeartStory(msgspec.Struct, frozen=True, tag_field="game", tag="dragonheart"):
    """`turning_points` has the places of the biggest among the `moments`."""

    moments: tuple[TurningPoint, ...]
    turning_points: tuple[int, ...]


def story(game: OpenGame, moves: Sequence[MoveReview]) -> HeartStory:
    moments = tuple(_moments(game, moves))
    ranked = sorted(range(len(moments)), key=lambda place: -abs(moments[place].swing))
    # Fortune swings further than skill, and would crowd out the moves that there is something to learn from.
    crowding = [place for place in ranked if moments[place].cause != "move"][_MOST_BY_FORTUNE:]
    return HeartStory(moments, tuple(sorted([place for place in ranked if place not in crowding][:_MOST])))


def _moments(game: OpenGame, moves: Sequence[MoveReview]) -> Iterator[TurningPoint]:
    for (before, _, after), move in zip(walk(game), moves, strict=False):
        seat = move.seat
        assert seat is not None
        later = [_chosen(other) for other in moves[move.number : move.number + 2]]
        if move.mark:
            yield _bad_move(move, seat, later[:1])
        elif move.number > 1 and (risk := _lost_bet(moves[move.number - 2], move, seat, later[:1])):
            yield risk
        drawn = [event.cards for event in events_of(before, after) if isinstance(event, events.Drew)]
        if drawn and drawn[0] and abs(move.luck[seat]) >= _LEAST_FORTUNE:
            yield _big_draw(move, seat, drawn[0], later[1:])


def _bad_move(move: MoveReview, seat: Seat, reply: Sequence[Choice]) -> TurningPoint:
    played, best = _chosen(move), move.choices[0]
    punished = sum(left.points for left in _taken(played.reasons, reply))
    return TurningPoint(move.number, seat, "move", -move.loss, played.reasons, best.move, best.reasons, punished)


def _lost_bet(before: MoveReview, move: MoveReview, seat: Seat, reply: Sequence[Choice]) -> TurningPoint | None:
    swing = rounded(move.chances[seat] - move.luck[seat] - before.chances[seat])
    taken = _taken(_chosen(move).facts, reply)
    if swing > -_LEAST_FORTUNE or not taken:
        return None
    return TurningPoint(move.number, seat, "risk", swing, taken, punished=taken[0].points)


def _big_draw(move: MoveReview, seat: Seat, drawn: Cards, next_move: Sequence[Choice]) -> TurningPoint:
    swing = move.luck[seat]
    used = [choice for choice in next_move if swing > 0 and set(drawn) & set(choice.move.split())]
    facts = tuple(fact for choice in used for fact in choice.facts if isinstance(fact, Takes))
    return TurningPoint(move.number, seat, "draw", swing, facts, drawn=drawn)


def _chosen(move: MoveReview) -> Choice:
    return next(choice for choice in move.choices if choice.move == move.move)


def _taken(facts: Sequence[HeartFact], reply: Sequence[Choice]) -> tuple[Leaves, ...]:
    """What was left to the opponent, if their reply took it."""
    piles = [fact.source for choice in reply for fact in choice.facts if isinstance(fact, Takes)]
    return tuple(fact for fact in facts if isinstance(fact, Leaves) and fact.source in piles)
