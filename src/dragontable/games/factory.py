"""Making a bot from its name."""

import inspect
import re
from typing import NamedTuple

from dragontable.core.bots import Bot, Budget, GameBots, without_budget
from dragontable.core.errors import BotError
from dragontable.core.random_bot import RandomBot
from dragontable.core.rules import Rules
from dragontable.core.text import quote
from dragontable.core.user_code import is_here, load_class
from dragontable.games.registry import find_rules, parts_of

MAX_STEPS = 10_000_000
MAX_SECONDS = 600

_BUDGET = re.compile(r"(?P<steps>\d{1,12})|(?P<time>\d{1,12}(\.\d{1,12})?)(?P<unit>ms|s)", re.ASCII)


def make_bot(game: str, name: str, *, seed: int | None = None) -> Bot:
    """A built-in bot, such as `master` or `master:50ms`, or your own as `package.module:Class` or `file.py:Class`."""
    rules = find_rules(game)
    base, colon, rest = name.strip().partition(":")
    makers = {"random": without_budget("random", RandomBot), **bots_of(rules).BOTS}
    # `master:fast` is a mistyped budget, unless there is a master.py.
    if (own := own_bot(name)) and (own.source not in makers or is_here(own.source)):
        return _make_own(own, seed)
    if base in makers:
        if own and own.source == base:
            raise BotError(
                f"{quote(own.name)} is not a budget for the built-in bot {base}: give a count or a time like 50ms. "
                f"For a class of your own, give its file's path, as in folder/{base}.py:{own.name}"
            )
        return makers[base](seed, _parse_budget(rest) if colon else None)
    if name.strip().endswith(".py"):
        raise BotError(f"{quote(name.strip())} names a file but no class: add it after a colon, as in mybot.py:Class")
    known = ", ".join(makers)
    raise BotError(f"{rules.title} has no bot {quote(base)}: choose from {known}, or give package.module:Class")


class OwnBot(NamedTuple):
    source: str
    """A module's name or a file's path."""
    name: str


def own_bot(name: str) -> OwnBot | None:
    """The two halves of `module:Class` or `file.py:Class`, or None for a name of any other form."""
    # From the right, since a path on Windows has a colon of its own.
    source, _, attribute = (part.strip() for part in name.rpartition(":"))
    return OwnBot(source, attribute) if source and attribute.isidentifier() else None


def bots_of(rules: Rules) -> GameBots:
    return parts_of(rules).bots()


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


def _make_own(own: OwnBot, seed: int | None) -> Bot:
    try:
        maker = load_class(*own)
        bot: Bot = maker(seed=seed) if "seed" in inspect.signature(maker).parameters else maker()
    except Exception as error:
        raise BotError(f"can't make the bot {own.source}:{own.name}: {type(error).__name__}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"{own.source}:{own.name} has no method choose(observation, time_left)")
    return bot
