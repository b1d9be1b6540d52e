"""What a seat sees."""

from collections import Counter
from random import Random

import msgspec

from dragontable.core.seats import Seat
from dragontable.games.dragonheart.rules.cards import DECK, Card, Cards, Kind
from dragontable.games.dragonheart.rules.events import Event, Played
from dragontable.games.dragonheart.rules.notation import Play


class HeartSeat(msgspec.Struct, frozen=True):
    hand_size: int
    deck_size: int
    taken: dict[Kind, int]
    """Points taken, by kind of card."""
    score: int
    """With the Great Dragon's 3."""


class HeartView(msgspec.Struct, frozen=True, tag_field="game", tag="dragonheart"):
    """The present position. Piles and scores are there in full, since every card in them was seen."""

    phase: int
    """The number of the turn, from 1."""
    to_act: tuple[Seat, ...]
    hand: Cards
    """Empty for a spectator."""
    top_card: Card | None
    """The top of the viewer's deck, if it was returned there from their hand."""
    spaces: dict[Kind, Cards]
    """Bottom card first."""
    dock: Cards
    sailings: int
    great_dragon: Seat | None
    last_turn: bool
    seats: tuple[HeartSeat, ...]


class HeartSecrets(msgspec.Struct, frozen=True, tag_field="game", tag="dragonheart"):
    hands: tuple[Cards, ...]


class Observation(msgspec.Struct, frozen=True):
    """All that a seat has been shown in a game of Dragonheart."""

    seat: Seat | None
    view: HeartView
    legal_moves: tuple[Play, ...]
    history: tuple[Event, ...]

    def __str__(self) -> str:
        """The position in plain English, with the moves' notation explained."""
        from dragontable.games.dragonheart.rules.text import describe  # which imports this module

        return describe(self)

    def random_move(self, rng: Random) -> Play | None:
        return rng.choice(self.legal_moves) if self.legal_moves else None


def unseen_cards(observation: Observation, seat: int) -> list[Card]:
    """The cards of a seat whose place the observer doesn't know: its own deck, or another's hand and deck."""
    cards = Counter(DECK)
    for event in observation.history:
        if isinstance(event, Played) and event.seat == seat:
            cards.subtract(event.cards)
    if seat == observation.seat:
        view = observation.view
        cards.subtract((*view.hand, view.top_card) if view.top_card else view.hand)
    return list(cards.elements())
