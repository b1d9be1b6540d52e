"""Start-up time and idle memory, with no stored games and with many.

python -m benchmarks.serving.startup
"""

import argparse
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from time import perf_counter

import httpx
import psutil

from dragontable.storage.folder import DATABASE
from tests.server.clients import Client
from tests.serving import Server, serving


def fill(folder, games):
    """Play one whole game and half of another, and store copies of them: nine of the first for each of the second."""
    with serving(folder) as server, Client(server.url) as client:
        finished, *players = client.table()
        finished.play_out(*players)
        unfinished, *players = client.table()
        for player in players * 10:
            player.play()
        server.stop()
    copies = [(f"copy{number}", finished.id if number % 10 else unfinished.id) for number in range(games - 2)]
    with closing(sqlite3.connect(server.data / DATABASE)) as database, database:
        for table in ("tables", "progress", "entries"):
            key, *rest = [column[1] for column in database.execute(f"PRAGMA table_info({table})")]
            database.executemany(
                f"INSERT INTO {table} SELECT ?, {', '.join(rest)} FROM {table} WHERE {key} = ?", copies
            )


def start_once(folder):
    server, began = Server(folder), perf_counter()
    server.start()
    try:
        with Client(server.url) as client:
            client.http.get("/healthz").raise_for_status()
            seconds, memory = perf_counter() - began, psutil.Process(server.process.pid).memory_info().rss
            began = perf_counter()
            found = client.http.get("/api/tables/copy7").status_code == httpx.codes.OK
            return seconds, memory / 1e6, (perf_counter() - began) * 1e3 if found else float("nan")
    finally:
        server.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--starts", type=int, default=7)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folders = {0: Path(scratch, "empty"), asked.games: Path(scratch, "full")}
        fill(folders[asked.games], asked.games)
        runs = [{games: start_once(folder) for games, folder in folders.items()} for _ in range(asked.starts)]
        print(f"{'games':>8}{'database, MB':>14}{'start-up, s':>13}{'memory, MB':>12}{'open a game, ms':>17}")
        for games, folder in folders.items():
            seconds, memory, opening = map(statistics.median, zip(*(run[games] for run in runs), strict=True))
            size = (folder / "data" / DATABASE).stat().st_size / 1e6
            print(f"{games:8,}{size:14,.1f}{seconds:13.2f}{memory:12.1f}{opening:17.1f}")


if __name__ == "__main__":
    main()
