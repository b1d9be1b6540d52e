"""The master's search: a race between the likely moves, all played on in the same worlds."""

import math
from collections.abc import Sequence
from time import perf_counter

import numpy as np

from dragontable.core.bots import Budget
from dragontable.core.kernels.dice import new_rng
from dragontable.gamekit.odds import sigmoid
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation

from .kernels import rules
from .kernels.tables import LAST_TURN, Floats, Ints
from .network import Networks, in_use
from .no_search import first_look
from .position import Position, pack_move
from .tracking import Weights
from .worlds import Worlds

# The judge's share after each move of a play-out. Late in a game the networks err more, and their errors fade more
# slowly than luck builds up, so play-outs go further.
_EARLY_SHARES = (0, 0, 0.05, 0.45, 1)
_LATE_SHARES = (0, 0, 0.05, 0.15, 0.2, 1)
_LATE_DECK = 20
_LATE_SAILINGS = 2

_MOST_RUNNERS = 8
_EARLY_MARGIN, _LATE_MARGIN = 0.25, 0.9  # in log-odds at first look, behind the best
_FIRST_BATCH, _BATCH = 8, 32  # worlds between looks at the standings
FIRST_LOOK = 20  # is as good as this many worlds, so that a small budget does no harm
_FEWEST_WORLDS = 32
_SURE = 2.5  # standard errors
_TRIFLE = 0.0005
# A smaller budget is better spent on play-outs than on tracking the hand.
_STEPS_TO_TRACK, _SECONDS_TO_TRACK = 500, 0.04


def is_late(position: Position) -> bool:
    return min(position.me.left, position.foe.left) <= _LATE_DECK or rules.sailings(position.board) >= _LATE_SAILINGS


def favourites(networks: Networks, worlds: Worlds, moves: Sequence[Play]) -> dict[Play, float]:
    """The log-odds of each move at first look, best first."""
    odds = first_look(networks.player, worlds.position, moves, worlds.guesses[worlds.position.foe.seat])
    return {moves[index]: float(odds[index]) for index in np.argsort(-odds, kind="stable")}


class Race:
    """Each move's chance of winning, in as many worlds as it stayed in the race. Ties go to the earlier move."""

    def __init__(
        self, worlds: Worlds, moves: dict[Play, float], keep: Play | None = None, styles: Weights | None = None
    ) -> None:
        self._first_look = sigmoid(np.array(list(moves.values()), np.float32))
        self._worlds, self._styles = worlds, styles
        self._moves = np.array([pack_move(worlds.position.board, move) for move in moves])
        self._kept = np.array([move == keep for move in moves])
        self._shares = _LATE_SHARES if is_late(worlds.position) else _EARLY_SHARES
        self._running: Ints = np.arange(len(moves))
        self.results: Floats = np.empty((len(moves), 0), np.float32)
        self.steps = 0

    @property
    def leader(self) -> int:
        totals = self.results[self._running].sum(axis=1) + FIRST_LOOK * self._first_look[self._running]
        handicaps = _TRIFLE * self._running / len(self._moves)
        return int(self._running[(totals / (self.results.shape[1] + FIRST_LOOK) - handicaps).argmax()])

    def gaps(self) -> tuple[Weights, Weights]:
        """How far each move is behind the leader, and the standard error of that."""
        behind = self.results[self.leader] - self.results
        counts = np.isfinite(behind).sum(axis=1)
        gaps = np.nansum(behind, axis=1) / counts
        return gaps, np.sqrt(np.nansum((behind - gaps[:, None]) ** 2, axis=1) / np.maximum(counts - 1, 1) / counts)

    def run(self, steps: float, deadline: float = math.inf, least: int = 0) -> None:
        """Race until one move is left and `least` steps are made, or the steps or the time run out."""
        while True:
            started = perf_counter()
            # Batches grow, so that a short search meets its deadline and a long one spends little on comparing moves.
            worlds = self.results.shape[1]
            size = min(_FIRST_BATCH + 2 * worlds, _BATCH + worlds // 16, (steps - self.steps) / len(self._running))
            self._run_batch(max(1, int(size)))
            if self.results.shape[1] >= _FEWEST_WORLDS:
                self._drop_losing_moves()
            decided = len(self._running) == 1 and self.steps >= least
            if decided or self.steps + len(self._running) > steps or 2 * perf_counter() - started > deadline:
                return

    def _run_batch(self, count: int) -> None:
        batch = np.full((len(self._moves), count), np.nan, np.float32)
        moves, worlds = self._moves[self._running], self._worlds.draw(count)
        batch[self._running] = self._worlds.play_out(moves, worlds, self._shares, self._styles)
        self.results = np.hstack([self.results, batch])
        self.steps += count * len(self._running)

    def _drop_losing_moves(self) -> None:
        """Drop the moves that can't be much better than the leader."""
        gaps, errors = self.gaps()
        hopeful = (_SURE * errors - gaps > _TRIFLE) | self._kept
        hopeful[self.leader] = True
        self._running = self._running[hopeful[self._running]]


def _settle_endings(worlds: Worlds, odds: dict[Play, float]) -> dict[Play, float]:
    """Try the moves that give the opponent the last turn against every hand's best reply, and keep only the best."""
    board, me, _, _ = worlds.position
    numbers = {move: pack_move(board, move) for move in odds}
    closers = [move for move in odds if rules.stage(rules.play(board, me, numbers[move])[0]) == LAST_TURN]
    if not closers:
        return odds
    chances = worlds.play_out([numbers[move] for move in closers], worlds.pool, [1]) @ worlds.weights
    best = int(chances.round(6).argmax())
    chance = min(max(float(chances[best]), 1e-6), 1 - 1e-6)
    return {closers[best]: math.log(chance / (1 - chance))} | {m: odds[m] for m in odds if m not in closers}


class Master:
    def __init__(self, seed: int | None, budget: Budget) -> None:
        self._rng = new_rng(seed)
        self._budget = budget

    def choose(self, observation: Observation, time_left: float | None = None) -> Play | None:
        moves = observation.legal_moves
        if len(moves) < 2:
            return moves[0] if moves else None
        started, steps, seconds = perf_counter(), self._budget.steps or math.inf, self._budget.seconds or math.inf
        tracks = steps >= _STEPS_TO_TRACK and seconds >= _SECONDS_TO_TRACK
        worlds = Worlds.seen_by(observation, in_use(), self._rng, started + seconds / 2 if tracks else None)
        odds = _settle_endings(worlds, favourites(in_use(), worlds, moves))
        lowest = max(odds.values()) - (_LATE_MARGIN if is_late(worlds.position) else _EARLY_MARGIN)
        runners = [move for move in sorted(odds, key=odds.__getitem__, reverse=True) if odds[move] > lowest]
        if len(runners) == 1 or observation.view.last_turn:
            return runners[0]
        race = Race(worlds, {move: odds[move] for move in runners[:_MOST_RUNNERS]}, styles=worlds.styles)
        race.run(steps, started + seconds)
        return runners[race.leader]
