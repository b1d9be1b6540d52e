"""What a client may not know never reaches it."""

import pytest
from websockets.exceptions import InvalidStatus

from dragontable import new_game
from dragontable.core.wire import encode
from tests.server.clients import Visitor, answer, refusal
from tests.server.deals import gold, heart, sample


def everything_sent(visitor, socket):
    client, table = visitor.table.client, visitor.table
    answers = [visitor.get(route) for route in ("", "history", "text", "record")]
    answers += [visitor.move(move) for move in ("play ship", "cast ring 1 A C", "pocket 1 gold")]
    summary = client.summaries(visitor)["tables"][0] | {"updated": None}
    texts = [*socket.drain(), *(response.text for response in answers), str(summary)]
    socket.send("ping")
    texts += [socket.next("heartbeat")["version"], *visitor.socket().texts]
    return str(texts).replace(table.id, "ID")


@pytest.mark.parametrize("viewer", ["seat", "spectator"])
def test_games_that_differ_only_in_anothers_cards_send_the_same_bytes(client, viewer):
    def seen(hidden):
        table, ann, bo = client.table_from(heart(a="chest1 chest2", b=f"chest1 {hidden}"))
        visitor = ann if viewer == "seat" else table.spectator
        socket = visitor.socket()
        ann.play("play chest1")
        bo.play("play chest1")
        ann.play("play chest2")
        return everything_sent(visitor, socket)

    assert seen("ship ship ship ship ship") == seen("troll1 dwarf1 dwarf1 knight1 fire2")


@pytest.mark.parametrize("viewer", ["seat", "spectator"])
def test_a_secret_move_changes_nothing_that_others_are_sent(client, viewer):
    def seen(spell, bag, secret_moves):
        table, ann, bo, _ = client.table_from(gold(spells=f"{spell} stone blade", bag="silver " * 8 + bag))
        visitor = bo if viewer == "seat" else table.spectator
        socket = visitor.socket()
        for move in secret_moves:
            assert ann.play(move) == 2
        ann.play("attack 2 thief")
        return everything_sent(visitor, socket)

    assert seen("ring", "black", ["cast ring 1 B C"]) == seen("boots", "white", [])


def test_a_move_cannot_be_taken_back(client):
    _, ann, _ = client.table()
    version = ann.play()
    assert refusal(ann.move("undo")) == (422, "bad_notation")
    assert refusal(ann.post("undo")) == (404, "not_found")
    assert ann.state()["version"] == version


def test_no_deal_leaves_the_server_before_the_game_ends(client):
    table, ann, _ = client.table()
    for visitor in (ann, table.host, table.spectator):
        assert refusal(visitor.get("record")) == (409, "not_over")
    assert refusal(client.create(source={"id": table.id, "lines": 0})) == (409, "not_over")
    for route in ("", "/record", "/replay?face_up=true"):
        assert refusal(client.http.get(f"/api/reviews/{table.id}{route}")) == (409, "not_over")


def test_a_table_made_from_a_seed_says_so_to_every_seat(client):
    _, ann, bo = client.table(seed=7)
    assert ann.state()["table"]["origin"]["kind"] == bo.state()["table"]["origin"]["kind"] == "seed"
    assert encode(ann.state()["view"]["hand"]) == encode(new_game("dragonheart", seed=7).observe(0).view.hand)
    assert client.lobby().info()["origin"] is None


@pytest.mark.parametrize("level", ["random", "novice", "adept"])
def test_a_bot_makes_the_same_move_whatever_its_opponent_holds(client, level):
    def first_move(hidden):
        record = heart(a="chest4 fire2 troll1 sorceress2 dwarf1", b=hidden)
        table, bo = client.table_from(record, [level, "human"], seed=3)
        socket = bo.socket()
        if socket.welcome["state"]["version"] == 1:
            socket.next("update")
        return table.events("played")

    assert first_move("ship ship ship ship ship") == first_move("fire2 fire3 sorceress1 troll1 knight1")


def test_the_host_and_a_spectator_see_no_hand_and_cannot_move(client):
    table, ann, _ = client.table()
    move = ann.state()["legal_moves"][0]
    assert table.host.state() == table.spectator.state()
    assert (table.host.state()["view"]["hand"], table.host.state()["legal_moves"]) == ([], [])
    assert refusal(table.spectator.move(move)) == (401, "bad_token")
    assert refusal(table.host.move(move)) == (403, "not_seated")
    assert refusal(table.spectator.post("chat", text="Ann holds a ship")) == (401, "bad_token")


def test_a_wrong_or_revoked_token_gets_nothing_and_changes_nothing(client):
    table, ann, _ = client.table()
    move, socket = ann.state()["legal_moves"][0], ann.socket()
    answer(table.host.post("seats/A/reissue"))
    assert socket.next("goodbye")["code"] == "bad_token"
    for token in ("guess", ann.token, client.table()[1].token):
        visitor = Visitor(table, token)
        for response in (visitor.get(), visitor.get("history"), visitor.move(move), visitor.post("links")):
            assert refusal(response) == (401, "bad_token")
        socket = visitor.connect()
        socket.send("hello", token=token)
        assert socket.next("goodbye", "welcome")["code"] == "bad_token"
    assert table.spectator.state()["version"] == 1


def test_a_token_in_the_address_opens_nothing(client):
    table, ann, _ = client.table()
    assert answer(client.http.get(table.path, params={"token": ann.token}))["seat"] is None


def test_tokens_and_keys_are_neither_stored_nor_logged(client, server):
    table = client.lobby()
    ann = table.join("Ann", id="a-private-id")
    key = answer(ann.post("links"))["key"]
    ann.socket().send("move", id=1, move="too early")
    refusal(ann.move("too early"))
    kept = b"".join(path.read_bytes() for path in server.data.iterdir()) + server.log.encode()
    assert table.id.encode() in kept
    assert not [secret for secret in (ann.token, table.host.token, key, "a-private-id") if secret.encode() in kept]


def test_another_sites_page_cannot_open_a_socket(client):
    table = client.lobby()
    assert table.spectator.socket(origin=client.url).welcome
    for origin in ("https://example.org", "null", client.url + "0"):
        with pytest.raises(InvalidStatus, match="403"):
            table.spectator.connect(origin=origin)


@pytest.mark.parametrize(
    ("record", "seats"),
    [(heart(), ["human", "human"]), (heart(), ["human", "random"]), (sample("dragonheart-01"), ["human", "random"])],
    ids=["unfinished", "unfinished, against a bot", "finished"],
)
def test_nothing_public_names_the_record_that_holds_a_live_deal(client, record, seats):
    upload = answer(client.http.post("/api/reviews", content=record))["id"]
    table = client.lobby("dragonheart", seats, source={"id": upload, "lines": 0})
    socket = table.spectator.socket()
    ann, *_ = [table.join("Ann") for _ in range(seats.count("human"))]
    assert upload not in everything_sent(table.spectator, socket) + ann.get().text
    answer(ann.post("leave"))
    assert table.info()["origin"]["id"] == upload
