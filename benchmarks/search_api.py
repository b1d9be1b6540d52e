"""What a searching bot pays to copy a game and to play one out, beside an older checkout without those methods.

git worktree add ../older 1596143
python benchmarks/search_api.py ../older [--rounds 7]

Both sides use only the public API, on the same positions. They take turns, each in its own process, and every figure is
the median of the rounds, in processor time.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import dragontable

GAMES = {"dragonheart": {}, "dragons-gold": {"magic": "on"}}
DEALS = 20
STAGES = {"start": 0.0, "middle": 0.5, "end": 0.95}
SECONDS = 0.3


def play_out(game: dragontable.Game, rng: Random) -> None:
    """For Dragonheart, where every move is listed."""
    while game.result is None:
        seat = game.to_act[0]
        game.play(seat, rng.choice(game.legal_moves(seat)))


def records(name: str, seed: int) -> dict[str, str]:
    """One random game's record, as it stood at each stage."""
    game, rng = dragontable.new_game(name, seed=seed, **GAMES[name]), Random(seed)
    texts = []
    while game.result is None:
        texts.append(game.record())
        seat = rng.choice(game.to_act)
        if game.is_timed and rng.random() < 0.05:
            game.expire()
        else:
            game.play(seat, game.observe(seat).random_move(rng))
    return {stage: texts[int(part * len(texts))] for stage, part in STAGES.items()}


def forger(observation: Any, deck: Sequence[str]) -> Callable[[Random], dragontable.Game]:
    """Dragonheart's possible worlds from forged records, with all the work that they share done once."""
    me, lines = observation.seat, []
    # My cards lie as I drew them. The opponent's lie as played, and it always puts back the one that it drew last.
    known: list[list[str]] = [[], []]
    drawn, is_returned = 0, False
    for event in observation.history:
        match type(event).__name__:
            case "Played":
                take = f" take {event.take}" if event.take else ""
                lines.append(f"{event.seat.letter} play {' '.join(event.cards)}{take}")
                known[event.seat] += event.cards if event.seat != me else ()
            case "Drew" if event.seat == me:
                known[me] += event.cards[is_returned:]
                is_returned = False
            case "Drew":
                drawn += event.count
            case "Returned" if event.seat == me:
                lines.append(f"chance return {event.card}")
                is_returned = True
            case "Returned":
                drawn -= 1
                lines.append(f"chance return {{{drawn}}}")
    unknown = [list((Counter(deck) - Counter(cards)).elements()) for cards in known]
    body = "\n".join(lines)

    def forge(rng: Random) -> dragontable.Game:
        decks = [cards + rng.sample(rest, len(rest)) for cards, rest in zip(known, unknown, strict=True)]
        top = f"game: dragonheart\nformat: 1\nseat A: A\nseat B: B\ndeck A: {' '.join(decks[0])}\n"
        text = f"{top}deck B: {' '.join(decks[1])}\n\n{body.format(*decks[1 - me])}"
        return dragontable.read_record(text, seed=rng.getrandbits(64))

    return forge


def microseconds(calls: Sequence[Callable[[], object]]) -> float:
    for call in calls:
        call()
    start, count = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        for call in calls:
            call()
        count += len(calls)
    return 1e6 * spent / count


def measure(positions: dict[str, list[dict[str, str]]]) -> dict[str, float]:
    """One round, with whichever Dragontable this process has imported."""
    is_older, rng, times = not hasattr(dragontable.Game, "copy"), Random(0), {}
    for name, deals in positions.items():
        for stage in STAGES:
            games = [dragontable.read_record(deal[stage], seed=0) for deal in deals]
            times[f"copy {name}, {stage}"] = microseconds(
                [partial(deepcopy, game) if is_older else game.copy for game in games]
            )
    samplers = []
    for deal in positions["dragonheart"]:
        game = dragontable.read_record(deal["middle"])
        seen, deck = game.observe(game.to_act[0]), deal["start"].partition("deck A:")[2].partition("\n")[0].split()
        samplers.append(forger(seen, deck) if is_older else seen.sample_game)
        assert samplers[-1](rng).observe(seen.seat) == seen
    times["sample dragonheart, middle"] = microseconds([partial(sample, rng) for sample in samplers])
    times["sample and play out"] = microseconds(
        [lambda sample=sample: play_out(sample(rng), rng) for sample in samplers]
    )
    return times


def measure_in(checkout: Path, positions: str) -> dict[str, float]:
    command, env = [sys.executable, __file__, "--measure"], {**os.environ, "PYTHONPATH": str(checkout / "src")}
    ran = subprocess.run(command, input=positions, env=env, text=True, stdout=subprocess.PIPE, check=True)
    return json.loads(ran.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("older", type=Path, help="the checkout to compare with")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    if not (arguments.older / "src/dragontable").is_dir():
        parser.error(f"{arguments.older} is not a checkout of Dragontable")
    positions = json.dumps({name: [records(name, seed) for seed in range(DEALS)] for name in GAMES})
    checkouts = arguments.older, Path(__file__).parents[1]
    rounds = [[measure_in(checkout, positions) for checkout in checkouts] for _ in range(arguments.rounds)]
    print(f"{'':28}{'older, µs':>12}{'this, µs':>12}{'times as fast':>16}")
    for task in rounds[0][0]:
        older, this = (median(times[side][task] for times in rounds) for side in range(2))
        print(f"{task:28}{older:12,.1f}{this:12,.1f}{older / this:16.1f}")
    print(f"Play-outs a second: {1e6 / older:,.0f} from forged records, and {1e6 / this:,.0f} from sample_game")


if __name__ == "__main__":
    if sys.argv[1:] == ["--measure"]:
        json.dump(measure(json.load(sys.stdin)), sys.stdout)
    else:
        main()
