"""The two learned networks, and their file."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from dragontable.gamekit import weights
from dragontable.games.dragons_gold.bots.kernels.layout import (
    HUNT_INPUTS,
    HUNT_OUTPUTS,
    MOST_OF_A_GEM,
    STAGE,
    STAGES,
    STANDING,
    STANDINGS,
    Floats,
    Ints,
    Layers,
    Singles,
)
from dragontable.games.dragons_gold.rules.options import Scoring
from dragontable.games.dragons_gold.rules.scoring import MAJORITY_POINTS, majority_points

SHIPPED = Path(__file__).with_name("weights.npz")
_FORMAT = 1


def _standing_inputs() -> Singles:
    own, rival, next_rival, to_come = STANDINGS.T[..., None]
    columns = [
        own - rival > np.arange(-5, 5),
        own - next_rival > np.arange(-3, 3),
        rival - next_rival > np.arange(3),
        own > np.array([0, 1, 3]),
        to_come > np.array([0, 1, 2, 3, 5, 8]),
        STANDINGS / 4,
    ]
    return np.hstack(columns).astype(np.float32)


_STANDING_INPUTS = _standing_inputs()
SHAPES = {
    "gems": (_STANDING_INPUTS.shape[1] + STAGES - 2 + 3 + 2, 64, 32, 32, 1),
    "hunt": (HUNT_INPUTS + 1, 256, 64, 32, HUNT_OUTPUTS),
}


def gem_inputs(stages: Ints, standings: Ints, players: Ints, is_advanced: Ints) -> Singles:
    """A line of inputs for each entry of the four."""
    game = stages[:, None] > np.arange(1, STAGES - 1), players[:, None] > np.arange(3, 6), is_advanced[:, None]
    return np.hstack([_STANDING_INPUTS[standings], *game, np.ones((len(stages), 1), bool)], dtype=np.float32)


@cache
def _final_points(players: int, scoring: Scoring) -> list[int]:
    return [majority_points([*row[:3], *[0] * (players - 3)], scoring)[0] for row in STANDINGS.tolist()]


@dataclass(frozen=True, eq=False)
class Networks:
    gems: list[Singles]
    """The part of a majority's prize to expect from a standing in one gem, with thieves and later loots allowed for."""
    hunt: list[Singles]
    """Corrections to a fixed formula's chances and points, after an attack. Its first layer's units are squared."""

    def expected(self, counts: Ints, to_come: int, dragons: int, scoring: Scoring) -> Floats:
        """For each row of the seats' counts of a gem, the points that each can expect from its majority."""
        counts = np.minimum(counts, MOST_OF_A_GEM)
        third, second, most = np.sort(counts, axis=1).T[-3:, :, None]
        rivals = np.where(counts == most, second, most), np.where(counts >= second, third, second)
        by_standing = self.majorities(counts.shape[1], scoring)[STAGE[min(dragons, len(STAGE) - 1)]]
        return np.asarray(by_standing[STANDING[counts, *rivals, min(to_come, MOST_OF_A_GEM)]])

    def gem_parts(self, inputs: Singles) -> Singles:
        units = inputs @ self.gems[0]
        for layer in self.gems[1:]:
            units = np.maximum(units, 0) @ layer[:-1] + layer[-1]
        return units

    def majorities(self, players: int, scoring: Scoring) -> Floats:
        """By stage and standing: the points to expect. Once no dragon is left they are certain."""
        if (players, scoring) not in self._majorities:
            stages, standings = np.indices((STAGES - 1, len(STANDINGS))).reshape(2, -1)
            game = np.full_like(stages, players), np.full_like(stages, scoring == "advanced")
            parts = self.gem_parts(gem_inputs(stages + 1, standings, *game))
            expected = MAJORITY_POINTS[scoring][players] * parts.reshape(STAGES - 1, -1)
            self._majorities[players, scoring] = np.vstack([_final_points(players, scoring), expected])
        return self._majorities[players, scoring]

    @cached_property
    def _majorities(self) -> dict[tuple[int, Scoring], Floats]:
        return {}

    @cached_property
    def hunt_layers(self) -> Layers:
        first, second, third, last = self.hunt
        return weights.aligned(first), weights.aligned(second), weights.aligned(third), weights.last_layer(last)

    def save(self, path: Path) -> None:
        weights.save(path, {"gems": self.gems, "hunt": self.hunt}, format=_FORMAT)


def load(path: Path) -> Networks:
    return Networks(*weights.load(path, _FORMAT, SHAPES)[0])


def in_use() -> Networks:
    """The networks that the master and the review work with."""
    return weights.opened(load, "DRAGONTABLE_GOLD_WEIGHTS", SHIPPED)
