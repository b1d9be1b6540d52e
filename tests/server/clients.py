"""Clients that know only the API."""

import json
from contextlib import ExitStack
from itertools import count

import httpx
from websockets.sync.client import connect

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Flo")
PATIENCE = 60

_ids = count()


def answer(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    problem = response.json()
    assert problem["message"]
    return response.status_code, problem["code"]


def through(client, visitor):
    """The same visitor, at another server."""
    return Visitor(Table(client, visitor.table.id), visitor.token)


class Client:
    def __init__(self, url, tls=None):
        self.url, self.tls = url, tls
        # Connections aren't kept, so that the client outlives a restart.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, limits=limits, verify=tls or False, trust_env=False)
        self.sockets = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.sockets.close()
        self.http.close()

    def create(self, game="dragonheart", seats=("human", "human"), **more):
        return self.http.post("/api/tables", json={"game": game, "seats": seats, **more})

    def lobby(self, *arguments, **more):
        return Table(self, **answer(self.create(*arguments, **more)))

    def table(self, game="dragonheart", seats=("human", "human"), **more):
        """A table in play, with the people at it."""
        table = self.lobby(game, seats, **more)
        return table, *(table.join(name) for name in NAMES[: seats.count("human")])

    def table_from(self, record, seats=None, **more):
        """A table that plays on from a record."""
        game = record.split()[1]
        return self.table(game, seats or ["human"] * record.count("\nseat "), source={"record": record}, **more)

    def summaries(self, *visitors):
        tickets = [{"id": visitor.table.id, "token": visitor.token} for visitor in visitors]
        return answer(self.http.post("/api/summaries", json={"tables": tickets}))


class Table:
    def __init__(self, client, id, host_token=None):
        self.client, self.id = client, id
        self.path = f"/api/tables/{id}"
        self.host, self.spectator = Visitor(self, host_token), Visitor(self, None)

    def join(self, name, **more):
        return Visitor(self, answer(self.spectator.post("join", name=name, **more))["token"])

    def claim(self, key, **more):
        return Visitor(self, answer(self.spectator.post("claim", key=key, **more))["token"])

    def info(self):
        return self.spectator.state()["table"]

    def seats(self, field):
        return [seat[field] for seat in self.info()["seats"]]

    def events(self, kind):
        return [event for event in answer(self.spectator.get("history"))["events"] if event["type"] == kind]

    def chat(self, field):
        return [line[field] for line in answer(self.spectator.get("history"))["chat"]]

    def play_out(self, *players):
        """Each plays the first legal move, until the game is over."""
        while not (state := self.spectator.state())["result"]:
            for player in players:
                state = player.state()
                if state["legal_moves"] and state["seat"] in state["view"]["to_act"]:
                    player.move(state["legal_moves"][0], phase=state["view"]["phase"])
        return state["result"]


class Visitor:
    def __init__(self, table, token):
        self.table, self.token = table, token

    def request(self, method, route="", **more):
        headers = {} if self.token is None else {"Authorization": f"Bearer {self.token}"}
        return self.table.client.http.request(method, f"{self.table.path}/{route}".rstrip("/"), headers=headers, **more)

    def get(self, route=""):
        return self.request("GET", route)

    def post(self, route, **body):
        return self.request("POST", route, content=json.dumps(body))

    def state(self):
        return answer(self.get())

    def move(self, move, id=None, **more):
        return self.post("moves", id=id or f"move-{next(_ids)}", move=move, **more)

    def play(self, move=None, **more):
        """Returns the version."""
        return answer(self.move(move or self.state()["legal_moves"][0], **more))["version"]

    def connect(self, **options):
        client = self.table.client
        url = client.url.replace("http", "ws", 1) + f"{self.table.path}/socket"
        options = {"max_queue": None, "close_timeout": 0.1, "proxy": None, "ssl": client.tls} | options
        return Socket(client.sockets.enter_context(connect(url, **options)))

    def socket(self, **options):
        socket = self.connect(**options)
        socket.send("hello", token=self.token)
        socket.welcome = socket.next("welcome")
        return socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.close = connection.close
        self.texts = []
        self.welcome = None

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def next(self, *kinds, where=lambda frame: True):
        while True:
            self.texts.append(self.connection.recv(PATIENCE))
            frame = json.loads(self.texts[-1])
            if frame["type"] in kinds and where(frame):
                return frame

    def drain(self):
        """Every frame so far, up to and with a new welcome, as it was sent. Heartbeats come by the clock."""
        self.send("sync")
        self.next("welcome")
        return [text for text in self.texts if '"type":"heartbeat"' not in text]
