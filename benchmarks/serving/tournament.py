"""A tournament of scripted clients on a real server, from joining to its end. It checks the standings.

python -m benchmarks.serving.tournament [--kills 5]
"""

import argparse
import asyncio
import json
import math
import random
import tempfile
from collections import Counter
from itertools import combinations
from time import perf_counter

import aiohttp
import msgspec

from dragontable.core import wire
from dragontable.core.seats import SEAT_BY_LETTER
from dragontable.games.registry import find_rules
from tests.serving import serving


class Glance(msgspec.Struct):
    """Reading the standings too would cost the clients more than it costs the server to send them."""

    status: str
    version: str
    seat: dict | None


class Client:
    """Knows only the API. It asks the tournament for its seat, and plays there at random through a socket."""

    def __init__(self, http, tally, rules=None, token=None):
        self.http, self.tally, self.rules, self.token = http, tally, rules, token
        self.results = {}

    async def ask(self, method, path, answer=dict, **body):
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        while True:
            try:
                async with self.http.request(method, path, headers=headers, json=body or None) as response:
                    assert response.status == 200, await response.text()
                    return msgspec.json.decode(await response.read(), type=answer)
            except aiohttp.ClientError:
                await asyncio.sleep(0.2)

    async def take_part(self, path):
        version = ""
        while (state := await self.ask("GET", f"{path}?tables=latest&after={version}", Glance)).status != "over":
            self.tally["looks at the tournament"] += 1
            version = state.version
            if seat := state.seat:
                while seat["table"] not in self.results:
                    try:
                        await self._play(**seat)
                    except (aiohttp.ClientError, OSError):
                        await asyncio.sleep(0.2)
                version = ""

    async def _play(self, table, token):
        """Until the game is over or the socket closes. One move is on its way at a time."""
        seat, state, needs_version = None, None, 0
        async with self.http.ws_connect(f"/api/tables/{table}/socket") as socket:
            await socket.send_json({"type": "hello", "token": token})
            async for message in socket:
                if message.type is not aiohttp.WSMsgType.TEXT:
                    return
                frame = json.loads(message.data)
                if frame["type"] in ("ack", "refused"):
                    self.tally["moves" if frame["type"] == "ack" else "moves that were refused"] += 1
                    needs_version = frame.get("version", 0)
                elif "view" in (shown := frame.get("state", frame)):
                    state, seat = shown, shown.get("seat", seat)
                if state and state["result"]:
                    self.results[table] = state["result"]
                    return
                if state and state["version"] >= needs_version and seat in state["view"]["to_act"]:
                    move = {"move": self._choose(seat, state), "phase": state["view"]["phase"]}
                    await socket.send_json({"type": "move", "id": random.getrandbits(60), **move})
                    needs_version = math.inf

    def _choose(self, seat, state):
        view = wire.decode(msgspec.json.encode(state["view"]), self.rules.view_type)
        moves = tuple(map(self.rules.parse_move, state["legal_moves"]))
        return str(self.rules.observation(SEAT_BY_LETTER[seat], view, moves, ()).random_move(random))


async def hold(server, players, rounds, kills=0, game="dragonheart", format="swiss"):
    """Returns what happened, having asserted that each round was paired once and every result counted."""
    tally, rules = Counter(), find_rules(game)
    async with aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0)) as http:
        host, clients = Client(http, tally), {}
        made = await host.ask("POST", "/api/tournaments", game=game, format=format, rounds=rounds, break_seconds=0)
        path, host.token = f"/api/tournaments/{made['id']}", made["host_token"]
        for number in range(players):
            player = await Client(http, tally).ask("POST", "/api/players", name=f"Player {number}")
            clients[player["id"]] = Client(http, tally, rules, player["token"])
            await clients[player["id"]].ask("POST", f"{path}/join")
        await host.ask("POST", f"{path}/start")
        async with asyncio.TaskGroup() as group:
            for client in clients.values():
                group.create_task(client.take_part(path))
            # A player makes over twenty moves in a game, so every kill comes before the end.
            for moves in sorted(random.sample(range(1, 20 * (players - 1) * rounds), kills)):
                while tally["moves"] < moves:
                    await asyncio.sleep(0.005)
                server.kill()
                tally["kills"] += 1
                await asyncio.to_thread(server.start)
        state = await host.ask("GET", path)
    check(state, clients)
    met = Counter(pair for table in state["tables"] for pair in combinations(sorted(table["players"]), 2))
    tally.update(rounds=state["round"], games=len(state["tables"]))
    tally["repeated meetings"] = met.total() - len(met)
    return tally


def check(state, clients):
    games = Counter((player, table["round"]) for table in state["tables"] for player in table["players"])
    assert set(games.values()) == {1}
    for table in state["tables"]:
        winners = [letter for letter, place in zip("ABCDEF", table["places"], strict=False) if place == 1]
        assert not table["forfeited"], table
        assert all(clients[player].results[table["id"]]["winners"] == winners for player in table["players"]), table
    for line in state["standings"]:
        assert line["games"] == len(clients[line["player"]].results), line
        assert state["format"] == "league" or line["games"] + len(line["byes"]) == state["rounds"], line


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--kills", type=int, default=0, help="how often to kill -9 the server on the way")
    parser.add_argument("--game", default="dragonheart")
    parser.add_argument("--format", default="swiss")
    parser.add_argument("--seconds", type=float, default=900, help="when to give up")
    asked = vars(parser.parse_args())
    seconds = asked.pop("seconds")
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        began = perf_counter()
        try:
            tally = asyncio.run(asyncio.wait_for(hold(server, **asked), seconds))
        except TimeoutError:
            last_lines = "\n".join(server.log.splitlines()[-10:])
            raise SystemExit(f"It hadn't ended after {seconds:g} s. The server's log ends:\n{last_lines}") from None
        assert " ERROR " not in server.log, server.log
    for what, count in sorted(tally.items()):
        print(f"{count:8,} {what}")
    print(f"It ended after {perf_counter() - began:.0f} s. Each round was paired once, and every result counted.")


if __name__ == "__main__":
    main()
