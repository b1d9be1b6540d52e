"""The marked moves and the deals in plain English."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from dragontable.core.seats import Seat
from dragontable.gamekit.review.report import MoveReview, Review
from dragontable.gamekit.review.terminal import SIGNS, heading, names
from dragontable.games.dragons_gold.review import facts
from dragontable.games.dragons_gold.review.facts import Deal, MoveFact
from dragontable.games.dragons_gold.rules.tokens import Tokens


def sections(review: Review) -> Iterator[RenderableType]:
    if any(move.mark for move in review.moves):
        yield heading("Marked moves")
    for move in review.moves:
        if move.mark and move.seat is not None:
            sign, style = SIGNS[move.mark]
            who = names(review, [move.seat])
            yield Text(f"Move {move.number}, {who}: {move.move} {sign} ({-move.loss:+.0%})", style=style)
            yield _indented(_why(review, move))
    deals: list[tuple[int, Deal]] = [(move.number, note) for move in review.moves for note in move.notes]
    if deals:
        yield heading("Deals: each slayer's chance of winning, before and after")
    for number, deal in deals:
        changes = (f"{names(review, [seat])} {deal.before[seat]:.1%} to {deal.after[seat]:.1%}" for seat in deal.after)
        yield Text(f"Move {number}: {', '.join(changes)}.")
        if deal.better:
            yield _indented(f"Better for all: {_split(review, deal.better.shares, deal.better.chances)}.")


def _indented(text: str) -> RenderableType:
    return Padding(Text(text), (0, 0, 0, 2), expand=False)


def _split(review: Review, shares: Mapping[Seat, Tokens], chances: Mapping[Seat, float]) -> str:
    return ", ".join(f"{names(review, [seat])} {share} ({chances[seat]:.1%})" for seat, share in shares.items())


def _why(review: Review, move: MoveReview) -> str:
    best, played = move.choices[0], next(choice for choice in move.choices if choice.move == move.move)
    own = f"This {_clauses(review, played.reasons)}. " if played.reasons else ""
    better = f"which {_clauses(review, best.reasons)}" if best.reasons else "which wins more often when played out"
    return f"{own}Better was '{best.move}', {better}."


def _clauses(review: Review, some: Sequence[MoveFact]) -> str:
    *first, last = (_clause(review, fact) for fact in some)
    return f"{', '.join(first)}{',' * (len(first) > 1)} and {last}" if first else last


def _clause(review: Review, fact: MoveFact) -> str:
    match fact:
        case facts.Gains(points, lair, slays, is_alone, gem):
            worth = _points(points) + (f", with the {gem} that mattered" if gem else "")
            if lair is None:
                return f"took {worth}"
            return f"slew lair {lair}'s dragon{' alone' * is_alone} for {worth}" if slays else f"claimed {worth}"
        case facts.Costs(points, gem):
            return f"gave up {_points(points)}" + (f", with the {gem} that mattered" if gem else "")
        case facts.Helps(seat, points, is_leader):
            return f"gave {names(review, [seat])}{', the leader,' * is_leader} {_points(points)}"
        case facts.Hurts(seat, points, is_leader):
            return f"cost {names(review, [seat])}{', the leader,' * is_leader} {_points(points)}"
        case facts.Robs(seat, chooses):
            return f"let the thief {'choose a token from' if chooses else 'rob'} {names(review, [seat])}"
        case facts.Risks(seat, chooses):
            return f"walked up to {names(review, [seat])}'s thief{' and wizard' * chooses}"
        case facts.SetsUp(seat, lair, points):
            return f"left lair {lair}'s dragon for {names(review, [seat])} to finish, for {_points(points)}"
        case facts.Overkill(spare):
            return f"spent {spare} more attack than it needed"
        case facts.Keeps(adventurer):
            return f"kept the {adventurer} ready"
        case facts.Spends():
            return "used up the card"


def _points(points: int) -> str:
    return f"about {points} point{'s' * (points != 1)}"
