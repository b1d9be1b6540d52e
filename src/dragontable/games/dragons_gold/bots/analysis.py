"""What the master thinks of a seat's moves, for the review. Importing this imports Numba."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from dragontable.core.kernels.dice import new_rng
from dragontable.core.rules import Move
from dragontable.gamekit.odds import log_odds, sigmoid
from dragontable.games.dragons_gold.bots import boards, spoils
from dragontable.games.dragons_gold.bots.calibrated import CalibratedWorlds
from dragontable.games.dragons_gold.bots.hunting import Hunt
from dragontable.games.dragons_gold.bots.kernels.layout import HELD, Floats, Ints
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.search import WEIGHTS, finish_turns
from dragontable.games.dragons_gold.bots.splits import seats_with
from dragontable.games.dragons_gold.bots.wishes import Shares
from dragontable.games.dragons_gold.bots.worlds import Worlds, add_points, screens
from dragontable.games.dragons_gold.rules import moves
from dragontable.games.dragons_gold.rules.components import Adventurer
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.tokens import KINDS
from dragontable.games.dragons_gold.rules.view import KillView

_Outcomes = Callable[[Ints], list[tuple[float, Ints]]]
"""The worlds that a move may make of one world, each with its chance."""

_GUESSES = 8  # at the screens
_RIVALS = 3  # of the move played, that are played on with it
# A move that is this near the best at first look is not played on.
_SOUND = 0.015
# The standard error of a difference in log-odds: at first look, and what no play-outs can take away.
_FIRST_ERROR, _LEAST_ERROR = 0.045, 0.02
# In points. A card's worth in hand is only a rule of thumb.
_CARD_ERROR = 0.6


class Rating(NamedTuple):
    move: Move
    chance: float
    """The mover's chance of winning after the move."""
    error: float
    """The standard error of its difference from the best move."""


def rate_moves(observation: Observation, recall: Recall, played: Move, runs: int) -> list[Rating]:
    """The seat's alternatives to a move, best first, by what it knew. Each has at most about `runs` play-outs.

    The list is empty for a move whose worth depends on how others react: pocketing, crying, looking, and all of a
    negotiation or the market.
    """
    view, rng = observation.view, new_rng(observation.view.phase)
    worlds = CalibratedWorlds.recalled(view, recall, rng)
    if isinstance(played, moves.Attack) or (isinstance(played, moves.Cast) and played.spell in boards.CASTS):
        return _rate_turn(Hunt(observation, recall), recall, worlds, played, runs, rng)
    if not view.kill or not (outcomes := _in_kill(observation, view.kill, recall, worlds, played)):
        return []
    samples = _sample(worlds, list(outcomes.values()), runs // 2, (1,), rng)[..., recall.seat]
    return _ranked(list(outcomes), samples.mean(axis=1), _errors(samples, worlds))


def _rate_turn(
    hunt: Hunt,
    recall: Recall,
    worlds: CalibratedWorlds,
    played: moves.Attack | moves.Cast,
    runs: int,
    rng: np.random.Generator,
) -> list[Rating]:
    tried = list(dict.fromkeys([played, *hunt.attacks, *hunt.casts]))
    finished, chances = finish_turns(worlds, recall.seat, tried)
    costs = np.array([hunt.worth_of(move) if isinstance(move, moves.Cast) else 0 for move in tried])
    chances = sigmoid(log_odds(chances) - costs / recall.outlook.spread)
    errors = _FIRST_ERROR * worlds.sharpness * _slopes(chances)
    if chances.max() - chances[0] > _SOUND * worlds.sharpness:
        runners = sorted({0, *np.argsort(-chances)[:_RIVALS].tolist()})
        outcomes = [partial(_with_board, finished[move], recall.seat, costs[move]) for move in runners]
        samples = _sample(worlds, outcomes, runs, WEIGHTS, rng)[..., recall.seat]
        # The others keep their distance from the best of these at first look, and never pass it.
        top = runners[int(chances[runners].argmax())]
        chances = np.clip(chances + samples[runners.index(top)].mean() - chances[top], 0, 1)
        chances[runners], errors[runners] = samples.mean(axis=1), _errors(samples, worlds)
    # A lead proves safer than in self-play, but the gap between two attacks proves no wider.
    best = log_odds(chances.max())
    chances, errors = sigmoid(best + (log_odds(chances) - best) / worlds.sharpness), errors / worlds.sharpness
    spends_otherwise = costs != costs[chances.argmax()]
    return _ranked(tried, chances, errors + spends_otherwise * _CARD_ERROR / recall.outlook.spread * _slopes(chances))


def _with_board(finished: Ints, seat: int, cost: float, world: Ints) -> list[tuple[float, Ints]]:
    world = np.concatenate([finished[:HELD], world[HELD:]])
    add_points(world, seat, -cost)
    return [(1, world)]


def _in_kill(
    observation: Observation, kill: KillView, recall: Recall, worlds: Worlds, played: Move
) -> Mapping[Move, _Outcomes]:
    def sharing(shares: Shares) -> _Outcomes:
        return lambda world: [(1, worlds.shared(world, shares))]

    match played:
        case moves.Divide():
            loot = recall.loot()
            divisions = (
                move for move in (*spoils.divisions(loot, kill.slayers), played) if isinstance(move, moves.Divide)
            )
            return {move: sharing(spoils.shares_after_picks(loot, kill.slayers, {}, move.piles)) for move in divisions}
        case moves.Pick():
            return {move: sharing(shares) for move, shares in spoils.shares_by_pick(recall.loot(), kill).items()}
        case moves.Rob() | moves.Spare() | moves.Take() | moves.Give():
            chooses = kill.thieves[0] in seats_with(Adventurer.WIZARD, observation.view.lairs[kill.lair - 1].attackers)
            return {move: partial(_thefts, recall, kill, chooses, move) for move in observation.legal_moves}
    return {}


def _thefts(recall: Recall, kill: KillView, chooses: bool, move: Move, world: Ints) -> list[tuple[float, Ints]]:
    thief, outlook = kill.thieves[0], recall.outlook
    if isinstance(move, moves.Take | moves.Give):
        assert kill.victim is not None
        return [(1, Worlds.robbed(world, thief, kill.victim, KINDS.index(move.token)))]
    if not isinstance(move, moves.Rob) or not screens(world)[move.victim].any():
        return [(1, Worlds.robbed(world, thief, thief, 0))]
    screen = screens(world)[move.victim]
    kinds = np.flatnonzero(screen).tolist()
    if chooses:
        likings = outlook.handovers[:, thief, move.victim] @ outlook.interests[thief]
        return [(1, Worlds.robbed(world, thief, move.victim, max(kinds, key=likings.__getitem__)))]
    return [(screen[kind] / screen.sum(), Worlds.robbed(world, thief, move.victim, kind)) for kind in kinds]


def _sample(
    worlds: Worlds, outcomes: Sequence[_Outcomes], runs: int, weights: tuple[float, ...], rng: np.random.Generator
) -> Floats:
    """By move, guess at the screens, and seat: the mean chance of winning."""
    guesses = min(_GUESSES, max(2, runs))
    samples = []
    for _ in range(guesses):
        world = worlds.guess(rng)
        lines = [(move, *line) for move, outcome in enumerate(outcomes) for line in outcome(world)]
        made_by, odds, made = map(np.array, zip(*lines, strict=True))
        chances = worlds.play_out(made, max(1, runs // guesses), weights).mean(axis=1)
        samples.append((made_by == np.arange(len(outcomes))[:, None]) * odds @ chances)
    return np.stack(samples, axis=1)


def _slopes(chances: Floats) -> Floats:
    """Of the chance against its log-odds, at the steepest between each move and the best."""
    nearest_even = np.clip(0.5, chances, chances.max())
    return np.asarray(nearest_even * (1 - nearest_even))


def _errors(samples: Floats, worlds: CalibratedWorlds) -> Floats:
    chances = samples.mean(axis=1)
    sampled = (samples - samples[chances.argmax()]).std(axis=1, ddof=1) / np.sqrt(samples.shape[1])
    return np.asarray(np.hypot(sampled, _LEAST_ERROR * worlds.sharpness * _slopes(chances)))


def _ranked(tried: list[Move] | list[moves.Attack | moves.Cast], chances: Floats, errors: Floats) -> list[Rating]:
    return sorted(map(Rating, tried, chances.tolist(), errors.tolist()), key=lambda rating: -rating.chance)
