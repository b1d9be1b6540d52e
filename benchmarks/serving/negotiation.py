"""A table of Dragon's Gold at which six slayers keep proposing, while six spectators watch."""

import random

import msgspec

from benchmarks.serving.players import Frame, encode
from benchmarks.serving.wire import Socket
from tests.server.deals import gold

SEATS, SPECTATORS = "ABCDEF", 6
LOOT = ["gold", "silver", "blue", "red", "green", "white"]
RECORD = gold(*(f"{seat} attack 1 knight4" for seat in SEATS), players=6, dragon="21/6/0", bag=" ".join(LOOT))


class Viewer(Socket):
    decode = msgspec.json.Decoder(Frame).decode

    def __init__(self, table, token):
        super().__init__()
        self.table, self.token, self.version = table, token, 0

    def opened(self):
        self.send(encode({"type": "hello", "token": self.token}))

    def received(self, text):
        frame = self.decode(text)
        if frame.type in ("refused", "goodbye"):
            self.table.match.over.set_exception(RuntimeError(text.decode()))
        if frame.type == "update":
            self.table.match.sizes.append(len(text))
        if frame.type in ("welcome", "update") and (version := (frame.state or frame).version) > self.version:
            self.version = version
            self.table.seen()


class Negotiation:
    """A proposal's latency runs until the last of the twelve has it."""

    def __init__(self, match):
        self.match, self.views = match, 0
        # All different, since repeating a standing proposal accepts it.
        self.shares = random.sample(range(6**6), 1_000)

    def seen(self):
        self.views += 1
        made, some = divmod(self.views - len(self.match.seats), len(self.match.seats))
        if some or made < 0:
            return
        owners = [self.shares[made] // 6**place % 6 for place in range(6)]
        piles = ("+".join(each for each, owner in zip(LOOT, owners, strict=True) if owner == seat) for seat in range(6))
        move = "propose " + " ".join(f"{seat}={pile or 'none'}" for seat, pile in zip(SEATS, piles, strict=True))
        self.match.turn(self.match.seats[made % 6], encode({"type": "move", "id": made, "move": move}))


async def negotiation_match(http, port, match):
    asked = {"game": "dragons-gold", "seats": ["human"] * 6, "source": {"record": RECORD}}
    made = await http.post("/api/tables", json=asked | {"settings": {"timer_seconds": 600}})
    path, table = f"/api/tables/{made.raise_for_status().json()['id']}", Negotiation(match)
    tokens = [(await http.post(f"{path}/join", json={"name": seat})).json()["token"] for seat in SEATS]
    match.seats += [Viewer(table, token) for token in tokens + [None] * SPECTATORS]
    for viewer in match.seats:
        await viewer.connect(port, f"{path}/socket")
