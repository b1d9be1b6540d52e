"""Random numbers for kernels."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from dragontable.core.kernels import helper

Dice = NDArray[np.uint64]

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
