"""Games against the bots of a released commit, whose code is taken from git and run beside today's.

python -m benchmarks.released dragonheart master:100ms --games 2000
python -m benchmarks.released dragons-gold master --games 2000 [--players 4] [magic=on ...]

One of today's bots plays each deal from every seat, and the released bot of the same name takes the others.
"""

import argparse
import io
import re
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from pathlib import Path
from statistics import fmean, stdev

from joblib import Parallel, delayed

from dragontable import make_bot, new_game
from dragontable.core.schedule import answer, turns

COMMIT = "1596143"
ROOT = Path(__file__).parents[1]


@cache
def released():
    """The package as it was at COMMIT, under another name."""
    name, folder = f"dragontable_{COMMIT}", ROOT / "runs/released"
    if not (folder / name).exists():
        archive = subprocess.check_output(["git", "archive", f"{COMMIT}:src/dragontable"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder / "unfinished", filter="data")
        for file in (folder / "unfinished").rglob("*.py"):
            file.write_bytes(re.sub(rb"\bdragontable(?=\.\w| import)", name.encode(), file.read_bytes()))
        (folder / "unfinished").rename(folder / name)
    sys.path.append(str(folder))
    return import_module(name)


def play(name, bot, players, options, number):
    """Today's bot's share of the win, and its points above the table's mean. Each package keeps its own game."""
    old, (deal, own) = released(), divmod(number, players)
    game, twin = (make(name, players, seed=deal, **options) for make in (new_game, old.new_game))
    bots = [(make_bot if seat == own else old.make_bot)(name, bot, seed=6 * number + seat) for seat in range(players)]
    for seat, time_left in turns(game):
        if twin.line_count < game.line_count:
            twin.expire()
        move = bots[seat].choose(game.observe(seat) if seat == own else twin.observe(int(seat)), time_left)
        answer(game, seat, move and str(move))
        if move:
            twin.play(int(seat), str(move))
    if twin.result is None:
        twin.expire()
    assert twin.result.scores == game.result.scores
    return (own in game.result.winners) / len(game.result.winners), game.result.scores[own] - fmean(game.result.scores)


def interval(figures, players):
    """The mean and its 95% margin, with the games of one deal counted as one."""
    deals = [fmean(figures[first : first + players]) for first in range(0, len(figures), players)]
    return fmean(deals), 1.96 * stdev(deals) / len(deals) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("bot")
    parser.add_argument("options", nargs="*", metavar="option=value")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--jobs", type=int, default=-1)
    asked = parser.parse_intermixed_args()
    players, options = asked.players or new_game(asked.game).players, dict(pair.split("=") for pair in asked.options)
    released()
    numbers = range(asked.first * players, asked.first * players + asked.games)
    results = Parallel(asked.jobs)(delayed(play)(asked.game, asked.bot, players, options, each) for each in numbers)
    wins, points = (interval(column, players) for column in zip(*results, strict=True))
    print(f"{len(results):,} games: wins {wins[0]:.1%} ± {wins[1]:.1%}, points {points[0]:+.1f} ± {points[1]:.1f}")


if __name__ == "__main__":
    main()
