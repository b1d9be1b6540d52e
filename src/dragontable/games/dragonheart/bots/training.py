"""Training the networks by self-play."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from dragontable.core.kernels.dice import new_dice
from dragontable.core.kernels.lanes import WIDTH
from dragontable.gamekit.descent import untrained
from dragontable.gamekit.training import Progress, Trainer

from .kernels.evaluate import Trio, new_buffers
from .kernels.features import BOARD_WORD, FEATURES, FOE_WORD, traits
from .kernels.rules import stage
from .kernels.selfplay import LONGEST_GAME, Samples, new_samples, play_games, segments, write_inputs
from .kernels.tables import OVER
from .learning import BATCH, Learner
from .network import SHAPES, Network, Networks, load

GAMES_A_ROUND = 1000
PEAK_RATE = 2e-3
TRACE = 0.75  # the λ of TD(λ)
JOBS_A_ROUND = 4  # whatever the number of workers, so that a seed gives the same weights anywhere
READER_EVERY = 3  # batches

# Noise and fondness for points now, in log-odds, with how often a seat plays so. Careless seats show the networks
# what bad moves lead to, and keep the reader from trusting that every opponent plays as the bot would.
STYLES = {(0.015, 0.0): 0.6, (0.05, 0.0): 0.2, (0.12, 0.0): 0.1, (0.08, 0.06): 0.1}


class _Job(NamedTuple):
    layers: Trio  # worked out by the learner: a worker's BLAS may round otherwise, as with another number of threads
    games: int
    seed: int


def _self_play(job: _Job) -> Samples:
    rng = np.random.default_rng(job.seed)
    styles = rng.choice(np.array(list(STYLES), np.float32), (job.games, 2), p=list(STYLES.values()))
    samples = new_samples(job.games * LONGEST_GAME)
    count = play_games(job.layers, styles, TRACE, samples, new_buffers(), new_dice(rng))
    return Samples._make(column[:count] for column in samples)


def train(
    games: int, seed: int, run: Callable[..., Iterable[Samples]] = map, start: Networks | None = None
) -> Iterator[Progress[Networks]]:
    """Play and learn in rounds, reporting after each. `run` is a `map` that may play the games anywhere."""
    rng = np.random.default_rng(seed)
    networks = start or Networks(*(Network(untrained(shape, rng), is_squared=True) for shape in SHAPES.values()))
    learners = {name: Learner(network) for name, network in networks._asdict().items()}
    for played in range(0, games, GAMES_A_ROUND):
        size = min(GAMES_A_ROUND, games - played)
        shares = filter(None, ((size + job) // JOBS_A_ROUND for job in range(JOBS_A_ROUND)))
        layers = networks.layers
        parts = run(_self_play, [_Job(layers, share, int(rng.integers(2**63))) for share in shares])
        samples = Samples._make(map(np.concatenate, zip(*parts, strict=True)))
        _learn_from(learners, samples, PEAK_RATE * (1 - played / games), rng)
        networks = Networks(*(learner.network() for learner in learners.values()))
        yield Progress(played + size, networks, learners["judge"].error)


def _learn_from(learners: dict[str, Learner], samples: Samples, rate: float, rng: np.random.Generator) -> None:
    inputs = np.zeros((BATCH, FEATURES + WIDTH), np.float32)
    # A finished game needs no network.
    unfinished = np.flatnonzero(stage(samples.positions[:, BOARD_WORD]) != OVER)  # type: ignore[arg-type]
    for step, lines in enumerate(learners["judge"].descent.batches(unfinished, rng)):
        write_inputs(segments(), samples.positions, samples.guesses, lines, inputs)
        chances = samples.chances[lines]
        unforeseen = traits(samples.positions[lines, FOE_WORD]) - samples.guesses[lines]
        learners["judge"].learn_chances(inputs, chances, samples.surprises[lines], rate)
        learners["player"].learn_chances(inputs, chances - samples.lucks[lines], unforeseen, rate)
        if step % READER_EVERY == 0:
            write_inputs(segments(), samples.sights, samples.earlier_guesses, lines, inputs)
            learners["reader"].learn_traits(inputs, traits(samples.hands[lines]), rate)


TRAINER = Trainer(2_500_000, load, train)
