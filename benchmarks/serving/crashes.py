"""`kill -9` at random moments under load: no acknowledged move may be lost, and none applied twice.

python -m benchmarks.serving.crashes
"""

import argparse
import asyncio
import json
import random
import tempfile
from collections import Counter

import httpx
import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from dragontable.core import wire
from dragontable.core.seats import SEAT_BY_LETTER
from dragontable.games.registry import find_rules
from tests.serving import serving

CUT_OFF = (OSError, WebSocketException, httpx.TransportError)


class Players:
    """Everyone at one table. They keep each move that was acknowledged, and resend one that wasn't."""

    def __init__(self, http, game, tally):
        self.http, self.rules, self.tally = http, find_rules(game), tally
        self.path, self.tokens, self.sockets, self.seen = None, {}, {}, {}
        self.acknowledged, self.unanswered, self.state, self.record = [], None, None, None

    @property
    def is_negotiating(self):
        return bool(self.state and self.state["view"].get("stage") == "negotiate")

    async def play(self):
        while not await self._try_to_finish():
            await asyncio.sleep(0.05)
        lines = self.record.split("\n\n")[1].splitlines()
        assert [line for line in lines if not line.startswith("chance")] == self.acknowledged, self.path
        self.tally["games checked against their record"] += 1

    async def _try_to_finish(self):
        try:
            await self._sit_down()
            await self._check_and_resend()
            while not self.state["result"]:
                self.unanswered = await self._choose()
                await self._send(*self.unanswered)
            self.record = (await self.http.get(f"{self.path}/record")).text
        except CUT_OFF:
            return False
        finally:
            for socket in self.sockets.values():
                socket.transport.abort()
        return True

    async def _sit_down(self):
        players = self.rules.default_players
        if self.path is None:
            table = {"game": self.rules.name, "seats": ["human"] * players, "settings": {"pace": "slow"}}
            self.path = "/api/tables/" + (await self.http.post("/api/tables", json=table)).json()["id"]
        while len(self.tokens) < players:
            name = f"Player {len(self.tokens)}"
            joined = (await self.http.post(f"{self.path}/join", json={"name": name, "id": name})).json()
            self.tokens[joined["seat"]] = joined["token"]
        for seat, token in self.tokens.items():
            url = str(self.http.base_url.copy_with(scheme="ws", path=f"{self.path}/socket"))
            self.sockets[seat] = await connect(url, proxy=None, compression=None, max_queue=None)
            await self.sockets[seat].send(json.dumps({"type": "hello", "token": token}))

    async def _check_and_resend(self):
        self.seen = {}
        self.state = await self._catch_up("A", 1)
        stored = self.state["version"] - 1
        assert 0 <= stored - len(self.acknowledged) <= bool(self.unanswered), f"{self.path} has {stored} moves"
        if self.unanswered:
            self.tally[f"resent moves that had {'' if stored > len(self.acknowledged) else 'not '}been stored"] += 1
            await self._send(*self.unanswered)

    async def _choose(self):
        seat = random.choice(self.state["view"]["to_act"])
        state = await self._catch_up(seat, self.state["version"])
        view = wire.decode(msgspec.json.encode(state["view"]), self.rules.view_type)
        moves = tuple(map(self.rules.parse_move, state["legal_moves"]))
        return seat, str(self.rules.observation(SEAT_BY_LETTER[seat], view, moves, ()).random_move(random))

    async def _send(self, seat, move):
        version = len(self.acknowledged) + 2
        await self.sockets[seat].send(json.dumps({"type": "move", "id": version, "move": move}))
        answer = await self._receive(seat, lambda frame: frame.get("type") == "ack")
        assert answer["version"] == version, f"{self.path} applied {move} twice"
        self.acknowledged.append(f"{seat} {move}")
        self.unanswered = None
        self.tally["moves acknowledged"] += 1
        self.state = await self._catch_up(seat, version)

    async def _catch_up(self, seat, version):
        while self.seen.get(seat, {"version": 0})["version"] < version:
            await self._receive(seat, lambda frame: "view" in frame)
        return self.seen[seat]

    async def _receive(self, seat, is_wanted):
        while True:
            frame = json.loads(await self.sockets[seat].recv())
            assert frame["type"] not in ("refused", "goodbye"), frame
            if "view" in (frame := frame.get("state", frame)):
                self.seen[seat] = frame
            if is_wanted(frame):
                return frame


async def crash(server, kills, tables):
    """Returns what happened, having asserted that nothing was lost or repeated."""
    tally, playing = Counter(), {}

    async def keep_playing(number):
        while tally["kills"] < kills:
            playing[number] = Players(http, ("dragons-gold", "dragonheart")[number % 2], tally)
            await playing[number].play()

    async with (
        httpx.AsyncClient(base_url=server.url, timeout=60, trust_env=False) as http,
        asyncio.TaskGroup() as group,
    ):
        for number in range(tables):
            group.create_task(keep_playing(number))
        while tally["kills"] < kills:
            moves = tally["moves acknowledged"] + random.randint(tables, 10 * tables)
            while tally["moves acknowledged"] < moves:
                await asyncio.sleep(0.005)
            await asyncio.sleep(random.uniform(0, 0.02))
            server.kill()
            tally["kills"] += 1
            tally["kills with a negotiation in progress"] += any(table.is_negotiating for table in playing.values())
            await asyncio.to_thread(server.start)
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=20)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        tally = asyncio.run(crash(server, asked.kills, asked.tables))
    for what, count in sorted(tally.items()):
        print(f"{count:8,} {what}")
    print("No acknowledged move was lost, and none was applied twice.")


if __name__ == "__main__":
    main()
