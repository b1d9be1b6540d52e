"""Making the bots of the three levels. Importing this loads NumPy."""

from functools import cache

from dragontable.core.bots import Budget
from dragontable.core.game import first_observation
from dragontable.games.dragons_gold.bots.bot import GoldBot
from dragontable.games.dragons_gold.bots.hunting import this_turn_only
from dragontable.games.dragons_gold.bots.traits import MASTER, Traits
from dragontable.games.dragons_gold.rules import RULES

_BUDGET = Budget(steps=64)


def without_search(traits: Traits, seed: int | None) -> GoldBot:
    return GoldBot(traits, seed, this_turn_only, this_turn_only)


def master(seed: int | None, budget: Budget | None) -> GoldBot:
    warm_up()
    return _master(seed, budget or _BUDGET)


@cache
def warm_up() -> None:
    _master(0, Budget(steps=1)).choose(first_observation(RULES))


def _master(seed: int | None, budget: Budget) -> GoldBot:
    from dragontable.games.dragons_gold.bots.search import Search, first_look

    return GoldBot(MASTER, seed, first_look, Search(budget, seed))
