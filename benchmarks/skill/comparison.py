"""How many games results need for the error that an estimate of skill has."""

from typing import NamedTuple

import numpy as np

from benchmarks.skill.duels import ELO, chance, share_of_luck

_GRID = np.arange(0, 3001, 10)
_TRIALS = 400
_COUNTS = np.unique(np.geomspace(1, 1500, 24).round().astype(int))


class Truth(NamedTuple):
    value: float
    error: float


def performance(opponents, won, luck):
    """The rating that explains some results against known opponents, with the luck taken off."""
    rating = np.mean(opponents)
    for _ in range(12):
        expected = chance(rating - opponents)
        misses, information = won - expected - share_of_luck(expected) * luck, np.sum(expected * (1 - expected))
        rating += ELO * np.clip(misses.sum() / information, -1, 1)
    return Truth(rating, ELO * np.linalg.norm(misses) / information)


def by_results(opponents, wins, games, prior):
    """The exact posterior mean, which no estimate from results can beat. `wins` and `games` are by opponent."""
    expected = chance(_GRID - np.array(opponents)[:, None])
    logs = wins @ np.log(expected) + (games - wins) @ np.log1p(-expected)
    logs -= ((_GRID - prior.value) / prior.error) ** 2 / 2
    posterior = np.exp(logs - logs.max(axis=-1, keepdims=True))
    return posterior @ _GRID / posterior.sum(axis=-1)


def games_for(error, players, opponents, prior):
    """In simulated results of players with these ratings, who meet the opponents in turn."""
    rng, errors = np.random.default_rng(0), []
    truth = np.repeat(players, _TRIALS)
    for count in _COUNTS:
        turns = rng.permuted(np.tile(np.arange(len(opponents)), (len(truth), 1)), axis=1)
        games = (count + turns) // len(opponents)
        wins = rng.binomial(games, chance(truth[:, None] - opponents))
        errors.append(np.sqrt(np.mean((by_results(opponents, wins, games, prior) - truth) ** 2)))
    return np.exp(np.interp(-np.log(error), -np.log(np.minimum.accumulate(errors)), np.log(_COUNTS)))


def error_of(estimates, truths):
    """The root mean square, less the part that is the truths' own error."""
    values, errors = np.transpose(truths)
    return np.sqrt(max(1, np.mean((estimates - values) ** 2 - errors**2)))
