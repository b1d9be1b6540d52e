"""Past a limit comes a quick refusal, and other tables play on."""

import asyncio
import socket as sockets
from contextlib import ExitStack, suppress

import httpx
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer, make_mocked_request
from websockets.exceptions import ConnectionClosed

from dragontable.server import answers
from dragontable.server.addresses import Proxies
from tests.server.clients import refusal
from tests.server.deals import NEGOTIATION, SPLIT
from tests.serving import wait_for


def test_a_large_body_is_refused_with_or_without_its_length(client):
    table = client.lobby()
    for content in (b" " * 20_000, iter([b" " * 10_000] * 2)):
        assert refusal(table.spectator.request("POST", "join", content=content)) == (413, "too_large")


def test_a_large_body_is_refused_before_it_is_sent(server):
    with sockets.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"POST /api/tables HTTP/1.1\r\nHost: here\r\nContent-Length: 9999999999\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_headers_without_end_are_refused(server):
    with sockets.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nCookie: ".ljust(65_537, b"x"))
        assert connection.recv(100).startswith(b"HTTP/1.1 431")


def test_a_message_may_come_in_pieces_but_they_count_together(client):
    socket = client.table()[1].socket()
    socket.connection.send(['{"type": "say", ', '"text": "in ', 'pieces"}'])
    assert socket.next("chat")["line"]["text"] == "in pieces"
    assert socket.connection.ping().wait(60)
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        socket.connection.send(["x" * 9_000] * 2)
        socket.next("refused")


def test_a_large_frame_closes_the_socket(client):
    socket = client.table()[1].socket()
    socket.send("say", text="x" * 20_000)
    assert "16,384 bytes" in socket.next("goodbye")["message"]
    with pytest.raises(ConnectionClosed, match="1009"):
        socket.next("chat")


def test_a_long_move_is_refused(client):
    assert refusal(client.table()[1].move("play" + " ship" * 300)) == (413, "too_large")


def test_a_flood_of_moves_is_slowed_for_that_seat_alone(client):
    _, ann, bo, _ = client.table_from(NEGOTIATION)
    socket = ann.socket()
    while True:
        for _ in range(100):
            socket.send("move", id="again", move=SPLIT)
        if refused := [frame for _ in range(100) if (frame := socket.next("ack", "refused"))["type"] == "refused"]:
            break
    assert refused[0]["code"] == "too_fast"
    bo.play("accept 1")


def test_a_flood_of_chat_is_refused(client):
    _, ann, bo = client.table()
    refused = wait_for(lambda: (response := ann.post("chat", text="hello")).is_error and response)
    assert (refusal(refused), refused.headers["retry-after"]) == ((429, "too_fast"), "1")
    assert bo.post("chat", text="hush").is_success


def test_new_tables_and_sockets_are_limited_for_each_address(start):
    _, client = start(tables_per_hour=2, sockets_per_address=2)
    (table, ann, bo), _ = client.table(), client.lobby()
    assert refusal(client.create()) == (429, "too_fast")
    assert "the limit is 2 at once, then 2 an hour" in client.create().json()["message"]
    assert client.create().json()["detail"]["values"] == {"burst": 2, "hourly": 2}
    first, _ = ann.socket(), bo.socket()
    goodbye = table.spectator.connect().next("goodbye")
    assert (goodbye["code"], goodbye["detail"]["values"]) == ("too_many", {"most": 2})
    first.send("move", id=1, move=first.welcome["state"]["legal_moves"][0])
    assert first.next("ack")
    client.http.headers["X-Forwarded-For"] = "192.0.2.7"
    assert client.create().is_success


def test_the_server_has_room_for_only_so_many_tables_and_sockets(start):
    _, client = start(max_tables=1, max_sockets=1)
    _, ann, bo = client.table()
    ann.socket()
    assert refusal(client.create()) == (429, "too_many")
    assert bo.connect().next("goodbye")["code"] == "too_many"


def test_a_seats_oldest_socket_gives_way(client):
    _, ann, _ = client.table()
    oldest, *_ = [ann.socket() for _ in range(11)]
    assert oldest.next("goodbye")["code"] == "too_many"


def test_a_client_that_stops_reading_is_dropped(client, server):
    table, ann, bo = client.table()
    for player in [ann, bo] * 25:
        player.post("chat", text="🐉" * 500)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4_096)
    narrow.connect(("127.0.0.1", server.port))
    deaf = table.spectator.socket(sock=narrow, max_queue=1)
    with suppress(ConnectionClosed):
        for _ in range(25):
            deaf.send("sync")
    wait_for(lambda: table.info()["spectators"] == 0)
    assert "dragontable_dropped_sockets_total 1" in client.http.get("/metrics").text
    ann.play()


@pytest.mark.parametrize("sizes", [[70_000], [7_000] * 10])
def test_headers_past_the_limit_are_refused_with_it_also_on_a_used_connection(server, sizes):
    def headers(sizes):
        return {f"x-{number}": "x" * size for number, size in enumerate(sizes)}

    with httpx.Client(base_url=server.url, trust_env=False) as http:
        assert http.get("/healthz", headers=headers([60_000])).is_success
        response = http.get("/healthz", headers=headers(sizes))
    assert refusal(response) == (431, "too_large")
    assert "65,536" in response.json()["message"]


def test_a_malformed_request_is_refused_and_not_logged(client, server):
    with sockets.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nAuthorization Bearer a-private-token\r\n\r\n")
        assert b" 400 " in connection.recv(100)
    assert "a-private-token" not in server.log


def test_answers_that_are_not_read_are_dropped_once_they_hold_too_much(monkeypatch):
    monkeypatch.setattr(answers, "MAX_UNREAD", 25_000_000)

    async def scene():
        sender, begun, ended = answers.Answers(), asyncio.Semaphore(0), asyncio.Queue()

        async def answer(request):
            begun.release()
            try:
                return await sender.send(request, web.Response(body=bytes(10_000_000)))
            finally:
                ended.put_nowait(request.path)

        async with RawTestServer(answer, host="127.0.0.1") as server:
            with ExitStack() as connections:
                for number in range(3):
                    connection = connections.enter_context(sockets.create_connection((server.host, server.port)))
                    connection.sendall(b"GET /%d HTTP/1.1\r\nHost: here\r\n\r\n" % number)
                    await begun.acquire()
                return await ended.get(), ended.qsize()

    assert asyncio.run(scene()) == ("/0", 0)


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "address"),
    [
        ("127.0.0.1", "127.0.0.1", "192.0.2.1, 192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.9", "192.0.2.7", "192.0.2.9"),
        ("127.0.0.1", "::ffff:127.0.0.1", "[2001:db8::1]:443", "2001:db8::1"),
        ("127.0.0.1, 198.51.100.0/24", "127.0.0.1", "192.0.2.1, 192.0.2.7:80, 198.51.100.3", "192.0.2.7"),
        ("*", "192.0.2.9", "192.0.2.1, 192.0.2.7", "192.0.2.1"),
        ("127.0.0.1", "127.0.0.1", "", "127.0.0.1"),
    ],
)
def test_only_a_trusted_proxy_is_believed_about_a_clients_address(trusted, peer, forwarded, address):
    request = make_mocked_request("GET", "/", headers={"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert Proxies(trusted).client_of(request) == address
