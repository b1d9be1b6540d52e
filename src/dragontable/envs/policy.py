"""A policy that was trained in an environment, as a bot for the arena and the table."""

from abc import ABC, abstractmethod
from typing import Any

from numpy.typing import NDArray

from dragontable.core.rules import Move, Observation
from dragontable.envs.coding import as_arrays, coding_of, rules_of
from dragontable.envs.episode import choose
from dragontable.gamekit.coding import Draft


class PolicyBot(ABC):
    """Write `act`, and this is a bot."""

    @abstractmethod
    def act(self, observation: dict[str, NDArray[Any]]) -> int:
        """A legal action, given `observation` and `action_mask` as the PettingZoo environment has them."""

    def choose(self, observation: Observation, time_left: float | None = None) -> Move | None:
        coding, draft = coding_of(rules_of(observation).name), None
        while choices := coding.choices(observation, draft):
            arrays = as_arrays(coding, coding.Encoder().encode(observation, time_left, draft), choices)
            choice = choose(coding, choices, self.act(arrays))
            if not isinstance(choice, Draft):
                return choice
            draft = choice
        return None
