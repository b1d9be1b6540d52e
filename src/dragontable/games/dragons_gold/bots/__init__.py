"""The bots of Dragon's Gold. NumPy is imported when one of the levels is made, and Numba only for the master."""

from importlib import import_module
from typing import Any

from dragontable.core.bots import Bot, BotMaker, without_budget
from dragontable.games.dragons_gold.bots.yardsticks import Fair, Hardliner


def _levels() -> Any:
    return import_module("dragontable.games.dragons_gold.bots.levels")


BOTS: dict[str, BotMaker] = {
    "novice": without_budget("novice", lambda seed: _levels().novice()),
    "adept": without_budget("adept", lambda seed: _levels().adept()),
    "master": lambda seed, budget: _levels().master(seed, budget),
    "fair": without_budget("fair", Fair),
    "hardliner": without_budget("hardliner", Hardliner),
}


def warm_up() -> None:
    _levels().warm_up()


def stand_in(seed: int | None) -> Bot:
    bot: Bot = _levels().stand_in()
    return bot
