"""The order of play at a table of three or more."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from random import Random

import numpy as np
from numpy.typing import NDArray

from dragontable.tournaments.pairing.question import Seating

# Each kind of cost outweighs any sum of those below it.
_NEIGHBOUR, _FIRST_SEAT, _SAME_SEAT, _LAST_TIME = (2**power for power in (40, 25, 10, 0))


class Seats:
    """Remembers who has sat where, and next to whom."""

    def __init__(self, history: Iterable[Seating]) -> None:
        self._beside = Counter[tuple[str | None, str | None]]()
        self._had = Counter[tuple[str | None, int]]()
        self._last: dict[str | None, int] = {}
        for seating in history:
            self._note(seating)

    def order(self, people: Sequence[str], size: int, rng: Random) -> Seating:
        """The best of all orders, with bots up to `size`. It is remembered."""
        players = [*people, *[None] * (size - len(people))]
        rng.shuffle(players)
        orders, seats = _orders(len(players)), range(len(players))
        beside = np.array([[self._beside[one, other] for other in players] for one in players])
        in_seat = np.array([[self._cost(player, seat) for seat in seats] for player in players])
        costs = _NEIGHBOUR * beside[orders, np.roll(orders, 1, axis=1)] + in_seat[orders, seats]
        seating = tuple(players[index] for index in orders[costs.sum(axis=1).argmin()])
        self._note(seating)
        return seating

    def _cost(self, player: str | None, seat: int) -> int:
        weight = _SAME_SEAT if seat else _FIRST_SEAT
        return weight * self._had[player, seat] + _LAST_TIME * (self._last.get(player) == seat)

    def _note(self, seating: Seating) -> None:
        for seat, player in enumerate(seating):
            if player:
                self._had[player, seat] += 1
                self._last[player] = seat
                if neighbour := seating[seat - 1]:
                    self._beside.update([(player, neighbour), (neighbour, player)])


@cache
def _orders(size: int) -> NDArray[np.int64]:
    return np.array(list(permutations(range(size))))
