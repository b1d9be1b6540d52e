"""Time and memory of reading, replaying and reviewing long records, and of refusing hostile text.

python -m benchmarks.large_records [--review]

It fails if a cost passes its cap. The caps are for each move, so they hold only if costs grow linearly.
"""

import argparse
import gc
import sys
import time
import tracemalloc
from contextlib import suppress
from random import Random

from dragontable import DragontableError, new_game, read_record
from dragontable.core.seats import LETTERS, SEATS
from dragontable.gamekit.review.steps import MAX_MOVES
from dragontable.games.dragons_gold.rules.tokens import Tokens
from dragontable.games.start import open_record
from dragontable.review import jobs

USUAL_MOVES = 150
# Seconds and bytes for each move. A twentieth of a second and 1 MB, for the parser's caches, are allowed on top.
CAPS = {"read": (0.0002, 1_000), "compact replay": (0.001, 6_000), "review": (0.01, 8_000)}
HOSTILE_SECONDS = 2


def long_record(moves):
    """The heaviest frames: six seats, 100 dragons, and three slayers who keep proposing new splits."""
    game, rng = new_game("dragons-gold", 6, seed=0, dragons=[(12, 6, 3)] * 100), Random(0)
    for seat in range(3):
        game.play(seat, "attack 1 knight4")
    loot = list(game.observe(0).view.kill.loot)
    for move in range(moves - 3):
        owners = [rng.randrange(3) for _ in loot]
        shares = (
            Tokens.of(*(token for token, to in zip(loot, owners, strict=True) if to == seat)) for seat in range(3)
        )
        game.play(move % 3, "propose " + " ".join(map("{}={}".format, LETTERS, shares)))
    return game.record()


def whole_review(record):
    # Tracing slows the work down, and pieces of the server's length would then be mostly reading.
    seconds = 20 if tracemalloc.is_tracing() else 0.4
    piece = jobs.review_further(record, None, seconds)
    while piece.unfinished:
        piece = jobs.review_further(record, piece.unfinished, seconds)
    return piece.json


def measure(work):
    """Seconds of CPU, the peak of memory, and what the work made. Tracing is slow, so it has a run of its own."""
    start = time.process_time()
    made = work()
    seconds = time.process_time() - start
    gc.collect()
    tracemalloc.start()
    kept = work()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak if isinstance(kept, bytes) else held, made


def check_length(moves, with_review):
    record = long_record(moves)
    print(f"{moves:,} moves, {len(record) / 1000:.0f} kB")
    works = {
        "read": lambda: open_record(record),
        "compact replay": lambda: jobs.replay_json(record, SEATS[0], True, compact=True),
        **({"review": lambda: whole_review(record)} if with_review else {}),
    }
    for name, work in works.items():
        seconds, memory, made = measure(work)
        answer = f", answer {len(made) / 1000:,.0f} kB" if isinstance(made, bytes) else " held"
        print(f"  {name:15} {seconds:6.2f} s {memory / 1e6:6.2f} MB{answer}")
        if seconds > 0.05 + CAPS[name][0] * moves or memory > 1_000_000 + CAPS[name][1] * moves:
            yield f"{name} of {moves:,} moves"
    try:
        print(f"  full replay     answer {len(jobs.replay_json(record, SEATS[0], True)) / 1000:,.0f} kB")
    except DragontableError as error:
        print(f"  full replay     refused: {error}")


def check_hostile_text():
    marks = "\u0f73"
    works = {
        "2 MB of combining marks as a record": lambda: read_record(((marks * 9_999 + "\n") * 66).encode()),
        "2 MB of ligatures as a record": lambda: read_record((("\ufdfa" * 9_999 + "\n") * 66).encode()),
        "2 MB of blank lines as a record": lambda: read_record(b"\n" * 2_000_000),
        "2 MB of headers as a record": lambda: read_record(b"a:\n" * 666_000),
        "80,000 combining marks as a game's name": lambda: new_game(marks * 80_000),
        "100 kB of blank lines as a deck": lambda: new_game("dragons-gold", dragons=b"\n" * 100_000),
        "100 kB of ligatures as a deck": lambda: new_game(
            "dragons-gold", dragons=(("\ufdfa" * 32 + "\n") * 999).encode()
        ),
        "100 kB of words as a deck": lambda: new_game("dragons-gold", dragons=(b"a," * 49 + b"\n") * 999),
    }
    for name, work in works.items():
        start = time.process_time()
        with suppress(DragontableError):
            work()
        seconds = time.process_time() - start
        print(f"{name}: {seconds:.2f} s")
        if seconds > HOSTILE_SECONDS:
            yield name


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--review", action="store_true", help="Measure reviews too, which takes about a minute.")
    with_review = parser.parse_args().review
    if with_review:
        whole_review(long_record(4))
    lengths = (USUAL_MOVES, 10 * USUAL_MOVES, MAX_MOVES)
    failures = [failure for moves in lengths for failure in check_length(moves, with_review)]
    failures += check_hostile_text()
    if failures:
        sys.exit("Past the cap: " + "; ".join(failures))


if __name__ == "__main__":
    main()
