"""Servers that are killed, stopped, restored and upgraded."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.serving.crashes import crash
from dragontable import read_record
from dragontable.storage.folder import DATABASE
from tests.server.clients import Table, Visitor, answer, refusal
from tests.server.deals import NEGOTIATION, SAMPLES, SPLIT, gold, heart
from tests.serving import wait_for

BLIND_THEFT = gold(
    *("A attack 1 thief", "B attack 1 knight4", "B propose A=none B=gold+blue+red+green+white+yellow", "A accept 1"),
    dragon="6/6/0",
    bag="gold blue red green white yellow",
)


def dragontable(*arguments):
    command = [sys.executable, "-m", "dragontable", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_no_acknowledged_move_is_lost_or_repeated_when_the_server_is_killed_under_load(start):
    tally = asyncio.run(crash(start()[0], kills=2, tables=4))
    assert tally["games checked against their record"] >= 4


def test_a_killed_server_comes_back_with_everything_that_it_acknowledged(start):
    server, client = start(tempo=10)
    lobby = client.lobby()
    token = lobby.join("Ann", id="retry").token
    table, ann, _ = client.table_from(heart(a="ship"))
    answer(ann.post("chat", text="still here"))
    version, state = ann.play("play ship", id="once"), ann.state()
    with_bot, _ = client.table("dragonheart", ["random", "human"], settings={"bot_pace": "steady"})
    server.kill()
    server.flags["tempo"] = 0
    server.start()
    assert lobby.join("Ann", id="retry").token == token
    assert ann.play("play ship", id="once") == version
    assert refusal(ann.move("play chest1", id="once")) == (409, "id_reused")
    assert ann.state() | {"table": None} == state | {"table": None}
    assert table.chat("text") == ["still here"]
    assert wait_for(lambda: with_bot.events("played"))


def test_a_negotiation_outlives_any_downtime_and_expires_once(start):
    server, client = start()
    short, ann, *_ = client.table_from(NEGOTIATION + f"A {SPLIT}\n", settings={"timer_seconds": 3})
    server.kill()
    server.start()
    _, bo, *_ = client.table_from(NEGOTIATION, settings={"timer_seconds": 30})
    left = wait_for(lambda: (left := bo.state()["clock"]["seconds_left"]) < 26.5 and left)
    state = ann.state()
    assert len(state["view"]["kill"]["proposals"]) == 1
    server.kill()
    server.start()
    assert left - 2 < bo.state()["clock"]["seconds_left"] < 29
    assert not short.spectator.state()["clock"]["running"]
    assert ann.state()["clock"]["running"]
    wait_for(lambda: short.events("burnt"))
    assert ann.state()["version"] == state["version"] + 1


def test_a_stopped_server_closes_its_sockets_and_its_database(start):
    server, client = start()
    _, ann, *_ = client.table_from(NEGOTIATION)
    socket = ann.socket()
    assert server.stop() == 0
    wait_for(lambda: socket.connection.close_code == 1012)
    assert not list(server.data.glob("*-wal"))
    assert "ERROR" not in server.log


def test_a_backup_made_while_serving_restores_the_games_and_their_chance(start, tmp_path):
    def rob(thief):
        thief.play("rob B")
        return thief.state()["view"]["own"]["screen"]

    server, client = start()
    thieves = [client.table_from(BLIND_THEFT)[1] for _ in range(5)]
    backup = tmp_path / "games #1?.backup"
    assert "5 tables" in dragontable("backup", backup, "--data", server.data).stdout
    stolen, later = list(map(rob, thieves)), client.lobby()
    assert "another Dragontable server" in dragontable("restore", backup, "--data", server.data, "--replace").stderr
    server.kill()
    assert "5 tables" in dragontable("restore", backup, "--data", server.data, "--replace").stdout
    server.start()
    assert list(map(rob, thieves)) == stolen
    assert refusal(later.spectator.get()) == (404, "no_such_table")
    with closing(sqlite3.connect(server.data / "replaced-1.sqlite3")) as former:
        assert former.execute("SELECT count(*) FROM tables").fetchone() == (6,)


@pytest.mark.parametrize("release", sorted((SAMPLES / "data").iterdir()), ids=lambda path: path.name)
def test_every_releases_data_plays_on(start, tmp_path, release):
    expected = json.loads((release / "expected.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    _, client = start(data=tmp_path)
    for name, kept in expected.items():
        table = Table(client, kept["id"])
        player = Visitor(table, kept["token"])
        state = player.state()
        assert {field: state[field] for field in kept["state"]} == kept["state"], name
        assert table.chat("text") == kept["chat"]
        if state["result"]:
            assert read_record(player.get("record").text).result
        elif state["legal_moves"]:
            player.play()
