"""Gradient descent for the bots' small networks, in NumPy.

A network is a list of matrices with ReLU between them. The first has its bias among the inputs, and each of the others
in a last row.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_DECAY = 0.02
_WARM_UP = 20  # steps
_REFRESH = 100  # steps between looks at the axes, and less while they still turn quickly


def layer_shapes(widths: Sequence[int]) -> list[tuple[int, int]]:
    return [(inputs + (depth > 0), outputs) for depth, (inputs, outputs) in enumerate(pairwise(widths))]


def untrained(widths: Sequence[int], rng: np.random.Generator) -> list[Floats]:
    layers = [rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in layer_shapes(widths)]
    layers[-1] *= 0.3
    return layers


class _Axes:
    """The principal axes of the rows that it has lately been shown."""

    def __init__(self, size: int) -> None:
        self.columns = np.eye(size, dtype=np.float32)
        self._spread = np.zeros((size, size), np.float32)

    def refresh(self, rows: Floats) -> Floats:
        """Returns the rotation from the old axes to the new."""
        self._spread += 0.2 * (rows.T @ rows - self._spread)
        old, self.columns = self.columns, np.linalg.eigh(self._spread.astype(np.float64))[1].astype(np.float32)
        return self.columns.T @ old


class _Adam:
    """Adam along the principal axes of a layer's inputs and of its errors, after SOAP (Vyas and others, 2024).

    It needs far fewer samples than plain Adam, because the games' features overlap so much.
    """

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._inputs, self._errors = map(_Axes, weights.shape)
        self._steps = 0

    def step(self, inputs: Floats, slope: Floats, rate: float) -> None:
        if self._steps % (_WARM_UP if self._steps < 4 * _REFRESH else _REFRESH) == 0:
            left, right = self._inputs.refresh(inputs), self._errors.refresh(slope).T
            self._mean, self._square = left @ self._mean @ right, left**2 @ self._square @ right**2
        self._steps += 1
        left, right = self._inputs.columns, self._errors.columns
        gradient = left.T @ (inputs.T @ slope) @ right
        # The floors keep dead units' averages from sinking to subnormal numbers, which are slow.
        self._mean += 0.1 * (gradient + 1e-19 - self._mean)
        self._square += max(0.01, 1 / self._steps) * (gradient * gradient + 1e-12 - self._square)
        rate *= min(1, self._steps / _WARM_UP)
        self._weights *= 1 - rate * _DECAY
        self._weights -= left @ (rate * self._mean / np.sqrt(self._square)) @ right.T


class Descent:
    """A copy of a network, which learns from batches of one size. `is_squared` squares the first layer's units."""

    def __init__(self, weights: Sequence[Floats], batch: int, is_squared: bool) -> None:
        self.weights, self.is_squared = [layer.copy() for layer in weights], is_squared
        self._optimisers = [_Adam(layer) for layer in self.weights]
        self._units = [np.ones((batch, len(layer)), np.float32) for layer in self.weights]
        self._rectified = [np.empty((batch, layer.shape[1]), np.float32) for layer in self.weights[:-1]]

    def copy(self) -> list[Floats]:
        return [layer.copy() for layer in self.weights]

    def batches(self, lines: NDArray[np.int64], rng: np.random.Generator) -> NDArray[np.int64]:
        """Some samples' numbers in random batches, of which there is at least one."""
        size = len(self._rectified[0])
        return np.resize(rng.permutation(lines), (max(1, len(lines) // size), size))

    def forward(self, inputs: Floats) -> Floats:
        """Columns past the first layer's are left out."""
        self._units[0] = inputs[:, : len(self.weights[0])]
        for depth, rectified in enumerate(self._rectified):
            np.maximum(np.matmul(self._units[depth], self.weights[depth], out=rectified), 0, out=rectified)
            if self.is_squared and not depth:
                np.square(rectified, out=self._units[1][:, :-1])
            else:
                self._units[depth + 1][:, :-1] = rectified
        return self._units[-1] @ self.weights[-1]

    def backward(self, slope: Floats, rate: float) -> None:
        """Take a step, given the slope of the loss at the outputs that `forward` last gave."""
        for depth in range(len(self.weights) - 1, 0, -1):
            is_squared, rectified = self.is_squared and depth == 1, self._rectified[depth - 1]
            below = slope @ (self.weights[depth][:-1].T * (1 + is_squared))
            below *= rectified if is_squared else rectified > 0
            self._optimisers[depth].step(self._units[depth], slope, rate)
            slope = below
        self._optimisers[0].step(self._units[0], slope, rate)
