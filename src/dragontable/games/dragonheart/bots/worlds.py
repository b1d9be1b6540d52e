"""The hands that the opponent may hold, weighted by their play, and moves tried out against them."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Self

import numpy as np

from dragontable.core.kernels.dice import new_dice
from dragontable.games.dragonheart.rules.events import Event
from dragontable.games.dragonheart.rules.observation import Observation
from dragontable.games.dragonheart.rules.state import State

from .kernels.chance import spread
from .kernels.evaluate import new_buffers
from .kernels.features import traits
from .kernels.playouts import deal_hands, play_out
from .kernels.styles import FLAWLESS
from .kernels.tables import Floats, Ints
from .network import Networks
from .position import Position, face_up_position, own_turn, read_hands
from .tracking import Belief, Weights, track

_POOL = 2048
_READER_SHARE = 0.2  # of the weight; the tracked hands have the rest
_SWEEPS = 3
_BIGGEST_STEP = 8
_DOUBT = 0.01  # no play rules a hand out, since the opponent may play in a way that the reader has never met


def rake(hands: Ints, blind: Weights, guess: Floats) -> Weights:
    """Reweight some hands, as little as possible, until each trait has about its guessed chance."""
    found = traits(hands).T.copy()
    weights = blind.astype(np.float32)
    shares = (found * weights).sum(axis=1)
    wanted = np.clip(guess, _DOUBT * shares, 1 - _DOUBT * (1 - shares)).tolist()
    for trait in np.flatnonzero(found.min(axis=1) < found.max(axis=1)).tolist() * _SWEEPS:
        total = float(weights.sum())
        share = min(max(float(found[trait] @ weights) / total, 1e-6), 1 - 1e-6)
        ratio = wanted[trait] * (1 - share) / max((1 - wanted[trait]) * share, 1e-12)
        # The limit matters when few cards are left and no weights can fit all the guesses.
        weights *= (1 + (min(max(ratio, 1 / _BIGGEST_STEP), _BIGGEST_STEP) - 1) * found[trait]) / total
    return weights.astype(np.float64) / float(weights.sum(dtype=np.float64))


class Worlds:
    """Ways that the hands may lie, each with its chance. A world is each seat's hand and returned card."""

    def __init__(
        self, networks: Networks, position: Position, history: Sequence[Event], rng: np.random.Generator
    ) -> None:
        """Just the one world that the position shows."""
        self.position = position
        self.guesses = read_hands(networks.reader, history)
        self.pool: Ints = np.array([[(side.hand, side.returned) for side in sorted((position.me, position.foe))]])
        self.weights: Weights = np.ones(1)
        self.styles: Weights | None = None
        """The chance of each style that the opponent may play in, if its moves have been tracked."""
        self._networks = networks.layers
        self._rng, self._buffers, self._dice = rng, new_buffers(), new_dice(rng)

    @classmethod
    def seen_by(
        cls, observation: Observation, networks: Networks, rng: np.random.Generator, deadline: float | None = math.inf
    ) -> Self:
        """For the seat to move. The other's hand is tracked if that is done by the deadline, and not if it is None."""
        worlds = cls(networks, own_turn(observation), observation.history, rng)
        seat = worlds.position.foe.seat
        worlds._deal_to_foe(None if deadline is None else track(networks, observation.history, seat, deadline))
        return worlds

    @classmethod
    def face_up(cls, state: State, networks: Networks, rng: np.random.Generator) -> Self:
        return cls(networks, face_up_position(state), state.journal.history(None), rng)

    def deal(self, cards: int, size: int, most: int) -> Ints:
        """Every hand of one size that some cards can make, or `most` at random if there are more."""
        singles = self._buffers.singles
        count = spread(cards, singles)
        if math.comb(count, size) <= most:
            return np.array(list(map(sum, combinations(singles[:count].tolist(), size))))
        hands = np.empty(most, np.int64)
        deal_hands(singles, count, size, self._buffers.decks[0], self._dice, hands)
        return hands

    def draw(self, count: int) -> Ints:
        return self.pool[self._spread(self.weights, count)]

    def play_out(
        self, moves: Sequence[int] | Ints, worlds: Ints, shares: Sequence[float], styles: Weights | None = None
    ) -> Floats:
        """The mover's chance of winning after each move in each world. See the kernel of this name.

        Without the chances of its `styles`, the opponent makes no slip.
        """
        chances, count = np.empty((len(moves), len(worlds)), np.float32), len(worlds)
        drawn = np.full(count, FLAWLESS) if styles is None else self._rng.permutation(self._spread(styles, count))
        task = worlds, drawn, np.array(moves, np.int64), np.array(shares, np.float32)
        play_out(self._networks, self.position, self.guesses, *task, self._buffers, self._dice, chances)
        return chances

    def _spread(self, weights: Weights, count: int) -> Ints:
        """Places spread evenly over some weights, which is steadier than drawing each by itself."""
        return np.searchsorted(weights.cumsum()[:-1], (self._rng.random() + np.arange(count)) / count)

    def _deal_to_foe(self, belief: Belief | None) -> None:
        _, _, foe, unplayed = self.position
        hands, counts = np.unique(self.deal(unplayed[foe.seat], foe.held, _POOL), return_counts=True)
        guess, blind = self.guesses[foe.seat], counts / counts.sum()
        self.weights = rake(hands, blind, guess) if guess.any() else blind
        if belief:
            (tracked, chances), self.styles = belief.hands(self._rng), belief.styles
            hands, places = np.unique(np.append(hands, tracked), return_inverse=True)
            shares = np.append(_READER_SHARE * self.weights, (1 - _READER_SHARE) * chances)
            self.weights = np.bincount(places, shares).astype(np.float64)
        self.pool = self.pool.repeat(len(hands), axis=0)
        self.pool[:, foe.seat, 0] = hands
