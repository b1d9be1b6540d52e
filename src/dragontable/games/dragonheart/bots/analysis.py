"""What the master thinks of a position, for hints and the review. Importing this imports Numba."""

from typing import NamedTuple

import numpy as np

from dragontable.core.kernels.dice import new_rng
from dragontable.core.seats import SEATS
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation
from dragontable.games.dragonheart.rules.state import State

from .kernels.playouts import OWN_CHOICE
from .network import in_use
from .position import own_turn, pack_move
from .search import Race, favourites
from .worlds import Worlds

_WORLDS = 256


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

    Moves that are clearly worse are measured less closely, except `keep`.
    """
    own_turn(observation)
    worlds = Worlds.seen_by(observation, in_use(), new_rng(seed))
    moves = favourites(in_use(), worlds, observation.legal_moves)
    race = Race(worlds, moves, keep)
    race.run(max(steps, 2 * len(moves)), least=steps // 4)
    best, (gaps, errors) = float(race.results[race.leader].mean()), race.gaps()
    # A move that dropped out early may have been ahead of the final leader in its few worlds.
    ratings = [
        Rating(move, min(max(best - float(gap), 0.0), best), float(error))
        for move, gap, error in zip(moves, gaps, errors, strict=True)
    ]
    leader = ratings.pop(race.leader)
    return [leader, *sorted(ratings, key=lambda rating: -rating.chance)]


def chance_as_seen(observation: Observation, seed: int | None = 0) -> float:
    """The observer's chance of winning from what it knows, whoever is to move."""
    worlds = Worlds.seen_by(observation, in_use(), new_rng(seed))
    chance = float(worlds.play_out([OWN_CHOICE], worlds.draw(_WORLDS), [1.0]).mean())
    return chance if observation.legal_moves else 1 - chance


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
