"""Does the review tell the truth? Exits with 1 if any of its checks fails.

Calibration: between equal bots, positions rated at N% are won within 5 points of N%, in each tenth of the scale.
Luck: over the same games, each seat's luck averages zero, within three standard errors.
Loss: on the same deals, each against its equals, average loss ranks random, novice, adept and master in that order.
Marks: when games go on from a marked move and from the better one, the better one wins as much more often as was said.

python benchmarks/review_truth.py dragonheart [--games 1000] [--bot adept] [--loss-games 20] [--effort 0.1]
python benchmarks/review_truth.py dragons-gold --players 6 magic=on [--marks 100]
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


def played(table, bot, seed):
    name, players, options = table
    game = new_game(name, players, seed=seed, **options)
    play_out(game, [make_bot(name, bot, seed=seed * game.players + seat) for seat in range(game.players)])
    return game


def rate_game(table, bot, seed):
    """For each tenth: its positions, their summed ratings and their summed wins. And each seat's luck."""
    game = played(table, bot, seed)
    judge, rng = parts_of(game.rules).judge(), Random(f"luck {seed}")
    rated, luck = [], np.array(judge.opening_luck(game, LUCK_EFFORT, rng))
    for before, step, after in walk(game):
        rated.append(judge.chances(before.state))
        luck += judge.luck(before.state, step, after.state, LUCK_EFFORT, rng)
    chances, wins = np.ravel(rated), np.tile(judge.chances(game.state), len(rated))
    tenths = np.minimum(chances * 10, 9).astype(int)
    return [np.bincount(tenths, weights, 10) for weights in (None, chances, wins)], luck


def total_loss(table, bot, effort, seed):
    """A seat's average loss in one game. The bots are equal: a seat that is soon beaten has nothing more to lose."""
    game = played(table, bot, seed)
    judge, loss = parts_of(game.rules).judge(), 0.0
    for before, step, _ in walk(game):
        if step.seat is not None:
            choices = judge.choices(before.observe(step.seat), step.line.move, effort)
            loss += sum(choice.loss for choice in choices if choice.move == str(step.line.move))
    return loss / game.players


def replay_marks(table, bot, effort, seed):
    """For each marked move of some novices: its loss, and the share of wins that the better move really adds."""
    game, found = played(table, "novice", seed), []
    judge = parts_of(game.rules).judge()
    for before, step, _ in walk(game):
        choices = () if step.seat is None else judge.choices(before.observe(step.seat), step.line.move, effort)
        if marked := next((one for one in choices if one.move == str(step.line.move) and one.mark), None):
            wins = []
            for move in choices[0].move, marked.move:
                twin = before.copy()
                twin.play(step.seat, move)
                play_out(twin, [make_bot(table[0], bot, seed=seat) for seat in range(game.players)])
                wins.append(judge.chances(twin.state)[step.seat])
            found.append((marked.loss, wins[0] - wins[1]))
    return found


def check_marks(by_game):
    (said, _), (found, error) = map(mean_and_error, np.transpose([mark for marks in by_game for mark in marks]))
    print(f"\n{sum(map(len, by_game)):,} marks: said to cost {said:.1%}, and found to cost {found:.1%} ± {error:.1%}")
    return found > 2 * error and abs(found - said) <= 3 * error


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
    parser.add_argument("options", nargs="*", metavar="option=value")
    parser.add_argument("--players", type=int)
    parser.add_argument("--marks", type=int, default=0, help="the novices' games whose marks are played out")
    parser.add_argument("--games", type=int, default=1000, help="for calibration and luck; 0 skips them")
    parser.add_argument("--bot", default="adept", help="the equal bots, such as master:100")
    parser.add_argument("--loss-games", type=int, default=20, help="for each level; 0 skips them")
    parser.add_argument("--master", default="master", help="the master whose loss is measured, such as master:2000")
    parser.add_argument("--effort", type=float, default=1, help="the search that judges moves, as a part of a review's")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int, default=-1)
    asked = parser.parse_intermixed_args()
    table = asked.game, asked.players, dict(pair.split("=") for pair in asked.options)
    run, start, checks = Parallel(asked.jobs), time.perf_counter(), {}
    if asked.games:
        print(f"{asked.games:,} games of {asked.game} between {asked.bot} bots")
        seeds = range(asked.seed, asked.seed + asked.games)
        tenths, luck = zip(*run(delayed(rate_game)(table, asked.bot, seed) for seed in seeds), strict=True)
        checks |= {"calibration": check_calibration(tenths), "luck": check_luck(luck)}
    if asked.loss_games:
        seeds = range(asked.seed, asked.seed + asked.loss_games)
        bots = [asked.master if level == "master" else level for level in LEVELS]
        losses = {bot: run(delayed(total_loss)(table, bot, asked.effort, seed) for seed in seeds) for bot in bots}
        checks["loss"] = check_loss(losses)
    if asked.marks:
        seeds = range(asked.seed, asked.seed + asked.marks)
        checks["marks"] = check_marks(
            run(delayed(replay_marks)(table, asked.bot, asked.effort, seed) for seed in seeds)
        )
    verdicts = ", ".join(f"{check} {'holds' if holds else 'FAILS'}" for check, holds in checks.items())
    print(f"\n{verdicts}, in {time.perf_counter() - start:.0f} s")
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
