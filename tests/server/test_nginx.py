"""The configuration in deploy/, in real nginx with TLS."""

import ssl

import pytest
from websockets.exceptions import InvalidStatus

from dragontable import read_record
from tests.proxying import CERTIFICATE, proxying
from tests.server.clients import Client


@pytest.fixture(scope="module")
def proxied(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with (
        proxying(server, folder) as url,
        Client(url, ssl.create_default_context(cafile=folder / CERTIFICATE)) as client,
    ):
        yield client


def test_a_whole_game_is_played_through_a_tls_proxy_under_a_sub_path(proxied):
    _, ann = proxied.table("dragonheart", ["human", "random"])
    socket = ann.socket(origin=proxied.url.removesuffix("/games"))
    state = socket.welcome["state"]
    while not state["result"]:
        if state["legal_moves"]:
            socket.send("move", id=state["version"], move=state["legal_moves"][0])
        state = socket.next("update")
    assert list(read_record(ann.get("record").text).result.scores) == state["result"]["scores"]


def test_the_proxy_serves_the_page_and_keeps_out_what_it_should(proxied, client):
    assert proxied.http.get(proxied.url, follow_redirects=True).text == client.http.get("/").text
    assert proxied.http.get("/metrics").status_code == 404
    with pytest.raises(InvalidStatus, match="403"):
        proxied.lobby().spectator.connect(origin="https://example.org")
