"""Making the bots of the three levels. Importing this loads NumPy."""

from functools import cache
from random import Random

from dragontable.core.bots import Budget
from dragontable.core.game import first_observation
from dragontable.games.dragons_gold.bots.bot import GoldBot
from dragontable.games.dragons_gold.bots.hunting import Playouts, this_turn_only
from dragontable.games.dragons_gold.bots.traits import MASTER, Traits
from dragontable.games.dragons_gold.rules import RULES

# More play-outs than this make it no stronger.
_BUDGET = Budget(steps=32)


def without_playouts(traits: Traits) -> GoldBot:
    return GoldBot(traits, this_turn_only)


def master(seed: int | None, budget: Budget | None) -> GoldBot:
    warm_up()
    return GoldBot(MASTER, Playouts(budget or _BUDGET, Random(seed)))


@cache
def warm_up() -> None:
    GoldBot(MASTER, Playouts(Budget(steps=1), Random(0))).choose(first_observation(RULES))
