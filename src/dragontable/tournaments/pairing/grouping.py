"""Dividing players among tables so that the pairs who share one cost little. It is a local search, by swaps."""

from random import Random

import numpy as np
from numpy.typing import NDArray

Costs = NDArray[np.int64]

_NEVER = 2**60
_EFFORT = 1_000
"""Divided by the number of players, it is how many swaps in a row may bring no gain."""


def table_sizes(players: int, allowed: range, wanted: int, has_bots: bool) -> list[int]:
    """How many people sit at each table: within one of each other, and as near to `wanted` as can be."""
    if has_bots:
        count = -(-players // wanted)
    else:
        counts = range(players // allowed[0], -(-players // allowed[-1]) - 1, -1)
        count = min(counts, key=lambda count: abs(players / count - wanted))
    return [players // count + (table < players % count) for table in range(count)]


def group(costs: Costs, sizes: list[int], serious: int, rng: Random) -> list[list[int]]:
    """It starts from the players in their order, and tries harder while a pair costs `serious` or more."""
    search = _Search(costs, np.repeat(np.arange(len(sizes)), sizes))
    search.descend()
    if len(sizes) > 1:
        search = _Search(costs, search.wander(serious, rng))
        search.descend()
    return sorted(np.flatnonzero(search.table_of == table).tolist() for table in range(len(sizes)))


class _Search:
    def __init__(self, costs: Costs, table_of: NDArray[np.int64]) -> None:
        self.costs, self.table_of = costs, table_of
        self.everyone = np.arange(len(costs))
        # What each player costs, or would cost, at each table.
        self.at = np.stack([costs[:, table_of == table].sum(axis=1) for table in range(table_of.max() + 1)], axis=1)

    def descend(self) -> None:
        """Swap until no swap helps."""
        has_gained = True
        while has_gained:
            has_gained = False
            for one in np.flatnonzero(self._changes(self.everyone).min(axis=1) < 0):
                changes = self._changes(self.everyone[one : one + 1])[0]
                if changes[other := int(changes.argmin())] < 0:
                    self._swap(int(one), other)
                    has_gained = True

    def wander(self, serious: int, rng: Random) -> NDArray[np.int64]:
        """Tabu search: take the best swap even if it is a loss, and don't move those two again for a while."""
        count = len(self.everyone)
        best, total, lowest = self.table_of.copy(), 0, 0
        free_from = np.zeros(count, dtype=np.int64)
        step = last_gain = 0
        while step - last_gain < max(10, _EFFORT // count):
            troubled = np.flatnonzero(self.at[self.everyone, self.table_of] >= serious)
            if not len(troubled):
                break
            step += 1
            changes = self._changes(troubled)
            is_barred = (free_from[troubled, None] > step) | (free_from > step)
            changes[is_barred & (total + changes >= lowest)] = _NEVER
            row, other = divmod(int(changes.argmin()), count)
            if changes[row, other] == _NEVER:
                continue
            total += int(changes[row, other])
            self._swap(int(troubled[row]), other)
            for moved in (troubled[row], other):
                free_from[moved] = step + rng.randint(1, 4)
            if total < lowest:
                best, lowest, last_gain = self.table_of.copy(), total, step
        return best

    def _changes(self, some: NDArray[np.int64]) -> Costs:
        """What swapping each of these with each player would add to the total."""
        table_of, at = self.table_of, self.at
        own = at[self.everyone, table_of]
        changes: Costs = at[some][:, table_of] + at[:, table_of[some]].T - own[some, None] - own - 2 * self.costs[some]
        changes[table_of[some, None] == table_of] = _NEVER
        return changes

    def _swap(self, one: int, other: int) -> None:
        here, there = self.table_of[one], self.table_of[other]
        difference = self.costs[other] - self.costs[one]
        self.at[:, here] += difference
        self.at[:, there] -= difference
        self.table_of[one], self.table_of[other] = there, here
