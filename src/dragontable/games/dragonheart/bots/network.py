"""The three small networks, their file, and their forward pass in NumPy."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dragontable.gamekit import weights as files

from .kernels.features import BIAS_ROW, FEATURES, GUESS, HIDDEN_HAND_FEATURES, Layers, multiply_out, slot_rows
from .kernels.tables import CARDS, Floats, Ints

SHAPES = {
    "player": (HIDDEN_HAND_FEATURES, 384, 64, 32, 1 + GUESS),
    "judge": (FEATURES, 384, 64, 64, 1 + CARDS),
    "reader": (HIDDEN_HAND_FEATURES, 128, 64, 32, GUESS),
}
SHIPPED = Path(__file__).with_name("weights.npz")
_FORMAT = 2


def squash(odds: Floats) -> Floats:
    """The reader's cheaper sigmoid."""
    return np.asarray(0.5 + 0.5 * odds / np.sqrt(4 + odds * odds))


@dataclass(frozen=True, eq=False)
class Network:
    """Four layers with ReLU between them. The first has its bias among the features, the others in a last row."""

    weights: list[Floats]
    is_squared: bool
    """Whether the first layer's units are squared, which lets each one multiply two features."""

    @cached_property
    def layers(self) -> Layers:
        first, second, third, last = self.weights
        table, second, third = map(files.aligned, (multiply_out(first), second, third))
        return Layers(table, second, third, files.last_layer(last), self.is_squared)

    def __reduce__(self) -> tuple[type["Network"], tuple[list[Floats], bool]]:
        return Network, (self.weights, self.is_squared)

    def __call__(self, words: Ints, guess: Floats) -> Floats:
        """The outputs for a position, or for each of several."""
        table = self.layers.table
        units = table[slot_rows(words)].sum(axis=-2) + table[BIAS_ROW] + guess @ table[:GUESS]
        if self.is_squared:
            units *= np.abs(units)
        for weights in self.weights[1:]:
            units = np.maximum(units, 0) @ weights[:-1] + weights[-1]
        return np.asarray(units)


class Networks(NamedTuple):
    player: Network  # the log-odds of winning after a move, from what the mover knows
    judge: Network  # the same with both hands face up, though the players will go on without seeing them
    reader: Network  # a new guess at a hand, from the last guess and the move just made

    @property
    def layers(self) -> tuple[Layers, Layers, Layers]:
        return self.player.layers, self.judge.layers, self.reader.layers

    def save(self, path: Path) -> None:
        networks = {name: network.weights for name, network in self._asdict().items()}
        files.save(path, networks, format=_FORMAT, squared=self.player.is_squared)


def load(path: Path) -> Networks:
    networks, marks = files.load(path, _FORMAT, SHAPES)
    # Format 1 has no squares.
    return Networks(*(Network(weights, bool(marks.get("squared"))) for weights in networks))


def in_use() -> Networks:
    """The networks that the bots play with."""
    return files.opened(load, "DRAGONTABLE_HEART_WEIGHTS", SHIPPED)
