"""Games that go on through any fault, and are then checked against their records.

Each acknowledged move has to be in the record once, and every view that anyone was sent has to be the record's.
"""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from random import Random
from time import monotonic

import httpx
import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from dragontable.core import wire
from dragontable.core.seats import SEAT_BY_LETTER
from dragontable.games.registry import find_rules
from dragontable.games.start import open_record

PATIENCE_SECONDS = 1.5
"""A client that waits this long for an answer connects again."""
STUCK_SECONDS = 120
_PASSING = ("not_stored", "server_error")


async def ask(http, method, path, token=None, **body):
    """Until a server answers."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    while True:
        with suppress(httpx.TransportError):
            response = await http.request(method, path, json=body or None, headers=headers, timeout=PATIENCE_SECONDS)
            if response.status_code not in (502, 503, 504):
                return response.raise_for_status()
        await asyncio.sleep(0.1)


class Viewer:
    """A seat's or a spectator's socket, which keeps itself open, and sends a move again until it is acknowledged."""

    def __init__(self, url, seat, token, tally):
        self.seat, self.state, self.seen = seat, {"version": -1}, set()
        self._url, self._token, self._tally = url, token, tally
        self._socket = self._move = self._acknowledged = None
        self._heard = asyncio.Event()

    async def keep_open(self):
        while True:
            with suppress(OSError, WebSocketException):
                self._socket = await connect(self._url, proxy=None, compression=None, open_timeout=PATIENCE_SECONDS)
                try:
                    await self._socket.send(json.dumps({"type": "hello", "token": self._token}))
                    async for text in self._socket:
                        await self._receive(json.loads(text))
                finally:
                    self.cut()
            await asyncio.sleep(0.1)

    def cut(self):
        if self._socket:
            self._socket.transport.abort()

    async def play(self, move, version):
        self._move, self._acknowledged = {"type": "move", "id": version, "move": move}, None
        await self._send()
        await self._until(lambda: self._acknowledged)
        assert self._acknowledged == version, f"{self._url} gave {move} version {self._acknowledged}, not {version}"

    async def reach(self, version):
        await self._until(lambda: self.state["version"] >= version)
        return self.state

    async def _until(self, condition):
        while not condition():
            self._heard.clear()
            try:
                await asyncio.wait_for(self._heard.wait(), PATIENCE_SECONDS)
            except TimeoutError:
                self.cut()

    async def _send(self):
        if self._socket and self._move:
            with suppress(WebSocketException):
                await self._socket.send(json.dumps(self._move))

    async def _receive(self, frame):
        if frame["type"] in ("refused", "goodbye"):
            assert frame["code"] in _PASSING, frame
            self.cut()
        elif frame["type"] == "ack" and self._move and frame["id"] == self._move["id"]:
            self._move, self._acknowledged = None, frame["version"]
        elif frame["type"] in ("welcome", "update"):
            self.state = state = frame.get("state", frame)
            self.seen.add((state["version"], _digest(state["view"])))
            if frame["type"] == "welcome" and self._move:
                was_stored = state["version"] >= self._move["id"]
                self._tally[f"moves sent again that had {'' if was_stored else 'not '}been stored"] += 1
                await self._send()
        self._heard.set()


class Table:
    """One game after another between the same players, of random moves."""

    def __init__(self, http, game, rng, tally, *, spectators, pause):
        self.viewers, self.last_sent_at, self.is_negotiating = [], 0, False
        self._http, self._rules, self._rng, self._tally = http, find_rules(game), rng, tally
        self._spectators, self.pause = spectators, pause

    async def play(self, is_wanted):
        names = [f"Player {number}" for number in range(self._rules.default_players)]
        players, games = [(await ask(self._http, "POST", "/api/players", name=name)).json() for name in names], 0
        while is_wanted():
            await self._play_one([each["token"] for each in players])
            games += 1
        for each in players:
            await self._check_history(each, games)

    async def _play_one(self, players):
        settings = {"timer_seconds": 600}
        table = {"game": self._rules.name, "seats": ["human"] * len(players), "settings": settings}
        path = "/api/tables/" + (await ask(self._http, "POST", "/api/tables", **table)).json()["id"]
        for number, player in enumerate(players):
            await ask(self._http, "POST", f"{path}/join", player, id=f"join {number}")
        seats = [(await ask(self._http, "POST", f"{path}/enter", player)).json() for player in players]
        url = str(self._http.base_url.copy_with(scheme="ws", path=f"{path}/socket"))
        self.viewers = [Viewer(url, each["seat"], each["token"], self._tally) for each in seats]
        self.viewers += [Viewer(url, None, None, self._tally) for _ in range(self._spectators)]
        async with asyncio.TaskGroup() as group:
            sockets = [group.create_task(viewer.keep_open()) for viewer in self.viewers]
            acknowledged = await self._make_moves()
            for socket in sockets:
                socket.cancel()
        self._check(path, (await ask(self._http, "GET", f"{path}/record")).text, acknowledged)

    async def _make_moves(self):
        by_seat, acknowledged = {viewer.seat: viewer for viewer in self.viewers}, []
        while True:
            async with asyncio.timeout(STUCK_SECONDS):
                version = len(acknowledged) + 1
                states = await asyncio.gather(*(viewer.reach(version) for viewer in self.viewers))
                assert {state["version"] for state in states} == {version}, "a move was made that nobody sent"
                self.is_negotiating = states[0]["view"].get("stage") == "negotiate"
                if states[0]["result"]:
                    return acknowledged
                mover = by_seat[self._rng.choice(states[0]["view"]["to_act"])]
                move, sent_at = self._choose(mover), monotonic()
                await mover.play(move, version + 1)
            acknowledged.append(f"{mover.seat} {move}")
            self.last_sent_at = sent_at
            self._tally["moves acknowledged"] += 1
            await asyncio.sleep(self.pause)

    def _choose(self, viewer):
        rules = self._rules
        view = wire.decode(msgspec.json.encode(viewer.state["view"]), rules.view_type)
        moves = tuple(map(rules.parse_move, viewer.state["legal_moves"]))
        return str(rules.observation(SEAT_BY_LETTER[viewer.seat], view, moves, ()).random_move(self._rng))

    def _check(self, path, record, acknowledged):
        lines = record.split("\n\n")[1].splitlines()
        assert [line for line in lines if not line.startswith("chance")] == acknowledged, path
        played = open_record(record)[0]
        game, true = played.restart(), {viewer.seat: set() for viewer in self.viewers}
        for line in [None, *played.lines()]:
            if line:
                game.apply(line)
            for seat, views in true.items() if not game.state.chance_is_due else ():
                view = wire.encode(game.state.view(seat and SEAT_BY_LETTER[seat]))
                views.add((1 + game.version(None), _digest(json.loads(view))))
        for viewer in self.viewers:
            assert viewer.seen <= true[viewer.seat], f"{path} showed {viewer.seat or 'a spectator'} another game"
            self._tally["views checked against the record"] += len(viewer.seen)
        self._tally["games checked against their record"] += 1

    async def _check_history(self, player, games):
        async with asyncio.timeout(STUCK_SECONDS):
            while True:
                profile = (await ask(self._http, "GET", f"/api/players/{player['id']}", player["token"])).json()
                counted = sum(sum(record.values()) for record in profile["records"].values())
                assert counted <= games, f"{counted} games were counted for a player of {games}"
                if counted == games:
                    return
                await asyncio.sleep(0.1)


class Load:
    """Tables of both games. They play for as long as `disturb` runs, and then finish their games."""

    def __init__(self, url, tables, seed, *, spectators=1, pause=0):
        self.tally, self.tables = Counter(), []
        self._url, self._count, self._seed = url, tables, seed
        self._manner = {"spectators": spectators, "pause": pause}

    async def run(self, disturb):
        async with httpx.AsyncClient(base_url=self._url, trust_env=False) as http, asyncio.TaskGroup() as group:
            disturbing = group.create_task(disturb())
            for number in range(self._count):
                game, rng = ("dragons-gold", "dragonheart")[number % 2], Random(f"{self._seed} {number}")
                self.tables.append(Table(http, game, rng, self.tally, **self._manner))
                group.create_task(self.tables[-1].play(lambda: not disturbing.done()))
            await disturbing
            for table in self.tables:
                table.pause = 0
        return self.tally

    async def moves(self, count):
        wanted = self.tally["moves acknowledged"] + count
        while self.tally["moves acknowledged"] < wanted:
            await asyncio.sleep(0.005)

    async def recovery(self, since):
        """The seconds until every table has had a move acknowledged that was sent after that time."""
        while any(table.last_sent_at < since for table in self.tables):
            await asyncio.sleep(0.01)
        return monotonic() - since


def _digest(view):
    return hash(json.dumps(view, sort_keys=True))
