"""Shuffling and checking the piles that a deal is made of."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from dragontable.core.text import bad_notation

T = TypeVar("T")


def shuffled(items: Iterable[T], rng: Random) -> tuple[T, ...]:
    # Sorting on random keys takes half the time of Random.shuffle, which shows in short games.
    random = rng.random
    return tuple(sorted(items, key=lambda _: random()))


def check_pile(pile: Sequence[T], expected: Iterable[T]) -> tuple[T, ...]:
    """The pile, if it is `expected` in some order."""
    found, wanted = Counter(pile), Counter(expected)
    faults = [
        f"{found[item]} {item} in place of {wanted[item]}" for item in wanted | found if found[item] != wanted[item]
    ]
    if faults:
        raise bad_notation("there are " + ", ".join(faults[:4]) + (" and more" if len(faults) > 4 else ""))
    return tuple(pile)
