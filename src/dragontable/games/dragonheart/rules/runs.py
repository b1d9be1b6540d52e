"""The cards of one kind in a hand. There are only a few hundred such runs, so each is worked out once."""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import Any, TypeVar

from dragontable.games.dragonheart.rules.cards import PREY, ROOM, Card, Cards
from dragontable.games.dragonheart.rules.notation import Play, shared_play

K = TypeVar("K")
V = TypeVar("V")


class _Memo(dict[K, V]):
    """A cache that is looked up in half the time of a call to `functools.cache`."""

    def __init__(self, find: Callable[[K], V]) -> None:
        self._find = find

    def __missing__(self, key: K) -> V:
        value = self[key] = self._find(key)
        return value


class Run:
    """Equal runs are one object. Get them from `EMPTY`, by `plus` and `minus`."""

    __slots__ = ("cards", "minus", "plays", "plays_with_choice", "plus")

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        """Lowest first."""
        self.plus = _Memo(self._with)
        self.minus = _Memo(self._without)
        """None if the run doesn't hold those cards."""
        self.plays = self._plays(has_choice=False)
        """By the number of cards on the kind's space, if its room is limited. Otherwise there is one entry."""
        self.plays_with_choice = self._plays(has_choice=True)

    def __reduce__(self) -> tuple[Any, ...]:
        return _run, (self.cards,)

    def _with(self, card: Card) -> "Run":
        return _run(tuple(sorted((*self.cards, card))))

    def _without(self, cards: Cards) -> "Run | None":
        kept = list(self.cards)
        for card in cards:
            if card not in kept:
                return None
            kept.remove(card)
        return _run(tuple(kept))

    def _plays(self, has_choice: bool) -> list[tuple[Play, ...]]:
        if not self.cards:
            return []
        kind = self.cards[0].kind
        rooms = range(ROOM[kind], 0, -1) if kind in ROOM else (None,)
        return [
            tuple(
                shared_play(cards, take)
                for count in range(1, (room or len(self.cards)) + 1)
                for cards in sorted(set(combinations(self.cards, count)))
                for take in (PREY[kind] if has_choice and len(PREY[kind]) == 2 and room in (None, count) else (None,))
            )
            for room in rooms
        ]


@cache
def _run(cards: Cards) -> Run:
    return Run(cards)


EMPTY = _run(())
