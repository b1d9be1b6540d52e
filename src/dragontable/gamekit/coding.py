"""A game in numbers: what each game's folder provides, and the layout of an observation's array."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Protocol

import msgspec
import numpy as np
from numpy.typing import NDArray

from dragontable.core.rules import Deal, Move
from dragontable.core.seats import Seat


class Draft(msgspec.Struct, frozen=True):
    """An open-ended move that is partly built. Only its author knows of it."""


Choices = Mapping[int, Move | Draft | None]
"""Where each legal action leads: to a move, to a longer draft, or (None) to waiting."""


class Layout:
    """The named parts of a flat array of small whole numbers. Each is given as its shape and its highest value."""

    def __init__(self, **parts: tuple[tuple[int, ...], int]) -> None:
        self.shapes = {name: shape for name, (shape, _) in parts.items()}
        self.starts: dict[str, int] = {}
        highs: list[int] = []
        for name, (shape, high) in parts.items():
            self.starts[name] = len(highs)
            highs += [high] * math.prod(shape)
        self.size = len(highs)
        self.highs = np.array(highs, np.float32)

    def split(self, array: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Each part in its own shape, sharing the array's memory."""
        return {
            name: array[self.starts[name] : self.starts[name] + math.prod(shape)].reshape(shape)
            for name, shape in self.shapes.items()
        }


class Encoder(Protocol):
    """For one seat's observations of one game, in order, so that it needn't read the history twice."""

    def encode(self, observation: Any, time_left: float | None, draft: Any) -> NDArray[np.float32]: ...


class Coding(Protocol):
    """A game's actions and observations as numbers. Changing what an action or an entry means takes a new `VERSION`."""

    VERSION: int
    ACTIONS: tuple[str, ...]
    LAYOUT: Layout

    # These three see observations and nothing else, so they have nothing to leak.
    @property
    def Encoder(self) -> Callable[[], Encoder]: ...  # noqa: N802

    def choices(self, observation: Any, draft: Any) -> Choices: ...

    def describe_position(self, observation: Any) -> str: ...

    def could_act(self, state: Any) -> tuple[Seat, ...]:
        """The seats that may have a move in this phase, for all that a spectator knows."""

    def piles(self, options: Any) -> Sequence[Sequence[Hashable]]:
        """What is shuffled before the game. Later chance draws from among the same things."""

    def make_deal(self, players: int, options: Any, piles: Sequence[tuple[Any, ...]]) -> Deal: ...

    def longest_game(self, players: int, options: Any) -> int:
        """No game has more actions than this, nor more draws."""
