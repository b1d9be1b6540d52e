"""What gems will score in the end, while some are still to be handed out."""

from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from dragontable.games.dragons_gold.rules.options import Scoring
from dragontable.games.dragons_gold.rules.scoring import SET_POINTS, majority_points
from dragontable.games.dragons_gold.rules.tokens import BAG

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]

MOST_SETS = BAG.white
# Collectors ask for their colour, so a seat's odds on the next gem are what it holds plus this.
_APPETITE = 6.0
_CHANCE_OF_BURNING = 0.06


@lru_cache(maxsize=1 << 15)
def majority(counts: tuple[int, ...], to_come: int, scoring: Scoring) -> tuple[float, ...]:
    """The points that each seat can expect from the majority in one gem."""
    ranked = tuple(sorted(counts))
    if counts != ranked:
        prizes = dict(zip(ranked, majority(ranked, to_come, scoring), strict=True))
        return tuple(map(prizes.__getitem__, counts))
    if not to_come:
        return tuple(map(float, majority_points(counts, scoring)))
    expected = [_CHANCE_OF_BURNING * points for points in majority(counts, to_come - 1, scoring)]
    appetites = sum(counts) + _APPETITE * len(counts)
    for taker, count in enumerate(counts):
        chance = (1 - _CHANCE_OF_BURNING) * (count + _APPETITE) / appetites
        after = majority((*counts[:taker], count + 1, *counts[taker + 1 :]), to_come - 1, scoring)
        expected = [so_far + chance * points for so_far, points in zip(expected, after, strict=True)]
    return tuple(expected)


@lru_cache(maxsize=256)
def reach(to_come: int, players: int) -> Floats:
    """By the number of a gem held, and then by k: the chance of ending with more than k of it."""
    chance = (1 - _CHANCE_OF_BURNING) / players
    exactly = [comb(to_come, got) * chance**got * (1 - chance) ** (to_come - got) for got in range(to_come + 1)]
    return np.array(
        [[sum(exactly[max(0, sets + 1 - held) :]) for sets in range(MOST_SETS)] for held in range(MOST_SETS + 1)]
    )


def set_points(held: Counts, to_come: tuple[int, ...]) -> Floats:
    """By gem, seat and count: the points to expect from sets if the seat had that many of that gem.

    `held` is by gem and then seat.
    """
    tables = np.array([reach(count, held.shape[1]) for count in to_come])
    gems = np.arange(len(to_come))
    now = tables[gems[:, None], np.minimum(held, MOST_SETS)]
    others = np.array([np.delete(now, gem, axis=0).prod(axis=0) for gem in gems])
    points: Floats = SET_POINTS * others @ tables.transpose(0, 2, 1)
    return points
