"""What a draw was worth, against the others that could have come. Importing this imports Numba."""

from collections import Counter

import numpy as np

from .kernels.playouts import OWN_CHOICE
from .kernels.rules import nth_card
from .kernels.tables import HAND_SIZE, WHOLE_DECK
from .position import Position
from .worlds import Worlds

OTHERS = 64
"""A draw is compared with all the others, or with this many if there are more."""


def luck_of_deal(start: Worlds, seat: int, samples: int) -> float:
    """What a seat's opening hand did for its chance of winning."""
    hands = start.deal(WHOLE_DECK, HAND_SIZE, samples).tolist()
    return _against(start, seat, [(hand, *start.pool[0, 1 - seat].tolist()) for hand in hands])


def luck_of_turn(before: Position, after: Worlds, samples: int) -> float:
    """What the mover gained by the cards that it drew, and by the card that it made the other put back."""
    me, (_, foe, drawer, unplayed) = before.me, after.position
    deck = before.unplayed[me.seat] - me.hand - me.returned
    kept = unplayed[me.seat] - deck
    held = [(foe.hand, foe.returned)]
    if foe.held < before.foe.held:
        cards = [nth_card(before.foe.hand, pick) for pick in range(before.foe.held)]
        held = [(before.foe.hand - card, card) for card in cards]
    draws = after.deal(deck, me.left - drawer.left, samples).tolist()
    return _against(after, me.seat, [(kept + drawn, *other) for drawn in draws for other in held])


def _against(actual: Worlds, seat: int, others: list[tuple[int, ...]]) -> float:
    """Each of the `others` is the seat's hand, then its opponent's hand and returned card."""
    counts = Counter(others)
    worlds = actual.pool.repeat(1 + len(counts), axis=0)
    cards = np.array(list(counts))
    worlds[1:, seat, 0], worlds[1:, 1 - seat] = cards[:, 0], cards[:, 1:]
    chances = actual.play_out([OWN_CHOICE], worlds, [1.0])[0]
    gain = float((chances[0] - chances[1:]) @ np.array(list(counts.values()))) / len(others)
    return gain if seat == actual.position.me.seat else -gain
