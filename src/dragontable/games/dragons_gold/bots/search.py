"""The master's choice of an attack or a card, by the learned value. Importing this imports Numba."""

from collections.abc import Sequence
from itertools import pairwise
from time import perf_counter

import numpy as np

from dragontable.core.bots import Budget
from dragontable.core.kernels.dice import new_rng
from dragontable.gamekit.odds import log_odds
from dragontable.games.dragons_gold.bots.kernels import model
from dragontable.games.dragons_gold.bots.kernels.layout import Floats, Ints
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.worlds import Worlds
from dragontable.games.dragons_gold.rules.components import ADVENTURERS
from dragontable.games.dragons_gold.rules.moves import Attack, Cast
from dragontable.games.dragons_gold.rules.view import GoldView

WEIGHTS = (0, 0.1, 0.2, 0.3, 0.4)
"""Of the value after each turn of a play-out."""
_MOST_RUNNERS = 4
_MARGIN = 0.16  # in log-odds at first look, behind the best
_FIRST_LOOK = 20  # is as good as this many play-outs
_BATCH = 16
_SURE = 1.5  # standard errors behind the leader, at which a move drops out


def finish_turns(worlds: Worlds, seat: int, moves: Sequence[Attack | Cast | None]) -> tuple[Ints, Floats]:
    """For each move, the world at the end of the turn, and the seat's chance of winning there."""
    lines = [_first_attacks(worlds.after(move)) for move in moves]
    finished = np.array([world for line in lines for world in line])
    chances = worlds.look(finished)[:, seat]
    starts = np.cumsum([0, *map(len, lines)])
    best = [start + chances[start:end].argmax() for start, end in pairwise(starts)]
    return finished[best], chances[best]


def _first_attacks(world: Ints) -> list[Ints]:
    """The kernel picks one attack at a time, and would miss two that only work together."""
    if world[model.ATTACKS] < 2:
        return [world]
    worlds = []
    for lair in np.flatnonzero(world[model.STRENGTH : model.STRENGTH + 4]).tolist():
        for rank in range(len(ADVENTURERS)):
            if world[model.PLACE + 4 * world[model.TURN] + rank] == model.READY:
                worlds.append(world.copy())
                model.send(worlds[-1], lair, rank)
    return worlds


def first_look(view: GoldView, recall: Recall, moves: Sequence[Attack | Cast | None]) -> Floats:
    worlds = Worlds.recalled(view, recall, np.random.default_rng(0))
    return np.asarray(recall.outlook.spread * log_odds(finish_turns(worlds, recall.seat, moves)[1]))


class Search:
    """Plays on the moves that are close at first look. A budget's steps are the play-outs for each."""

    def __init__(self, budget: Budget, seed: int | None) -> None:
        self._budget, self._rng = budget, new_rng(seed)

    def __call__(self, view: GoldView, recall: Recall, moves: Sequence[Attack | Cast | None]) -> Floats:
        deadline = perf_counter() + (self._budget.seconds or np.inf)
        worlds = Worlds.recalled(view, recall, self._rng)
        finished, chances = finish_turns(worlds, recall.seat, moves)
        odds = log_odds(chances)
        runners = np.argsort(-odds, kind="stable")[:_MOST_RUNNERS]
        runners = runners[odds[runners] > odds.max() - _MARGIN]
        results, means = np.empty((len(runners), 0)), chances[runners]
        while len(runners) > 1 and (left := (self._budget.steps or np.inf) - results.shape[1]):
            batch = worlds.play_out(finished[runners], int(min(left, _BATCH)), WEIGHTS)
            results = np.hstack([results, batch[..., recall.seat]])
            runs = results.shape[1]
            means = (_FIRST_LOOK * chances[runners] + results.sum(axis=1)) / (_FIRST_LOOK + runs)
            errors = (results - results[means.argmax()]).std(axis=1) / np.sqrt(_FIRST_LOOK + runs)
            is_hopeful = means + _SURE * errors >= means.max()
            runners, results, means = runners[is_hopeful], results[is_hopeful], means[is_hopeful]
            if perf_counter() > deadline:
                break
        leads = np.full(len(moves), -np.inf)
        leads[runners] = recall.outlook.spread * log_odds(means)
        return leads
