"""Training the networks from nothing by self-play."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .kernels.chance import new_dice
from .kernels.evaluate import new_desk
from .kernels.features import FEATURES, GUESS, HIDDEN_HAND_FEATURES, traits
from .kernels.lanes import WIDTH
from .kernels.rules import stage
from .kernels.selfplay import LONGEST_GAME, new_lessons, play_games, segments, write_inputs
from .kernels.tables import OVER, Floats, Ints
from .network import Network, Networks, aligned, sigmoid, squash

SHAPES = {
    "player": (HIDDEN_HAND_FEATURES, 192, 32, 32, 1),
    "judge": (FEATURES, 256, 64, 32, 1),
    "reader": (HIDDEN_HAND_FEATURES, 128, 64, 64, GUESS),
}
GAMES_A_ROUND = 500
BATCH = 2048
PEAK_RATE = 2e-3
DECAY = 0.01
TRACE = 0.65
READER_EVERY = 3

# Noise and fondness for points now, in log-odds, with how often a seat plays so. Careless seats show the networks
# what bad moves lead to, and keep the reader from trusting that every opponent plays as the bot would.
STYLES = {(0.015, 0.0): 0.6, (0.05, 0.0): 0.2, (0.12, 0.0): 0.1, (0.08, 0.06): 0.1}


class Progress(NamedTuple):
    games: int
    networks: Networks
    errors: dict[str, float]  # each network's mean squared error in the last round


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
        self.mean += 0.1 * (gradient - self.mean)
        # The floor keeps dead units' averages from sinking to subnormal numbers, which are slow.
        self.square += max(0.01, 1 / self.steps) * (gradient * gradient + 1e-12 - self.square)
        self.mean += 1e-20
        self.weights *= 1 - rate * DECAY
        self.weights -= self.axes @ (rate * self.mean / np.sqrt(self.square))


class _Learner:
    def __init__(self, shape: tuple[int, ...], rng: np.random.Generator) -> None:
        self.weights = [
            rng.normal(0, inputs**-0.5, (inputs + (depth > 0), outputs)).astype(np.float32)
            for depth, (inputs, outputs) in enumerate(pairwise(shape))
        ]
        self.optimisers = [_Adam(weights) for weights in self.weights]
        self.units = [np.ones((BATCH, width + 1), np.float32) for width in shape[1:-1]]
        self.squash = squash if shape[-1] == GUESS else sigmoid
        self.error = 0.0

    def network(self) -> Network:
        return Network([weights.copy() for weights in self.weights])

    def learn(self, inputs: Floats, targets: Floats, rate: float) -> None:
        """One step towards the targets. Their difference from the outputs is the gradient of a matching loss."""
        units = [inputs[:, : len(self.weights[0])], *self.units]
        for weights, (below, above) in zip(self.weights, pairwise(units), strict=False):
            np.matmul(below, weights, out=above[:, :-1])
            np.maximum(above, 0, out=above)
        slope = self.squash(units[-1] @ self.weights[-1]) - targets
        self.error += 0.03 * (float(np.mean(slope * slope)) - self.error)
        for depth in reversed(range(len(units))):
            gradient = units[depth].T @ slope
            if depth:
                slope = slope @ self.weights[depth][:-1].T
                slope *= units[depth][:, :-1] > 0
            self.optimisers[depth].step(units[depth], gradient, rate)


def train(games: int, seed: int) -> Iterator[Progress]:
    """Play and learn in rounds, reporting after each."""
    rng = np.random.default_rng(seed)
    learners = {name: _Learner(shape, rng) for name, shape in SHAPES.items()}
    lessons, desk, dice = new_lessons(GAMES_A_ROUND * LONGEST_GAME), new_desk(), new_dice(rng)
    table = aligned(segments())
    inputs = np.zeros((BATCH, FEATURES + WIDTH), np.float32)
    networks = Networks(*(learner.network() for learner in learners.values()))
    for played in range(0, games, GAMES_A_ROUND):
        batch = min(GAMES_A_ROUND, games - played)
        styles = rng.choice(np.array(list(STYLES), np.float32), (batch, 2), p=list(STYLES.values()))
        player, judge, reader = (network.layers for network in networks)
        count = play_games(player, judge, reader, styles, TRACE, lessons, desk, dice)
        rate = PEAK_RATE * min(1.0, 1.25 * (1 - played / games))
        for step, lines in enumerate(_batches(lessons.positions[:count, 0], rng)):
            write_inputs(table, lessons.positions, lessons.guesses, lines, inputs)
            learners["player"].learn(inputs, lessons.chances[lines, None], rate)
            learners["judge"].learn(inputs, lessons.chances[lines, None], rate)
            if step % READER_EVERY == 0:
                write_inputs(table, lessons.sights, lessons.earlier_guesses, lines, inputs)
                learners["reader"].learn(inputs, traits(lessons.hands[lines]), rate)
        networks = Networks(*(learner.network() for learner in learners.values()))
        yield Progress(played + batch, networks, {name: learner.error for name, learner in learners.items()})


def _batches(boards: Ints, rng: np.random.Generator) -> Ints:
    """The lessons in random batches, without the finished games that need no network."""
    lines = rng.permutation(np.flatnonzero(stage(boards) != OVER))  # type: ignore[arg-type]
    return np.resize(lines, (max(1, len(lines) // BATCH), BATCH))
