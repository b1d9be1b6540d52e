"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import Any, Protocol, runtime_checkable

from dragontable.core.errors import BotError
from dragontable.core.rules import Move
from dragontable.core.talk import Talk

LEVELS = ("random", "novice", "adept", "master")
"""The bots that can be seated at a table."""


class Bot(Protocol):
    def choose(self, observation: Any, time_left: float | None) -> Move | str | None:
        """A move or its notation. `time_left` falls from 1 to 0 in a timed phase, and is otherwise None.

        None means "not now", and is allowed in a timed phase or when nobody is waiting for the seat.
        """


@runtime_checkable
class Talker(Protocol):
    """A bot that can say why."""

    def explain(self, observation: Any, time_left: float | None, move: Move | str) -> str | None:
        """One of the game's quick phrases to go with the move that it has just chosen, or None."""


class Listener(ABC):
    """A built-in bot that heeds table talk. It is no protocol, since a user's bot may have methods of these names."""

    @abstractmethod
    def listen(self, talk: Talk) -> None:
        """Take this as all that has been said, until told otherwise."""

    @abstractmethod
    def take_secret(self, secret: int) -> None:
        """A table makes a new bot for each move. This number stays the same for the seat, and nobody else knows it."""

    @abstractmethod
    def remark(self, observation: Any, time_left: float | None) -> str | None:
        """A quick phrase for when it has chosen to make no move, or None."""


@dataclass(frozen=True)
class Budget:
    """How much a searching bot may think about a move: a count of steps, or a time."""

    steps: int | None = None
    seconds: float | None = None


BotMaker = Callable[[int | None, Budget | None], Bot]
"""Takes a seed and a budget. Raises `BotError` for a budget that the bot can't use."""


def without_budget(name: str, make: Callable[[int | None], Bot]) -> BotMaker:
    def maker(seed: int | None, budget: Budget | None) -> Bot:
        if budget is not None:
            raise BotError(f"{name} doesn't search, so it takes no budget")
        return make(seed)

    return maker


@cache
def has_numba() -> bool:
    """It is left out of the install where it has no wheel."""
    return find_spec("numba") is not None


def require_numba(user: str) -> None:
    if not has_numba():
        raise BotError(f"{user} needs Numba, which isn't installed: `pip install numba` adds it where it has a wheel")


class GameBots(Protocol):
    """A game's package of bots. Importing it must be cheap."""

    BOTS: dict[str, BotMaker]

    def warm_up(self) -> None:
        """Compile or load whatever the bots need, so that no move has to wait for it."""

    def stand_in(self, seed: int | None) -> Bot:
        """The best bot that needs no warming up."""
