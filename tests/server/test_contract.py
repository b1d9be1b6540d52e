"""The routes that every client relies on."""

import json

import jsonschema
import pytest

from dragontable import read_record
from tests.server.clients import answer, refusal
from tests.server.deals import NEGOTIATION, SPLIT, gold, heart, nearly_over, sample
from tests.serving import wait_for


def test_a_polling_client_plays_dragonheart_against_a_bot(client):
    table, ann = client.table("dragonheart", ["human", "novice"])
    result = table.play_out(ann)
    assert list(read_record(table.spectator.get("record").text).result.scores) == result["scores"]
    assert table.chat("notice") == []


@pytest.mark.parametrize("options", [{"magic": "on", "scoring": "advanced"}, {"division": "choose"}])
def test_bots_alone_play_dragons_gold_to_the_end(client, options):
    (table,) = client.table("dragons-gold", ["random", "novice", "adept", "random"], options=options)
    result = wait_for(lambda: table.spectator.state()["result"])
    assert list(read_record(table.spectator.get("record").text).result.scores) == result["scores"]


def test_play_starts_when_the_human_seats_are_taken(client):
    table = client.lobby("dragons-gold", ["human", "random", "human"])
    ann = table.join("Ann")
    assert (ann.state()["version"], ann.state()["view"], table.seats("kind")) == (0, None, ["human", "bot", "open"])
    assert refusal(ann.move("attack 1 thief")) == (409, "not_started")
    assert table.join("Bo").state()["seat"] == "C"
    assert (ann.state()["version"], table.info()["status"]) == (1, "playing")
    assert refusal(table.spectator.post("join", name="Cy")) == (409, "table_full")


def test_a_socket_in_the_lobby_is_welcomed_again_when_play_starts(client):
    table = client.lobby()
    socket = table.join("Ann").socket()
    table.join("Bo")
    assert len(socket.next("welcome")["state"]["view"]["hand"]) == 5


def test_a_joiner_chooses_a_seat_and_can_say_that_it_is_a_bot(client):
    table = client.lobby()
    table.join("Robo", seat="B", bot=True)
    assert table.seats("kind") == ["open", "remote"]
    assert refusal(table.spectator.post("join", name="Ann", seat="B")) == (409, "seat_unavailable")


def test_a_join_can_be_retried_with_its_id(client):
    table = client.lobby("dragonheart", ["human", "random"])
    assert table.join("Ann", id="once").token == table.join("Ann", id="once").token
    assert refusal(table.spectator.post("join", name="Bo", id="once")) == (409, "table_full")


def test_lots_move_people_with_their_tokens(client):
    seats = set()
    while len(seats) < 2:
        table = client.lobby(settings={"draw_lots": True})
        socket = table.join("Ann").socket()
        table.join("Bo")
        seat = socket.next("welcome")["state"]["seat"]
        assert table.seats("name")["AB".index(seat)] == "Ann"
        seats.add(seat)


def test_a_move_by_socket_is_acknowledged_and_then_shown_to_all(client):
    table, ann, bo = client.table_from(heart(a="chest1"))
    mover, others = ann.socket(), [bo.socket(), table.spectator.socket()]
    mover.send("move", id=7, move="play chest1")
    assert mover.next("ack", "update") == {"type": "ack", "id": 7, "version": 2}
    for socket in (mover, *others):
        update = socket.next("update")
        assert (update["version"], update["events_from"], update["events"][0]["type"]) == (2, 2, "played")


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ({"game": "chess"}, "bad_option"),
        ({"seats": ["human"]}, "bad_option"),
        ({"seats": ["human", "master:50ms"]}, "bad_request"),
        ({"seats": ["human", "os:system"]}, "bad_request"),
        ({"options": {"magic": "on"}}, "bad_option"),
        ({"game": "dragons-gold", "seats": ["human"] * 3, "options": {"dragons": __file__}}, "bad_option"),
        ({"settings": {"timer_seconds": 0}}, "bad_request"),
        ({"settings": {"pase": "slow"}}, "bad_request"),
        ({"settings": {"pace": "slow", "turn_seconds": 30}}, "bad_option"),
        ({"source": {}}, "bad_request"),
        ({"source": {"record": "hello"}}, "bad_record"),
        ({"source": {"record": NEGOTIATION}}, "bad_option"),
        ({"source": {"record": heart(), "lines": 1}}, "bad_option"),
        ({"source": {"record": sample("dragonheart-01")}}, "bad_option"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(client, table, code):
    assert refusal(client.create(**table)) == (400, code)


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b'{"game": "\xff"}', b'{"options": {"a":' + b"[" * 99_999])
def test_a_body_that_cannot_be_read_is_refused(client, body):
    assert refusal(client.http.post("/api/tables", content=body)) == (400, "bad_request")


def test_an_illegal_move_is_refused_with_its_reason_and_leaves_its_id_free(client):
    _, ann, bo = client.table_from(heart(a="chest1"))
    assert refusal(bo.move("play chest1")) == (422, "not_your_turn")
    assert refusal(ann.move("dance", id="first")) == (422, "bad_notation")
    assert ann.play("play chest1", id="first") == 2


def test_what_does_not_exist_is_not_found(client):
    assert refusal(client.http.get("/api/tables/nowhere")) == (404, "no_such_table")
    assert refusal(client.http.get("/api/tables/%00%ff")) == (404, "no_such_table")
    assert refusal(client.http.put("/api/tables")) == (404, "not_found")


def test_a_finished_table_can_be_played_on_from_and_says_so(client):
    table, ann, bo = client.table_from(nearly_over())
    table.play_out(ann, bo)
    again, ann = client.table("dragonheart", ["random", "human"], source={"id": table.id, "lines": 1})
    assert again.info()["origin"] == {"kind": "record", "id": None, "lines": 1}
    assert again.events("played") == table.events("played")[:1]
    assert ann.state()["legal_moves"]


def test_hints_are_on_by_default_only_for_one_person(client):
    assert client.lobby("dragonheart", ["human", "random"]).info()["settings"]["hints"]
    _, ann, _ = client.table()
    assert refusal(ann.post("hint")) == (403, "hints_off")


def test_own_dragons_are_read_from_a_file_and_can_be_given_to_a_table(client):
    route = "/api/games/dragons-gold/options/dragons"
    options = answer(client.http.post(route, content=("strength;shown;hidden\r\n" + "5;2;3\r\n" * 18).encode("utf-16")))
    assert client.lobby("dragons-gold", ["human"] * 3, options=options).info()["options"] == options
    assert len(options["dragons"]) == 18
    assert refusal(client.http.post(route, content=b"5,2,x\n" * 18)) == (400, "bad_option")


def test_the_calculator_scores_screens(client):
    screens = [{"gold": 2}, {"silver": 1}, {}]
    tally = answer(client.http.post("/api/games/dragons-gold/score", json={"screens": screens}))
    assert ([sheet["total"] for sheet in tally["sheets"]], tally["winners"]) == ([6, 1, 0], ["A"])


def test_the_position_is_offered_in_words(client):
    _, ann, *_ = client.table_from(NEGOTIATION)
    text = ann.get("text").text
    assert "propose" in text
    assert "of its 60 seconds left" in text


def test_what_is_sent_fits_the_schema_that_is_served(client):
    schema = answer(client.http.get("/api/openapi.json"))
    table, ann, bo, _ = client.table_from(gold("A attack 1 knight4", "B attack 1 knight3", spells=""))
    socket = ann.socket()
    socket.send("move", id=1, move=SPLIT)
    socket.send("move", id=2, move="dance")
    socket.send("say", phrase="fair")
    socket.send("ping")
    socket.next("heartbeat")
    bo.play("accept 1")
    table.spectator.socket()
    sent = [("ServerFrame", json.loads(text)) for text in socket.texts + socket.drain()]
    assert len({frame["type"] for _, frame in sent}) == 7
    for name, value in [*sent, ("TableState", ann.state()), ("Summaries", client.summaries(ann))]:
        jsonschema.Draft202012Validator(schema | {"$ref": f"#/components/schemas/{name}"}).validate(value)
