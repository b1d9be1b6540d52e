"""Tables set up through the API, so that a test can start where it means to."""

import json
import secrets
from dataclasses import dataclass, replace

import httpx

_client = httpx.Client(timeout=60, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


def call(method, url, body=None, token=None):
    answer = _client.request(method, url, json=body, headers={"Authorization": f"Bearer {token}"} if token else {})
    assert answer.is_success, answer.text
    return answer.json()


@dataclass
class Seat:
    """A person's seat. Play it from here, or give it to a browser with `visit(seat=...)`."""

    url: str
    id: str
    token: str
    host_token: str | None
    companions: tuple[str, ...] = ()

    @property
    def link(self):
        """The invitation, which shows a stranger the table as a spectator."""
        return f"{self.url}/#/table/{self.id}"

    def state(self):
        return call("GET", f"{self.url}/api/tables/{self.id}", token=self.token)

    def post(self, action, body=None):
        return call("POST", f"{self.url}/api/tables/{self.id}/{action}", body, self.token)

    def host(self, action, body=None):
        return call("POST", f"{self.url}/api/tables/{self.id}/{action}", body, self.host_token)

    def play(self, *moves):
        for move in moves:
            self.post("moves", {"id": secrets.token_hex(), "move": move})

    def keep_in(self, page):
        ticket = {"id": self.id, "token": self.token, "hostToken": self.host_token}
        tickets = json.dumps([ticket | ({"companions": self.companions} if self.companions else {})])
        page.context.add_init_script(f"if (location.host) localStorage['dragontable:/:tickets'] ??= '{tickets}'")

    def open_in(self, page, route=""):
        self.keep_in(page)
        page.goto(f"{self.url}/#/{route}" if route else self.link)


def on_one_device(first, *others):
    """For `visit(seat=...)`: a browser that holds all these seats."""
    return replace(first, companions=tuple(seat.token for seat in others))


def make_table(server, game, seats, *, record=None, options=None, **settings):
    """Each seat is a person's name, a bot's level, or "human" to leave it open. Returns the people; the first hosts."""
    kinds = [seat if seat in ("random", "novice", "adept", "master") else "human" for seat in seats]
    table = {"game": game, "seats": kinds, "options": options, "settings": settings}
    made = call("POST", f"{server.url}/api/tables", table | {"source": record and {"record": record}})
    people = []
    for letter, name, kind in zip("ABCDEF", seats, kinds, strict=False):
        if name != kind:
            joined = call("POST", f"{server.url}/api/tables/{made['id']}/join", {"name": name, "seat": letter})
            people.append(Seat(server.url, made["id"], joined["token"], None if people else made["host_token"]))
    return people
