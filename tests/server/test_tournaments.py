"""Tournaments through the API."""

import asyncio
import csv
import io
from concurrent.futures import ThreadPoolExecutor

from benchmarks.serving.tournament import hold
from tests.server.clients import Table, Visitor, answer, refusal


class Caller:
    def __init__(self, client, token=None, id=None):
        self.http, self.id = client.http, id
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, path, **query):
        return answer(self.http.get(path, headers=self.headers, params=query))

    def post(self, path, **body):
        return self.http.post(path, headers=self.headers, json=body)


def player(client, name):
    return Caller(client, **answer(client.http.post("/api/players", json={"name": name})))


def create(client, caller, **settings):
    made = answer(caller.post("/api/tournaments", **settings))
    return f"/api/tournaments/{made['id']}", Caller(client, made["host_token"])


def test_an_evening_from_its_code_to_its_csv(client):
    anyone = Caller(client)
    path, host = create(client, anyone, game="dragonheart", rounds=2, break_seconds=0, name="=Cup")
    players = [player(client, name) for name in ("=1+1", "竜の騎士", "Odd One")]
    opened = anyone.get(path)
    assert anyone.get(f"/api/codes/{opened['code'].lower()}") == {"tournament": opened["id"]}
    assert refusal(anyone.post(f"{path}/join")) == (401, "no_player")
    assert host.post(f"{path}/start").json()["detail"]["reason"] == "tournament.too_few"
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(anyone.get, path, after=opened["version"])
        for each in players:
            answer(each.post(f"{path}/join"))
        assert waiting.result()["standings"][0]["player"] == players[0].id
    assert refusal(players[0].post(f"{path}/start")) == (403, "not_host")
    assert refusal(Caller(client, "wrong").post(f"{path}/start")) == (401, "bad_token")
    answer(host.post(f"{path}/start"))
    assert refusal(client.http.delete(path, headers=host.headers)) == (409, "too_late")

    for number in (1, 2):
        while (state := host.get(path, tables="latest"))["round"] < number:
            host.get(path, after=state["version"])
        (table,) = state["tables"]
        seats = {each.id: each.get(path)["seat"] for each in players}
        assert [seat["table"] for seat in seats.values() if seat] == [table["id"]] * 2
        first, second = (Visitor(Table(client, table["id"]), seats[each]["token"]) for each in table["players"])
        assert (first.state()["seat"], second.state()["table"]["tournament"]) == ("A", opened["id"])
        answer(second.post("leave"))

    over = host.get(path)
    assert (over["status"], over["seat"], over["you"]["is_organiser"]) == ("over", None, True)
    assert sum(line["points"] for line in over["standings"]) == 4
    answer(host.post(f"{path}/tables/{table['id']}/result", places=[1, 1]))
    assert [line["kind"] for line in anyone.get(path)["log"]] == ["started", "corrected"]
    rows = list(csv.DictReader(io.StringIO(client.http.get(f"{path}/standings.csv").content.decode("utf-8-sig"))))
    assert {(row["name"], row["tournament"]) for row in rows} > {("'=1+1", "'=Cup"), ("竜の騎士", "'=Cup")}


def test_a_player_who_makes_one_is_its_organiser_and_finds_it_again(client):
    ann, bo = player(client, "Ann the Organiser"), player(client, "Bo the Guest")
    path, _ = create(client, ann, game="dragons-gold", format="league")
    answer(bo.post(f"{path}/join"))
    answer(ann.post(f"{path}/players/{bo.id}/remove"))
    assert refusal(bo.post(f"{path}/join")) == (403, "not_allowed")
    for each, you in ((ann, (True, None)), (bo, (False, "removed"))):
        (listed,) = each.get("/api/tournaments")["tournaments"]
        assert (listed["players"], (listed["you"]["is_organiser"], listed["you"]["status"])) == (1, you)
    code = bo.get(path)["code"]
    answer(client.http.delete(path, headers=ann.headers))
    for gone in (path, f"/api/codes/{code}", "/api/tournaments/%00"):
        assert refusal(client.http.get(gone)) == (404, "not_found")


def test_a_tournament_runs_to_its_end_through_kills(start):
    server, _ = start()
    assert asyncio.run(hold(server, players=3, rounds=2, kills=1))["kills"] == 1
