"""Gradient descent for the networks, in NumPy."""

from itertools import pairwise

import numpy as np

from .kernels.tables import Floats
from .network import Network, layer_shapes, sigmoid, squash

BATCH = 2048
DECAY = 0.01
SURPRISE_WEIGHT = 0.5


def untrained(shape: tuple[int, ...], rng: np.random.Generator) -> Network:
    return Network([rng.normal(0, size[0] ** -0.5, size).astype(np.float32) for size in layer_shapes(shape)])


class _Adam:
    """Adam along the principal axes of a layer's inputs, which learns much faster from features that overlap."""

    REFRESH = 40

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)
        self.spread = np.zeros((len(weights), len(weights)), np.float32)
        self.axes = np.eye(len(weights), dtype=np.float32)
        self.steps = 0

    def step(self, inputs: Floats, gradient: Floats, rate: float) -> None:
        if self.steps % self.REFRESH == 0:
            self.spread += 0.1 * (inputs.T @ inputs - self.spread)
            axes = np.linalg.eigh(self.spread.astype(np.float64))[1].astype(np.float32)
            turn = axes.T @ self.axes
            self.mean, self.square, self.axes = turn @ self.mean, turn**2 @ self.square, axes
        self.steps += 1
        gradient = self.axes.T @ gradient
        # The floors keep dead units' averages from sinking to subnormal numbers, which are slow.
        self.mean += 0.1 * (gradient + 1e-19 - self.mean)
        self.square += max(0.01, 1 / self.steps) * (gradient * gradient + 1e-12 - self.square)
        self.weights *= 1 - rate * DECAY
        self.weights -= self.axes @ (rate * self.mean / np.sqrt(self.square))


class Learner:
    """A network in training. It takes batches of BATCH lines."""

    def __init__(self, network: Network) -> None:
        self.weights = [weights.copy() for weights in network.weights]
        self.optimisers = [_Adam(weights) for weights in self.weights]
        self.hidden = [np.ones((BATCH, len(weights)), np.float32) for weights in self.weights[1:]]
        self.error = 0.0

    def network(self) -> Network:
        return Network([weights.copy() for weights in self.weights])

    def learn_traits(self, inputs: Floats, found: Floats, rate: float) -> None:
        self._backward(inputs, squash(self._forward(inputs)) - found, rate)

    def learn_chances(self, inputs: Floats, chances: Floats, surprises: Floats, rate: float) -> None:
        """The first output is the log-odds. The others say what each surprise is worth, and soak up its noise."""
        outputs = self._forward(inputs)
        chance = sigmoid(outputs[:, 0])
        miss = chance + chance * (1 - chance) * np.einsum("ij,ij->i", outputs[:, 1:], surprises) - chances
        self.error += 0.03 * (float(np.mean(miss * miss)) - self.error)
        self._backward(inputs, np.column_stack([miss, SURPRISE_WEIGHT * miss[:, None] * surprises]), rate)

    def _units(self, inputs: Floats) -> list[Floats]:
        return [inputs[:, : len(self.weights[0])], *self.hidden]

    def _forward(self, inputs: Floats) -> Floats:
        for weights, (below, above) in zip(self.weights, pairwise(self._units(inputs)), strict=False):
            np.matmul(below, weights, out=above[:, :-1])
            np.maximum(above, 0, out=above)
        return self.hidden[-1] @ self.weights[-1]

    def _backward(self, inputs: Floats, slope: Floats, rate: float) -> None:
        units = self._units(inputs)
        for depth in reversed(range(len(units))):
            gradient = units[depth].T @ slope
            if depth:
                slope = slope @ self.weights[depth][:-1].T
                slope *= units[depth][:, :-1] > 0
            self.optimisers[depth].step(units[depth], gradient, rate)
