"""What happens in a game, as the seats see it."""

import msgspec

from dragontable.core.seats import Seat
from dragontable.games.dragonheart.rules.cards import Card, Cards, Kind


class _Event(msgspec.Struct, frozen=True, gc=False, tag=str.lower):
    pass


class Drew(_Event, frozen=True):
    """`cards` is None for everyone but the seat itself."""

    seat: Seat
    count: int
    cards: Cards | None


class Played(_Event, frozen=True):
    seat: Seat
    cards: Cards
    take: Kind | None


class Captured(_Event, frozen=True):
    """`source` is the space that was emptied, or None for the dock."""

    seat: Seat
    cards: Cards
    source: Kind | None


class Docked(_Event, frozen=True):
    cards: Cards


class Sailed(_Event, frozen=True):
    sailings: int


class Awakened(_Event, frozen=True):
    """The seat got the Great Dragon, from `loser` or from the supply."""

    seat: Seat
    loser: Seat | None


class Returned(_Event, frozen=True):
    """A card went from the seat's hand to the top of its deck. Only the seat knows which."""

    seat: Seat
    card: Card | None


class LastTurn(_Event, frozen=True, tag="last_turn"):
    seat: Seat


Event = Drew | Played | Captured | Docked | Sailed | Awakened | Returned | LastTurn
