"""A review as text."""

from collections.abc import Iterator

from msgspec.structs import replace
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from dragontable.core.rules import Rules
from dragontable.core.text import escape_direction
from dragontable.gamekit.review.report import Mark, Review
from dragontable.gamekit.review.terminal import add_row, heading, names, table
from dragontable.games.registry import parts_of

_BARS = "▁▂▃▄▅▆▇█"
_ASCII_BARS = "_.-=*#"
_GRAPH_WIDTH = 56


def page(rules: Rules, review: Review, ascii_only: bool = False) -> Iterator[RenderableType]:
    seats = tuple(replace(seat, name=escape_direction(seat.name)) for seat in review.seats)
    review = replace(review, seats=seats)
    yield Text(f"{rules.title}: {_outcome(review)}", style="bold")
    yield heading("Chance of winning, from the deal to the last move")
    yield _graph(review, _ASCII_BARS if ascii_only else _BARS)
    yield heading("Loss and luck, in chances of winning")
    yield _totals(review)
    if any(seat.skill is not None for seat in seats):
        yield heading("Skill by this game alone, on the ratings' scale")
        yield from _skill(rules, review, "+/-" if ascii_only else "±")
    yield from parts_of(rules).writer().sections(review)


def _outcome(review: Review) -> str:
    if review.result is None:
        return f"unfinished after {review.length} moves"
    scores = ", ".join(f"{seat.name} {score}" for seat, score in zip(review.seats, review.result.scores, strict=True))
    winners = review.result.winners
    resigned = "" if review.resigned is None else f"{names(review, [review.resigned])} resigned. "
    return f"{scores}. {resigned}{names(review, winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def _graph(review: Review, bars: str) -> Table:
    points = [review.opening.chances, *(move.chances for move in review.moves)]
    width = min(len(points), _GRAPH_WIDTH)
    shown = [points[column * (len(points) - 1) // max(1, width - 1)] for column in range(width)]
    graph = Table.grid(Column(max_width=20, overflow="ellipsis", no_wrap=True), Column(no_wrap=True), padding=(0, 2))
    for seat in review.seats:
        add_row(graph, seat.name, "".join(bars[round(chances[seat.seat] * (len(bars) - 1))] for chances in shown))
    return graph


def _totals(review: Review) -> Table:
    marks = list(Mark) if any(move.mark for move in review.moves) else []
    totals = table("", ">Loss", ">Luck", *(f">{mark.capitalize()}" for mark in marks))
    for seat in review.seats:
        add_row(totals, seat.name, f"{seat.loss:.1%}", f"{seat.luck:+.1%}", *(seat.marks[mark] for mark in marks))
    return totals


def _skill(rules: Rules, review: Review, sign: str) -> Iterator[RenderableType]:
    seats = Table.grid(Column(overflow="fold"), Column(justify="right"), Column(), padding=(0, 1))
    for seat in review.seats:
        if seat.skill is not None:
            add_row(seats, f"{seat.name} ", seat.skill, f"{sign} {seat.skill_error}")
    yield seats
    levels = ", ".join(f"{level} {rating}" for level, rating in parts_of(rules).bot_ratings.items())
    yield Text(f"Calibrated on bots: {levels}.", style="dim")
