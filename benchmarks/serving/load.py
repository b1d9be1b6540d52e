"""Dragonheart over WebSockets on loopback, beside boardgame.io with a card game of like size.

python -m benchmarks.serving.load

It installs boardgame.io into a temporary folder, so it needs npm.
"""

import argparse
import asyncio
import os
import re
import shutil
import statistics
import subprocess
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter

import httpx
import psutil
import uvloop

from benchmarks.serving.players import Match, our_match, rival_match
from dragontable.server.network import allow_many_files
from tests.serving import serving

RIVAL = "boardgame.io@0.50.2"


@contextmanager
def ours():
    with tempfile.TemporaryDirectory() as folder, serving(folder, tables_per_hour=100_000) as server:
        yield server.process.pid, server.port, our_match
        figures = httpx.get(f"{server.url}/metrics").text
        collections, seconds = (
            float(re.search(rf"^dragontable_collection_seconds_{part} (.*)", figures, re.MULTILINE)[1])
            for part in ("count", "sum")
        )
        if collections:
            print(f"  (Dragontable made {collections:.0f} full garbage collection, in {seconds * 1000:.0f} ms)")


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
        yield process.pid, port, rival_match
    finally:
        process.kill()
        process.wait()


async def play(server, tables, interval, seconds):
    pid, port, open_match = server
    process, latencies, sizes = psutil.Process(pid), [], []
    matches = [Match(latencies, sizes) for _ in range(tables)]
    idle = process.memory_info().rss
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=60) as http:
        for match in matches:
            await open_match(http, port, match)
            await match.ready
    began, cpu = perf_counter(), sum(process.cpu_times()[:2])
    for match in matches:
        match.begin(interval, seconds)
    await asyncio.wait_for(asyncio.gather(*(match.over for match in matches)), seconds + 120)
    took, cpu = perf_counter() - began, sum(process.cpu_times()[:2]) - cpu
    memory = process.memory_info().rss - idle
    for match in matches:
        match.close()
    cuts = statistics.quantiles(latencies, n=1_000)
    return {
        "moves a second": len(latencies) / took,
        "server CPU a move, µs": cpu / len(latencies) * 1e6,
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
    shown = ("moves a second", "server CPU a move, µs", "bytes an update")
    return {name: statistics.median(run[name] for run in runs) for name in shown}


def paced(start, tables, seconds):
    with start() as server:
        return uvloop.run(play(server, tables, 1, seconds))


def compare(title, measure, starts):
    print(f"\n{title}", flush=True)
    mine, theirs = map(measure, starts)
    print(f"{'':26}{'Dragontable':>12}{'boardgame.io':>14}{'ratio':>8}")
    for name in mine:
        print(f"{name:26}{mine[name]:12,.1f}{theirs[name]:14,.1f}{mine[name] / theirs[name]:8.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--busy-tables", type=int, default=200, help="tables that play as fast as they can")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tables", type=int, default=1_000, help="tables that make a move a second")
    parser.add_argument("--seconds", type=int, default=60)
    asked = parser.parse_args()
    allow_many_files()
    with tempfile.TemporaryDirectory() as folder:
        install = ["npm", "install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix", ".", RIVAL]
        subprocess.run(install, cwd=folder, check=True)
        shutil.copy(Path(__file__).with_name("rival.cjs"), folder)
        starts = ours, partial(rival, folder)
        busy = partial(flat_out, tables=asked.busy_tables, rounds=asked.rounds)
        compare(f"{asked.busy_tables:,} tables, as fast as they can", busy, starts)
        steady = partial(paced, tables=asked.tables, seconds=asked.seconds)
        compare(f"{asked.tables:,} tables, a move a second each, for {asked.seconds} s", steady, starts)


if __name__ == "__main__":
    main()
