"""How a game changes ratings. A lead of 400 is odds of ten to one in a duel."""

import math
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from dragontable.protocol.results import PlayerRating

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

PROVISIONAL_ABOVE = 130
_DRIFT = 8
"""Added to the deviation, in quadrature, before each game, so that a rating can follow a player who improves."""
_SETTLED_DEVIATION = 55
_SCALE = 400 / math.log(10)


class Rating(NamedTuple):
    value: float = 1_500
    deviation: float = 300
    games: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_ABOVE

    def shown(self) -> PlayerRating:
        return PlayerRating(published(self.value), self.games, published(self.deviation), self.is_provisional)


def published(figure: float) -> float:
    return round(figure, 2)


def fixed(value: float) -> Rating:
    """A bot's, which no game changes."""
    return Rating(value, 0)


def rate(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Each seat's rating after a game. Seats that tie have the same place."""
    model = _model()
    teams = [[model.rating(rating.value, rating.deviation)] for rating in before]
    after = []
    for old, place, (new,) in zip(before, places, model.rate(teams, ranks=list(map(float, places))), strict=True):
        change = (new.mu - old.value) * _weight(len(places))
        # Sharing a place with a much weaker or stronger seat could otherwise outweigh the rest.
        if place == min(places) < max(places):
            change = max(change, 0)
        elif place == max(places) > min(places):
            change = min(change, 0)
        after.append(Rating(old.value + change, new.sigma, old.games + 1) if old.deviation else old)
    return after


def _weight(seats: int) -> float:
    """What each pair of seats counts for, in duels.

    One seat's results against the others go together. Among equals, a place tells as much as 3 (n - 1) / (n + 1)
    independent duels: the square of the slope of its mean, over its variance.
    """
    return 3 / (seats + 1)


@cache
def _model() -> "BradleyTerryFull":
    """Plackett-Luce, openskill's default, moves equals who tie."""
    from openskill.models import BradleyTerryFull

    # The model's scale is the root of both deviations' squares and twice beta's.
    beta = math.sqrt((_SCALE**2 - _SETTLED_DEVIATION**2) / 2)
    return BradleyTerryFull(beta=beta, tau=_DRIFT, gamma=lambda _, seats, *rest: _weight(seats))
