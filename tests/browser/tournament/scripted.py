"""A tournament's other players, who play through the API."""

from dataclasses import dataclass, field

from tests.browser.tables import Seat, call


@dataclass
class Field:
    url: str
    id: str
    tokens: dict[str, str] = field(default_factory=dict)
    """By name."""

    @property
    def link(self):
        return f"{self.url}/#/tournament/{self.id}"

    def state(self, name=None):
        return call("GET", f"{self.url}/api/tournaments/{self.id}", token=self.tokens.get(name))

    def post(self, name, action, body=None):
        return call("POST", f"{self.url}/api/tournaments/{self.id}/{action}", body or {}, self.tokens[name])

    def join(self, *names):
        for name in names:
            self.tokens[name] = call("POST", f"{self.url}/api/players", {"name": name})["token"]
            self.post(name, "join")

    def seats(self):
        """By name, for those who have a table now."""
        seats = {name: self.state(name)["seat"] for name in self.tokens}
        return {name: Seat(self.url, seat["table"], seat["token"], None) for name, seat in seats.items() if seat}


def make_tournament(server, game, *names, **settings):
    """Its organiser is "host"."""
    made = call("POST", f"{server.url}/api/tournaments", {"game": game, **settings})
    players = Field(server.url, made["id"], {"host": made["host_token"]})
    players.join(*names)
    return players
