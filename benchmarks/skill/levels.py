"""The ratings of the bots' levels, measured in the arena. Exits with 1 if a shipped one is three errors off.

python -m benchmarks.skill.levels [dragonheart] [dragons-gold] [--scale 1] [--keep FOLDER]
"""

import argparse
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.skill.duels import duels_of, rate
from benchmarks.skill.games import KEEP
from dragontable import read_record
from dragontable.arena.plan import make_plan
from dragontable.arena.play import play
from dragontable.arena.saved import SavedRun
from dragontable.core.bots import LEVELS
from dragontable.games.registry import PARTS
from dragontable.review.summary import summarise
from dragontable.workers.selection import open_executor


class Table(NamedTuple):
    bots: str
    games: int
    without_luck: bool = False
    """It halves the games that are needed, which pays where they are slow to play."""


TABLES = {
    # At a table the master stops at 6,000 play-outs, or at a time that only a slow or busy machine reaches.
    "dragonheart": [
        Table("novice random", 1200),
        Table("adept novice", 1000),
        Table("master:6000 adept", 100, without_luck=True),
    ],
    "dragons-gold": [
        Table("novice adept master", 120),
        Table("random novice adept master", 160),
        Table("novice adept master novice adept master", 48),
    ],
}


def arena_games(game, bots, games, keep, jobs=1):
    """The number of each game's deal, and its record."""
    plan = make_plan(game, bots, games=games, seed=1)
    with SavedRun(keep / f"{game}-{'-'.join(bots).replace(':', '_')}") as saved:
        longest = max(plan, saved.resume(plan, any_seed=False, any_games=True), key=lambda each: each.games)
        if (done := len(list(saved.outcomes(longest)))) < games:
            with open_executor(jobs) as executor, closing(play(plan, executor, done=done, keep_records=True)) as rest:
                for outcome in rest:
                    saved.add(plan, outcome)
        return [(each.deal, saved.record_path(each.number).read_text(encoding="utf-8")) for each in plan.fixtures()]


def duels(game, scale, keep, jobs):
    for table in TABLES[game]:
        bots = table.bots.split()
        for deal, record in arena_games(
            game, bots, len(bots) * max(1, round(table.games * scale / len(bots))), keep, jobs
        ):
            played = read_record(record)
            luck = [seat.luck for seat in summarise(record)] if table.without_luck else None
            yield from duels_of(deal, [name.partition(":")[0] for name in played.names], played.result, luck)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="game", help="all if none is given")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--keep", type=Path, default=KEEP, help="games found here are not played again")
    parser.add_argument("--jobs", type=int)
    asked, holds = parser.parse_args(), True
    if unknown := set(asked.games) - set(TABLES):
        parser.error(f"there is no game {min(unknown)}: choose from {', '.join(TABLES)}")
    for game in asked.games or TABLES:
        ratings = rate(duels(game, asked.scale, asked.keep, asked.jobs))
        print(f"\n{game:<14}measured  shipped")
        for level in LEVELS:
            (rating, error), shipped = ratings[level], PARTS[game].bot_ratings[level]
            print(f"{level:<12}{rating:>5.0f} ±{error:>3.0f}{shipped:>9}", flush=True)
            holds &= abs(rating - shipped) <= 3 * error
    sys.exit(not holds)


if __name__ == "__main__":
    main()
