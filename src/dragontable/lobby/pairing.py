"""Who plays with whom."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from heapq import merge

from dragontable.lobby.seeks import Seek, Terms

PRIORITY_SECONDS = 10
"""Those who have waited this long are seated first, in order of arrival, so that no rating is passed over for ever."""

Blocks = Mapping[str, Set[str]]
"""For each player, those who have blocked them or whom they have blocked."""


def pools(seeks: Iterable[Seek], wall: int) -> dict[Terms, list[Seek]]:
    """The seeks that can be paired now, by their terms. The oldest comes first, and so does its pool."""
    found = defaultdict(list)
    for seek in sorted(seeks, key=lambda seek: seek.created):
        if seek.is_waiting(wall):
            found[seek.terms].append(seek)
    return dict(found)


def may_start(pool: Sequence[Seek]) -> bool:
    """Whether it is worth looking up the pool's ratings and blocks."""
    return len(pool) >= pool[0].terms.players or any(seek.bots_at is not None for seek in pool)


def pair(pool: Sequence[Seek], ratings: Mapping[str, float], blocks: Blocks, wall: int) -> list[list[Seek]]:
    """The people of each new table, from one pool. A table is short of people only if all of them agreed to bots."""
    if not pool:
        return []
    size, queue = pool[0].terms.players, _Queue(pool, ratings, blocks)

    def urgency(seek: Seek) -> tuple[int, float]:
        if wall - seek.created >= PRIORITY_SECONDS:
            return 0, seek.created
        return 1, max(queue.distance(seek, other) for other in queue.around(seek, size))

    tables = []
    for seek in sorted(pool, key=urgency):
        if seek in queue and len(people := queue.around(seek, size)) == size:
            queue.remove(people)
            tables.append(people)
    # Taking the closest first can leave the two extremes to each other.
    seated = sorted((seek for people in tables for seek in people), key=queue.rank)
    in_order = [seated[start : start + size] for start in range(0, len(seated), size)]
    if all(queue.fits(seek, people[:index]) for people in in_order for index, seek in enumerate(people)):
        tables = in_order
    for seek in sorted((seek for seek in pool if seek.bots_at is not None), key=lambda seek: seek.bots_at or 0):
        if seek in queue:
            willing = queue.around(seek, size, only_willing=True)
            if wall >= (seek.bots_at or 0) or len(willing) >= len(queue.around(seek, size)):
                queue.remove(willing)
                tables.append(willing)
    return tables


class _Queue:
    """Those of a pool who have no table yet, in order of rating."""

    def __init__(self, pool: Sequence[Seek], ratings: Mapping[str, float], blocks: Blocks) -> None:
        self._ratings, self._blocks = ratings, blocks
        self._seeks = sorted(pool, key=self.rank)

    def __contains__(self, seek: Seek) -> bool:
        index = self._index(seek)
        return index < len(self._seeks) and self._seeks[index] is seek

    def rank(self, seek: Seek) -> tuple[float, int, str]:
        return self._ratings[seek.player.id], seek.created, seek.id

    def distance(self, first: Seek, second: Seek) -> float:
        return abs(self._ratings[first.player.id] - self._ratings[second.player.id])

    def fits(self, seek: Seek, people: Iterable[Seek]) -> bool:
        own, blocked = seek.player.id, self._blocks.get(seek.player.id, ())
        return not any(other.player.id == own or other.player.id in blocked for other in people)

    def around(self, seek: Seek, size: int, only_willing: bool = False) -> list[Seek]:
        """The seek and the nearest others who can all sit together, up to `size` in all."""
        people = [seek]
        for other in self._nearest_first(seek):
            if len(people) == size:
                break
            if self.fits(other, people) and not (only_willing and other.bots_at is None):
                people.append(other)
        return people

    def remove(self, people: Iterable[Seek]) -> None:
        for seek in people:
            del self._seeks[self._index(seek)]

    def _index(self, seek: Seek) -> int:
        return bisect_left(self._seeks, self.rank(seek), key=self.rank)

    def _nearest_first(self, seek: Seek) -> Iterator[Seek]:
        index, at = self._index(seek), self._seeks.__getitem__
        below, above = map(at, reversed(range(index))), map(at, range(index + 1, len(self._seeks)))
        return iter(merge(below, above, key=lambda other: self.distance(seek, other)))
