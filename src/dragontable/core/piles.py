"""Shuffling and checking the piles that a deal is made of."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from dragontable.core.errors import detailed
from dragontable.core.text import bad_notation

T = TypeVar("T")


def shuffled(items: Iterable[T], rng: Random) -> tuple[T, ...]:
    # Sorting on random keys takes half the time of Random.shuffle, which shows in short games.
    random = rng.random
    return tuple(sorted(items, key=lambda _: random()))


def check_pile(pile: Sequence[T], expected: Iterable[T]) -> tuple[T, ...]:
    """The pile, if it is `expected` in some order."""
    found, wanted = Counter(pile), Counter(expected)
    wrong = [item for item in wanted | found if found[item] != wanted[item]]
    if wrong:
        faults = ", ".join(f"{found[item]} {item} in place of {wanted[item]}" for item in wrong[:4])
        error = bad_notation(f"there are {faults}" + (" and more" if len(wrong) > 4 else ""))
        raise detailed(error, "pile", item=str(wrong[0]), found=found[wrong[0]], wanted=wanted[wrong[0]])
    return tuple(pile)
