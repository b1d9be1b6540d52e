"""The bot that plays anything."""

from random import Random

from dragontable.core.rules import Move, Observation

# A move that nobody waits for can carry a penalty, so making one at every chance would ruin the seat.
_CHANCE_OF_SPEAKING_UP = 0.1


class RandomBot:
    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation, time_left: float | None = None) -> Move | None:
        if observation.seat not in observation.view.to_act and self._rng.random() > _CHANCE_OF_SPEAKING_UP:
            return None
        return observation.random_move(self._rng)
