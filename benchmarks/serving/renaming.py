"""How long renaming and deleting a player with many tables takes, and what moves at another table feel of it.

python -m benchmarks.serving.renaming
"""

import argparse
import sqlite3
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from time import perf_counter, sleep

import psutil

from dragontable.storage.folder import DATABASE
from tests.server.clients import Client, Table, Visitor, answer
from tests.serving import serving

PATIENCE = 600


def fill(folder, games):
    """Play one whole game between two players, and store copies of it. Returns the first player's headers."""
    with serving(folder) as server, Client(server.url) as client:
        tokens = [answer(client.http.post("/api/players", json={"name": name}))["token"] for name in ("Ann", "Bo")]
        headers, body = {"Authorization": f"Bearer {tokens[0]}"}, {"game": "dragonheart", "seats": ["human"] * 2}
        table = Table(client, **answer(client.http.post("/api/tables", json=body, headers=headers)))
        table.play_out(
            *[Visitor(table, answer(Visitor(table, each).post("join", name="-"))["token"]) for each in tokens]
        )
        server.stop()
    with closing(sqlite3.connect(server.data / DATABASE)) as database, database:
        database.execute("UPDATE finished SET summary_due = NULL")
        for name in ("tables", "progress", "entries", "members", "finished", "results"):
            key, *rest = [column[1] for column in database.execute(f"PRAGMA table_info({name})")]
            columns = ", ".join("position - ?1" if column == "position" else column for column in rest)
            copy = f"INSERT INTO {name} SELECT 'copy' || ?1, {columns} FROM {name} WHERE {key} = ?2"
            database.executemany(copy, [(number, table.id) for number in range(1, games)])
    return headers


def moves(client):
    """How long each takes, in ms, ten a second."""
    while True:
        _, *players = client.table()
        while not (state := players[0].state())["result"]:
            player = players["AB".index(state["view"]["to_act"][0])]
            move, began = player.state()["legal_moves"][0], perf_counter()
            player.play(move)
            yield (perf_counter() - began) * 1e3
            sleep(0.1)


def change(server, request):
    """Returns the seconds until the answer, and until every table has followed."""
    began = perf_counter()
    request()
    answered = perf_counter() - began
    with closing(sqlite3.connect(server.data / DATABASE)) as database:
        while database.execute("SELECT 1 FROM outbox WHERE kind = 'player_changed'").fetchone():
            assert perf_counter() < began + PATIENCE
            sleep(0.1)
    return answered, perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as scratch:
        headers = fill(scratch, games)
        with serving(scratch) as server, Client(server.url) as client, ThreadPoolExecutor() as threads:
            requests = {
                "nothing": lambda: sleep(2),
                "rename": lambda: answer(client.http.post("/api/me/name", json={"name": "Cy"}, headers=headers)),
                "delete": lambda: answer(client.http.delete("/api/me", headers=headers)),
            }
            print(f"{'':8}{'answer, s':>10}{'all tables, s':>15}{'a move, ms':>12}{'slowest':>9}{'memory, MB':>12}")
            playing = moves(client)
            for name, request in requests.items():
                work, times = threads.submit(change, server, request), [next(playing)]
                while not work.done():
                    times.append(next(playing))
                (answered, followed), memory = work.result(), psutil.Process(server.process.pid).memory_info().rss / 1e6
                usual = statistics.median(times)
                print(f"{name:8}{answered:10.2f}{followed:15.1f}{usual:12.1f}{max(times):9.1f}{memory:12.0f}")


if __name__ == "__main__":
    main()
