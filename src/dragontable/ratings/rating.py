"""How a game changes ratings. A lead of 400 is odds of ten to one in a duel."""

import math
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from dragontable.protocol.results import PlayerRating

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

PROVISIONAL_ABOVE = 110
_HIGH_RATING = 1_900
"""From here on, finishing ahead of a provisional rating counts for nothing: anyone can make new players to beat."""
_DRIFT = 8
"""Added to the deviation, in quadrature, before each game, so that a rating can follow a player who improves."""
_SCALE = 400 / math.log(10)
_LOGISTIC = math.sqrt(3) / math.pi
"""Turns a deviation into the scale of a logistic curve that is as wide.

openskill takes the one for the other. That makes an unsure favourite's win look more surprising than it is, so a
newcomer who beats far weaker opponents would be rated far too high.
"""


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
    return [_rate_seat(seat, before, places) if old.deviation else old for seat, old in enumerate(before)]


def _rate_seat(seat: int, before: Sequence[Rating], places: Sequence[int]) -> Rating:
    old, place, model = before[seat], places[seat], _model()
    counted = [
        other
        for other, rating in enumerate(before)
        if not (old.value >= _HIGH_RATING and rating.is_provisional and place < places[other])
    ]
    if counted == [seat]:
        return old._replace(games=old.games + 1)
    teams = [[model.rating(before[other].value, before[other].deviation * _LOGISTIC)] for other in counted]
    (new,) = model.rate(teams, ranks=[float(places[other]) for other in counted])[counted.index(seat)]
    # The model's steps go with the square of the deviation that it was given.
    weight, unsure = _weight(len(places)) / _LOGISTIC**2, math.hypot(old.deviation, _DRIFT)
    change = (new.mu - old.value) * weight
    # What it takes off the variance is added to the precision, or one game among six would settle a rating.
    gained = 1 - (new.sigma / _LOGISTIC / unsure) ** 2
    # Sharing a place with a much weaker or stronger seat could otherwise outweigh the rest.
    if place == min(places) < max(places):
        change = max(change, 0)
    elif place == max(places) > min(places):
        change = min(change, 0)
    return Rating(old.value + change, unsure / math.sqrt(1 + gained * weight), old.games + 1)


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
    return BradleyTerryFull(beta=_SCALE / math.sqrt(2), tau=_DRIFT * _LOGISTIC, gamma=lambda *_: 1)
