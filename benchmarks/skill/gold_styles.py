"""Players of Dragon's Gold in several styles. A line is fitted to `FITTED`, and tested on `HELD_OUT`."""

from dataclasses import replace
from functools import partial

from benchmarks.gold_exploiters import LastSecond, Nibbler, Stonewaller, Swindler
from dragontable import make_bot
from dragontable.games.dragons_gold.bots.levels import without_search
from dragontable.games.dragons_gold.bots.traits import MASTER
from dragontable.games.dragons_gold.rules.position import Stage


class Mixed:
    """Negotiates like one built-in bot, and otherwise plays like another."""

    def __init__(self, hunter, bargainer, seed):
        self._hunter, self._bargainer = (make_bot("dragons-gold", name, seed=seed) for name in (hunter, bargainer))

    def choose(self, observation, time_left):
        bot = self._bargainer if observation.view.stage is Stage.NEGOTIATE else self._hunter
        return bot.choose(observation, time_left)


def _built_in(*names):
    return {name: lambda seed, name=name: make_bot("dragons-gold", name, seed=seed) for name in names}


FITTED = _built_in("random", "novice", "adept", "master")
HELD_OUT = {
    **_built_in("fair", "hardliner"),
    "Nibbler": Nibbler,
    "Stonewaller": Stonewaller,
    "Swindler": Swindler,
    "generous": lambda seed: without_search(replace(MASTER, reads_limits=False, softness=3, is_hasty=True), seed),
    "LastSecond": LastSecond,
    "bad bargainer": partial(Mixed, "master", "random"),
    "bad hunter": partial(Mixed, "random", "master"),
}
