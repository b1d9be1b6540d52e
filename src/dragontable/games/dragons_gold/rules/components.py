"""Adventurers and dragons."""

from collections.abc import Container
from enum import StrEnum

import msgspec

from dragontable.core.seats import Seat

LAIRS = range(1, 5)
MARKET_DRAGON = 7
"""The market opens when this many dragons have been dealt after set-up."""


class Adventurer(StrEnum):
    KNIGHT4 = "knight4"
    KNIGHT3 = "knight3"
    THIEF = "thief"
    WIZARD = "wizard"


ADVENTURERS = tuple(Adventurer)
ATTACK = {Adventurer.KNIGHT4: 4, Adventurer.KNIGHT3: 3, Adventurer.THIEF: 2, Adventurer.WIZARD: 1}


def in_order(adventurers: Container[Adventurer]) -> tuple[Adventurer, ...]:
    return tuple(adventurer for adventurer in ADVENTURERS if adventurer in adventurers)


Spell = str
"""A magic card's name in records. `magic.cards` defines them."""


class Attacker(msgspec.Struct, frozen=True, gc=False):
    """An adventurer in front of a dragon."""

    seat: Seat
    adventurer: Adventurer
    attack: int
    """With any bonus."""


class Dragon(msgspec.Struct, frozen=True, gc=False):
    """A dragon card."""

    strength: int
    shown: int
    hidden: int

    def __str__(self) -> str:
        return f"{self.strength}/{self.shown}/{self.hidden}"


_HOUSE = (
    "5/4/1 5/2/3 6/5/1 6/3/3 6/1/5 7/6/1 7/4/3 7/2/5 8/7/1 8/5/3 8/3/5 9/7/2 9/5/4 9/3/6 10/8/2 10/6/4 10/4/6 11/8/3"
)
HOUSE_DRAGONS = tuple(Dragon(*map(int, card.split("/"))) for card in _HOUSE.split())
"""The project's own deck, built on the printed range of strengths: the printed values were not available."""
