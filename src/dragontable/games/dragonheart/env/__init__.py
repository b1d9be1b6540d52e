"""Dragonheart in numbers. An action is a whole play."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from dragontable.core.seats import Seat
from dragontable.gamekit.coding import Choices
from dragontable.games.dragonheart.env.arrays import LAYOUT as LAYOUT
from dragontable.games.dragonheart.env.arrays import Encoder as Encoder
from dragontable.games.dragonheart.rules.cards import DECK, GREAT_DRAGON_HAND_SIZE, PREY, ROOM, Cards, Kind
from dragontable.games.dragonheart.rules.deal import Deal, HeartOptions
from dragontable.games.dragonheart.rules.notation import Play, shared_play
from dragontable.games.dragonheart.rules.observation import Observation
from dragontable.games.dragonheart.rules.state import State
from dragontable.games.dragonheart.rules.text import describe_position as describe_position

VERSION = 0


def _all_plays() -> Iterator[Play]:
    for kind in Kind:
        cards = [card for card in DECK if card.kind is kind]
        takes = (None, *PREY[kind]) if len(PREY[kind]) > 1 else (None,)
        for count in range(1, ROOM.get(kind, GREAT_DRAGON_HAND_SIZE) + 1):
            yield from (shared_play(run, take) for run in sorted(set(combinations(cards, count))) for take in takes)


_NUMBERS = {play: number for number, play in enumerate(_all_plays())}
ACTIONS = tuple(map(str, _NUMBERS))


def choices(observation: Observation, draft: None) -> Choices:
    return {_NUMBERS[play]: play for play in observation.legal_moves}


def could_act(state: State) -> tuple[Seat, ...]:
    return state.to_act


def piles(options: HeartOptions) -> Sequence[Cards]:
    return DECK, DECK


def make_deal(players: int, options: HeartOptions, piles: Sequence[Cards]) -> Deal:
    return Deal(tuple(piles))


def longest_game(players: int, options: HeartOptions) -> int:
    return 4 * len(DECK)
