"""Does the review tell the truth? Exits with 1 if any of its checks fails.

Calibration: between equal bots, positions rated at N% are won within 5 points of N%, in each tenth of the scale.
Luck: over the same games, each seat's luck averages zero, within three standard errors.
Loss: on the same deals, each against its equals, average loss ranks random, novice, adept and master in that order.

python benchmarks/review_truth.py dragonheart [--games 1000] [--bot adept] [--loss-games 20] [--effort 0.1]
"""

import argparse
import sys
import time
from itertools import pairwise
from random import Random

import numpy as np
from joblib import Parallel, delayed

from dragontable import make_bot, new_game
from dragontable.core.bots import LEVELS
from dragontable.core.schedule import play_out
from dragontable.gamekit.review.steps import walk
from dragontable.games.registry import GAMES, parts_of

TOLERANCE = 0.05
# Luck is the same on average however few other draws it is compared with; fewer only add noise.
LUCK_EFFORT = 1 / 32


def played(name, bot, seed):
    game = new_game(name, seed=seed)
    play_out(game, [make_bot(name, bot, seed=seed * game.players + seat) for seat in range(game.players)])
    return game


def rate_game(name, bot, seed):
    """For each tenth: its positions, their summed ratings and their summed wins. And each seat's luck."""
    game = played(name, bot, seed)
    judge, rng = parts_of(game.rules).judge(), Random(f"luck {seed}")
    rated, luck = [], np.array(judge.opening_luck(game, LUCK_EFFORT, rng))
    for before, step, after in walk(game):
        rated.append(judge.chances(before.state))
        luck += judge.luck(before.state, step, after.state, LUCK_EFFORT, rng)
    chances, wins = np.ravel(rated), np.tile(judge.chances(game.state), len(rated))
    tenths = np.minimum(chances * 10, 9).astype(int)
    return [np.bincount(tenths, weights, 10) for weights in (None, chances, wins)], luck


def total_loss(name, bot, effort, seed):
    """A seat's average loss in one game. The bots are equal: a seat that is soon beaten has nothing more to lose."""
    game = played(name, bot, seed)
    judge, loss = parts_of(game.rules).judge(), 0.0
    for before, step, _ in walk(game):
        if step.seat is not None:
            choices = judge.choices(before.observe(step.seat), step.line.move, effort)
            loss += sum(choice.loss for choice in choices if choice.move == str(step.line.move))
    return loss / game.players


def mean_and_error(values):
    return np.mean(values), np.std(values, ddof=1) / np.sqrt(len(values))


def check_calibration(by_game):
    counts, ratings, wins = np.array(by_game).transpose(1, 0, 2)
    positions = counts.sum(axis=0)
    gaps = (wins - ratings).sum(axis=0) / positions
    # The positions of one game stand or fall together, so the error is taken over games.
    errors = np.sqrt(((wins - ratings - gaps * counts) ** 2).sum(axis=0)) / positions
    print("\n  tenth  positions   rated     won  difference")
    for tenth, (rated, won) in enumerate(zip(ratings.sum(axis=0), wins.sum(axis=0), strict=True)):
        figures = f"{rated / positions[tenth]:>8.1%}{won / positions[tenth]:>8.1%}"
        gap = f"{100 * gaps[tenth]:>+6.1f} ± {100 * errors[tenth]:.1f}"
        print(f"{10 * tenth:>3}-{10 * tenth + 10:<3}{positions[tenth]:>11,.0f}{figures}{gap}")
    return bool((abs(gaps) <= TOLERANCE).all())


def check_luck(by_game):
    print("\nseat  mean luck")
    figures = [mean_and_error(luck) for luck in np.transpose(by_game)]
    for letter, (mean, error) in zip("ABCDEF", figures, strict=False):
        print(f"{letter:>4}{mean:>+8.1%} ± {error:.1%}")
    return all(abs(mean) <= 3 * error for mean, error in figures)


def check_loss(by_bot):
    print("\nbot           loss a game")
    figures = {bot: mean_and_error(losses) for bot, losses in by_bot.items()}
    for bot, (mean, error) in figures.items():
        print(f"{bot:<12}{mean:>7.1%} ± {error:.1%}")
    return all(worse > better for (worse, _), (better, _) in pairwise(figures.values()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=1000, help="for calibration and luck; 0 skips them")
    parser.add_argument("--bot", default="adept", help="the equal bots, such as master:100")
    parser.add_argument("--loss-games", type=int, default=20, help="for each level; 0 skips them")
    parser.add_argument("--master", default="master", help="the master whose loss is measured, such as master:2000")
    parser.add_argument("--effort", type=float, default=1, help="the search that judges moves, as a part of a review's")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int, default=-1)
    asked = parser.parse_args()
    run, start, checks = Parallel(asked.jobs), time.perf_counter(), {}
    if asked.games:
        print(f"{asked.games:,} games of {asked.game} between {asked.bot} bots")
        seeds = range(asked.seed, asked.seed + asked.games)
        tenths, luck = zip(*run(delayed(rate_game)(asked.game, asked.bot, seed) for seed in seeds), strict=True)
        checks |= {"calibration": check_calibration(tenths), "luck": check_luck(luck)}
    if asked.loss_games:
        seeds = range(asked.seed, asked.seed + asked.loss_games)
        bots = [asked.master if level == "master" else level for level in LEVELS]
        losses = {bot: run(delayed(total_loss)(asked.game, bot, asked.effort, seed) for seed in seeds) for bot in bots}
        checks["loss"] = check_loss(losses)
    verdicts = ", ".join(f"{check} {'holds' if holds else 'FAILS'}" for check, holds in checks.items())
    print(f"\n{verdicts}, in {time.perf_counter() - start:.0f} s")
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
