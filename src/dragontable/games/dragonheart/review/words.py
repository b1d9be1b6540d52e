"""Dragonheart's review in plain English."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from dragontable.gamekit.review.report import MoveReview, Review
from dragontable.gamekit.review.terminal import SIGNS, add_row, heading, table
from dragontable.games.dragonheart.review.position_facts import Draws, Ends, HeartFact, Leaves, Readies, Takes, Wastes
from dragontable.games.dragonheart.review.turning_points import HeartStory, TurningPoint
from dragontable.games.dragonheart.rules.cards import Kind
from dragontable.games.dragonheart.rules.story import PLURALS


def sections(review: Review) -> Iterator[RenderableType]:
    yield heading("Moves")
    moves = table(">", "", "Move", ">Loss", ">Luck", ">A wins", "Better")
    for move in review.moves:
        add_row(moves, *_row(move))
    yield moves
    story: HeartStory = review.story
    if story.turning_points:
        yield heading("Turning points")
    for point in (story.moments[place] for place in story.turning_points):
        name, move = review.seats[point.seat].name, review.moves[point.move - 1]
        did = f"draws {' '.join(point.drawn)}" if point.cause == "draw" else f"{move.move}, {move.mark or 'a risk'}"
        yield Text(f"Move {point.move}, {name}: {did} ({point.swing:+.0%})", style="bold")
        yield Padding(Text(explain(point)), (0, 0, 0, 2), expand=False)


def explain(point: TurningPoint) -> str:
    if point.cause == "draw":
        luck = "A lucky draw." if point.swing > 0 else "An unlucky draw."
        return f"{luck} Next turn it {_clauses(point.facts)}." if point.facts else luck
    sentences = [f"This {_clauses(point.facts)}."] if point.facts else []
    if point.punished:
        sentences.append("They took it at once.")
    if point.cause == "risk":
        return " ".join(["A fair risk that went wrong.", *sentences])
    reasons = f", which {_clauses(point.better_facts)}" if point.better_facts else ""
    if not point.facts and not reasons:
        reasons = ", for the hand and the board that it would have left"
    return " ".join([*sentences, f"Better was '{point.better}'{reasons}."])


def _row(move: MoveReview) -> tuple[object, ...]:
    assert move.seat is not None
    sign, style = SIGNS[move.mark] if move.mark else ("", "")
    played = Text(f"{_short(move.move)} {sign}".rstrip(), style=style)
    loss = f"{move.loss:.1%}" if move.loss else ""
    better = _short(move.choices[0].move) if move.loss else ""
    return move.number, move.seat.letter, played, loss, f"{move.luck[move.seat]:+.1%}", f"{move.chances[0]:.0%}", better


def _short(move: str) -> str:
    return move.removeprefix("play ")


def _clauses(facts: Sequence[HeartFact]) -> str:
    return " and ".join(map(_clause, facts))


def _clause(fact: HeartFact) -> str:
    match fact:
        case Takes():
            return f"took {_prize(fact)}"
        case Wastes(hunter):
            return f"spent the {PLURALS[hunter]} on nothing"
        case Leaves(hunter=hunter, needed=needed, unseen=unseen):
            return f"left {_prize(fact)} for {_hunters(hunter, needed)}, and they had {unseen} unseen"
        case Readies(hunter=hunter):
            return f"lined up {_prize(fact)} for the {PLURALS[hunter]} in hand"
        case Ends(lead):
            return "called the last turn " + (f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level")
        case Draws(count):
            return f"drew {count} new cards"


def _prize(fact: Takes | Leaves | Readies) -> str:
    points = f"{fact.points} point{'s' * (fact.points != 1)}"
    where = f"of {PLURALS[fact.source]}" if fact.source else "on the dock"
    return f"{points} {where}{' and the Great Dragon' * fact.great_dragon}"


def _hunters(kind: Kind, count: int) -> str:
    return f"{count} {PLURALS[kind]}" if count > 1 else "a fire dragon" if kind is Kind.FIRE else f"a {kind}"
