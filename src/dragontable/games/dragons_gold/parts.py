"""The parts of Dragon's Gold, for the registry."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from dragontable.core.bots import GameBots, require_numba
from dragontable.core.game import OpenGame
from dragontable.core.rules import State
from dragontable.core.seats import Seat
from dragontable.gamekit.parts import GameParts
from dragontable.games.dragons_gold.negotiations import NEGOTIATIONS
from dragontable.games.dragons_gold.rules import RULES
from dragontable.games.dragons_gold.rules.moves import Accept

if TYPE_CHECKING:
    from dragontable.gamekit.coding import Coding
    from dragontable.gamekit.review.protocol import Judge, Teller, Writer
    from dragontable.gamekit.review.summary import Sums
    from dragontable.gamekit.training import Trainer


class DragonsGold(GameParts):
    rules = RULES
    statistic = NEGOTIATIONS
    option_help = MappingProxyType({"dragons": "Your own deck."})
    bot_ratings = MappingProxyType({"random": 850, "novice": 1420, "adept": 1500, "master": 1830})

    def bots(self) -> GameBots:
        from dragontable.games.dragons_gold import bots

        return bots

    def reaction(self, character: str, seat: Seat, events: Sequence[Any], start: int) -> str | None:
        from dragontable.games.dragons_gold.bots import reactions

        return reactions.react(character, seat, events, start)

    def proposals(self, state: State, seat: Seat) -> frozenset[int]:
        # Someone who has finished trading could still take an offer, but nobody is waiting for that.
        moves = state.legal_moves(seat) if state.is_timed and seat in state.to_act else ()
        return frozenset(move.number for move in moves if isinstance(move, Accept))

    def teller(self) -> "Teller":
        from dragontable.games.dragons_gold import review

        return review

    def judge(self) -> "Judge":
        require_numba("the review")
        from dragontable.games.dragons_gold.review import judge

        return judge

    def traits(self, game: OpenGame) -> tuple["Sums", ...]:
        from dragontable.games.dragons_gold.review import bargainers

        return bargainers.traits(game)

    def writer(self) -> "Writer":
        from dragontable.games.dragons_gold.review import words

        return words

    def coding(self) -> "Coding":
        from dragontable.games.dragons_gold import env

        return env

    def trainer(self) -> "Trainer":
        from dragontable.games.dragons_gold.bots import training

        return training.TRAINER
