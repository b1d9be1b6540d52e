"""The routes for finding a game."""

import pytest

from tests.server.clients import Table, Visitor, answer, refusal
from tests.serving import wait_for


class Player:
    def __init__(self, client, name):
        made = answer(client.http.post("/api/players", json={"name": name}))
        client.http.cookies.clear()
        self.http, self.id, self.headers = client.http, made["id"], {"Authorization": f"Bearer {made['token']}"}

    def __call__(self, method, path, **body):
        return self.http.request(method, f"/api/{path}", json=body or None, headers=self.headers)

    def seek(self, path="seeks", **body):
        return "seeks/" + answer(self("POST", path, **body))["id"]

    def paired(self, seek):
        return wait_for(lambda: (state := answer(self("GET", seek)))["table"] and state)


def test_two_programs_find_each_other_and_play(client):
    ann, bo = Player(client, "Ann"), Player(client, "Bo")
    first = ann.seek(game="dragonheart", players=2, pace="live", rated=True)
    assert answer(ann("GET", first)).items() >= {"table": None, "token": None}.items()
    assert refusal(bo("GET", first)) == (404, "not_found")
    assert refusal(client.http.get(f"/api/{first}")) == (401, "no_player")
    (pool,) = answer(bo("GET", "lobby"))["waiting"]
    second = bo.seek(**{key: pool[key] for key in ("game", "players", "pace", "rated")})

    states = ann.paired(first), bo.paired(second)

    assert refusal(ann("DELETE", first)) == (409, "too_late")
    table = Table(client, states[0]["table"])
    seats = [Visitor(table, state["token"]) for state in states]
    assert {seat.state()["seat"] for seat in seats} == {"A", "B"}
    (mover,) = (seat for seat in seats if seat.state()["legal_moves"])
    assert mover.play()
    assert table.id in [each["id"] for each in answer(client.http.get("/api/lobby"))["playing"]]
    answer(mover.post("leave"))


def test_a_seek_needs_only_its_game_and_can_be_filled_with_bots(client):
    ann = Player(client, "Ann")
    state = answer(ann("POST", ann.seek(game="dragons-gold") + "/bots"))
    assert (state["pace"], state["rated"], state["status"]) == ("live", False, "paired")
    assert sorted(Table(client, state["table"]).seats("kind")) == ["bot"] * (state["players"] - 1) + ["human"]


def test_a_challenge_is_accepted_and_confirmed(client):
    ann, bo = Player(client, "Ann"), Player(client, "Bo")
    seek = ann.seek("challenges", rival=bo.id, game="dragonheart")
    assert answer(bo("POST", f"{seek}/accept"))["accepted"]
    answer(bo("POST", f"{seek}/away"))
    assert answer(ann("POST", f"{seek}/accept"))["table"] is None
    assert answer(bo("GET", seek))["accepted"]
    assert answer(ann("POST", f"{seek}/accept"))["table"] == bo.paired(seek)["table"]


@pytest.mark.parametrize(
    ("path", "body", "expected", "cause"),
    [
        ("seeks", {"pace": "live"}, (400, "bad_request"), "game"),
        ("seeks", {"game": "chess"}, (400, "bad_option"), "no game"),
        ("seeks", {"game": "dragons-gold", "players": 2}, (400, "bad_option"), "3 to 6"),
        ("seeks", {"game": "dragonheart", "pace": "fast"}, (400, "bad_request"), "pace"),
        ("seeks", {"game": "dragonheart", "ranked": True}, (400, "bad_request"), "ranked"),
        ("seeks/%00/bots", {}, (404, "not_found"), "no seek"),
        ("challenges", {"game": "dragonheart", "rival": "\0"}, (403, "not_allowed"), "can't be challenged"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, path, body, expected, cause):
    response = Player(client, "Ann")("POST", path, **body)
    assert refusal(response) == expected
    assert cause in response.json()["message"]
