"""How long a review takes on one core, and what reviews under way do to a live table's moves.

python -m benchmarks.review_speed [--games 3] [--seconds 10]
"""

import argparse
import os
import time
from random import Random
from statistics import mean, quantiles
from tempfile import TemporaryDirectory

import httpx

from dragontable import make_bot, new_game
from dragontable.core.schedule import play_out
from dragontable.games.registry import GAMES
from dragontable.review.analysis import review
from dragontable.runtime.reviews import MOST_AT_ONCE
from tests.serving import serving, wait_for

PAUSE = 0.02


def played(name, seed):
    game = new_game(name, seed=seed)
    play_out(game, [make_bot(name, "adept", seed=seat) for seat in range(game.players)])
    return game


def time_reviews(name, count):
    games = [played(name, seed) for seed in range(count)]
    review(games[0], effort=0.01)
    start = time.process_time()
    moves = mean(review(game).length for game in games)
    print(f"{name}: {(time.process_time() - start) / count:.1f} s of CPU a game of {moves:.0f} moves")


def acknowledgements(api, seconds):
    """The milliseconds that each move of a game between two people takes to be stored and answered."""
    rng, stop, times = Random(0), time.monotonic() + seconds, []
    while time.monotonic() < stop:
        table = "tables/" + api.post("tables", json={"game": "dragonheart", "seats": ["human"] * 2}).json()["id"]
        tokens = [api.post(f"{table}/join", json={"name": name}).json()["token"] for name in "AB"]
        for turn in range(30):
            seat = {"Authorization": f"Bearer {tokens[turn % 2]}"}
            if moves := api.get(table, headers=seat).json()["legal_moves"]:
                start = time.perf_counter()
                api.post(
                    f"{table}/moves", headers=seat, json={"id": turn, "move": rng.choice(moves)}
                ).raise_for_status()
                times.append(1000 * (time.perf_counter() - start))
                time.sleep(PAUSE)
    cuts = quantiles(times, n=100)
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms"


def time_first_figures(api, name, record):
    start = time.perf_counter()
    path = "reviews/" + api.post("reviews", content=record).json()["id"]

    def seconds_until(is_far_enough):
        wait_for(lambda: (so_far := api.get(path).json()["review"]) and is_far_enough(so_far), 120)
        return time.perf_counter() - start

    first = seconds_until(lambda so_far: so_far["moves"])
    whole = seconds_until(lambda so_far: len(so_far["moves"]) == so_far["length"])
    print(f"{name}: its first moves' figures after {first:.1f} s, and whole after {whole:.1f} s")


def time_opened_server():
    """As `dragontable` alone starts it, and after the time that choosing a file takes."""
    os.environ["BROWSER"] = "true"
    with (
        TemporaryDirectory() as folder,
        serving(folder, open=True) as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=120, trust_env=False) as api,
    ):
        time.sleep(10)
        time_first_figures(api, "the first review with --open", played("dragonheart", 0).record())


def time_live_table(seconds):
    records = [played("dragonheart", seed).record() for seed in range(MOST_AT_ONCE)]
    with (
        TemporaryDirectory() as folder,
        serving(folder) as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=120, trust_env=False) as api,
    ):
        for number, name in enumerate(("the server's first review", "its second")):
            time_first_figures(api, name, played("dragonheart", MOST_AT_ONCE + number).record())
        reviews = ["reviews/" + api.post("reviews", content=record).json()["id"] for record in records]
        print(f"a move with no review under way: {acknowledgements(api, seconds)}")
        wait_for(lambda: all([api.get(path).json()["review"] for path in reviews]), 120)  # noqa: C419 (starts each)
        print(f"a move with {len(reviews)} reviews under way: {acknowledgements(api, seconds)}")
        start = time.perf_counter()
        api.get(f"{reviews[0]}/replay").raise_for_status()
        print(f"a replay then opens in {time.perf_counter() - start:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=10)
    arguments = parser.parse_args()
    for name in GAMES:
        time_reviews(name, arguments.games)
    time_opened_server()
    time_live_table(arguments.seconds)


if __name__ == "__main__":
    main()
