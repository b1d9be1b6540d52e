"""How long each round of a large Swiss takes to begin, and the event loop's longest stall meanwhile.

A round is paired, dealt and stored with its alerts, as on a server. The results are random.

python -m benchmarks.pairing
"""

import argparse
import asyncio
import random
import tempfile
from collections import Counter
from contextlib import closing
from itertools import combinations
from pathlib import Path
from time import perf_counter

from dragontable.games.registry import GAMES
from dragontable.protocol.tournaments import MAX_ROUNDS, NewTournament
from dragontable.runtime.players import Players
from dragontable.server.services import tune_interpreter
from dragontable.tournaments import entries, rounds
from tests.runtime.rig import Rig

TICK = 0.001


def random_results(tournament):
    in_play = {table: len(match.players) for table, match in tournament.matches.items() if match.status == "playing"}
    return rounds.Reports([rounds.Report(table, random.sample(range(size), size)) for table, size in in_play.items()])


async def timed(work):
    """The seconds that it took, and the longest stall."""
    began, stall = perf_counter(), 0
    task = asyncio.ensure_future(work())
    while not task.done():
        before = perf_counter()
        await asyncio.sleep(TICK)
        stall = max(stall, perf_counter() - before - TICK)
    task.result()
    return perf_counter() - began, stall


def measure(rig, game, players, count):
    asked = NewTournament(game, rounds=count, break_seconds=1, starts_at=rig.clock.wall + 1)
    runner, cache = rig.call(rig.tournaments.find, rig.call(rig.tournaments.create, asked, None).id)
    for player in players:
        rig.call(runner.run, entries.Join(player))
    begun, shown = [], []
    for _ in range(count):
        rig.clock.uptime += 1
        rig.clock.wall += 1
        begun.append(rig.call(timed, runner.begin_round))
        shown.append(rig.call(timed, cache.current))
        rig.call(runner.run, random_results(runner.tournament))
    tournament = runner.tournament
    assert (tournament.header.status, tournament.header.round) == ("over", count)
    met = Counter(pair for match in tournament.matches.values() for pair in combinations(sorted(match.people), 2))
    print(f"{game}: {len(players)} players, {count} rounds, {met.total() - len(met)} repeated meetings")
    for what, figures in (("a round begins", begun), ("the standings are made", shown)):
        seconds, stalls = zip(*figures, strict=True)
        times = f"first {seconds[0]:.2f} s, last {seconds[-1]:.2f} s, slowest {max(seconds):.2f} s"
        print(f"  {what}: {times}; longest stall {1_000 * max(stalls):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=MAX_ROUNDS)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, closing(Rig(Path(folder))) as rig:
        tune_interpreter()
        create = Players(rig.registry).create
        players = [rig.call(create, f"Player {number}").player.id for number in range(asked.players)]
        for game in GAMES:
            measure(rig, game, players, asked.rounds)


if __name__ == "__main__":
    main()
