"""Ratings fitted to who finished ahead of whom, with an adept at 1500."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

ELO = 400 / np.log(10)
# A wide prior keeps the rating of a bot that always loses finite.
_PRIOR = (ELO / 2000) ** 2


class Duel(NamedTuple):
    """Two seats of one game."""

    deal: object
    """Duels from one deal are not independent."""
    first: str
    second: str
    won: float
    luck: float = 0
    """The first's, less the second's. It averages 0, so taking it off removes noise and adds no bias."""


def duels_of(deal, names, result, luck=None):
    """Every pair of a game's seats. A shared place is half a win."""
    ranks = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    for one, other in combinations(range(len(names)), 2):
        won = (ranks[one] > ranks[other]) + 0.5 * (ranks[one] == ranks[other])
        yield Duel(deal, names[one], names[other], won, luck[one] - luck[other] if luck else 0)


def chance(lead):
    return 1 / (1 + np.exp(-lead / ELO))


def share_of_luck(expected):
    """Luck is measured as between equals, and decides less of a game between unequal players."""
    return 0.85 * np.sqrt(4 * expected * (1 - expected))


def rate(duels) -> dict[str, tuple[float, float]]:
    """Each bot's rating, and the standard error of its distance from the adept's."""
    deals, firsts, seconds, won, luck = zip(*duels, strict=True)
    names = sorted({*firsts, *seconds} - {"adept"})
    signs = (np.array(firsts)[:, None] == names) * 1.0 - (np.array(seconds)[:, None] == names)
    leads = np.zeros(len(names))
    for step in range(40):
        expected = chance(signs @ leads)
        # The first steps find out how unequal the players are.
        misses = np.array(won) - expected - (step > 10) * share_of_luck(expected) * luck
        inverse = np.linalg.inv(signs.T * expected * (1 - expected) @ signs + _PRIOR * np.eye(len(names)))
        leads += ELO * inverse @ (signs.T @ misses - _PRIOR * leads / ELO)
    by_deal = {}
    for deal, pull in zip(deals, signs * misses[:, None], strict=True):
        by_deal[deal] = by_deal.get(deal, 0) + pull
    errors = ELO * np.linalg.norm(np.array(list(by_deal.values())) @ inverse, axis=0)
    return {"adept": (1500.0, 0.0)} | dict(zip(names, zip(1500 + leads, errors, strict=True), strict=True))
