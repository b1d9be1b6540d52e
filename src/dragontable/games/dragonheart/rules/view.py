"""What a seat sees, as plain data."""

import msgspec

from dragontable.core.seats import Seat
from dragontable.games.dragonheart.rules.cards import Card, Cards, Kind
from dragontable.games.dragonheart.rules.events import Event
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


class ObservationData(msgspec.Struct, frozen=True):
    """The fields of an `Observation`, for the modules that it imports."""

    seat: Seat | None
    view: HeartView
    legal_moves: tuple[Play, ...]
    history: tuple[Event, ...]
