"""Dragon's Gold in numbers. One coding serves every option and table size, with seats counted from the observer's."""

from collections.abc import Hashable, Sequence
from typing import Any

from dragontable.core.schedule import ROUNDS
from dragontable.core.seats import SEATS, Seat
from dragontable.games.dragons_gold.env.actions import ACTIONS as ACTIONS
from dragontable.games.dragons_gold.env.actions import choices as choices
from dragontable.games.dragons_gold.env.arrays import LAYOUT as LAYOUT
from dragontable.games.dragons_gold.env.arrays import Encoder as Encoder
from dragontable.games.dragons_gold.rules.components import HOUSE_DRAGONS
from dragontable.games.dragons_gold.rules.deal import Deal
from dragontable.games.dragons_gold.rules.magic.cards import SPELL_DECK
from dragontable.games.dragons_gold.rules.options import GoldOptions
from dragontable.games.dragons_gold.rules.position import Stage
from dragontable.games.dragons_gold.rules.state import State
from dragontable.games.dragons_gold.rules.text import describe_position as describe_position
from dragontable.games.dragons_gold.rules.tokens import BAG

VERSION = 0


def could_act(state: State) -> tuple[Seat, ...]:
    position = state.position
    anyone = position.stage is Stage.MARKET or (position.stage is Stage.ATTACK and position.has_magic)
    return SEATS[: state.players] if anyone else state.to_act


def piles(options: GoldOptions) -> Sequence[Sequence[Hashable]]:
    return options.dragons or HOUSE_DRAGONS, tuple(BAG), SPELL_DECK if options.magic == "on" else ()


def make_deal(players: int, options: GoldOptions, piles: Sequence[tuple[Any, ...]]) -> Deal:
    return Deal(players, options, *piles)


def longest_game(players: int, options: GoldOptions) -> int:
    """Generous: as if each dragon and the market took every round to the full, with the whole bag twice over."""
    return (len(options.dragons or HOUSE_DRAGONS) + 1) * ROUNDS * players * (2 * len(BAG) + 2)
