"""The three small networks, their file, and their forward pass in NumPy."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .kernels.features import BIAS_ROW, GUESS, ROWS, slot_rows
from .kernels.tables import Floats, Ints

SHIPPED = Path(__file__).with_name("weights.npz")
_FORMAT = 1
_CACHE_LINE = 64


def sigmoid(odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * odds))


def squash(odds: Floats) -> Floats:
    """The reader's cheaper sigmoid."""
    return np.asarray(0.5 + 0.5 * odds / np.sqrt(4 + odds * odds))


def aligned(matrix: Floats) -> Floats:
    """A copy that starts on a cache line, so that no vector load straddles two."""
    space = np.empty(matrix.size + _CACHE_LINE, np.float32)
    start = -space.ctypes.data % _CACHE_LINE // space.itemsize
    copy = space[start : start + matrix.size].reshape(matrix.shape)
    copy[:] = matrix
    return copy


@dataclass(frozen=True, eq=False)
class Network:
    """Four layers with ReLU between them. The first has its bias among the features, the others in a last row."""

    weights: list[Floats]

    @cached_property
    def layers(self) -> tuple[Floats, Floats, Floats, Floats]:
        """The form that kernels take, with the first layer multiplied out for every row of features."""
        first, second, third, last = self.weights
        return aligned(ROWS[:, : len(first)] @ first), aligned(second), aligned(third), aligned(last.T)

    def __call__(self, words: Ints, guess: Floats) -> Floats:
        """The outputs for a position, or for each of several."""
        table = self.layers[0]
        units = table[slot_rows(words)].sum(axis=-2) + table[BIAS_ROW] + guess @ table[:GUESS]
        for weights in self.weights[1:]:
            units = np.maximum(units, 0) @ weights[:-1] + weights[-1]
        return np.asarray(units)


class Networks(NamedTuple):
    player: Network  # the log-odds of winning after a move, from what the mover knows
    judge: Network  # the same with both hands face up, though the players will go on without seeing them
    reader: Network  # a new guess at a hand, from the last guess and the move just made

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}{depth}": weights.astype(np.float16)
            for name, network in self._asdict().items()
            for depth, weights in enumerate(network.weights)
        }
        draft = path.with_name(path.name + ".part")
        with draft.open("wb") as file:
            np.savez_compressed(file, format=_FORMAT, **arrays)
        draft.replace(path)


def load(path: Path) -> Networks:
    with np.load(path) as arrays:
        return Networks(
            *(Network([arrays[f"{name}{depth}"].astype(np.float32) for depth in range(4)]) for name in Networks._fields)
        )


@cache
def shipped() -> Networks:
    return load(SHIPPED)
