"""Making a bot from its name."""

import inspect
import os
import re
import sys
from importlib import import_module

from dragontable.core.bots import Bot, Budget, GameBots, without_budget
from dragontable.core.errors import BotError
from dragontable.core.random_bot import RandomBot
from dragontable.core.rules import Rules
from dragontable.core.text import quote
from dragontable.games.registry import find_rules, parts_of

MAX_STEPS = 10_000_000
MAX_SECONDS = 600

_BUDGET = re.compile(r"(?P<steps>\d{1,12})|(?P<time>\d{1,12}(\.\d{1,12})?)(?P<unit>ms|s)", re.ASCII)


def make_bot(game: str, name: str, *, seed: int | None = None) -> Bot:
    """A built-in bot, such as `master`, `master:50ms` or `ismcts:1000`, or your own as `package.module:Class`."""
    rules = find_rules(game)
    base, colon, rest = name.strip().partition(":")
    makers = {"random": without_budget("random", RandomBot), **bots_of(rules).BOTS}
    if base not in makers:
        if rest.isidentifier():
            return _own_bot(base, rest, seed)
        known = ", ".join(makers)
        raise BotError(f"{rules.title} has no bot {quote(base)}: choose from {known}, or give package.module:Class")
    return makers[base](seed, _parse_budget(rest) if colon else None)


def bots_of(rules: Rules) -> GameBots:
    return parts_of(rules).bots()


def look_for_bots_here() -> None:
    """Let `module:Class` find a file in the current folder, which a console script doesn't search."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())


def _parse_budget(text: str) -> Budget:
    if found := _BUDGET.fullmatch(text):
        if found["steps"] and 0 < int(found["steps"]) <= MAX_STEPS:
            return Budget(steps=int(found["steps"]))
        if (
            found["time"]
            and 0 < (seconds := float(found["time"]) / (1000 if found["unit"] == "ms" else 1)) <= MAX_SECONDS
        ):
            return Budget(seconds=seconds)
    raise BotError(
        f"{quote(text)} is not a budget: "
        f"give a count from 1 to {MAX_STEPS:,}, or a time like 50ms, up to {MAX_SECONDS}s"
    )


def _own_bot(module: str, name: str, seed: int | None) -> Bot:
    try:
        maker = getattr(import_module(module), name)
        bot: Bot = maker(seed=seed) if "seed" in inspect.signature(maker).parameters else maker()
    except Exception as error:
        raise BotError(f"can't make the bot {module}:{name}: {type(error).__name__}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"{module}:{name} has no method choose(observation, time_left)")
    return bot
