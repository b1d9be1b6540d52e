"""Random games of Dragon's Gold with magic, over every player count and option: each must end, and replay the same.

python benchmarks/random_games.py [--games 10000]
"""

import argparse
import sys
import time
from collections import Counter
from itertools import product
from random import Random

from joblib import Parallel, delayed

import dragontable

SETTINGS = list(product((3, 4, 5, 6), ("basic", "advanced"), ("negotiate", "choose")))
MAX_MOVES = 20_000


def check(seed: int) -> Counter[str]:
    """Plays one game, and counts its kinds of move."""
    players, scoring, division = SETTINGS[seed % len(SETTINGS)]
    game = dragontable.new_game("dragons-gold", players, seed=seed, magic="on", scoring=scoring, division=division)
    rng = Random(seed)
    for _ in range(MAX_MOVES):
        if game.result:
            break
        if game.is_timed and rng.random() < 0.03:
            game.expire()
            continue
        seat = rng.choice(game.may_act if rng.random() < 0.1 else game.to_act)
        move = game.observe(seat).random_move(rng)
        assert move is not None, f"seed {seed}: seat {seat} may act, but has no move"
        game.play(seat, move)
    record = game.record()
    again = dragontable.read_record(record)
    assert game.result, f"seed {seed} did not end"
    assert (again.result, again.record()) == (game.result, record), f"seed {seed} replays differently"
    lines = [line.split() for line in record.partition("\n\n")[2].splitlines()]
    return Counter(" ".join(words[1:3]) if words[1] == "cast" else words[1] for words in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=-1)
    arguments = parser.parse_args()
    start = time.perf_counter()
    moves: Counter[str] = Counter()
    for counts in Parallel(arguments.jobs, return_as="generator")(map(delayed(check), range(arguments.games))):
        moves += counts
    print(f"{arguments.games:,} games ended and replayed the same, in {time.perf_counter() - start:.0f} s")
    sys.stdout.writelines(f"{count:>10,}  {move}\n" for move, count in moves.most_common())


if __name__ == "__main__":
    main()
