"""How long each list takes, through a real server with many games stored. It fails if one takes 50 ms.

python -m benchmarks.serving.lists
"""

import argparse
import statistics
import sys
import tempfile
from random import Random
from time import perf_counter

import httpx
import psutil

from benchmarks.serving.club import SIZES, Club
from dragontable.storage.database import open_database
from dragontable.storage.schema.players import players
from tests.server.clients import answer
from tests.serving import Server

LIMIT_MS = 50


def sign_up(server, flags, count):
    """Three players with tokens, and then the others' rows."""
    with httpx.Client(base_url=server.start().url, trust_env=False) as http:
        made = [answer(http.post("/api/players", json={"name": name})) for name in ("Ann", "Bo", "Cy")]
    server.stop()
    rng = Random(0)
    others = [f"{rng.getrandbits(64):x}" for _ in range(count - len(made))]
    with open_database(server.data, flags.get("database"), print) as database, database.writer.begin():
        named = [{"id": id, "name": id, "typed_name": id, "name_key": id, "created": 0} for id in others]
        database.writer.execute(players.insert(), named)
    return made, [each["id"] for each in made] + others


def last_page(http, path, token):
    """Returns the address of a list's last page."""
    last = path
    while cursor := answer(http.get(last, headers=bearer(token)))["next"]:
        last = f"{path}&next={cursor}"
    return last


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def lists(http, regular, casual, other):
    page = f"/api/players/{regular['id']}"
    for who, token in (("own", regular["token"]), ("public", other["token"])):
        yield f"profile, {who}", page, token
        yield f"games, {who}", f"{page}/games", token
        yield f"games, {who}, last page", last_page(http, f"{page}/games?limit=100", token), token
        for game in SIZES:
            yield f"games of {game}, {who}", f"{page}/games?game={game}&limit=100", token
            yield f"graph and skill at {game}, {who}", f"{page}/statistics/{game}", token
            yield f"opponents at {game}, {who}", f"{page}/opponents/{game}", token
        yield f"opponents, {who}, last page", last_page(http, f"{page}/opponents/dragons-gold?limit=100", token), token
    yield "games, all of them private", f"/api/players/{casual['id']}/games", other["token"]
    yield "skill, all games private", f"/api/players/{casual['id']}/statistics/dragonheart", other["token"]
    for game in SIZES:
        yield f"leaderboard of {game}", f"/api/leaderboard/{game}", regular["token"]
    for _ in range(50):
        table = {"game": "dragonheart", "seats": ["human", "human"], "settings": {"listed": True, "pace": "slow"}}
        made = answer(http.post("/api/tables", json=table, headers=bearer(casual["token"])))
        answer(http.post(f"/api/tables/{made['id']}/join", json={"name": "Bo"}, headers=bearer(casual["token"])))
    yield "my games, with 50 unfinished", "/api/me/tables", casual["token"]
    yield "lobby", "/api/lobby", regular["token"]


def measure(http, path, token, times):
    for _ in range(times):
        began = perf_counter()
        http.get(path, headers=bearer(token)).raise_for_status()
        yield (perf_counter() - began) * 1e3


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--players", type=int, default=5_000)
    parser.add_argument("--share", type=float, default=0.12, help="of the games, for each of two regulars")
    parser.add_argument("--times", type=int, default=40)
    parser.add_argument("--database", help="an empty PostgreSQL database")
    asked = parser.parse_args()
    flags, slowest = {"database": asked.database} if asked.database else {}, 0
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch, **flags)
        try:
            made, ids = sign_up(server, flags, asked.players)
            Club(ids, asked.share).fill(server.data, asked.database, asked.games)
            with httpx.Client(base_url=server.start().url, trust_env=False, timeout=60) as http:
                records = answer(http.get(f"/api/players/{ids[0]}", headers=bearer(made[0]["token"])))["records"]
                own = sum(sum(record.values()) for record in records.values())
                print(f"{asked.games:,} games, {own:,} of them one player's")
                print(f"{'ms':46} median    95%   most  server CPU")
                process = psutil.Process(server.process.pid)
                for name, path, token in lists(http, *made):
                    used = sum(process.cpu_times()[:2])
                    times = sorted(measure(http, path, token, asked.times))
                    cpu = (sum(process.cpu_times()[:2]) - used) * 1e3 / asked.times
                    nearly_all = times[int(0.95 * (len(times) - 1))]
                    slowest = max(slowest, nearly_all)
                    print(f"{name:46} {statistics.median(times):6.1f} {nearly_all:6.1f} {times[-1]:6.1f} {cpu:11.1f}")
        finally:
            server.kill()
    if slowest >= LIMIT_MS:
        sys.exit(f"the slowest list takes {slowest:.0f} ms")


if __name__ == "__main__":
    main()
