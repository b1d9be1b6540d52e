"""Three servers, nginx and PostgreSQL under load, through kills, freezes, cut connections and database restarts.

python -m benchmarks.serving.faults [--faults 200] [--tables 20] [--seed 0]

It needs nginx and PostgreSQL's programs, and runs them on loopback.
"""

import argparse
import asyncio
import signal
import statistics
import tempfile
from collections import defaultdict
from contextlib import asynccontextmanager
from random import Random
from time import monotonic

from benchmarks.serving.checked_games import Load
from tests.cluster.site import three_servers

FLAGS = {"tables_per_hour": 100_000, "players_per_hour": 100_000}


class Faults:
    """Each lasts for its block, in which the tables have to go on. One that is over by then can catch them later."""

    def __init__(self, site, load, rng):
        self._site, self._load, self._rng = site, load, rng

    @asynccontextmanager
    async def kill(self):
        server = self._rng.choice(self._site.servers)
        server.kill()
        yield
        await asyncio.to_thread(server.start)

    @asynccontextmanager
    async def sigterm(self):
        server = self._rng.choice(self._site.servers)
        stopping = asyncio.create_task(asyncio.to_thread(server.stop))
        # Or the tables could all move before it has begun to stop.
        await asyncio.sleep(0.05)
        yield
        assert await stopping == 0
        await asyncio.to_thread(server.start)

    @asynccontextmanager
    async def freeze(self):
        process = self._rng.choice(self._site.servers).process
        process.send_signal(signal.SIGSTOP)
        yield
        process.send_signal(signal.SIGCONT)

    @asynccontextmanager
    async def freeze_that_ends_at_any_moment(self):
        async with self.freeze():
            await asyncio.sleep(self._rng.uniform(0, 7.5))
        yield

    @asynccontextmanager
    async def database_connections_reset(self):
        self._rng.choice(self._site.links).reset()
        yield

    @asynccontextmanager
    async def database_connections_stalled(self):
        link = self._rng.choice(self._site.links)
        link.stall()
        yield
        link.resume()

    @asynccontextmanager
    async def players_connections_reset(self):
        for table in self._load.tables:
            for viewer in table.viewers:
                viewer.cut()
        yield

    @asynccontextmanager
    async def database_restart(self, mode="fast"):
        await asyncio.to_thread(self._site.postgres.stop, mode)
        await asyncio.sleep(self._rng.uniform(0, 2))
        await asyncio.to_thread(self._site.postgres.start)
        yield

    def database_crash(self):
        return self.database_restart("immediate")


KINDS = [name for name in vars(Faults) if not name.startswith("_")]


async def disturb(site, kinds, tables, seed):
    """Returns what happened and each kind's times to recover, having asserted that every game stayed whole."""
    load, rng, times = Load(site.url, tables, seed, spectators=2, pause=0.1), Random(seed), defaultdict(list)
    faults = Faults(site, load, rng)

    async def cause_faults():
        for kind in kinds:
            await load.moves(rng.randint(2 * tables, 6 * tables))
            async with getattr(faults, kind)():
                times[kind].append(await load.recovery(monotonic()))
            await asyncio.to_thread(site.wait_until_whole)

    return await load.run(cause_faults), times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=KINDS, action="append")
    parser.add_argument("--keep", help="a folder for the servers' logs")
    asked = parser.parse_args()
    kinds = Random(asked.seed).choices(asked.only or KINDS, k=asked.faults)
    with tempfile.TemporaryDirectory() as folder, three_servers(asked.keep or folder, **FLAGS) as site:
        tally, times = asyncio.run(disturb(site, kinds, asked.tables, asked.seed))
        assert not any("Traceback" in server.log for server in site.servers), "a server has logged a bug"
    print(f"{'Seconds until every table moved':32}{'faults':>8}{'median':>8}{'longest':>8}")
    for kind in filter(times.get, KINDS):
        some = times[kind]
        print(f"{kind.replace('_', ' '):32}{len(some):8}{statistics.median(some):8.1f}{max(some):8.1f}")
    for what, count in sorted(tally.items()):
        print(f"{count:8,} {what}")
    print("No acknowledged move was lost or applied twice, and nobody was shown another game.")


if __name__ == "__main__":
    main()
