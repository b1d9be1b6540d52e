"""The same two players for either server: each plays a random card when it is their turn."""

import asyncio
import json
import random
from time import perf_counter

import msgspec

from benchmarks.serving.wire import Socket

encode = msgspec.json.encode


class Match:
    """One table. A move's latency runs from its sending until the opponent has the new view."""

    def __init__(self, latencies, sizes):
        self.latencies, self.sizes = latencies, sizes
        self.seats = []
        self.loop = asyncio.get_running_loop()
        self.ready, self.over = self.loop.create_future(), self.loop.create_future()
        self.pending = self.sent_at = self.due = self.interval = self.until = None

    def begin(self, interval, seconds):
        """A move every `interval` seconds, or with 0 each as soon as the last is seen."""
        self.interval, self.until = interval, perf_counter() + seconds
        self.due = perf_counter() + random.random() * interval
        self.schedule()

    def turn(self, seat, move):
        self.pending = seat, move
        if self.sent_at:
            self.latencies.append(perf_counter() - self.sent_at)
            self.due += self.interval
            self.schedule()
        elif not self.ready.done():
            self.ready.set_result(None)

    def schedule(self):
        now = perf_counter()
        if now > self.until:
            self.finish()
        elif self.due > now:
            self.loop.call_later(self.due - now, self.move)
        else:
            self.move()

    def move(self):
        seat, move = self.pending
        self.sent_at = perf_counter()
        seat.send(move)

    def finish(self):
        if not self.over.done():
            self.over.set_result(None)

    def close(self):
        for seat in self.seats:
            seat.transport.abort()


class Frame(msgspec.Struct):
    type: str = ""
    version: int = 0
    legal_moves: list[str] = []
    result: dict | None = None
    state: "Frame | None" = None


class OurSeat(Socket):
    decode = msgspec.json.Decoder(Frame).decode

    def __init__(self, match, token):
        super().__init__()
        self.match, self.token = match, token

    def opened(self):
        self.send(encode({"type": "hello", "token": self.token}))

    def received(self, text):
        frame = self.decode(text)
        if frame.type in ("refused", "goodbye"):
            self.match.over.set_exception(RuntimeError(text.decode()))
        if frame.type == "update":
            self.match.sizes.append(len(text))
        state = frame.state or frame
        if state.result:
            self.match.finish()
        elif state.legal_moves:
            move = {"type": "move", "id": f"move-{state.version:011}", "move": random.choice(state.legal_moves)}
            self.match.turn(self, encode(move))


async def our_match(http, port, match, other_port=None):
    """The second player connects to `other_port`, if there is one."""
    table = (await http.post("/api/tables", json={"game": "dragonheart", "seats": ["human"] * 2})).json()["id"]
    for name in ("Ann", "Bo"):
        joined = (await http.post(f"/api/tables/{table}/join", json={"name": name})).json()
        match.seats.append(OurSeat(match, joined["token"]))
    for seat, its_port in zip(match.seats, (port, other_port or port), strict=True):
        await seat.connect(its_port, f"/api/tables/{table}/socket")


class RivalState(msgspec.Struct):
    class Hand(msgspec.Struct):
        hand: list[str]

    class Context(msgspec.Struct, rename="camel"):
        current_player: str
        gameover: dict | None = None

    own: Hand = msgspec.field(name="G")
    ctx: Context
    number: int = msgspec.field(name="_stateID")


class RivalSeat(Socket):
    """Speaks Socket.IO, as boardgame.io's own client does."""

    PREFIX = b"42/cards,"
    split = msgspec.json.Decoder(list[msgspec.Raw]).decode
    decode = msgspec.json.Decoder(RivalState).decode

    def __init__(self, match, table, player, credentials):
        super().__init__()
        self.match, self.table, self.player, self.credentials = match, table, player, credentials

    def opened(self):
        pass

    def received(self, text):
        if text.startswith(self.PREFIX + b'["update"'):
            self.match.sizes.append(len(text))
            self.see(self.decode(self.split(text[len(self.PREFIX) :])[2]))
        elif text.startswith(self.PREFIX + b'["sync"'):
            self.see(self.decode(encode(json.loads(text[len(self.PREFIX) :])[2]["state"])))
        elif text.startswith(b"40"):
            self.send(self.PREFIX + encode(["sync", self.table, self.player, self.credentials, 2]))
        elif text.startswith(b"0"):
            self.send(b"40/cards,")
        elif text == b"2":
            self.send(b"3")

    def see(self, state):
        if state.ctx.gameover:
            self.match.finish()
        elif state.ctx.current_player == self.player:
            card = random.choice(state.own.hand)
            payload = {"type": "play", "args": [card], "playerID": self.player, "credentials": self.credentials}
            action = {"type": "MAKE_MOVE", "payload": payload}
            self.match.turn(self, self.PREFIX + encode(["update", action, state.number, self.table, self.player]))


async def rival_match(http, port, match):
    table = (await http.post("/games/cards/create", json={"numPlayers": 2})).json()["matchID"]
    for player, name in (("0", "Ann"), ("1", "Bo")):
        joined = (await http.post(f"/games/cards/{table}/join", json={"playerID": player, "playerName": name})).json()
        match.seats.append(RivalSeat(match, table, player, joined["playerCredentials"]))
    for seat in match.seats:
        await seat.connect(port, "/socket.io/?EIO=4&transport=websocket")
