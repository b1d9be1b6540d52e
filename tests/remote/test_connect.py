"""Remote bots, against a real server on the loopback address."""

import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import httpx
import pytest

import dragontable
from dragontable.remote.connection import stay_seated
from dragontable.remote.link import Link, read_link
from dragontable.remote.seated_bot import SeatedBot
from dragontable.remote.visit import visit
from tests.proxying import CERTIFICATE, proxying
from tests.serving import serving, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as server:
        yield server


class Table:
    def __init__(self, server, game, seats, **more):
        made = httpx.post(f"{server.url}/api/tables", json={"game": game, "seats": seats, **more}, timeout=60).json()
        self.url, self.link = f"{server.url}/api/tables/{made['id']}", f"{server.url}/#/table/{made['id']}"
        self.host = {"Authorization": f"Bearer {made['host_token']}"}

    def get(self, route=""):
        return httpx.get(self.url + route, timeout=60)

    def seat(self, bot):
        """Plays the game in a thread, and gives its future."""
        token = httpx.post(f"{self.url}/join", json={"name": "Bot"}, timeout=60).json()["token"]
        self.told = []
        pool = ThreadPoolExecutor(1)
        future = pool.submit(
            stay_seated, read_link(self.link), token, SeatedBot(bot, self.told.append), self.told.append
        )
        pool.shutdown(wait=False)
        return future


class Witness:
    """Keeps what it is shown. At its fifth move it waits for `go`, if told to pause."""

    def __init__(self, pauses=False):
        self.seen, self.rng, self.paused, self.go = [], Random(1), Event(), Event()
        if not pauses:
            self.go.set()

    def choose(self, observation, time_left):
        self.seen.append((observation, time_left))
        if len(self.seen) == 5:
            self.paused.set()
            self.go.wait(120)
        return observation.random_move(self.rng)


def connect(*arguments, cwd=None):
    command = [sys.executable, "-P", "-m", "dragontable", "connect", *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, timeout=200)


def assert_saw_what_a_local_bot_would(bot, table):
    finished = dragontable.read_record(table.get("/record").text)
    game, seat = finished.restart(), bot.seen[0][0].seat
    left = [observation for observation, _ in bot.seen]
    for line in finished.lines():
        while left and left[0] == game.observe(seat):
            del left[0]
        game.apply(line)
    assert not left


def test_one_command_plays_a_game_and_the_seat_is_shown_as_a_bot(server):
    table = Table(server, "dragonheart", ["random", "human"])
    ran = connect(table.link, "greedy", "--name", "Robo [b]")
    state = table.get().json()
    assert ran.returncode == 0, ran.stderr
    assert (state["table"]["seats"][1]["kind"], state["table"]["seats"][1]["name"]) == ("remote", "Robo [b]")
    assert re.search(rf"B +{state['result']['scores'][1]}  Robo \[b\]", ran.stdout)


def test_it_bargains_and_trades_with_the_observations_of_a_local_bot(server):
    options = {"magic": "on", "dragons": "8/5/5 " * 12}
    table = Table(server, "dragons-gold", ["human", "random", "random"], options=options, settings={"timer_seconds": 1})
    bot = Witness()
    table.seat(bot).result(200)
    assert_saw_what_a_local_bot_would(bot, table)
    for observation, time_left in bot.seen:
        assert 0 <= time_left <= 1 if observation.view.stage in ("negotiate", "market") else time_left is None
    assert any(time_left for _, time_left in bot.seen)


def test_it_plays_on_after_the_server_is_killed_and_comes_back(server):
    table, bot = Table(server, "dragonheart", ["human", "random"]), Witness(pauses=True)
    playing = table.seat(bot)
    assert bot.paused.wait(120)
    server.kill()
    bot.go.set()
    server.start()
    playing.result(200)
    assert table.told == ["The connection is lost. Trying again.", "Connected again."]
    assert_saw_what_a_local_bot_would(bot, table)


def test_it_notices_a_connection_that_goes_silent_without_closing(server, monkeypatch):
    table, bot = Table(server, "dragonheart", ["human", "random"]), Witness(pauses=True)
    playing = table.seat(bot)
    assert bot.paused.wait(120)
    server.process.send_signal(signal.SIGSTOP)
    try:
        with monkeypatch.context() as patch:
            patch.setattr("dragontable.remote.connection.SILENCE", 0.2)
            bot.go.set()
            wait_for(lambda: table.told)
    finally:
        server.process.send_signal(signal.SIGCONT)
    playing.result(200)
    # The move that was on its way arrived twice, and counted once.
    assert table.told == ["The connection is lost. Trying again.", "Connected again."]
    assert_saw_what_a_local_bot_would(bot, table)


def test_a_bot_that_is_stopped_before_play_starts_frees_its_seat(server):
    def interrupt(text):
        raise KeyboardInterrupt

    table = Table(server, "dragonheart", ["human", "human"])
    with pytest.raises(KeyboardInterrupt):
        visit(read_link(table.link), "random", name=None, seat=None, seed=None, tell=interrupt)
    assert [seat["kind"] for seat in table.get().json()["table"]["seats"]] == ["open", "open"]


def test_it_plays_through_a_tls_proxy_under_a_path(server, tmp_path, monkeypatch):
    table = Table(server, "dragonheart", ["human", "random"])
    with proxying(server, tmp_path) as url:
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / CERTIFICATE))
        link = read_link(table.link.replace(server.url, url))
        assert visit(link, "random", name=None, seat=None, seed=1, tell=print).result


def test_it_ends_when_the_opponent_resigns(server):
    table = Table(server, "dragonheart", ["human", "human"])
    token = httpx.post(f"{table.url}/join", json={"name": "Ann"}, timeout=60).json()["token"]
    playing = table.seat(Witness())
    httpx.post(f"{table.url}/leave", headers={"Authorization": f"Bearer {token}"}, timeout=60).raise_for_status()
    assert playing.result(120) is None


def test_it_stops_when_the_host_takes_its_seat_away(server):
    table, bot = Table(server, "dragonheart", ["human", "random"]), Witness(pauses=True)
    playing = table.seat(bot)
    assert bot.paused.wait(120)
    httpx.post(f"{table.url}/seats/A/reissue", headers=table.host, timeout=60).raise_for_status()
    bot.go.set()
    assert isinstance(playing.exception(120), dragontable.DragontableError)


@pytest.mark.parametrize(
    ("answer", "cause"), [("1 / 0", "ZeroDivisionError"), ("'dance'", "'dance' was refused"), ("None", "gave no move")]
)
def test_a_broken_bot_is_told_why_and_can_come_back_to_its_seat(server, tmp_path, answer, cause):
    table = Table(server, "dragonheart", ["human", "random"])
    (tmp_path / "mine.py").write_text(f"class Bot:\n    def choose(self, observation, time_left): return {answer}")
    ran = connect(table.link, "mine:Bot", cwd=tmp_path)
    assert ran.returncode == 2
    assert cause in ran.stderr
    link = read_link(re.search(r"http://\S+/key/\S+", ran.stderr)[0])
    assert visit(link, "random", name=None, seat=None, seed=1, tell=print).result


def test_a_bot_that_cannot_be_made_takes_no_seat(server):
    table = Table(server, "dragonheart", ["human", "human"])
    with pytest.raises(dragontable.BotError, match="no bot 'fair'"):
        visit(read_link(table.link), "fair", name=None, seat=None, seed=None, tell=print)
    assert [seat["kind"] for seat in table.get().json()["table"]["seats"]] == ["open", "open"]


def test_a_table_that_is_not_there_is_named(server):
    with pytest.raises(dragontable.DragontableError, match="table"):
        visit(Link(server.url, "nothing"), "random", name=None, seat=None, seed=None, tell=print)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("http://127.0.0.1:8642/#/table/a-B_1", Link("http://127.0.0.1:8642", "a-B_1")),
        (" <https://example.org/games/?from=chat#/table/abc/>\n", Link("https://example.org/games", "abc")),
        ("HTTPS://example.org/index.html#/table/abc/key/k-1", Link("https://example.org", "abc", "k-1")),
        ("example.org:80/龍/#/table/abc", Link("http://example.org:80/%E9%BE%8D", "abc")),
        ("http://[::1]:8642/api/tables/abc", Link("http://[::1]:8642", "abc")),
    ],
)
def test_a_link_is_read_as_it_is_pasted(text, link):
    assert read_link(text) == link


@pytest.mark.parametrize("text", ["", "abc", "http://example.org/", "file:///x#/table/a", "http://x:port/#/table/a"])
def test_anything_else_is_not_a_link(text):
    with pytest.raises(dragontable.DragontableError, match="not a table's link"):
        read_link(text)
