"""Rated and listed tables through the API."""

from tests.server.clients import Table, Visitor, answer, refusal


def player(client, name):
    token = answer(client.http.post("/api/players", json={"name": name}))["token"]
    client.http.cookies.clear()
    return token


def create(client, token, **more):
    asked = {"game": "dragonheart", "seats": ["human", "human"], **more}
    return client.http.post("/api/tables", json=asked, headers={"Authorization": f"Bearer {token}"})


def join(table, token):
    return Visitor(table, answer(Visitor(table, token).post("join", name="-"))["token"])


def test_a_rated_table_from_its_making_to_a_resignation(client):
    ann, bo, rated = player(client, "Ann"), player(client, "Bo"), {"rated": True}
    assert refusal(client.create(settings=rated)) == (401, "no_player")
    for rigged in ({"seed": 1}, {"source": {"id": "nosuchtable"}}):
        assert refusal(create(client, ann, settings=rated, **rigged)) == (400, "bad_option")
    table = Table(client, **answer(create(client, ann, settings=rated)))
    assert refusal(table.spectator.post("join", name="Cy")) == (401, "no_player")
    first, second = join(table, ann), join(table, bo)
    assert refusal(table.host.post("seats/B/reissue")) == (403, "not_allowed")
    assert refusal(client.create(source={"id": table.id})) == (409, "not_over")
    answer(first.post("leave"))
    assert table.spectator.state()["result"]["winners"] == [second.state()["seat"]]
    assert refusal(table.host.request("DELETE")) == (403, "not_allowed")


def test_listing_a_lobby_shows_a_namesake_under_their_own_name(client):
    _, namesake = player(client, "Listed"), player(client, "Listed")
    table = Table(client, **answer(create(client, namesake)))
    join(table, namesake)
    assert table.seats("name") == ["Listed", None]
    answer(table.host.post("listed", listed=True))
    assert (table.seats("name"), table.info()["settings"]["listed"]) == (["Listed 2", None], True)
