"""How long the start-up takes that upgrades a database of version 1.

python -m benchmarks.serving.upgrade

The database has the schema of the sample in the tests, and copies of the 21 whole games in tests/samples/records.
"""

import argparse
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from itertools import cycle
from time import perf_counter

import psutil

from dragontable.storage.folder import DATABASE
from tests.server.clients import Client, Table, answer
from tests.server.deals import SAMPLES, sample
from tests.serving import Server


def stored_game(name, charter):
    """Its row of `tables` and its rows of `entries`, without the id."""
    opening, body = sample(name).split("\n\n")
    players = [{"name": f"Player {seat}", "was_person": True} for seat in range(opening.count("\nseat "))]
    moves = body.replace("\nchance", "\0chance").splitlines()
    moves = [move.replace("\0", "\n") for move in moves if move and not move.startswith("#")]
    entries = [(number, move, 0, f"A {number:016}", move[2:]) for number, move in enumerate(moves, 1)]
    return ("over", 0, None, None, json.dumps(charter | {"players": players}), opening + "\n\n"), entries


def fill(path, count):
    """Half of each game."""
    path.parent.mkdir()
    shutil.copyfile(SAMPLES / "data/1596143/database.sqlite3", path)
    with closing(sqlite3.connect(path)) as database, database:
        charter = json.loads(database.execute("SELECT charter FROM tables WHERE status = 'playing'").fetchone()[0])
        heart, gold = (
            [stored_game(file.stem, charter) for file in sorted((SAMPLES / "records").glob(f"{game}-*"))]
            for game in ("dragonheart", "dragons-gold")
        )
        games = cycle(game for pair in zip(heart * 2, gold, strict=True) for game in pair)
        for number, (table, entries) in zip(range(count), games, strict=False):
            key = f"copy{number:08}"
            database.execute("INSERT INTO tables VALUES (?,?,?,?,?,?,?)", (key, *table))
            database.executemany("INSERT INTO entries VALUES (?,?,?,?,?,?)", ((key, *entry) for entry in entries))
        return database.execute("SELECT count(*) FROM entries").fetchone()[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        path = server.data / DATABASE
        moves = fill(path, asked.games)
        before, began = path.stat().st_size, perf_counter()
        server.start()
        try:
            seconds, memory = perf_counter() - began, psutil.Process(server.process.pid).memory_info().rss
            with Client(server.url) as client:
                last = Table(client, f"copy{asked.games - 1:08}").spectator
                assert client.summaries(last)["tables"][0]["result"] == answer(last.get())["result"] is not None
            assert "can't be read" not in server.log, server.log
        finally:
            server.stop()
        print(f"{asked.games:,} games, {moves:,} moves: {seconds:.0f} s, and {memory / 1e6:.0f} MB of memory after it")
        print(f"The database: {before / 1e6:,.0f} MB before, {path.stat().st_size / 1e6:,.0f} MB after")


if __name__ == "__main__":
    main()
