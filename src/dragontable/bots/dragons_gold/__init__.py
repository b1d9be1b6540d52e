"""The bots of Dragon's Gold."""

from dragontable.bots.dragons_gold.yardsticks import Fair, Hardliner
from dragontable.bots.protocol import Bot, BotMaker

BOTS: dict[str, BotMaker] = {
    "novice": lambda seed, budget: Fair(seed),
    "adept": lambda seed, budget: Fair(seed),
    "master": lambda seed, budget: Fair(seed),
    "fair": lambda seed, budget: Fair(seed),
    "hardliner": lambda seed, budget: Hardliner(seed),
}


def warm_up() -> None:
    pass


def stand_in(seed: int | None) -> Bot:
    return Fair(seed)
