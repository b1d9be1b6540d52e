"""The bots of Dragon's Gold. NumPy is imported when one of the levels is made, and Numba only for the master."""

from functools import partial

from dragontable.core.bots import Bot, BotMaker, Budget, require_numba, without_budget
from dragontable.games.dragons_gold.bots.traits import ADEPT, MASTER, NOVICE, Traits
from dragontable.games.dragons_gold.bots.yardsticks import Fair, Hardliner


def _without_search(traits: Traits, seed: int | None) -> Bot:
    from dragontable.games.dragons_gold.bots import levels

    return levels.without_search(traits, seed)


def _master(seed: int | None, budget: Budget | None) -> Bot:
    require_numba("the master")
    from dragontable.games.dragons_gold.bots import levels

    return levels.master(seed, budget)


BOTS: dict[str, BotMaker] = {
    "novice": without_budget("novice", partial(_without_search, NOVICE)),
    "adept": without_budget("adept", partial(_without_search, ADEPT)),
    "master": _master,
    "fair": without_budget("fair", Fair),
    "hardliner": without_budget("hardliner", Hardliner),
}


def warm_up() -> None:
    from dragontable.games.dragons_gold.bots import levels

    levels.warm_up()


def stand_in(seed: int | None) -> Bot:
    """The master without its play-outs."""
    return _without_search(MASTER, seed)
