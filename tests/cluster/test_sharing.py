"""Whichever server is asked, the answer is that of one club."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle

import httpx
import pytest
import sqlalchemy as sa
from aiohttp import web
from websockets.exceptions import ConnectionClosed
from yarl import URL

from benchmarks.serving.tournament import hold
from dragontable.core.errors import DragontableError
from dragontable.runtime.cluster.peers import SECRET_HEADER, Peer, UnreachableError
from dragontable.server.peer_listener import PeerListener
from dragontable.storage import engines, postgres
from dragontable.storage.membership import Contact
from tests.cluster.conftest import SOCKETS_PER_ADDRESS
from tests.server.clients import Client, Table, Visitor, answer, refusal, through
from tests.server.deals import NEGOTIATION, SPLIT, nearly_over
from tests.serving import wait_for


class Player:
    """Each request goes to the next server."""

    def __init__(self, clients, name):
        self._clients, self.headers = cycle(clients), {}
        made = answer(self("POST", "players", name=name))
        self.id, self.headers = made["id"], {"Authorization": f"Bearer {made['token']}"}

    def __call__(self, method, path, **body):
        (http := next(self._clients).http).cookies.clear()
        return http.request(method, f"/api/{path}", json=body or None, headers=self.headers)


def test_any_server_answers_for_a_table_and_passes_its_socket_on(clients):
    one, two, three = clients
    table, ann, bo, _ = one.table_from(NEGOTIATION)
    watching, playing = through(two, table.spectator).socket(), through(three, bo).socket()
    assert through(two, ann).play(SPLIT, id="once") == through(three, ann).play(SPLIT, id="once")
    playing.send("move", id=1, move="accept 1")
    assert playing.next("ack")["version"] == watching.next("update", where=lambda each: each["version"] == 5)["version"]
    playing.send("ping")
    assert playing.next("heartbeat")["version"] == 5
    assert refusal(through(two, ann).move("dance")) == (422, "bad_notation")
    assert refusal(Table(two, "nowhere").spectator.get()) == (404, "no_such_table")
    assert [seat["present"] for seat in three.summaries(ann)["tables"][0]["table"]["seats"]] == [True, True, True]
    odd = {"Authorization": b"Bearer \xff\xfe", "User-Agent": b"\xff", "X-Forwarded-For": b"\xff"}
    assert refusal(two.http.get(table.path, headers=odd)) == (401, "bad_token")

    answer(through(three, table.host).request("DELETE"))
    assert watching.next("goodbye")["reason"] == "deleted"
    with pytest.raises(ConnectionClosed, match="1008"):
        watching.next("never")


def test_servers_that_are_asked_for_a_free_table_at_once_agree_on_one_holder(site, clients):
    table, ann, _ = clients[0].table_from(nearly_over())
    with engines.connected(engines.postgres_engine(sa.make_url(site.postgres.url()))) as database, database.begin():
        for name in ("tables", "progress"):
            key = "id" if name == "tables" else "table_id"
            database.exec_driver_sql(f"CREATE TEMP TABLE copy AS SELECT * FROM {name} WHERE {key} = '{table.id}'")
            database.exec_driver_sql(f"UPDATE copy SET {key} = 'free'; INSERT INTO {name} TABLE copy; DROP TABLE copy")
    with ThreadPoolExecutor() as threads:
        sockets = list(threads.map(lambda client: Table(client, "free").spectator.socket(), clients * 2))
    answer(Visitor(Table(clients[1], "free"), ann.token).post("chat", text="one table"))
    assert [each.next("chat")["line"]["text"] for each in sockets] == ["one table"] * 6


def test_a_seek_a_rating_a_rematch_and_a_new_name_work_across_servers(clients):
    ann, bo = Player(clients, "Ann"), Player(clients[::-1], "Bo")
    seeks = [answer(each("POST", "seeks", game="dragonheart", rated=True))["id"] for each in (ann, bo, ann, bo)]
    assert seeks[:2] == seeks[2:]
    paired = [
        wait_for(lambda each=each, seek=seek: (state := answer(each("GET", f"seeks/{seek}")))["table"] and state)
        for each, seek in zip((ann, bo), seeks, strict=False)
    ]
    first, second = (
        Visitor(Table(client, each["table"]), each["token"]) for client, each in zip(clients[:2], paired, strict=True)
    )
    assert first.state()["table"]["id"] == second.state()["table"]["id"]
    for client in clients:
        assert first.table.id in [each["id"] for each in answer(client.http.get("/api/lobby"))["playing"]]
    answer(first.post("leave"))
    for _ in clients:
        assert answer(bo("GET", f"players/{ann.id}"))["ratings"]["dragonheart"]["games"] == 1

    rematch = answer(second.post("rematch"))["id"]
    assert answer(first.post("rematch"))["id"] == rematch
    answer(ann("POST", "me/name", name="Annabel"))
    assert "Annabel" in Table(clients[2], rematch).seats("name")
    assert Table(clients[2], rematch).info()["status"] == "playing"
    wait_for(lambda: "Annabel" in first.table.seats("name"))
    assert len({client.http.get(f"/api/reviews/{first.table.id}/record").text for client in clients}) == 1


def test_a_players_seats_at_every_server_are_adopted_merged_and_given_up(clients):
    ann, newcomer = Player(clients, "Ann"), Player(clients, "Newcomer")
    seats = [client.lobby(seats=["human"] * 3, game="dragons-gold").join("Ann") for client in clients]
    held = [{"id": seat.table.id, "tokens": [seat.token]} for seat in seats]
    assert answer(newcomer("POST", "me/tables", tables=held))["own"] == [seat.token for seat in seats]
    answer(newcomer("POST", "sign-in", code=answer(ann("POST", "me/recovery-code"))["code"], present="merge"))
    assert [seat.table.seats("player")[0] for seat in seats] == [ann.id] * 3
    answer(ann("DELETE", "me"))
    assert [seat.table.seats("kind")[0] for seat in seats] == ["open"] * 3


def test_a_name_and_a_devices_link_are_each_given_out_once(clients):
    with ThreadPoolExecutor() as threads:
        twins = list(threads.map(lambda client: Player([client], "Twin"), clients))
        assert len({answer(each("GET", "me"))["player"]["name"] for each in twins}) == 3
        key = answer(twins[0]("POST", "me/link"))["key"]
        answers = list(threads.map(lambda client: client.http.post("/api/sign-in", json={"key": key}), clients))
    assert sorted(each.status_code for each in answers) == [200, 403, 403]
    assert any("HttpOnly" in each.headers.get("set-cookie", "") for each in answers)


def test_a_review_is_made_by_one_server_and_shown_by_all(clients):
    record = clients[0].http.post("/api/reviews", content=NEGOTIATION)
    path, asking = f"/api/reviews/{answer(record)['id']}", cycle(clients)
    wait_for(lambda: (review := answer(next(asking).http.get(path))["review"]) and len(review["moves"]) == 2, 240)
    assert len({client.http.get(path).text for client in clients}) == 1


def test_a_tournament_runs_to_its_end_behind_the_proxy(site):
    assert asyncio.run(hold(site, players=6, rounds=2))["games"] == 6


def test_limits_count_what_an_address_does_at_every_server(clients):
    guesser = {"X-Forwarded-For": "192.0.2.1"}
    guesses = [each.http.get("/api/codes/CCCCC", headers=guesser).status_code for each in clients * 13]
    assert guesses == [404] * 36 + [429] * 3
    assert clients[0].http.get("/api/codes/CCCCC").status_code == 404

    spectator = clients[0].lobby().spectator
    for client, _ in zip(cycle(clients), range(SOCKETS_PER_ADDRESS)):
        through(client, spectator).socket(additional_headers=guesser)
    assert through(clients[1], spectator).connect(additional_headers=guesser).next("goodbye")["code"] == "too_many"


def test_a_client_cannot_pass_for_a_server(site, clients):
    with engines.connected(engines.postgres_engine(sa.make_url(site.postgres.url()))) as database:
        address, secret = database.exec_driver_sql("SELECT address, secret FROM servers ORDER BY id DESC").first()
    with httpx.Client(base_url=address, verify=False, trust_env=False) as peer_port:
        for headers in ({}, {SECRET_HEADER: "guess"}, {SECRET_HEADER: b"\xff"}):
            assert peer_port.post("/procedures/attendance", json=[[]], headers=headers).status_code == 421
            assert peer_port.get("/api/server", headers=headers).status_code == 421
        assert peer_port.post("/procedures/attendance", json=[[]], headers={SECRET_HEADER: secret}).json() == {}
    with Client(site.url) as proxied:
        assert (
            proxied.http.post("/procedures/attendance", json=[[]], headers={SECRET_HEADER: secret}).status_code == 404
        )
        names = ({SECRET_HEADER: secret, "x-dragontable-client": str(number)} for number in range(40))
        direct = {"X-Forwarded-For": "192.0.2.2"}
        assert 429 in [clients[0].http.get("/api/codes/CCCCC", headers=each | direct).status_code for each in names]


def test_whatever_has_taken_a_servers_address_is_told_nothing():
    async def ask(is_genuine):
        async def note(request):
            heard.append(request.headers[SECRET_HEADER])
            return web.Response()

        listener, heard = PeerListener(socket.create_server(("127.0.0.1", 0))), []
        accepting = asyncio.create_task(listener.accept(web.Server(note)))
        peer = Peer(Contact(listener.url, listener.fingerprint if is_genuine else bytes(32), "secret"), caller=1)
        try:
            await peer.request("POST", URL("/"), {}, b"", is_repeatable=False)
        except UnreachableError:
            heard.append("unreachable")
        await peer.close()
        accepting.cancel()
        return heard

    assert (asyncio.run(ask(True)), asyncio.run(ask(False))) == (["secret"], ["unreachable"])


def test_a_release_that_has_to_upgrade_the_database_waits_for_the_others_to_stop(new_postgres, monkeypatch):
    url = engines.postgres_url(new_postgres())
    with closing(postgres.connect(url)):
        monkeypatch.setattr(postgres, "USER_VERSION", postgres.USER_VERSION + 1)
        with pytest.raises(DragontableError, match="stop its other servers first"):
            postgres.connect(url)
