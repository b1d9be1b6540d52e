"""Players over HTTP: the cookie, other sites, limits and blocks."""

from http.cookies import SimpleCookie

import pytest
from typer.testing import CliRunner

from dragontable.cli.commands.players import commands
from tests.server.clients import Table, Visitor, answer, refusal

PAGE = {"x-dragontable-page": "http:"}


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def sign_up(client, name):
    made = answer(client.http.post("/api/players", json={"name": name}))
    client.http.cookies.clear()
    return made["id"], made["token"]


def cookie_of(response):
    return next(iter(SimpleCookie(response.headers.get("set-cookie", "")).values()), None)


@pytest.mark.parametrize(
    ("headers", "is_secure"),
    [(PAGE, False), ({"x-dragontable-page": "https:"}, True), ({"x-forwarded-proto": "https"}, True)],
)
def test_the_cookie_is_hidden_from_scripts_and_kept_apart_by_port_and_path(client, server, headers, is_secure):
    cookie = cookie_of(client.http.post("/api/players", json={"name": "Ann"}, headers=headers))
    assert cookie.key == f"dragontable-{server.port}"
    assert (cookie["httponly"], cookie["samesite"], cookie["path"], bool(cookie["secure"])) == (
        True,
        "Lax",
        "",
        is_secure,
    )


def test_a_visit_renews_the_cookie_and_a_page_cant_replace_its_player(client):
    assert answer(client.http.get("/api/me", headers=PAGE))["player"] is None
    player, token = sign_up(client, "Ann")
    headers = PAGE | {"cookie": f"dragontable-1=player.another-servers; dragontable-2={token}"}
    visit = client.http.get("/api/me", headers=headers)
    assert (answer(visit)["player"]["id"], cookie_of(visit).value) == (player, token)
    assert refusal(client.http.post("/api/players", json={"name": "Bo"}, headers=headers)) == (403, "not_allowed")


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_another_site_can_neither_use_the_cookie_nor_set_one(client, origin):
    _, token = sign_up(client, "Ann")
    code = answer(client.http.post("/api/me/recovery-code", headers=bearer(token)))["code"]
    cookie = {"cookie": f"dragontable={token}"}
    headers = cookie | {"origin": origin}
    assert answer(client.http.get("/api/me", headers=cookie))["player"] is None
    assert refusal(client.http.post("/api/me/name", json={"name": "Bo"}, headers=headers)) == (401, "no_player")
    assert refusal(client.http.delete("/api/me", headers=headers)) == (401, "no_player")
    for path, body in (("players", {"name": "Bo"}), ("sign-in", {"code": code})):
        assert cookie_of(client.http.post(f"/api/{path}", json=body, headers=headers)) is None


def test_a_banned_browser_sees_what_anyone_may_and_can_do_nothing(client, server):
    (player, token), (other, _) = sign_up(client, "Ann"), sign_up(client, "Bo")
    assert CliRunner().invoke(commands, ["ban", player, "--data", str(server.data)]).exit_code == 0
    headers = PAGE | {"cookie": f"dragontable={token}"}
    assert answer(client.http.get("/api/me", headers=headers)) == {"player": None, "is_banned": True}
    for path in ("lobby", "leaderboard/dragonheart", f"players/{other}"):
        answer(client.http.get(f"/api/{path}", headers=headers))
    assert refusal(client.http.post("/api/seeks", json={"game": "dragonheart"}, headers=headers))[0] == 403
    assert refusal(client.http.get("/api/lobby", headers=bearer(token))) == (403, "not_allowed")


def test_only_ones_own_devices_can_be_signed_out(client):
    (_, ann), (_, bo) = sign_up(client, "Ann"), sign_up(client, "Bo")
    key = answer(client.http.post("/api/me/link", headers=bearer(ann)))["key"]
    phone = answer(client.http.post("/api/sign-in", json={"key": key}, headers={"user-agent": "iPhone Safari"}))[
        "token"
    ]
    this, other = answer(client.http.get("/api/me/devices", headers=bearer(ann)))["devices"]
    assert (this["is_this"], other["is_this"], other["label"]) == (True, False, "iPhone · Safari")
    for asker, status in ((bo, 200), (ann, 401)):
        answer(client.http.delete(f"/api/me/devices/{other['id']}", headers=bearer(asker)))
        assert client.http.get("/api/me", headers=bearer(phone)).status_code == status


def test_neither_of_a_blocked_pair_can_join_the_other_or_ask_for_a_rematch(client):
    (_, ann), (bo_id, bo) = sign_up(client, "Ann"), sign_up(client, "Bo")

    def made_by(token):
        body = {"game": "dragonheart", "seats": ["human"] * 2}
        return Table(client, **answer(client.http.post("/api/tables", json=body, headers=bearer(token))))

    old = made_by(ann)
    seats = [Visitor(old, answer(Visitor(old, token).post("join", name="-"))["token"]) for token in (ann, bo)]
    answer(seats[0].post("leave"))
    for _ in range(2):
        answer(client.http.post("/api/me/blocks", json={"player": bo_id}, headers=bearer(ann)))

    assert [each["id"] for each in answer(client.http.get("/api/me/blocks", headers=bearer(ann)))["players"]] == [bo_id]
    assert refusal(seats[1].post("rematch")) == (403, "not_allowed")
    for host, joiner, guest in ((ann, bo, False), (bo, ann, False), (ann, bo, True)):
        assert refusal(Visitor(made_by(host), joiner).post("join", name="-", guest=guest)) == (403, "not_allowed")
    answer(client.http.delete(f"/api/me/blocks/{bo_id}", headers=bearer(ann)))
    answer(seats[1].post("rematch"))


def test_an_address_can_make_only_so_many_players_and_guesses_and_can_still_join(start):
    _, client = start(players_per_hour=2)
    _, token = [sign_up(client, "Ann") for _ in range(2)][-1]
    assert refusal(client.http.post("/api/players", json={"name": "Cy"})) == (429, "too_fast")
    assert client.lobby().join("Cy").state()["seat"] == "A"

    code = answer(client.http.post("/api/me/recovery-code", headers=bearer(token)))["code"]
    assert answer(client.http.post("/api/sign-in/check", json={"code": code}))["player"]["name"] == "Ann 2"
    guesses = [client.http.post("/api/sign-in", json={"code": f"{n:020}"}).status_code for n in range(21)]
    assert guesses == [403] * 20 + [429]
    assert refusal(client.http.post("/api/sign-in", json={"code": code})) == (429, "too_fast")


def test_a_player_joins_without_a_name_and_is_told_which_token_plays(client):
    table, (_, token) = client.lobby(), sign_up(client, "Ann")
    assert refusal(table.spectator.post("join")) == (400, "bad_request")
    assert answer(Visitor(table, token).post("join"))["name"] == "Ann"
    mistaken = Visitor(table, token).post("leave")
    assert (refusal(mistaken), "a player's token" in mistaken.json()["message"]) == ((401, "bad_token"), True)
