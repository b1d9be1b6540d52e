"""Servers that are killed, stopped, restored and upgraded."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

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


def test_a_killed_server_comes_back_with_everything_that_it_acknowledged(start, url):
    server, client = start(tempo=10, **({"database": url} if url else {}))
    lobby = client.lobby()
    token = lobby.join("Ann", id="retry").token
    table, ann, _ = client.table_from(heart(a="ship"))
    answer(ann.post("chat", text="still here"))
    version, state = ann.play("play ship", id="once"), ann.state()
    with_bot, _ = client.table("dragonheart", ["random", "human"], settings={"bot_pace": "steady"})
    negotiation, cy, *_ = client.table_from(NEGOTIATION + f"A {SPLIT}\n")
    server.kill()
    server.flags["tempo"] = 0
    server.start()
    assert lobby.join("Ann", id="retry").token == token
    assert ann.play("play ship", id="once") == version
    assert refusal(ann.move("play chest1", id="once")) == (409, "id_reused")
    assert ann.state() | {"table": None} == state | {"table": None}
    assert table.chat("text") == ["still here"]
    assert wait_for(lambda: client.summaries(with_bot.spectator)["tables"][0]["to_act"] == ["B"])
    assert not negotiation.spectator.state()["clock"]["running"]
    assert (cy.state()["clock"]["running"], len(cy.state()["view"]["kill"]["proposals"])) == (True, 1)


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


def test_a_server_upgrades_an_old_database_as_it_starts_and_its_games_play_on(start, tmp_path):
    release = SAMPLES / "data/0.1.0"
    expected = json.loads((release / "expected.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    server, client = start(data=tmp_path)
    assert "Upgrading the database" in server.log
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
