"""Random numbers and shuffles for kernels. Importing this also lets kernels call the plain rules."""

import inspect
from random import Random

import numpy as np
from numpy.typing import NDArray

from dragontable.core.kernels import helper

from . import features, rules
from .tables import CARD_MASK, CARD_SHIFT, CARDS, Ints

Dice = NDArray[np.uint64]

for _, function in inspect.getmembers(rules, inspect.isfunction):
    if function.__module__ == rules.__name__:
        helper(function)
helper(features.sizes_word)
helper(features.after_move)
helper(features.public_move)
helper(features.final_odds)

# Knuth's 64-bit linear congruential generator. Only its high bits are used, since the low ones repeat quickly.
_MULTIPLIER = np.uint64(6364136223846793005)
_INCREMENT = np.uint64(1442695040888963407)
_HALF = np.uint64(32)


def new_rng(seed: int | None) -> np.random.Generator:
    """NumPy takes no negative seed, and `Random` does."""
    return np.random.default_rng(Random(seed).getrandbits(128))


def new_dice(rng: np.random.Generator) -> Dice:
    return rng.integers(2**64, size=1, dtype=np.uint64)


@helper
def roll(dice: Dice, sides: int) -> int:
    """A number from 0 to `sides` - 1."""
    dice[0] = dice[0] * _MULTIPLIER + _INCREMENT
    return np.int64(dice[0] >> _HALF) * sides >> 32  # type: ignore[return-value]


@helper
def spread(cards: int, singles: Ints) -> int:
    """Write out a packed set card by card, and return their number."""
    count = 0
    for card in range(CARDS):
        for _ in range(cards >> CARD_SHIFT[card] & CARD_MASK[card]):
            singles[count] = 1 << CARD_SHIFT[card]
            count += 1
    return count


@helper
def shuffle(singles: Ints, count: int, wanted: int, deck: Ints, dice: Dice) -> None:
    """Stack `wanted` of the first `count` single cards at random, as a row of the decks that `rules.Side` describes."""
    deck[0] = total = 0
    for place in range(wanted):
        other = place + roll(dice, count - place)
        card = singles[other]
        singles[other] = singles[place]
        singles[place] = card
        total += card
        deck[place + 1] = total
