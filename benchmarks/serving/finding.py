"""How long the public lobby takes with many stored games, and how long seekers wait for their tables.

python -m benchmarks.serving.finding
"""

import argparse
import asyncio
import sqlite3
import statistics
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from time import perf_counter

import aiohttp

from dragontable.storage.folder import DATABASE
from tests.server.clients import Client
from tests.serving import serving

PATIENCE = 60


def fill(folder, games):
    """The worst case: every game is listed and unfinished, in equal shares of each status and pace."""
    with serving(folder) as server, Client(server.url) as client:
        settings = [{"listed": True, "pace": pace} for pace in ("live", "slow")]
        made = [table for each in settings for table in (client.lobby(settings=each), client.table(settings=each)[0])]
        server.stop()
    copies = [(f"copy{number}", made[number % len(made)].id) for number in range(games - len(made))]
    with closing(sqlite3.connect(server.data / DATABASE)) as database, database:
        for table in ("tables", "progress", "listed"):
            key, *rest = [column[1] for column in database.execute(f"PRAGMA table_info({table})")]
            database.executemany(
                f"INSERT INTO {table} SELECT ?, {', '.join(rest)} FROM {table} WHERE {key} = ?", copies
            )


async def measure(url, clients):
    async with aiohttp.ClientSession(url, raise_for_status=True, connector=aiohttp.TCPConnector(limit=0)) as http:

        async def call(method, path, token=None, **body):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            async with http.request(method, f"/api/{path}", json=body or None, headers=headers) as response:
                return await response.json()

        async def look(token):
            began, lobby = perf_counter(), await call("GET", "lobby", token)
            assert lobby["open"]
            assert lobby["playing"]
            return (perf_counter() - began) * 1e3

        async def find_table(token, pause):
            began, seek = perf_counter(), await call("POST", "seeks", token, game="dragonheart", rated=True)
            while not (table := (await call("GET", f"seeks/{seek['id']}", token))["table"]):
                await asyncio.sleep(pause)
            return table, perf_counter() - began

        tokens = [(await call("POST", "players", name=f"Player {number}"))["token"] for number in range(clients)]
        times = [await look(tokens[0]) for _ in range(100)]
        print(f"the lobby: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
        for count, pause in ((2, 0.05), (clients, 1)):
            async with asyncio.timeout(PATIENCE):
                found = await asyncio.gather(*(find_table(each, pause) for each in tokens[:count]))
            tables, waits = zip(*found, strict=True)
            assert set(Counter(tables).values()) == {2}
            print(f"{count} seekers at once: median {statistics.median(waits):.2f} s, slowest {max(waits):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--clients", type=int, default=200, help="an even number")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch), asked.games)
        with serving(Path(scratch)) as server:
            asyncio.run(measure(server.url, asked.clients))


if __name__ == "__main__":
    main()
