"""Dragonheart's figures, from the master's search."""

from random import Random
from typing import Any

from dragontable.core.game import OpenGame
from dragontable.core.kernels.dice import new_rng
from dragontable.gamekit.review.marks import mark
from dragontable.gamekit.review.report import Chances, Choice, rounded
from dragontable.gamekit.review.steps import Step
from dragontable.games.dragonheart.bots import analysis, draws
from dragontable.games.dragonheart.bots.network import in_use
from dragontable.games.dragonheart.bots.position import face_up_position
from dragontable.games.dragonheart.bots.worlds import Worlds
from dragontable.games.dragonheart.review.contrast import against, in_favour
from dragontable.games.dragonheart.review.position_facts import facts
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation
from dragontable.games.dragonheart.rules.state import State

_PLAY_OUTS = 1000

# More play-outs can't shrink the part of the error that lies in the networks.
_NETWORK_ERROR = 0.005


def chances(state: State) -> Chances:
    chance = analysis.chance_face_up(state)
    return chance, 1 - chance


def choices(observation: Observation, played: Play, effort: float) -> tuple[Choice, ...]:
    ratings = analysis.rate_moves(observation, round(_PLAY_OUTS * effort), seed=observation.view.phase, keep=played)
    known = {rating.move: facts(observation, rating.move) for rating in ratings}
    best = ratings[0].move
    found = []
    for move, chance, error in ratings:
        loss, error = rounded(ratings[0].chance - chance), rounded(error + _NETWORK_ERROR)
        if move == best:
            reasons = in_favour(known[best], () if played == best else known[played])
        else:
            reasons = against(known[move], known[best])
        own = known[move] if move == played else ()
        found.append(Choice(str(move), rounded(chance), loss, error, mark(loss, error), own, reasons))
    return tuple(found)


def notes(before: State, step: Step, after: State, effort: float) -> tuple[()]:
    return ()


def opening_luck(game: OpenGame, effort: float, rng: Random) -> Chances:
    start = _face_up(game.deal.start(), rng)
    return tuple(draws.luck_of_deal(start, seat, _samples(effort)) for seat in range(2))


def luck(before: State, step: Step, after: State, effort: float, rng: Random) -> Chances:
    """A seat's luck is in its own turns: the cards that it draws, and the card that it makes the other put back."""
    if after.result is not None:
        return 0.0, 0.0
    gain = draws.luck_of_turn(face_up_position(before), _face_up(after, rng), _samples(effort))
    return tuple(gain * (seat == step.seat) for seat in range(2))


def _face_up(state: Any, rng: Random) -> Worlds:
    return Worlds.face_up(state, in_use(), new_rng(rng.getrandbits(64)))


def _samples(effort: float) -> int:
    return max(1, round(draws.OTHERS * effort))
