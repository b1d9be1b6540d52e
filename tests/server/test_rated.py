"""Rated and listed tables through the API."""

from dragontable import read_record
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


def test_the_replay_and_the_record_of_a_forfeited_game_give_the_result_that_counted(client):
    tokens, rated = [player(client, name) for name in ("Ann", "Bo", "Cy")], {"rated": True}
    table = Table(client, **answer(create(client, tokens[0], game="dragons-gold", seats=["human"] * 3, settings=rated)))
    for seat in [join(table, token) for token in tokens]:
        answer(seat.post("leave"))
    (first, second), result = table.info()["left"], table.spectator.state()["result"]
    (winner,) = result["winners"]
    assert answer(client.http.get(f"/api/reviews/{table.id}/replay?compact=true"))["result"] == result
    record = table.spectator.get("record").text
    assert record.endswith(
        f"\n# {first} left, {second} left. Those who forfeit come last, so the win goes to {winner}.\n"
    )
    assert list(read_record(record).result.scores) == result["scores"]


def test_listing_a_lobby_shows_a_namesake_under_their_own_name(client):
    _, namesake = player(client, "Listed"), player(client, "Listed")
    table = Table(client, **answer(create(client, namesake)))
    join(table, namesake)
    assert table.seats("name") == ["Listed", None]
    answer(table.host.post("listed", listed=True))
    assert (table.seats("name"), table.info()["settings"]["listed"]) == (["Listed 2", None], True)
