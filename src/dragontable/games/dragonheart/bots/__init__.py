"""Dragonheart's bots. Only `master` and `ismcts` search, and Numba is imported when one of them is made."""

from functools import cache, partial

from dragontable.core.bots import Bot, BotMaker, Budget, require_numba, without_budget
from dragontable.core.game import first_observation
from dragontable.games.dragonheart.rules import RULES

from .no_search import Amateur, Greedy, NetworkBot

# A count, so that a seed decides the move; the time is for a machine too slow to finish it within a second.
_MASTER_BUDGET = Budget(steps=6000, seconds=0.8)
_ISMCTS_BUDGET = Budget(steps=1000)


def _master(seed: int | None, budget: Budget | None) -> Bot:
    require_numba("the master")
    from .search import Master

    warm_up()
    return Master(seed, budget or _MASTER_BUDGET)


def _ismcts(seed: int | None, budget: Budget | None) -> Bot:
    require_numba("ismcts")
    from .ismcts import Ismcts

    return Ismcts(seed, budget or _ISMCTS_BUDGET)


BOTS: dict[str, BotMaker] = {
    "novice": without_budget("novice", partial(Amateur, impatience=0.3, haste=0.6)),
    "adept": without_budget("adept", partial(Amateur, impatience=0.08, haste=0.12)),
    "master": _master,
    "greedy": without_budget("greedy", Greedy),
    "ismcts": _ismcts,
}


@cache
def warm_up() -> None:
    """Compile or load the kernels of the master and the analysis."""
    from .analysis import rate_moves

    # The filter runs only if there is a move to read.
    rate_moves(first_observation(RULES, after_a_move=True), steps=1)


def stand_in(seed: int | None) -> Bot:
    """The master's networks without its search."""
    return NetworkBot()
