"""Would skill from the moves help in Dragon's Gold? A line is fitted to the levels, and tested on other styles.

python -m benchmarks.skill.gold [--games 20] [--fit-games 80] [--keep FOLDER]
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.skill.comparison import error_of, games_for, performance
from benchmarks.skill.duels import duels_of
from benchmarks.skill.games import KEEP, records
from benchmarks.skill.gold_games import light_reviews
from benchmarks.skill.gold_styles import FITTED, HELD_OUT
from benchmarks.skill.levels import arena_games
from dragontable.gamekit.review.skill import PRIOR
from dragontable.games.registry import PARTS
from dragontable.review.summary import quality

GAME = "dragons-gold"
RATINGS = PARTS[GAME].bot_ratings
OPPONENTS = ("novice", "adept", "master")
SPANS = (1, 2, 5, 10)
# A seat's three results at one table go together, and tell as much as this many separate duels.
DUELS_A_GAME = 1.8


def qualities(reviews, name):
    return np.array([quality(each, seat.seat) for each in reviews for seat in each.seats if seat.name == name])


def by_places(reviews, name):
    met = [
        (RATINGS[duel.second], duel.won) if duel.first == name else (RATINGS[duel.first], 1 - duel.won)
        for each in reviews
        for duel in duels_of(None, [seat.name for seat in each.seats], each.result)
        if name in (duel.first, duel.second)
    ]
    rating, error = performance(*np.transpose(met), 0)
    return rating, error * np.sqrt(len(OPPONENTS) / DUELS_A_GAME)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=20, help="of each held-out bot")
    parser.add_argument("--fit-games", type=int, default=80, help="at a table of the four levels")
    parser.add_argument("--keep", type=Path, default=KEEP, help="games found here are not played again")
    asked = parser.parse_args()
    texts = [record for _, record in arena_games(GAME, list(FITTED), asked.fit_games, asked.keep)]
    reviews = light_reviews(asked.keep, texts)
    means = [qualities(reviews, name).mean() for name in FITTED]
    line = np.polynomial.Polynomial.fit(means, [RATINGS[name] for name in FITTED], 1)
    print("| Bot | Rating by places | Quality | By moves |\n| --- | --- | --- | --- |")
    for name, mean in zip(FITTED, means, strict=True):
        print(f"| {name} (fitted) | {RATINGS[name]} | {mean:.3f} | {line(mean):.0f} |")
    bots = []
    for name in HELD_OUT:
        texts = records(asked.keep, GAME, FITTED | HELD_OUT, (name, *OPPONENTS), asked.games)
        reviews = light_reviews(asked.keep, texts)
        truth, games = by_places(reviews, name), qualities(reviews, name)
        bots.append((truth, line(games)))
        print(f"| {name} | {truth[0]:.0f} ± {truth[1]:.0f} | {games.mean():.3f} | {line(games.mean()):.0f} |")
    print("\n| Games | Error by moves | Results need | Times |\n| --- | --- | --- | --- |")
    for span in (span for span in SPANS if span <= asked.games):
        runs = [(truth, run.mean()) for truth, games in bots for run in np.array_split(games, len(games) // span)]
        error = error_of(np.array([mean for _, mean in runs]), [truth for truth, _ in runs])
        opponents = np.array([RATINGS[name] for name in OPPONENTS])
        needed = games_for(error, [truth[0] for truth, _ in bots], opponents, PRIOR) / DUELS_A_GAME
        print(f"| {span} | {error:.0f} | {needed:.1f} | {needed / span:.1f} |")


if __name__ == "__main__":
    main()
