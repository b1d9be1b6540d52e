"""Summing up a game for its players' histories, at a small part of a review's cost."""

from statistics import fmean

from dragontable.core.game import OpenGame
from dragontable.gamekit.review.report import Review, rounded
from dragontable.gamekit.review.skill import estimate
from dragontable.gamekit.review.summary import Assessment, SeatSummary, Sums
from dragontable.games.registry import parts_of
from dragontable.games.start import open_record
from dragontable.review.analysis import review

_EFFORT = 0.25
_FEWEST_CHOICES = 3


def summarise(record: str) -> tuple[SeatSummary, ...]:
    """A job for a worker. It raises `DragontableError` where a review would: without Numba, or past 5,000 moves."""
    game, _ = open_record(record)
    return tuple(map(_summary, _assess(game), parts_of(game.rules).traits(game)))


def _assess(game: OpenGame) -> tuple[Assessment, ...]:
    if assessor := parts_of(game.rules).assessor():
        return assessor.assess(game)
    light = review(game, _EFFORT)
    return tuple(Assessment(seat.luck, _quality(light, seat.seat), {}) for seat in light.seats)


def _quality(light: Review, seat: int) -> float | None:
    losses = [move.loss for move in light.moves if move.seat == seat and len(move.choices) > 1]
    return rounded(-fmean(losses)) if len(losses) >= _FEWEST_CHOICES else None


def _summary(found: Assessment, traits: Sums) -> SeatSummary:
    value, error = map(round, skill) if (skill := estimate(found.evidence)) else (None, None)
    return SeatSummary(value, error, rounded(found.luck), found.quality, traits, found.evidence)
