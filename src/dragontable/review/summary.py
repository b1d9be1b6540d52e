"""Summing up a game for its players' histories, at a small part of a review's cost."""

import math
from collections.abc import Sequence

from dragontable.core.game import OpenGame
from dragontable.gamekit.review.report import Review, rounded
from dragontable.gamekit.review.skill import by_one_game
from dragontable.gamekit.review.summary import Assessment, SeatSummary, Sums
from dragontable.games.registry import parts_of
from dragontable.games.start import open_record
from dragontable.review.analysis import review

_EFFORT = 0.25
_FEWEST_CHOICES = 3
_LEAST_SLOPE = 0.001
_BIGGEST_LOSS = 2.0


def summarise(record: str, levels: Sequence[str | None] = ()) -> tuple[SeatSummary, ...]:
    """A job for a worker. `levels` has, for each seat, the level of a bot that played all of its moves.

    It raises `DragontableError` where a review would: without Numba, or past 5,000 moves.
    """
    game, _ = open_record(record)
    parts = parts_of(game.rules)
    ratings = [parts.bot_ratings[level] if level else None for level in levels or [None] * game.players]
    assessor = parts.assessor()
    return tuple(map(_summary, assessor.assess(game, ratings) if assessor else _by_review(game), parts.traits(game)))


def _by_review(game: OpenGame) -> tuple[Assessment, ...]:
    light = review(game, _EFFORT)
    return tuple(Assessment(seat.luck, quality(light, seat.seat), {}) for seat in light.seats)


def quality(report: Review, seat: int) -> float | None:
    """Minus the mean loss, for what was at stake. Otherwise a beaten seat, with nothing to lose, would play best."""
    moves = [move for move in report.moves if move.seat == seat and len(move.choices) > 1]
    if len(moves) < _FEWEST_CHOICES:
        return None
    loss = stakes = 0.0
    for move in moves:
        # How fast the chance moves with its log-odds.
        slope = max(move.choices[0].chance * (1 - move.choices[0].chance), _LEAST_SLOPE)
        loss += math.sqrt(slope) * min(move.loss / slope, _BIGGEST_LOSS)
        stakes += math.sqrt(slope)
    return rounded(-loss / stakes)


def _summary(found: Assessment, traits: Sums) -> SeatSummary:
    value, error = by_one_game(found.evidence)
    return SeatSummary(value, error, rounded(found.luck), found.quality, traits, found.evidence)
