"""How a whole position is laid out for the kernels, and what the networks are shown."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dragontable.gamekit.weights import WIDEST
from dragontable.games.dragons_gold.rules.deck.checks import MAX_DRAGONS

from .model import BOARD_SIZE, ONE_TOKEN

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Singles = NDArray[np.float32]

Layers = tuple[Singles, Singles, Singles, Singles]

MOST_SEATS = 6
ATTACKS_AT_MOST = 16
"""An attack's number is 4 * lair + rank."""
# A kind of token is its place in `tokens.KINDS`.
KINDS, RED, FIRST_GEM, GEMS, BLACK = 9, 2, 3, 5, 8
PRICE = np.array([1, 3, 1, 2, 2, 2, 2, 2, 7])
FULL_BAG = np.array([35, 20, 16, 12, 12, 12, 12, 6, 1])
MOST_OF_A_GEM, MOST_SETS = 12, 6

# A world is a board followed by its tokens: behind the screens, at KINDS * seat + kind; in each hoard; and in the bag.
HELD = BOARD_SIZE
TREASURE = HELD + KINDS * MOST_SEATS
IN_BAG = TREASURE + KINDS * 4
EXTRA = IN_BAG + KINDS
"""Hundredths of a point that each seat has in cards, and in tokens of unknown kind."""
HAVE_ROBBED = EXTRA + MOST_SEATS
"""A bit for each seat whose thief has acted in the kill under way."""
WORLD_SIZE = HAVE_ROBBED + 1

# The hunt's network has inputs for each lair, the nearest to falling first, then for each seat, then for the game.
# Seats go in the order of play, from the one that has just attacked.
LAIR_INPUTS, LAIR_SEAT_INPUTS, SEAT_INPUTS, GAME_INPUTS = 13, 11, 14, 16
LAIR_WIDTH = LAIR_INPUTS + MOST_SEATS * LAIR_SEAT_INPUTS
HUNT_INPUTS = 4 * LAIR_WIDTH + MOST_SEATS * SEAT_INPUTS + GAME_INPUTS

# Its outputs are a correction to each seat's log-weight of winning, one to their scale, and one to each seat's points.
SCALE_OUTPUT, FIRST_POINTS_OUTPUT, HUNT_OUTPUTS = MOST_SEATS, MOST_SEATS + 1, 2 * MOST_SEATS + 1
POINTS_A_UNIT = 20

STAGES = 8
STAGE = np.searchsorted([0, 1, 2, 4, 7, 11, 15], np.arange(17))
"""By the dragons that are left, up to 16. Each may still bring thieves."""

# A seat's standing in one gem: how many it holds, how many its two nearest rivals do, and how many are to come.
STANDINGS = np.array(
    [row for row in product(range(MOST_OF_A_GEM + 1), repeat=4) if sum(row) <= MOST_OF_A_GEM and row[1] >= row[2]]
)


def _standing_numbers() -> NDArray[np.int16]:
    """Unseen thefts can make a seat believe in more of a gem than there are. The least telling counts then give way."""
    counts = np.indices([MOST_OF_A_GEM + 1] * 4)
    counts[2] = np.minimum(counts[2], counts[1])
    for lowered in ([3], [2], [0, 1]):
        excess = np.maximum(counts.sum(axis=0) - MOST_OF_A_GEM, 0)
        counts[lowered] = np.maximum(counts[lowered] + -excess // len(lowered), 0)
    numbers = np.zeros(counts.shape[1:], np.int16)
    numbers[tuple(STANDINGS.T)] = np.arange(len(STANDINGS))
    return np.asarray(numbers[tuple(counts)])


STANDING = _standing_numbers()
"""The row of STANDINGS for any four counts."""


Buffers = Any
"""A NumPy record of BUFFERS. One pointer compiles several times as fast as a tuple of arrays, and runs faster too."""

_SEATS, _HOARDS = (MOST_SEATS,), ONE_TOKEN + 1
_SETTING = [
    ("players", "i8"),
    ("even", "f8"),  # the part of a loot that is shared equally and not by attack
    ("card", "f8"),  # as in `model.Stakes`, so it is above 0 with magic
    ("is_advanced", "?"),
    ("noise", "f8", _SEATS),  # in the log-odds by which each seat picks its attacks
    ("trust", "f8", _SEATS),  # each seat's chance of letting a loot be shared
    ("majorities", "f8", (STAGES, len(STANDINGS))),  # the points to expect from a gem's majority
    ("reach", "f8", (MOST_OF_A_GEM + 1, MOST_SETS + 1, MOST_SETS)),  # `gems.reach` for each number to come
]
_GAME = [
    ("world", "i8", (WORLD_SIZE,)),
    ("bag", "i8", (FULL_BAG.sum(),)),  # the kind of each token, the next one last
    ("deck", "i8", (MAX_DRAGONS, 3)),  # strength, shown and hidden, the next one last
    ("dice", "u8", (1,)),
]
_APPRAISAL = [
    ("to_come", "i8", (KINDS,)),
    ("stage", "i8"),
    ("game_left", "f8"),
    ("points", "f8", _SEATS),
    ("by_kind", "f8", (KINDS, *_SEATS)),
    ("sets", "f8", (GEMS, *_SEATS, MOST_SETS + 1)),  # the points if the seat had so many of the gem
    ("diamond_odds", "f8", _SEATS),
    ("diamond_worth", "f8", _SEATS),
    ("interests", "f8", 2 * _SEATS),
    ("standings", "i8", (GEMS, *_SEATS)),
    ("standing", "i8", _SEATS),  # in the gem that was last tried
    ("counts", "i8", _SEATS),  # of one kind, to be tried
    ("effect", "f8", _SEATS),  # of those counts on the points
]
# With these, the record serves as a `model.Stakes`.
_STAKES = [
    ("hoards", "f8", (_HOARDS, MOST_SEATS + 1, *_SEATS)),
    ("worths", "f8", (_HOARDS, *_SEATS)),
    ("reds", "f8", (_HOARDS,)),
    ("thefts", "f8", (2, *3 * _SEATS)),
    ("gains", "f8", (2, *2 * _SEATS)),
]
_DIVISION = [
    ("parts", "f8", _SEATS),  # of the loot by right, and 0 for a seat that is no slayer
    ("cards", "f8", _SEATS),  # the points that a red token brings in cards
    ("shares", "i8", (KINDS, *_SEATS)),
    ("by_lot", "f8", (KINDS, *_SEATS)),  # how the seat likes drawing lots for the kind
    ("surplus", "f8", (KINDS, *_SEATS)),  # how much better it likes its share than that
    ("trial", "f8", _SEATS),
]
_VALUE = [
    ("units", "f4", (5, WIDEST)),  # the network's inputs, and then a row for each layer
    ("rough", "f8", _SEATS),  # log-weights of winning by a fixed formula, in the order of play
    ("promised", "f8", _SEATS),  # the points behind those
    ("chances", "f8", _SEATS),
    ("by_attack", "f8", (ATTACKS_AT_MOST, *_SEATS)),  # the chances after each attack, with -1 first for an illegal one
    ("likelihoods", "f8", (ATTACKS_AT_MOST,)),
    ("slip", "f8", _SEATS),  # what the attack that was picked did to the chances, against what was to be expected
    ("board", "i8", (BOARD_SIZE,)),
    ("openings", "f8", (4, *_SEATS)),  # by lair: what the seat's strongest attack there would add to its claim
    ("left", "i8", (4,)),
    ("claims", "f8", _SEATS),
]
BUFFERS = np.dtype([*_VALUE, *_SETTING, *_GAME, *_APPRAISAL, *_STAKES, *_DIVISION], align=True)
"""A table's setting, a game and working space, since kernels don't allocate. One search has its own."""
