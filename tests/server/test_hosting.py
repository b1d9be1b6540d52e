"""What a host meets."""

import asyncio
import re
import shlex
import socket
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import psutil
import pytest
from aiohttp.test_utils import make_mocked_request

from dragontable.server import network, static
from tests.server.clients import answer, refusal
from tests.server.deals import NEGOTIATION, SPLIT, heart
from tests.serving import Server, wait_for

needs_page = pytest.mark.skipif(not static.is_built(), reason="the page has not been built")


def complaint(folder, **flags):
    finished = subprocess.run(
        Server(folder, **flags).command(), capture_output=True, text=True, timeout=60, check=False
    )
    assert (finished.returncode, finished.stderr.count("\n")) == (2, 1), finished.stderr
    return finished.stderr


def test_a_second_server_on_the_same_folder_is_refused(server, tmp_path):
    assert "another Dragontable server is using" in complaint(tmp_path, data=server.data)


def test_a_port_in_use_is_named(server, tmp_path):
    assert f"port {server.port} is in use" in complaint(tmp_path, port=server.port)


def test_the_server_listens_on_loopback_only(server):
    listening = [each for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"]
    assert [each.laddr.ip for each in listening] == ["127.0.0.1"]


@pytest.mark.skipif(sys.platform != "linux", reason="the disk is filled with a limit that only Linux can set")
def test_a_full_disk_refuses_changes_and_loses_nothing(start):
    server, client = start()
    _, ann, bo = client.table_from(heart(a="ship", b="ship"))
    _, cy, dee, _ = client.table_from(NEGOTIATION + f"A {SPLIT}\n")
    ann.play("play ship")
    socket, process = ann.socket(), psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (next(server.data.glob("*-wal")).stat().st_size, usual[1]))
    for response in (bo.move("play ship", id="kept"), dee.move("accept 1"), client.create(), ann.post("leave")):
        assert refusal(response) == (503, "not_stored")
        assert "disk is full" in response.json()["message"]
    assert (ann.state()["version"], ann.state()["result"], cy.state()["view"]["stage"]) == (2, None, "negotiate")
    assert not [text for text in socket.drain() if '"type":"update"' in text]
    assert "disk is full" in server.log
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert bo.play("play ship", id="kept") == socket.next("update")["version"] == 3
    server.kill()
    server.start()
    assert ann.state()["version"] == 3


def test_settings_come_from_the_environment_and_a_sub_path_may_be_left_on(start, monkeypatch):
    monkeypatch.setenv("DRAGONTABLE_PUBLIC_URL", "https://example.org/games")
    monkeypatch.setenv("DRAGONTABLE_OPEN_METRICS", "1")
    _, client = start()
    assert answer(client.http.get("/games/api/server"))["share_url"] == "https://example.org/games/"
    assert 'content="https://example.org/games/preview.png"' in client.http.get("/games/").text
    assert client.http.get("/games").headers["location"] == "/games/"
    assert client.lobby().spectator.socket(origin="https://example.org").welcome
    assert client.http.get("/metrics", headers={"X-Forwarded-For": "192.0.2.7"}).is_success


@pytest.mark.skipif(not network.home_addresses(), reason="this machine is on no network")
def test_sharing_prints_the_address_and_a_qr_code(start):
    server, client = start(share=True)
    shared = answer(client.http.get("/api/server"))["share_url"]
    assert shared == f"http://{network.home_addresses()[0]}:{server.port}/"
    server.process.terminate()
    printed = server.process.stdout.read()
    assert shared in printed
    assert len(printed.splitlines()) > 14


def test_the_page_is_opened_in_the_browser_when_asked(start, tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    browser = [sys.executable, "-c", "import sys; open(sys.argv[1], 'w').write(sys.argv[2])", str(opened)]
    monkeypatch.setenv("BROWSER", shlex.join(browser) + " %s")
    server, _ = start(open=True, bot_workers=1)
    assert wait_for(lambda: opened.exists() and opened.read_text()) == server.url + "/"


def test_a_server_that_opens_the_page_starts_the_processes_for_reviews_unasked(start, monkeypatch):
    monkeypatch.setenv("BROWSER", shlex.join([sys.executable, "-c", "pass"]) + " %s")
    server, _ = start(open=True, bot_workers=1)
    process = psutil.Process(server.process.pid)
    wait_for(lambda: {child.nice() for child in process.children(recursive=True)} >= {10, 19})
    assert "Traceback" not in server.log


def test_a_page_that_has_not_been_built_says_how_to_build_it(tmp_path, monkeypatch):
    monkeypatch.setattr(static, "PAGE", tmp_path)
    response = asyncio.run(static.serve_index(None, make_mocked_request("GET", "/")))
    assert response.status == 503
    assert b"npm run build" in response.body


def test_a_game_works_over_plain_http_under_the_machines_network_name(client):
    client.http.headers["Host"] = "den.local:8642"
    _, ann = client.table("dragonheart", ["human", "random"])
    ann.play()
    assert "den.local" not in ann.get().text
    assert "strict-transport-security" not in ann.get().headers
    assert "upgrade-insecure-requests" not in ann.get().headers["content-security-policy"]


def test_metrics_are_for_this_machine_only(client):
    client.table()[1].play()
    assert re.search(r"^dragontable_moves_total [1-9]", client.http.get("/metrics").text, re.MULTILINE)
    assert refusal(client.http.get("/metrics", headers={"X-Forwarded-For": "192.0.2.7"})) == (404, "not_found")


@needs_page
def test_the_page_is_compressed_cached_and_guarded(client):
    page = client.http.get("/")
    assert (page.headers["cache-control"], page.headers["content-encoding"]) == ("no-cache", "gzip")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert client.http.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    script = client.http.get(
        re.search(r'src="\./(assets/[^"]+)"', page.text)[1], headers={"Accept-Encoding": "identity"}
    )
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["content-type"].startswith("text/javascript")
    assert "content-encoding" not in script.headers
    for encoding in ("gzip", "br"):
        assert (
            client.http.head(script.url, headers={"Accept-Encoding": encoding}).headers["content-encoding"] == encoding
        )


@pytest.mark.parametrize(
    "path",
    [
        "/%2e%2e/app.py",
        "/assets/..%2f..%2fapp.py",
        f"/%2f{Path(__file__)}",
        "/assets",
        "/%00",
        "/%5c%5c127.0.0.1%5cx",
        "/C:x",
        "/a%0ab",
    ],
)
def test_only_the_pages_own_files_are_served(client, path):
    assert refusal(client.http.get(path)) == (404, "not_found")


def test_a_failed_accept_does_not_stop_the_listening(monkeypatch):
    async def scene():
        loop, served = asyncio.get_running_loop(), asyncio.Event()
        accepts = iter([Mock(side_effect=ConnectionResetError), *[loop.sock_accept] * 2])
        monkeypatch.setattr(loop, "sock_accept", lambda listener: next(accepts)(listener))
        with network.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
            accepting = asyncio.create_task(network.accept(listener, lambda: served.set() or asyncio.Protocol()))
            await served.wait()
            return accepting.cancel()

    assert asyncio.run(scene())
