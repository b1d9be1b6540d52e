"""The master's search: a race between the likely moves, all played on in the same worlds."""

import math
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from dragontable.bots.protocol import Budget
from dragontable.games.dragonheart.notation import Play
from dragontable.games.dragonheart.observation import Observation

from .instinct import first_look
from .kernels.chance import new_rng
from .kernels.tables import Floats, Ints
from .network import Networks, shipped
from .position import pack_move
from .worlds import Worlds

SHARES = (0.15, 0.2, 0.25, 0.35, 1.0)
_HEAT = 48  # worlds between looks at the standings
_MOST_RUNNERS = 5
_HOPELESS = 0.25  # log-odds behind at first look
_SURE = 2.5  # standard errors
_TRIFLE = 0.0002


class Race:
    """Each move's chance of winning, in as many worlds as it stayed in the race."""

    def __init__(self, worlds: Worlds, moves: list[Play], keep: Play | None = None) -> None:
        self._kept = np.array([move == keep for move in moves])
        self._worlds = worlds
        self._moves = np.array([pack_move(worlds.position.board, move) for move in moves])
        self.running: Ints = np.arange(len(moves))
        self.results: Floats = np.empty((len(moves), 0), np.float32)
        self.steps = 0

    def run_heat(self, count: int) -> None:
        heat = np.full((len(self._moves), count), np.nan, np.float32)
        heat[self.running] = self._worlds.play_out(self._moves[self.running], self._worlds.draw(count), SHARES)
        self.results = np.hstack([self.results, heat])
        self.steps += count * len(self.running)

    @property
    def leader(self) -> int:
        return int(self.running[self.results[self.running].mean(axis=1).argmax()])

    def gaps(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """How far each move is behind the leader, and the standard error of that."""
        behind = self.results[self.leader] - self.results
        counts = np.isfinite(behind).sum(axis=1)
        gaps = np.nansum(behind, axis=1) / counts
        return gaps, np.sqrt(np.nansum((behind - gaps[:, None]) ** 2, axis=1) / np.maximum(counts - 1, 1) / counts)

    def drop_stragglers(self) -> None:
        """Stop the moves that can't be better than the leader by more than a trifle."""
        gaps, errors = self.gaps()
        hopeful = (_SURE * errors - gaps > _TRIFLE) | self._kept
        hopeful[self.leader] = True
        self.running = self.running[hopeful[self.running]]

    def run(self, steps: float, deadline: float = math.inf, least: int = 0) -> None:
        """Race until one move is left and `least` steps are made, or the steps or the time run out."""
        while True:
            started = perf_counter()
            self.run_heat(int(max(1, min(_HEAT, (steps - self.steps) / len(self.running)))))
            if self.results.shape[1] >= 2 * _HEAT:
                self.drop_stragglers()
            decided = len(self.running) == 1 and self.steps >= least
            if decided or self.steps + len(self.running) > steps or 2 * perf_counter() - started > deadline:
                return


class Master:
    def __init__(self, seed: int | None, budget: Budget, networks: Networks | None = None) -> None:
        self._rng = new_rng(seed)
        self._budget = budget
        self._networks = networks

    def choose(self, observation: Observation, time_left: float | None = None) -> Play | None:
        moves = observation.legal_moves
        if len(moves) < 2:
            return moves[0] if moves else None
        deadline = perf_counter() + (self._budget.seconds or math.inf)
        networks = self._networks or shipped()
        worlds = Worlds.seen_by(observation, networks, self._rng)
        odds = first_look(networks.player, worlds.position, moves, worlds.guesses[worlds.position.foe.seat])
        order = np.argsort(-odds, kind="stable")[:_MOST_RUNNERS]
        runners = [moves[index] for index in order if odds.max() - odds[index] < _HOPELESS]
        if len(runners) == 1 or observation.view.last_turn:
            return runners[0]
        race = Race(worlds, runners)
        race.run(self._budget.steps or math.inf, deadline)
        return runners[race.leader]
