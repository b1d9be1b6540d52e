"""What the adapters share: finding a game's coding, action masks and payoffs."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dragontable.core.rules import Observation, Result, Rules
from dragontable.gamekit.coding import Choices, Coding
from dragontable.games.registry import GAMES, find_rules, parts_of

_MASK = np.dtype(np.int8)


@cache
def coding_of(game: str) -> Coding:
    return parts_of(find_rules(game)).coding()


def rules_of(observation: Observation) -> Rules:
    return next(rules for rules in GAMES.values() if isinstance(observation.view, rules.view_type))


def as_arrays(coding: Coding, array: NDArray[np.float32], choices: Choices) -> dict[str, NDArray[Any]]:
    """An observation in PettingZoo's form."""
    mask = bytearray(len(coding.ACTIONS))
    for action in choices:
        mask[action] = 1
    return {"observation": array, "action_mask": np.frombuffer(mask, _MASK)}


def payoffs(result: Result) -> list[float]:
    """1 for a lone winner, and summing to 0."""
    players, winners = len(result.scores), result.winners
    return [((seat in winners) * players / len(winners) - 1) / (players - 1) for seat in range(players)]


@contextmanager
def needing_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f'the learning environments need {error.name}: in a clone, pip install ".[envs]"'
        if error.name == "pyspiel":
            message += ". That leaves out OpenSpiel where it has no wheel, and `pip install open-spiel` then builds it"
        raise ModuleNotFoundError(message, name=error.name) from None
