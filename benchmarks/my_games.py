"""How long "My games" takes for a player with thousands of games. It fails over 50 ms.

python -m benchmarks.my_games [--games 5000] [--others 95000]
"""

import argparse
import asyncio
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
from msgspec.structs import replace

from dragontable.core.rules import Result
from dragontable.core.seats import SEATS
from dragontable.protocol.messages import NewSettings
from dragontable.storage.database import Database, open_database
from dragontable.storage.players import PlayerStore
from dragontable.storage.store import Store
from dragontable.table import creation, credentials
from dragontable.table.stored import Progress
from tests.serving import serving

TOKEN = "player.benchmark"
UNFINISHED, REQUESTS, MOST_MS = 30, 50, 50
_AT_ONCE = 1_000


async def fill(database: Database, games: int, others: int) -> None:
    """The player's games are spread evenly among the others'."""
    rng = Random(0)
    with closing(Store(database)) as store:
        players = PlayerStore(store)
        ann, bo, cy = [
            (await players.create(name, name, token, "", rng, 0)).player
            for name, token in (("Ann", TOKEN), ("Bo", "b"), ("Cy", "c"))
        ]
        own, other = (
            creation.arrange(creation.Arrangement("dragonheart", pair, NewSettings(pace="slow")), rng, 0)
            for pair in ([ann, bo], [bo, cy])
        )
        over = Progress("over", (), Result((1, 0), SEATS[:1]), 0)
        kinds = [(own, over)] * games + [(own, Progress("playing", SEATS[:1], None, 0))] * UNFINISHED
        kinds += [(other, over)] * others
        rng.shuffle(kinds)
        tables = [
            model._replace(
                listing=model.listing._replace(id=credentials.new_id(rng), progress=replace(now, updated=at))
            )
            for at, (model, now) in enumerate(kinds, 2**31)
        ]
        for start in range(0, len(tables), _AT_ONCE):
            await store.write(created=tables[start : start + _AT_ONCE])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5_000)
    parser.add_argument("--others", type=int, default=95_000)
    asked, times = parser.parse_args(), []
    with TemporaryDirectory() as folder:
        with open_database(Path(folder, "data"), None, print) as database:
            asyncio.run(fill(database, asked.games, asked.others))
        with serving(folder) as server, httpx.Client(trust_env=False) as client:
            for _ in range(REQUESTS):
                began = perf_counter()
                answer = client.get(f"{server.url}/api/me/tables", headers={"authorization": f"Bearer {TOKEN}"})
                times.append(1_000 * (perf_counter() - began))
    listed = len(answer.json()["tables"])
    print(f"{listed} tables of {asked.games:,} listed in {median(times):.1f} ms (median), at best {min(times):.1f} ms")
    sys.exit(median(times) > MOST_MS)


if __name__ == "__main__":
    main()
