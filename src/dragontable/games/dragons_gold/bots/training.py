"""Training the networks by self-play."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from dragontable.gamekit.descent import Descent, untrained
from dragontable.gamekit.training import Progress, Trainer
from dragontable.games.dragons_gold.bots.kernels.layout import (
    FIRST_POINTS_OUTPUT,
    GEMS,
    MOST_SEATS,
    POINTS_A_UNIT,
    SCALE_OUTPUT,
    Buffers,
    Ints,
    Layers,
    Singles,
)
from dragontable.games.dragons_gold.bots.kernels.selfplay import Turns, new_samples, play_games
from dragontable.games.dragons_gold.bots.network import SHAPES, Networks, gem_inputs, load
from dragontable.games.dragons_gold.bots.worlds import new_buffers
from dragontable.games.dragons_gold.rules.components import HOUSE_DRAGONS, Dragon
from dragontable.games.dragons_gold.rules.deck.checks import MAX_STRENGTH
from dragontable.games.dragons_gold.rules.options import GoldOptions
from dragontable.games.dragons_gold.rules.scoring import MAJORITY_POINTS

GAMES_A_ROUND = 600
GAMES_A_JOB = 10  # all at one kind of table
BATCH = 4096
_GEM_TURNS = 4  # between samples of the screens, which change only at a kill
_HUNT_RATE, _GEM_RATE = 2e-3, 5e-4
_POINTS_WEIGHT = 0.4
_PLAYERS = {3: 0.2, 4: 0.4, 5: 0.15, 6: 0.25}
# How often a table has each option, a deck of somebody's own, and a seat that burns loot.
_ADVANCED, _CHOOSE, _MAGIC, _OWN_DECK, _WRECKER = 0.35, 0.2, 0.35, 0.15, 0.15


class _Job(NamedTuple):
    buffers: Buffers  # filled in by the learner: a worker's BLAS may round otherwise
    layers: Layers
    games: int


class _Samples(NamedTuple):
    inputs: Singles
    rough: Singles
    chances: Singles
    corrections: Singles  # of the points, as they should have been
    gems: Ints  # a line for each seat and gem after some of the turns: the four arguments of `gem_inputs`
    slopes: Singles  # of the squared miss, for each of those


def _own_deck(rng: np.random.Generator) -> list[Dragon]:
    """The house deck or part of it, with some dragons that are nothing like its own."""
    deck, oddness = list(HOUSE_DRAGONS * 2), rng.uniform(0.1, 0.8)
    odd = rng.integers([1, 1, 0], [MAX_STRENGTH + 1, rng.choice([3, 8, 16]), rng.choice([1, 4, 10])], (len(deck), 3))
    deck = [Dragon(*other) if rng.random() < oddness else card for card, other in zip(deck, odd.tolist(), strict=True)]
    return [deck[place] for place in rng.permutation(len(deck))[: rng.integers(4, 22)]]


def _draw_job(networks: Networks, games: int, rng: np.random.Generator) -> _Job:
    players = int(rng.choice(list(_PLAYERS), p=list(_PLAYERS.values())))
    options = GoldOptions(
        "advanced" if rng.random() < _ADVANCED else "basic",
        "choose" if rng.random() < _CHOOSE else "negotiate",
        "on" if rng.random() < _MAGIC else "off",
    )
    deck, trust = list(HOUSE_DRAGONS), np.ones(players)
    if rng.random() < _OWN_DECK:
        deck = _own_deck(rng)
    if rng.random() < _WRECKER:
        trust[rng.integers(players)] = rng.uniform(0.1, 1)
    return _Job(new_buffers(networks, options, trust, deck, rng), networks.hunt_layers, games)


def _self_play(job: _Job) -> _Samples:
    buffers = job.buffers.copy()
    players, is_advanced, strengths = int(buffers["players"]), buffers["is_advanced"], buffers["deck"][:, 0]
    dragons = int(np.count_nonzero(strengths))
    # An attack takes at least one off a dragon's strength.
    turns, estimates = new_samples(job.games, int(strengths.sum()))
    count = play_games(buffers, job.layers, job.games, dragons, turns, estimates)
    turns = Turns._make(column[:count] for column in turns)
    misses = turns.misses - turns.misses.sum(axis=1, keepdims=True) / players
    some = Turns._make(column[::_GEM_TURNS] for column in turns)
    lines = some.stages[:, None, None], some.standings[..., :players], players, is_advanced
    gems = np.stack(np.broadcast_arrays(*lines), axis=-1).reshape(-1, len(lines))
    prize = MAJORITY_POINTS["advanced" if is_advanced else "basic"][players]
    slopes = (some.gem_weights * some.misses / prize)[:, None, :players].repeat(GEMS, axis=1).reshape(-1, 1)
    return _Samples(turns.inputs, turns.rough, turns.chances, turns.corrections - misses / POINTS_A_UNIT, gems, slopes)


def train(
    games: int, seed: int, run: Callable[..., Iterable[_Samples]] = map, start: Networks | None = None
) -> Iterator[Progress[Networks]]:
    """Play and learn in rounds, reporting after each. `run` is a `map` that may play the games anywhere."""
    rng = np.random.default_rng(seed)
    networks = start or Networks(*(untrained(shape, rng) for shape in SHAPES.values()))
    gems, hunt = Descent(networks.gems, 2 * BATCH, is_squared=False), Descent(networks.hunt, BATCH, is_squared=True)
    for played in range(0, games, GAMES_A_ROUND):
        size, pace = min(GAMES_A_ROUND, games - played), 1 - played / games
        jobs = [_draw_job(networks, min(GAMES_A_JOB, size - first), rng) for first in range(0, size, GAMES_A_JOB)]
        samples = _Samples._make(map(np.concatenate, zip(*run(_self_play, jobs), strict=True)))
        _learn_gems(gems, networks, samples, _GEM_RATE * pace, rng)
        error = _learn_hunt(hunt, samples, _HUNT_RATE * pace, rng)
        networks = Networks(gems.copy(), hunt.copy())
        yield Progress(played + size, networks, error)


def _learn_gems(descent: Descent, played: Networks, samples: _Samples, rate: float, rng: np.random.Generator) -> None:
    for lines in descent.batches(np.arange(len(samples.gems)), rng):
        inputs = gem_inputs(*samples.gems[lines].T)
        # The misses are those of the network that played, so what it has learnt since is added.
        descent.backward(samples.slopes[lines] + descent.forward(inputs) - played.gem_parts(inputs), rate)


def _learn_hunt(descent: Descent, samples: _Samples, rate: float, rng: np.random.Generator) -> float:
    """Returns the mean squared error."""
    errors = []
    for lines in descent.batches(np.arange(len(samples.inputs)), rng):
        outputs, is_seated = descent.forward(samples.inputs[lines]), np.isfinite(samples.rough[lines])
        rough = np.where(is_seated, samples.rough[lines], 0)
        odds = np.where(is_seated, rough * (1 + outputs[:, [SCALE_OUTPUT]]) + outputs[:, :MOST_SEATS], -np.inf)
        odds = np.exp(odds - odds.max(axis=1, keepdims=True))
        misses = odds / odds.sum(axis=1, keepdims=True) - samples.chances[lines]
        points = _POINTS_WEIGHT * is_seated * (outputs[:, FIRST_POINTS_OUTPUT:] - samples.corrections[lines])
        descent.backward(np.column_stack([misses, (misses * rough).sum(axis=1), points]).astype(np.float32), rate)
        errors.append(float((misses * misses).sum(axis=1).mean()))
    return float(np.mean(errors))


TRAINER = Trainer(180_000, load, train)
