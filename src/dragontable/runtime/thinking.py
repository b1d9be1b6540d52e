"""What a worker process does for the bots. It is given observations, and never a game."""

from functools import cache
from threading import Event, Thread

from dragontable.core.bots import Listener, Talker, has_numba
from dragontable.core.rules import Observation
from dragontable.core.talk import Talk
from dragontable.games.factory import bots_of, make_bot
from dragontable.games.registry import find_rules

COMPILED_LEVEL = "master"
"""The one that needs warming up."""
_PATIENCE = 0.5


def think(
    game: str, level: str, seed: int, secret: int, observation: Observation, time_left: float | None, talk: Talk
) -> tuple[str | None, str | None]:
    """A move, and a phrase to go with it or to say instead."""
    is_ready = level != COMPILED_LEVEL or (has_numba() and _warming(game).wait(_PATIENCE))
    bot = make_bot(game, level, seed=seed) if is_ready else bots_of(find_rules(game)).stand_in(seed)
    if isinstance(bot, Listener):
        bot.listen(talk)
        bot.take_secret(secret)
    move = bot.choose(observation, time_left=time_left)
    if move is None:
        return None, bot.remark(observation, time_left) if isinstance(bot, Listener) else None
    return str(move), bot.explain(observation, time_left, move) if isinstance(bot, Talker) else None


def start_warming(game: str) -> None:
    _warming(game)


@cache
def _warming(game: str) -> Event:
    bots, ready = bots_of(find_rules(game)), Event()

    def warm_up() -> None:
        bots.warm_up()
        ready.set()

    Thread(target=warm_up, daemon=True).start()
    return ready
