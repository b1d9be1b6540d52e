"""The bots of Dragon's Gold. NumPy is imported when one of the levels is made, and Numba only for the master."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from dragontable.bots.dragons_gold.yardsticks import Fair, Hardliner
from dragontable.bots.protocol import Bot, BotMaker, Budget
from dragontable.core.errors import BotError


def _levels() -> Any:
    return import_module("dragontable.bots.dragons_gold.levels")


def _without_budget(name: str, make: Callable[[int | None], Bot]) -> BotMaker:
    def maker(seed: int | None, budget: Budget | None) -> Bot:
        if budget is not None:
            raise BotError(f"{name} doesn't search, so it takes no budget")
        return make(seed)

    return maker


BOTS: dict[str, BotMaker] = {
    "novice": _without_budget("novice", lambda seed: _levels().novice()),
    "adept": _without_budget("adept", lambda seed: _levels().adept()),
    "master": lambda seed, budget: _levels().master(seed, budget),
    "fair": _without_budget("fair", Fair),
    "hardliner": _without_budget("hardliner", Hardliner),
}


def warm_up() -> None:
    _levels().warm_up()


def stand_in(seed: int | None) -> Bot:
    bot: Bot = _levels().stand_in()
    return bot
