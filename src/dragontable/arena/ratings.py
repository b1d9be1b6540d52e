"""Ratings on the Elo scale, fitted to all games at once, so that their order doesn't matter.

A seat's chance of winning is its bot's strength over the sum of the strengths at the table (the Luce model, which for
two seats is Bradley and Terry's).
"""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from dragontable.arena.plan import Lineup

MEAN = 1500
_ELO = 400 / math.log(10)
# A wide prior keeps the rating of a bot that wins or loses every game finite.
_PRIOR = (_ELO / 1000) ** 2

Wins = Mapping[Lineup, Mapping[int, float]]
"""For each line-up, each of its bots' wins."""


def rate(bots: int, wins: Wins) -> list[tuple[float, float]]:
    """Each bot's rating, and its standard error against the field's mean."""
    strengths = np.zeros(bots)
    for _ in range(200):
        slope, curvature = _derivatives(strengths, wins)
        step = np.linalg.solve(curvature, slope)
        largest = np.abs(step).max()
        strengths += step / max(1, largest)
        if largest < 1e-9:
            break
    centre = np.eye(bots) - 1 / bots
    variances = np.diag(centre @ np.linalg.inv(curvature) @ centre)
    return [
        (float(MEAN + _ELO * strength), _ELO * math.sqrt(variance))
        for strength, variance in zip(centre @ strengths, variances, strict=True)
    ]


def _derivatives(strengths: NDArray[np.float64], wins: Wins) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Of the log posterior: its gradient, and minus its Hessian."""
    slope, curvature = -_PRIOR * strengths, _PRIOR * np.eye(len(strengths))
    for lineup, won in wins.items():
        bots, seats = np.unique(lineup, return_counts=True)
        chances = seats * np.exp(strengths[bots] - strengths[bots].max())
        chances /= chances.sum()
        games = sum(won.values())
        slope[bots] += np.array([won.get(bot, 0) for bot in bots]) - games * chances
        curvature[np.ix_(bots, bots)] += games * (np.diag(chances) - np.outer(chances, chances))
    return slope, curvature
