"""What the master thinks of a position, for hints and the review. Importing this imports Numba."""

from typing import NamedTuple

import numpy as np

from dragontable.core.kernels.dice import new_rng
from dragontable.core.seats import SEATS
from dragontable.gamekit.odds import sigmoid
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation
from dragontable.games.dragonheart.rules.state import State

from .kernels.playouts import OWN_CHOICE
from .network import in_use
from .position import pack_move
from .search import FIRST_LOOK, Race, favourites
from .worlds import Worlds

# A glance has one in so many of the steps, and races so many moves. It is enough for one that loses less than _SOUND.
_GLANCE, _FAVOURITES, _SOUND = 5, 3, 0.02
_UNRACED_ERROR = 0.015


class Rating(NamedTuple):
    move: Play
    chance: float
    """Of winning, a draw counting half."""
    error: float
    """The standard error of the difference from the best move's chance."""


def rate_moves(
    observation: Observation, steps: int = 4000, seed: int | None = 0, keep: Play | None = None
) -> list[Rating]:
    """Every legal move, best first, from what the seat knows. It makes at most about `steps` play-outs.

    With a move to `keep`, it starts with that and the favourites, and stops early if the move is sound.
    """
    worlds = Worlds.seen_by(observation, in_use(), new_rng(seed))
    moves = favourites(in_use(), worlds, observation.legal_moves)
    if keep is not None:
        few = {move: odds for rank, (move, odds) in enumerate(moves.items()) if rank < _FAVOURITES or move == keep}
        ratings = _race(worlds, moves, few, steps // _GLANCE, keep)
        if ratings[0].chance - next(rating.chance for rating in ratings if rating.move == keep) < _SOUND:
            return ratings
    return _race(worlds, moves, moves, steps, keep)


def _race(
    worlds: Worlds, moves: dict[Play, float], runners: dict[Play, float], steps: int, keep: Play | None
) -> list[Rating]:
    race = Race(worlds, runners, keep)
    race.run(max(steps, 2 * len(runners)), least=steps // 4)
    leader, (gaps, errors) = list(runners)[race.leader], race.gaps()
    looks = dict(zip(moves, sigmoid(np.array(list(moves.values()))).tolist(), strict=True))
    # The first look counts as some worlds more. A last turn needs none, and has no error.
    trust = FIRST_LOOK / (FIRST_LOOK + np.isfinite(race.results).sum(axis=1)) * (errors > 0)
    measured = {
        move: (float(gap + part * (looks[leader] - looks[move] - gap)), float(error * np.sqrt(1 - part)))
        for move, gap, error, part in zip(runners, gaps, errors, trust, strict=True)
    }
    behind = {move: measured.get(move, (looks[leader] - looks[move], _UNRACED_ERROR)) for move in moves}
    best = float(race.results[race.leader].mean())
    # A move that dropped out early may have been ahead of the final leader in its few worlds.
    ratings = [Rating(move, min(max(best - gap, 0.0), best), error) for move, (gap, error) in behind.items()]
    return sorted(ratings, key=lambda rating: (-rating.chance, rating.move != leader))


def chance_face_up(state: State, move: Play | None = None) -> float:
    """Seat A's chance of winning given both hands but not the decks' order. The players still can't see each other's.

    With a move, it is the chance after that move and before its draw.
    """
    if state.result is not None:
        return (SEATS[0] in state.result.winners) / len(state.result.winners)
    worlds = Worlds.face_up(state, in_use(), np.random.default_rng(0))
    position = worlds.position
    first = OWN_CHOICE if move is None else pack_move(position.board, move)
    chance = float(worlds.play_out([first], worlds.pool, [1.0])[0, 0])
    return 1 - chance if position.me.seat else chance
