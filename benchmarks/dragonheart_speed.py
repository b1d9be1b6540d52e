"""Dragonheart's search and public API beside OpenSpiel's, in one run on one core. Needs the extra `envs`.

python benchmarks/dragonheart_speed.py [--seconds 3]
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from time import process_time

import open_spiel.python.games.block_dominoes  # noqa: F401 (registers the game)
import pyspiel

import dragontable

ITERATIONS = 1000
ROUNDS = 6

Work = Iterator[int]
"""Does a little more each time it is asked, and says how many iterations or moves that was."""


def our_search(whole_games: bool) -> Work:
    bot = dragontable.make_bot("dragonheart", f"ismcts:{ITERATIONS}", seed=0)
    for seed in count():
        game, moves = dragontable.new_game("dragonheart", seed=seed), 0
        while game.result is None and (whole_games or not moves):
            seat = game.to_act[0]
            game.play(seat, bot.choose(game.observe(seat), time_left=None))
            moves += 1
        yield moves * ITERATIONS


def their_search(whole_games: bool) -> Work:
    # With cards passed, OpenSpiel 2.0's ISMCTS crashes later in the game.
    rules, rng = pyspiel.load_game("hearts", {"pass_cards": not whole_games}), Random(0)
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(0, pyspiel.RandomRolloutEvaluator(1, 0), 0.7, ITERATIONS, -1, policy, False, False)
    while True:
        state, searches = rules.new_initial_state(), 0
        while not state.is_terminal() and (whole_games or not searches):
            # It doesn't search a forced move.
            if state.is_chance_node() or len(state.legal_actions()) == 1:
                state.apply_action(rng.choice(state.legal_actions()))
            else:
                state.apply_action(bot.step(state))
                searches += 1
        yield searches * ITERATIONS


def our_random_play() -> Work:
    rng = Random(0)
    for seed in count():
        game, moves = dragontable.new_game("dragonheart", seed=seed), 0
        while game.result is None:
            seat = game.to_act[0]
            game.play(seat, rng.choice(game.legal_moves(seat)))
            moves += 1
        yield moves


def their_random_play(count_deals: bool) -> Work:
    rules, rng = pyspiel.load_game("python_block_dominoes"), Random(0)
    while True:
        state, moves = rules.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
                moves += count_deals
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                moves += 1
        yield moves


def rates(works: list[Work], seconds: float) -> list[float]:
    """Each one's work a second of processor time. They take turns, so that a busy machine slows them alike."""
    done, spent = [0] * len(works), [0.0] * len(works)
    for work in works:
        next(work)  # compiles, and fills caches
    for _ in range(ROUNDS):
        for index, work in enumerate(works):
            start = process_time()
            while process_time() - start < seconds / ROUNDS:
                done[index] += next(work)
            spent[index] += process_time() - start
    return [amount / time for amount, time in zip(done, spent, strict=True)]


CONTESTS: dict[str, Callable[[], list[Work]]] = {
    "ISMCTS iterations, first move (hearts, C++)": lambda: [our_search(False), their_search(False)],
    "ISMCTS iterations, whole games (hearts, C++)": lambda: [our_search(True), their_search(True)],
    "Random moves (block dominoes, Python)": lambda: [our_random_play(), their_random_play(False)],
    "The same, counting each domino dealt as a move": lambda: [our_random_play(), their_random_play(True)],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each figure")
    seconds = parser.parse_args().seconds
    print(f"{'A second':<48}{'Dragontable':>12}{'OpenSpiel':>12}{'Ratio':>8}")
    for name, contest in CONTESTS.items():
        ours, theirs = rates(contest(), seconds)
        print(f"{name:<48}{ours:>12,.0f}{theirs:>12,.0f}{ours / theirs:>8.1f}")


if __name__ == "__main__":
    main()
