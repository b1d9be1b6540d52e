"""The strength of the Dragon's Gold bots. Exits with 1 if any of them misses its mark.

python benchmarks/gold_strength.py [yardsticks] [options] [levels] [exploiters] [--games 400]
python benchmarks/gold_strength.py Stonewaller --master master:1
"""

import argparse
import os
import sys
from typing import NamedTuple

from dragontable.arena.play import run_arena


class Trial(NamedTuple):
    """One bot among copies of another. The marks are for the one, apart from `settled`."""

    one: str
    others: str
    players: int = 4
    options: dict[str, str] | None = None
    wins_at_least: float = 0
    wins_at_most: float = 1
    deals: float = 0
    settled: float = 0
    beats_even: bool = False
    """Its whole interval must lie above an even share."""


EXPLOITERS = ("Ultimatum", "Nibbler", "LastSecond", "Swindler", "Insider", "Stonewaller")
EXPLOITERS += ("Chancer", "Sharper", "Leveller", "OneMore", "Holdout", "Pushover")
TRIALS = {
    "yardsticks": [
        Trial("master", "fair", wins_at_least=0.45),
        Trial("hardliner", "master", wins_at_most=0.25),
        Trial("master", "master", settled=0.9),
        Trial("fair", "master", deals=0.8),
    ],
    "options": [
        Trial("master", "fair", players=3, beats_even=True),
        Trial("master", "fair", players=6, beats_even=True),
        Trial("master", "fair", options={"scoring": "advanced", "magic": "on"}, beats_even=True),
        Trial("master", "fair", options={"division": "choose"}, beats_even=True),
    ],
    "levels": [
        Trial("master", "adept", beats_even=True),
        Trial("adept", "novice", beats_even=True),
        Trial("novice", "fair", beats_even=True),
    ],
    "exploiters": [Trial(f"gold_exploiters:{name}", "master") for name in EXPLOITERS],
}
GROUPS = TRIALS | {name: [trial] for name, trial in zip(EXPLOITERS, TRIALS["exploiters"], strict=True)}


def percent(part):
    return "" if part is None else f"{part:.1%}"


def run(trial, games, seed, jobs, master):
    """Prints the trial's row of the table, and says whether it met its marks."""
    bots = [master if name == "master" else name for name in (trial.one, *[trial.others] * (trial.players - 1))]
    report = run_arena("dragons-gold", bots, games, seed=seed, jobs=jobs, options=trial.options)
    one, even = report.bots[0], 1 / trial.players
    holds = (
        not report.forfeits
        and trial.wins_at_least <= one.win_rate <= trial.wins_at_most
        and (one.success_rate or 0) >= trial.deals
        and (report.success_rate or 0) >= trial.settled
        and (one.low > even or not trial.beats_even)
        # An exploiter may do as well as a master, but not measurably better.
        and (one.low <= even or ":" not in trial.one)
    )
    cells = [
        trial.one.rpartition(":")[2],
        f"{trial.players - 1} {trial.others}",
        " ".join(f"{key}={value}" for key, value in (trial.options or {}).items()),
        f"{one.win_rate:.1%} ({one.low:.1%} to {one.high:.1%})",
        percent(one.success_rate),
        percent(report.success_rate),
        f"{1000 * (one.seconds_per_move or 0):.1f}",
        "holds" if holds else "FAILS",
    ]
    print("|", " | ".join(cells), "|", flush=True)
    return holds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("groups", nargs="*", metavar="group", help=f"of {', '.join(GROUPS)}; all if none is given")
    parser.add_argument("--games", type=int, default=400, help="for each row")
    parser.add_argument("--master", default="master", help="with a budget; it bargains the same with any")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    if unknown := set(asked.groups) - set(GROUPS):
        parser.error(f"there is no group {min(unknown)}: choose from {', '.join(GROUPS)}")
    os.environ["EXPLOITERS_MASTER"] = asked.master
    print("| One | Among | Options | Wins (95% interval) | Its deals | All loots settled | ms a move | Mark |")
    print("| --- " * 8 + "|")
    trials = [trial for group in asked.groups or TRIALS for trial in GROUPS[group]]
    results = [run(trial, asked.games, asked.seed, asked.jobs, asked.master) for trial in trials]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
