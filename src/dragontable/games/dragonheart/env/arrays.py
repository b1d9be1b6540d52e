"""An observation as an array. Where a part has two rows or entries, the observer's comes first."""

import numpy as np
from numpy.typing import NDArray

from dragontable.gamekit.coding import Layout
from dragontable.games.dragonheart.rules import events
from dragontable.games.dragonheart.rules.cards import (
    DECK,
    GREAT_DRAGON_HAND_SIZE,
    GREAT_DRAGON_POINTS,
    ROOM,
    SAILINGS,
    Card,
    Cards,
    Kind,
)
from dragontable.games.dragonheart.rules.observation import Observation

_CARDS, _KINDS, _POINTS = len(Card), len(Kind), 2 * sum(card.points for card in DECK)

LAYOUT = Layout(
    hand=((_CARDS,), 6),
    top_card=((_CARDS,), 1),
    spaces=((_CARDS,), 12),
    dock=((_CARDS,), 12),
    played=((2, _CARDS), 6),
    space_cards=((_KINDS,), 14),
    space_points=((_KINDS,), 32),
    dock_points=((1,), 28),
    sailings=((1,), SAILINGS + 1),
    last_turn=((1,), 1),
    to_act=((1,), 1),
    great_dragon=((2,), 1),
    hand_size=((2,), GREAT_DRAGON_HAND_SIZE),
    deck_size=((2,), len(DECK)),
    score=((2,), _POINTS + GREAT_DRAGON_POINTS),
)

# The array is kept as one long number with a byte for each entry. What an event adds to it is worked out once, so an
# observation costs a few additions: a fraction of the time that building a view and reading it would take.


def _one(part: str, place: int = 0) -> int:
    return 1 << 8 * (LAYOUT.starts[part] + place)


def _by_card(part: str, row: int = 0) -> dict[Card, int]:
    return {card: _one(part, row * _CARDS + place) for place, card in enumerate(Card)}


def _by_kind(part: str) -> dict[Kind, int]:
    return {kind: _one(part, place) for place, kind in enumerate(Kind)}


_IN_HAND, _ON_TOP, _PLAYED = _by_card("hand"), _by_card("top_card"), (_by_card("played"), _by_card("played", 1))
_ON_DOCK = {card: one + card.points * _one("dock_points") for card, one in _by_card("dock").items()}
_ON_SPACE = {
    card: one + _by_kind("space_cards")[card.kind] + card.points * _by_kind("space_points")[card.kind]
    for card, one in _by_card("spaces").items()
}
_DRAWN = [_one("hand_size", side) - _one("deck_size", side) for side in (0, 1)]
_DRAGON = [_one("great_dragon", side) + GREAT_DRAGON_POINTS * _one("score", side) for side in (0, 1)]
_TO_ACT, _ANY_IN_HAND, _ANY_ON_TOP = _one("to_act"), 255 * sum(_IN_HAND.values()), 255 * sum(_ON_TOP.values())
# The hand starts high so that it never borrows from the next byte. It is set right once the past has been read.
_START = len(DECK) * (_one("deck_size") + _one("deck_size", 1) + sum(_IN_HAND.values()))
_BYTE, _FLOAT = np.dtype(np.uint8), np.dtype(np.float32)


def _count(ones: dict[Card, int], cards: Cards) -> int:
    return sum(map(ones.__getitem__, cards))


def _change(me: int, event: events.Event) -> int:
    match event:
        case events.Drew(seat, count, cards):
            return count * _DRAWN[seat != me] + _count(_IN_HAND, cards or ())
        case events.Played(seat, cards):
            laid = _count(_ON_SPACE, cards) + _count(_PLAYED[seat != me], cards)
            return laid - len(cards) * _one("hand_size", seat != me) - (_count(_IN_HAND, cards) if seat == me else 0)
        case events.Captured(seat, cards, source):
            points = sum(card.points for card in cards)
            return points * _one("score", seat != me) - _count(_ON_SPACE if source else _ON_DOCK, cards)
        case events.Docked(cards):
            return _count(_ON_DOCK, cards) - _count(_ON_SPACE, cards)
        case events.Sailed():
            return _one("sailings") - ROOM[Kind.SHIP] * _ON_SPACE[Card.SHIP]
        case events.Awakened(seat, loser):
            return _DRAGON[seat != me] - (0 if loser is None else _DRAGON[loser != me])
        case events.Returned(seat, card):
            return (_ON_TOP[card] - _IN_HAND[card] if card else 0) - _DRAWN[seat != me]
        case events.LastTurn():
            return _one("last_turn")


class _Changes(dict[events.Event, int]):
    """Quicker than `lru_cache`, which reorders itself at every hit."""

    LIMIT = 20_000

    def __init__(self, me: int) -> None:
        self._me = me

    def __missing__(self, event: events.Event) -> int:
        if len(self) > self.LIMIT:
            self.clear()
        change = self[event] = _change(self._me, event)
        return change


_CHANGES = [_Changes(me).__getitem__ for me in (0, 1)]


class Encoder:
    def __init__(self) -> None:
        self._read, self._counts = 0, _START

    def encode(self, observation: Observation, time_left: float | None, draft: None) -> NDArray[np.float32]:
        history = observation.history
        counts = sum(map(_CHANGES[observation.seat or 0], history[self._read :]), self._counts)
        # No event deals the opponent's hand in a resampled world, and none says that the top card is known no more.
        if not self._read or counts & _ANY_ON_TOP:
            view = observation.view
            counts &= ~(_ANY_IN_HAND | _ANY_ON_TOP)
            counts += _count(_IN_HAND, view.hand) + (_ON_TOP[view.top_card] if view.top_card else 0)
        self._read, self._counts = len(history), counts
        if observation.legal_moves:
            counts += _TO_ACT
        return np.frombuffer(counts.to_bytes(LAYOUT.size, "little"), _BYTE).astype(_FLOAT)
