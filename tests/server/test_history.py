import io
import uuid
import zipfile

import pytest

import dragontable
from tests.server.clients import Table, Visitor, answer, refusal


class Member:
    def __init__(self, client, name):
        self.client, self.name = client, f"{name} {uuid.uuid4().hex[:6]}"
        made = answer(client.http.post("/api/players", json={"name": self.name}))
        client.http.cookies.clear()
        self.id, self.headers = made["id"], {"Authorization": f"Bearer {made['token']}"}

    def ask(self, path, **query):
        return self.client.http.get(f"/api/{path}", headers=self.headers, params=query)

    def look(self, player, route="", **query):
        return answer(self.ask(f"players/{player.id}/{route}".rstrip("/"), **query))

    def statistics(self, player):
        """With only the number of recent games, which is the same whether or not they have been summarised yet."""
        found = self.look(player, "statistics/dragonheart")
        return found | {"recent": found["recent"]["games"] + found["recent"]["pending"]}

    def host(self, seats=("human", "human"), **settings):
        body = {"game": "dragonheart", "seats": seats, "settings": settings}
        return Table(self.client, **answer(self.client.http.post("/api/tables", headers=self.headers, json=body)))

    def join(self, table):
        joined = self.client.http.post(f"{table.path}/join", headers=self.headers, json={"name": self.name})
        return Visitor(table, answer(joined)["token"])

    def beat(self, loser, **settings):
        table = self.host(**settings)
        self.join(table)
        answer(loser.join(table).post("leave"))
        return table


@pytest.fixture
def ann(client):
    return Member(client, "Ann")


@pytest.fixture
def bo(client):
    return Member(client, "Bo")


def ids(page):
    return [game["id"] for game in page["games"]]


def test_a_rated_game_shows_in_both_histories_and_on_the_leaderboard(client, ann, bo):
    assert ann.look(ann) == {"id": ann.id, "name": ann.name, "ratings": {}, "records": {}}
    table = ann.beat(bo, rated=True)
    won, lost = (bo.look(player)["ratings"]["dragonheart"] for player in (ann, bo))
    assert won["rating"] > 1_500 > lost["rating"]
    assert (won["games"], won["provisional"]) == (1, True)
    page = answer(client.http.get(f"/api/players/{ann.id}/games"))
    (game,) = page["games"]
    assert (game["id"], game["game"], game["place"], page["next"]) == (table.id, "dragonheart", 1, None)
    assert game["result"] == table.spectator.state()["result"]
    assert game["rating"] == {"before": 1_500, "after": won["rating"], "provisional": True}
    assert [(each["player"]["name"], each["left"]) for each in game["opponents"]] == [(bo.name, True)]
    assert [point["rating"] for point in bo.look(ann, "statistics/dragonheart")["graph"]] == [1_500, won["rating"]]
    seats = answer(table.spectator.get("ratings"))["seats"]
    assert {(seat["before"], seat["rating"]) for seat in seats} == {(1_500, won["rating"]), (1_500, lost["rating"])}
    board = answer(ann.ask("leaderboard/dragonheart"))
    assert board["own"] == {"rank": None, "player": {"id": ann.id, "name": ann.name}, "rating": won}
    assert board["bots"]["adept"] == 1_500


def test_a_casual_game_changes_nothing_that_others_see(client, ann, bo):
    cy = Member(client, "Cy")

    def seen():
        return cy.statistics(ann), *(cy.look(ann, route) for route in ("", "games", "opponents/dragonheart"))

    ann.beat(bo, rated=True)
    before, casual = seen(), bo.beat(ann)
    assert (cy.statistics(ann)["recent"], ann.statistics(ann)["recent"]) == (1, 2)
    assert seen() == before
    assert ids(ann.look(ann, "games"))[0] == casual.id
    even = {"wins": 1, "draws": 0, "losses": 1}
    assert ann.look(ann, "opponents/dragonheart")["players"][0]["record"] == even
    assert bo.look(ann, "statistics/dragonheart")["versus"] == even


def test_pages_hold_each_game_once_even_as_more_end(ann, bo):
    tables = [ann.beat(bo).id for _ in range(4)][::-1]
    first = ann.look(ann, "games", limit=2)
    ann.beat(bo)
    second = ann.look(ann, "games", limit=2, next=first["next"])
    assert (ids(first) + ids(second), second["next"]) == (tables, None)
    assert ann.look(ann, "games", game="dragons-gold") == {"games": [], "next": None}


def test_bad_questions_are_refused_with_their_cause(client, ann):
    for query in [{"next": text} for text in ("", "x", "-1", "9" * 30, "１")] + [{"limit": 0}, {"limit": 101}]:
        response = ann.ask(f"players/{ann.id}/games", **query)
        assert refusal(response) == (400, "bad_request")
        assert next(iter(query)) in response.json()["message"]
    for path in ("players/nobody", "players/%00/games", "players/龍/opponents/dragonheart"):
        assert refusal(ann.ask(path)) == (404, "not_found")
    assert "chess" in ann.ask("leaderboard/chess").json()["message"]
    assert refusal(ann.ask("tables/nothing/ratings")) == (404, "no_such_table")
    assert refusal(client.http.get("/api/me/records")) == (401, "no_player")


def test_the_archive_has_each_kept_game_and_a_deleted_one_stays_in_the_history(ann, bo):
    def archive():
        return zipfile.ZipFile(io.BytesIO(ann.ask("me/records").content))

    assert archive().namelist() == []
    deleted, *kept = (ann.beat(bo) for _ in range(13))
    ann.join(ann.host(["human", "novice"]))
    answer(deleted.host.request("DELETE"))
    assert [game["kept"] for game in ann.look(ann, "games")["games"]] == [True] * 12 + [False]
    files = archive()
    records = [files.read(name).decode() for name in files.namelist()]
    assert records == [table.spectator.get("record").text for table in reversed(kept)]
    assert all(dragontable.read_record(record).result for record in records)
    assert [bo.ask("me/records").status_code for _ in range(6)] == [200] * 5 + [429]
