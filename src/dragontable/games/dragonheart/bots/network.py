"""The three small networks, their file, and their forward pass in NumPy."""

import os
import zlib
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile

from dragontable.core.errors import BotError

from .kernels.features import BIAS_ROW, FEATURES, GUESS, HIDDEN_HAND_FEATURES, multiply_out, slot_rows
from .kernels.tables import CARDS, Floats, Ints

Layers = tuple[Floats, Floats, Floats, Floats]

SHAPES = {
    "player": (HIDDEN_HAND_FEATURES, 192, 32, 32, 1 + GUESS),
    "judge": (FEATURES, 256, 64, 64, 1 + CARDS),
    "reader": (HIDDEN_HAND_FEATURES, 128, 64, 64, GUESS),
}
SHIPPED = Path(__file__).with_name("weights.npz")
_FORMAT = 1
_CACHE_LINE = 64


def layer_shapes(widths: tuple[int, ...]) -> list[tuple[int, int]]:
    return [(inputs + (depth > 0), outputs) for depth, (inputs, outputs) in enumerate(pairwise(widths))]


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
    def layers(self) -> Layers:
        """The form that kernels take, with the first layer multiplied out for every row of features."""
        first, second, third, last = self.weights
        outputs = np.pad(last, ((0, 0), (0, GUESS)))[:, :GUESS]  # kernels work out this many at once
        return aligned(multiply_out(first)), aligned(second), aligned(third), aligned(outputs)

    def __reduce__(self) -> tuple[type["Network"], tuple[list[Floats]]]:
        return Network, (self.weights,)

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

    @property
    def layers(self) -> tuple[Layers, Layers, Layers]:
        return self.player.layers, self.judge.layers, self.reader.layers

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
    try:
        with path.open("rb") as file, NpzFile(file) as arrays:
            if arrays["format"] != _FORMAT:
                raise BotError(f"its format is {arrays['format']}, and this release knows {_FORMAT}")
            return Networks(*(_read(arrays, name) for name in SHAPES))
    except OSError as error:
        raise BotError(f"can't read {path}: {error.strerror}") from error
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise BotError(f"{path} is not a file of weights: {error}") from error


def _read(arrays: NpzFile, name: str) -> Network:
    shapes = layer_shapes(SHAPES[name])
    layers = [arrays[f"{name}{depth}"].astype(np.float32) for depth in range(len(shapes))]
    # Kernels check no bounds, so any other shape would read stray memory.
    if [layer.shape for layer in layers] != shapes or not all(np.isfinite(layer).all() for layer in layers):
        raise BotError(f"its {name} network has the wrong shape, or a weight that is not a number")
    return Network(layers)


@cache
def _opened(path: str | Path) -> Networks:
    return load(Path(path).expanduser())


def in_use() -> Networks:
    """The networks that the bots play with."""
    return _opened(os.environ.get("DRAGONTABLE_HEART_WEIGHTS") or SHIPPED)
