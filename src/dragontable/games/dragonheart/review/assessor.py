"""From a game's measures to the ratings' scale. docs/skill.md has the method."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from dragontable.core.game import OpenGame
from dragontable.gamekit.review.report import rounded
from dragontable.gamekit.review.skill import Skill, evidence
from dragontable.gamekit.review.summary import Assessment, Sums
from dragontable.games.dragonheart.review.measures import Measures, measure

SHIPPED = Path(__file__).with_name("calibration.json")
HEAVY_LOSS = 0.2
"""Past this mean loss, strength falls faster."""
LEAST_SHORTFALL = 60
"""Even a game without a loss is a sample, from a player who has some."""
_FEWEST_CHOICES = 5
# The weakest players seldom win at all, so their ratings are poorly known, and the line's end with them.
_DOUBT_IN_TAIL = 0.25


class Calibration(msgspec.Struct, frozen=True):
    """`python -m benchmarks.skill.fit` makes it. Strengths are in rating points."""

    top: float
    """The strength of a player who never has a loss."""
    slope: float
    tail_slope: float
    style: float
    """How far the line misses a player that it wasn't fitted to."""
    noise: float
    """The variance of a game's strength, times its stakes, for each point short of the top."""
    surplus_slope: float
    surplus_noise: float
    """The variance of a game's correction, times its stakes."""

    def by_moves(self, seat: Measures) -> float:
        return self.top - self.slope * seat.loss / seat.stakes - self._tail(seat)

    def evidence(self, own: Measures, other: Measures, other_rating: float | None) -> Sums:
        if min(own.choices, other.choices) < _FEWEST_CHOICES:
            return {}
        strength, style = self.by_moves(own), self.style + _DOUBT_IN_TAIL * self._tail(own)
        correction, noise = self.surplus_slope * surplus(own, other) / own.stakes, self.surplus_noise
        # The surplus holds the opponent's style too, unless a rating tells what the moves missed of it.
        bias = self.style + _DOUBT_IN_TAIL * self._tail(other)
        if other_rating is not None:
            correction += other_rating - self.by_moves(other)
            noise, bias = noise + self._noise(other_rating), bias / 2
        return evidence(
            weight=own.stakes,
            by_moves=Skill(strength, math.sqrt(self._noise(strength) / own.stakes)),
            style=style,
            correction=Skill(correction, math.sqrt(noise / own.stakes)),
            correction_bias=bias,
        )

    def _tail(self, seat: Measures) -> float:
        return self.tail_slope * max(0, seat.loss / seat.stakes - HEAVY_LOSS)

    def _noise(self, strength: float) -> float:
        return self.noise * (max(0, self.top - strength) + LEAST_SHORTFALL)


def surplus(own: Measures, other: Measures) -> float:
    """What a seat earned beyond what both seats' losses explain."""
    return own.earned + own.given_away - other.given_away


@cache
def shipped() -> Calibration:
    return msgspec.json.decode(SHIPPED.read_bytes(), type=Calibration)


def assess(game: OpenGame, ratings: Sequence[float | None]) -> tuple[Assessment, ...]:
    seats = measure(game)
    return tuple(
        Assessment(own.luck, _quality(own), shipped().evidence(own, other, other_rating))
        for own, other, other_rating in zip(seats, reversed(seats), reversed(ratings), strict=True)
    )


def _quality(seat: Measures) -> float | None:
    return rounded(-seat.loss / seat.stakes) if seat.choices >= _FEWEST_CHOICES else None
