"""Dragonheart's parts, for the registry."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from dragontable.core.bots import GameBots, require_numba
from dragontable.core.seats import Seat
from dragontable.gamekit.parts import GameParts
from dragontable.games.dragonheart.rules import RULES

if TYPE_CHECKING:
    from dragontable.gamekit.coding import Coding
    from dragontable.gamekit.review.protocol import Assessor, Judge, Teller, Writer
    from dragontable.gamekit.training import Trainer


class Dragonheart(GameParts):
    rules = RULES
    is_trained_by_default = True
    bot_ratings = MappingProxyType({"random": 340, "novice": 1230, "adept": 1500, "master": 1650})

    def bots(self) -> GameBots:
        from dragontable.games.dragonheart import bots

        return bots

    def reaction(self, character: str, seat: Seat, events: Sequence[Any], start: int) -> str | None:
        from dragontable.games.dragonheart.bots import reactions

        return reactions.react(character, seat, events, start)

    def teller(self) -> "Teller":
        from dragontable.games.dragonheart import review

        return review

    def judge(self) -> "Judge":
        require_numba("the review")
        from dragontable.games.dragonheart.review import judge

        return judge

    def assessor(self) -> "Assessor":
        require_numba("the review")
        from dragontable.games.dragonheart.review import assessor

        return assessor

    def writer(self) -> "Writer":
        from dragontable.games.dragonheart.review import words

        return words

    def coding(self) -> "Coding":
        from dragontable.games.dragonheart import env

        return env

    def trainer(self) -> "Trainer":
        from dragontable.games.dragonheart.bots import training

        return training.TRAINER
