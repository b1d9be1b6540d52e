"""Dragonheart's shipped skill against results, on bots that it was not fitted to. Exits with 1 if it misses a mark.

python -m benchmarks.skill.heart [--games 64] [--fit-games 16] [--keep FOLDER]
"""

import sys
from time import process_time

import numpy as np

from benchmarks.skill.comparison import by_results, error_of, games_for, performance
from benchmarks.skill.games import records
from benchmarks.skill.heart_games import meetings, parser_for, round_robin
from benchmarks.skill.heart_styles import FITTED, HELD_OUT
from dragontable.gamekit.review.skill import PRIOR, Skill, estimate
from dragontable.games.dragonheart.review.assessor import shipped
from dragontable.ratings.skill import add_up
from dragontable.review.summary import summarise

OPPONENTS = ("novice", "adept", "network")
SPANS = (1, 3, 10, 30, 60)
JUDGED_AT = 10
FEWER_GAMES = 2.5
SECONDS = 0.1


def truth_of(seats, ratings):
    return performance(*np.transpose([(ratings[seat.opponent], seat.won, seat.luck) for seat in seats]))


def skill_of(seats, ratings, prior):
    games = (shipped().evidence(seat.own, seat.other, ratings.get(seat.opponent)) for seat in seats)
    return estimate(add_up(games), prior)


def results_of(seats, ratings, prior):
    met = np.array([[seat.opponent == opponent for opponent in ratings] for seat in seats])
    return by_results(list(ratings.values()), [seat.won for seat in seats] @ met, met.sum(axis=0), prior)


def print_bots(bots, ratings):
    print("\n| Bot | Rating | Skill after all its games | By moves alone |\n| --- | --- | --- | --- |")
    for name, seats in sorted(bots.items(), key=lambda entry: truth_of(entry[1], ratings)):
        alone = np.average([shipped().by_moves(seat.own) for seat in seats], weights=[s.own.stakes for s in seats])
        cells = (
            "{:.0f} ± {:.0f}".format(*each) for each in (truth_of(seats, ratings), skill_of(seats, ratings, PRIOR))
        )
        print(f"| {name} | {' | '.join(cells)} | {alone:.0f} |")


def compare(bots, ratings, prior, told):
    """Prints a table, and gives how many times fewer games skill needs, by the number of its games."""
    print("| Games | Skill's error | Its bar | Within one bar | Within two | Results' error | Results need | Times |")
    print("| --- " * 8 + "|")
    players, times = [truth_of(seats, ratings).value for seats in bots.values()], {}
    for span in (span for span in SPANS if all(3 * span <= len(seats) for seats in bots.values())):
        # A run of games is judged by the bot's other games, so that its own luck is no part of the truth.
        runs = [
            (seats[start : start + span], truth_of(seats[:start] + seats[start + span :], ratings))
            for seats in bots.values()
            for start in range(0, len(seats) - span + 1, span)
        ]
        truths = np.array([truth for _, truth in runs])
        values, bars = np.transpose([skill_of(run, ratings if told else {}, prior) for run, _ in runs])
        error, misses = error_of(values, truths), abs(values - truths[:, 0]) / np.hypot(bars, truths[:, 1])
        results = error_of(np.array([results_of(run, ratings, prior) for run, _ in runs]), truths)
        needed = games_for(error, players, np.array(list(ratings.values())), prior)
        times[span] = needed / span
        print(
            f"| {span} | {error:.0f} | {bars.mean():.0f} | {np.mean(misses < 1):.0%} | {np.mean(misses < 2):.0%} "
            f"| {results:.0f} | {needed:.0f} | {times[span]:.1f} |"
        )
    return times


def seconds_a_game(keep):
    texts = [text for name in HELD_OUT for text in records(keep, "dragonheart", FITTED | HELD_OUT, (name, "adept"), 4)]
    summarise(texts.pop())
    start = process_time()
    for text in texts:
        summarise(text)
    return (process_time() - start) / len(texts)


def main():
    parser = parser_for(__doc__)
    parser.add_argument("--games", type=int, default=64, help="of each held-out bot against each opponent; at least 10")
    asked = parser.parse_args()
    fitted = round_robin(asked.keep, asked.fit_games)[1]
    ratings, bots = {name: fitted[name][0] for name in OPPONENTS}, {}
    for name in HELD_OUT:
        rounds = zip(*(meetings(asked.keep, name, opponent, asked.games) for opponent in OPPONENTS), strict=True)
        bots[name] = [seat for games in rounds for seat, _ in games]
    print_bots(bots, ratings)
    print("\nThe opponents' ratings are known to both\n")
    times = compare(bots, ratings, PRIOR, told=True)[JUDGED_AT]
    print("\nThey are known only to results\n")
    compare(bots, ratings, PRIOR, told=False)
    players = [truth_of(seats, ratings).value for seats in bots.values()]
    field = Skill(np.mean(players), np.std(players))
    print(f"\nThey are known to both, and the prior is these bots' own {field.value:.0f} ± {field.error:.0f}\n")
    compare(bots, ratings, field, told=True)
    seconds = seconds_a_game(asked.keep)
    print(f"\nAt {JUDGED_AT} games, {times:.1f} times fewer than results, for {seconds:.3f} s of CPU a game")
    sys.exit(times < FEWER_GAMES or seconds > SECONDS)


if __name__ == "__main__":
    main()
