"""Dragonheart in numbers. An action is a whole play."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from dragontable.core.seats import Seat
from dragontable.envs.coding import Choices, Layout
from dragontable.games.dragonheart.cards import DECK, GREAT_DRAGON_HAND_SIZE, PREY, ROOM, SAILINGS, Card, Cards, Kind
from dragontable.games.dragonheart.deal import Deal, HeartOptions
from dragontable.games.dragonheart.events import Played
from dragontable.games.dragonheart.notation import Play
from dragontable.games.dragonheart.observation import Observation
from dragontable.games.dragonheart.state import State
from dragontable.games.dragonheart.text import describe_position as describe_position

VERSION = 0


def _all_plays() -> Iterator[Play]:
    for kind in Kind:
        cards = [card for card in DECK if card.kind is kind]
        takes = (None, *PREY[kind]) if len(PREY[kind]) > 1 else (None,)
        for count in range(1, ROOM.get(kind, GREAT_DRAGON_HAND_SIZE) + 1):
            yield from (Play(run, take) for run in sorted(set(combinations(cards, count))) for take in takes)


_NUMBERS = {play: number for number, play in enumerate(_all_plays())}
ACTIONS = tuple(map(str, _NUMBERS))

_CARDS, _KINDS, _POINTS = len(Card), len(Kind), 2 * sum(card.points for card in DECK)
# Where a part has two rows or entries, the first is the observer's and the second the opponent's.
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
    to_act=((2,), 1),
    great_dragon=((2,), 1),
    hand_size=((2,), GREAT_DRAGON_HAND_SIZE),
    deck_size=((2,), len(DECK)),
    score=((2,), _POINTS + 3),
)
_HAND, _TOP_CARD, _SPACES, _DOCK, _OWN_PLAYED, _OTHER_PLAYED = (
    {card: start + place for place, card in enumerate(Card)} for start in range(0, 6 * _CARDS, _CARDS)
)
_SPACE_CARDS, _SPACE_POINTS, _DOCK_POINTS = (
    LAYOUT.starts[name] for name in ("space_cards", "space_points", "dock_points")
)
_KIND_PLACES = tuple(enumerate(Kind))


def choices(observation: Observation, draft: None) -> Choices:
    return {_NUMBERS[play]: play for play in observation.legal_moves}


def encode(observation: Observation, time_left: None, draft: None) -> NDArray[np.float32]:
    view, me = observation.view, observation.seat or 0
    # Counting in bytes and converting once is several times as fast as writing into an array.
    counts = bytearray(_DOCK_POINTS)
    for card in view.hand:
        counts[_HAND[card]] += 1
    if view.top_card:
        counts[_TOP_CARD[view.top_card]] = 1
    for place, kind in _KIND_PLACES:
        for card in view.spaces[kind]:
            counts[_SPACES[card]] += 1
            counts[_SPACE_CARDS + place] += 1
            counts[_SPACE_POINTS + place] += card.points
    dock_points = 0
    for card in view.dock:
        counts[_DOCK[card]] += 1
        dock_points += card.points
    for event in observation.history:
        if type(event) is Played:
            places = _OWN_PLAYED if event.seat == me else _OTHER_PLAYED
            for card in event.cards:
                counts[places[card]] += 1
    own, other, to_act, dragon = view.seats[me], view.seats[1 - me], view.to_act, view.great_dragon
    counts += bytes((dock_points, view.sailings, view.last_turn, me in to_act, 1 - me in to_act))
    counts += bytes((dragon == me, dragon == 1 - me, own.hand_size, other.hand_size))
    counts += bytes((own.deck_size, other.deck_size, own.score, other.score))
    return np.frombuffer(counts, np.uint8).astype(np.float32)


def could_act(state: State) -> Sequence[Seat]:
    return state.to_act


def piles(options: HeartOptions) -> Sequence[Cards]:
    return DECK, DECK


def make_deal(players: int, options: HeartOptions, piles: Sequence[Cards]) -> Deal:
    return Deal(tuple(piles))


def longest_game(players: int, options: HeartOptions) -> int:
    return 4 * len(DECK)
