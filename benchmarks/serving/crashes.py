"""`kill -9` at random moments under load: no acknowledged move may be lost, and none applied twice.

python -m benchmarks.serving.crashes
"""

import argparse
import asyncio
import tempfile
from random import Random

from benchmarks.serving.checked_games import Load
from tests.serving import serving


async def crash(server, kills, tables, seed=0):
    """Returns what happened, having asserted that nothing was lost or repeated."""
    load, rng = Load(server.url, tables, seed), Random(seed)

    async def kill():
        for _ in range(kills):
            await load.moves(rng.randint(tables, 10 * tables))
            await asyncio.sleep(rng.uniform(0, 0.02))
            server.kill()
            load.tally["kills"] += 1
            load.tally["kills with a negotiation in progress"] += any(table.is_negotiating for table in load.tables)
            await asyncio.to_thread(server.start)

    return await load.run(kill)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1_000)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        tally = asyncio.run(crash(server, asked.kills, asked.tables, asked.seed))
    for what, count in sorted(tally.items()):
        print(f"{count:8,} {what}")
    print("No acknowledged move was lost or applied twice, and nobody was shown another game.")


if __name__ == "__main__":
    main()
