"""Dragonheart over WebSockets on loopback, beside boardgame.io with a card game of like size.

python -m benchmarks.serving.load [--only rival negotiation postgres sockets]

It installs boardgame.io into a temporary folder, so it needs npm. It starts a PostgreSQL of its own.
"""

import argparse
import asyncio
import os
import re
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count, cycle
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import httpx
import psutil
import uvloop

from benchmarks.serving.negotiation import negotiation_match
from benchmarks.serving.players import Match, our_match, rival_match
from dragontable.server.network import allow_many_files
from tests.cluster.postgres import own_postgres
from tests.cluster.site import figure
from tests.serving import serving, wait_for

RIVAL = "boardgame.io@0.50.2"
LIMITS = {"tables_per_hour": 100_000, "sockets_per_address": 100_000, "max_sockets": 100_000}
PARTS = "rival", "negotiation", "postgres", "sockets"
SLOW_MS = 100


class Target(NamedTuple):
    pids: list[int]
    port: int
    open_match: Callable
    database: psutil.Process | None = None


@contextmanager
def ours(open_match=our_match):
    with tempfile.TemporaryDirectory() as folder, serving(folder, **LIMITS) as server:
        yield Target([server.process.pid], server.port, open_match)
        figures = httpx.get(f"{server.url}/metrics").text
        collections, seconds = (
            float(re.search(rf"^dragontable_collection_seconds_{part} (.*)", figures, re.MULTILINE)[1])
            for part in ("count", "sum")
        )
        if collections:
            print(f"  (Dragontable made {collections:.0f} full garbage collection, in {seconds * 1000:.0f} ms)")


@contextmanager
def on_postgres(size):
    """With two servers each holds half the tables, and half the sockets are forwarded, as behind a round robin."""
    with tempfile.TemporaryDirectory() as folder, own_postgres() as postgres, ExitStack() as stack:
        flags = LIMITS | {"database": postgres.url()}
        servers = [stack.enter_context(serving(Path(folder, str(each)), **flags)) for each in range(size)]
        wait_for(lambda: figure(servers[0], "servers") == size)
        pairs = cycle(zip(servers, reversed(servers), strict=True))

        async def open_match(http, _, match):
            holder, other = next(pairs)
            http.base_url = holder.url
            await our_match(http, holder.port, match, other.port)

        yield Target([each.process.pid for each in servers], servers[0].port, open_match, psutil.Process(postgres.pid))


@contextmanager
def rival(folder):
    process = subprocess.Popen(
        ["node", "rival.cjs"],
        cwd=folder,
        env=os.environ | {"NODE_ENV": "production"},
        stdout=subprocess.PIPE,
        text=True,
    )
    try:
        port = next(int(line.split()[1]) for line in process.stdout if line.startswith("port "))
        yield Target([process.pid], port, rival_match)
    finally:
        process.kill()
        process.wait()


def cpu_of(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def memory_of(processes):
    return sum(process.memory_info().rss for process in processes)


async def play(server, tables, interval, seconds):
    pids, port, open_match, database = server
    processes, latencies, sizes = list(map(psutil.Process, pids)), [], []
    matches = [Match(latencies, sizes) for _ in range(tables)]
    idle = memory_of(processes)
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=60) as http:
        for match in matches:
            await open_match(http, port, match)
            await match.ready
    backends = database.children() if database else []
    began, cpu, database_cpu = perf_counter(), cpu_of(processes), cpu_of(backends)
    for match in matches:
        match.begin(interval, seconds)
    await asyncio.wait_for(asyncio.gather(*(match.over for match in matches)), seconds + 120)
    took, cpu, database_cpu = perf_counter() - began, cpu_of(processes) - cpu, cpu_of(backends) - database_cpu
    memory = memory_of(processes) - idle
    for match in matches:
        match.close()
    cuts = statistics.quantiles(latencies, n=1_000)
    return {
        "moves a second": len(latencies) / took,
        "server CPU a move, µs": cpu / len(latencies) * 1e6,
        **({"PostgreSQL CPU a move, µs": database_cpu / len(latencies) * 1e6} if database else {}),
        "bytes an update": statistics.mean(sizes),
        "median, ms": cuts[499] * 1e3,
        "99th percentile, ms": cuts[989] * 1e3,
        "99.9th percentile, ms": cuts[998] * 1e3,
        "memory a table, kB": memory / tables / 1e3,
    }


def flat_out(start, tables, rounds):
    """The median of some rounds of whole games, after one that warms the server up."""
    with start() as server:
        runs = [uvloop.run(play(server, tables, 0, 120)) for _ in range(rounds + 1)][1:]
    return {name: statistics.median(run[name] for run in runs) for name in runs[0] if not name.endswith(("ms", "kB"))}


def paced(start, tables, seconds):
    with start() as server:
        return uvloop.run(play(server, tables, 1, seconds))


def compare(title, measure, starts, names=("Dragontable", "boardgame.io")):
    print(f"\n{title}", flush=True)
    mine, theirs = map(measure, starts)
    print(f"{'':26}{names[0]:>12}{names[1]:>14}{'ratio':>8}")
    for name in mine:
        print(f"{name:26}{mine[name]:12,.1f}{theirs[name]:14,.1f}{mine[name] / theirs[name]:8.2f}", flush=True)


def most_sockets(step, seconds):
    print(f"\nMore and more tables, a move a second each, for {seconds} s", flush=True)
    print(f"{'sockets':>8}{'moves a second':>16}{'99th percentile, ms':>22}")
    for tables in count(step, step):
        run = paced(ours, tables, seconds)
        print(f"{2 * tables:8,}{run['moves a second']:16,.0f}{run['99th percentile, ms']:22,.1f}", flush=True)
        if run["99th percentile, ms"] >= SLOW_MS:
            print(f"The most sockets with a 99th percentile under {SLOW_MS} ms: {2 * (tables - step):,}")
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--busy-tables", type=int, default=200, help="tables that play as fast as they can")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tables", type=int, default=1_000, help="tables that make a move a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    asked = parser.parse_args()
    allow_many_files()
    busy = partial(flat_out, tables=asked.busy_tables, rounds=asked.rounds)
    steady = partial(paced, tables=asked.tables, seconds=asked.seconds)

    def both(starts, *names):
        compare(f"{asked.busy_tables:,} tables, as fast as they can", busy, starts, *names)
        compare(f"{asked.tables:,} tables, a move a second each, for {asked.seconds} s", steady, starts, *names)

    if "rival" in asked.only:
        with tempfile.TemporaryDirectory() as folder:
            install = ["npm", "install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix", "."]
            subprocess.run([*install, RIVAL], cwd=folder, check=True)
            shutil.copy(Path(__file__).with_name("rival.cjs"), folder)
            both([ours, partial(rival, folder)])
    if "negotiation" in asked.only:
        print("\n200 negotiations of six slayers with six spectators, a proposal a second each, for 20 s", flush=True)
        for name, value in paced(partial(ours, negotiation_match), 200, 20).items():
            print(f"{name:26}{value:12,.1f}", flush=True)
    if "postgres" in asked.only:
        print("\nOn PostgreSQL")
        both([partial(on_postgres, 2), partial(on_postgres, 1)], ("two servers", "one server"))
    if "sockets" in asked.only:
        most_sockets(step=1_000, seconds=20)


if __name__ == "__main__":
    main()
