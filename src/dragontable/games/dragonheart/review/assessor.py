"""How well each seat played, by one look of the player network at each move. docs/skill.md has the method."""

import math
from typing import NamedTuple

import numpy as np

from dragontable.core.game import OpenGame
from dragontable.gamekit.review.report import rounded
from dragontable.gamekit.review.skill import Skill, evidence
from dragontable.gamekit.review.steps import steps
from dragontable.gamekit.review.summary import Assessment
from dragontable.games.dragonheart.bots import draws
from dragontable.games.dragonheart.bots.analysis import chance_face_up
from dragontable.games.dragonheart.bots.kernels.chance import new_rng
from dragontable.games.dragonheart.bots.network import in_use, sigmoid
from dragontable.games.dragonheart.bots.no_search import first_look
from dragontable.games.dragonheart.bots.worlds import Worlds
from dragontable.games.dragonheart.rules.state import State

_FEWEST_CHOICES = 5
_BIGGEST_LOSS = 2.0


class Measures(NamedTuple):
    """One seat's sums over a game."""

    choices: int
    stakes: float
    loss: float
    luck: float
    surplus: float
    """The result, less both seats' luck and what the network expects from both seats' moves."""


def assess(game: OpenGame) -> tuple[Assessment, ...]:
    return tuple(map(_assess, measure(game)))


def measure(game: OpenGame) -> tuple[Measures, ...]:
    rng, now, networks = new_rng(0), game.restart(), in_use()
    state = now.state
    assert isinstance(state, State)
    worlds = Worlds.face_up(state, networks, rng)
    luck = np.array([draws.luck_of_deal(worlds, seat, draws.OTHERS) for seat in range(2)])
    start = chance_face_up(state) - luck[0] + luck[1]
    choices, stakes, loss, given = np.zeros((4, 2))
    for step in steps(game):
        seat, position = state.turn, worlds.position
        if len(moves := state.legal_moves(seat)) > 1:
            odds = first_look(networks.player, position, moves, worlds.guesses[1 - seat])
            played, chances = moves.index(step.line.move), sigmoid(odds)
            stake = math.sqrt(chances.max() * (1 - chances.max()))
            choices[seat] += 1
            stakes[seat] += stake
            loss[seat] += stake * min(odds.max() - odds[played], _BIGGEST_LOSS)
            given[seat] += chances.max() - chances[played]
        step.play(now)
        if state.result is None:
            worlds = Worlds.face_up(state, networks, rng)
            luck[seat] += draws.luck_of_turn(position, worlds, draws.OTHERS)
    surplus = chance_face_up(state) - start - luck[0] + luck[1] + given[0] - given[1]
    return tuple(
        Measures(int(choices[seat]), *map(float, (stakes[seat], loss[seat], luck[seat], sign * surplus)))
        for seat, sign in enumerate((1, -1))
    )


def _assess(seat: Measures) -> Assessment:
    if seat.choices < _FEWEST_CHOICES:
        return Assessment(seat.luck, None, {})
    rate, root = seat.loss / seat.stakes, math.sqrt(seat.stakes)
    by_moves = Skill(1585 - 2926 * rate, 350 / root)
    correction = Skill(7000 * seat.surplus / seat.stakes, 700 / root)
    return Assessment(seat.luck, rounded(-rate), evidence(by_moves, correction, 35, 25))
