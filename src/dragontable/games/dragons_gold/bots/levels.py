"""The three levels."""

from functools import cache
from random import Random

from dragontable.core.bots import Budget
from dragontable.games.dragons_gold.bots.hunting import Playouts, glance
from dragontable.games.dragons_gold.bots.player import Player
from dragontable.games.dragons_gold.bots.temper import ADEPT, MASTER, NOVICE
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.start import new_game

# More play-outs than this make it no stronger.
_BUDGET = Budget(steps=32)


def novice() -> Player:
    return Player(NOVICE, glance)


def adept() -> Player:
    return Player(ADEPT, glance)


def master(seed: int | None, budget: Budget | None) -> Player:
    warm_up()
    return Player(MASTER, Playouts(budget or _BUDGET, Random(seed)))


def stand_in() -> Player:
    """The master without its play-outs."""
    return Player(MASTER, glance)


@cache
def warm_up() -> None:
    observation = new_game("dragons-gold", seed=0).observe(0)
    assert isinstance(observation, Observation)
    Player(MASTER, Playouts(Budget(steps=1), Random(0))).choose(observation)
