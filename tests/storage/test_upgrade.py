"""Databases and backups of version 1. The sample is what the release 1596143 wrote with `dragontable backup`."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from dragontable import read_record
from dragontable.core.errors import DragontableError
from dragontable.protocol import messages as m
from dragontable.protocol.messages import DAY
from dragontable.runtime import rematches
from dragontable.storage import backup
from dragontable.storage.database import open_database
from dragontable.storage.folder import DATABASE
from dragontable.storage.migrate import USER_VERSION
from dragontable.table.hosting import Pause
from dragontable.table.seating import Claim, Leave
from tests.runtime.rig import Rig
from tests.server.deals import SAMPLES
from tests.table.harness import refused

SAMPLE = SAMPLES / "data/1596143/database.sqlite3"
EXPECTED = json.loads(SAMPLE.with_name("expected.json").read_text(encoding="utf-8"))
MADE_AT = EXPECTED["lobby"]["summary"]["updated"]


def ticket(name):
    return EXPECTED[name]["id"], EXPECTED[name]["token"]


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0], list(database.iterdump())


def lay_out(folder, *changes):
    """As a killed server leaves it, with the changes still in the write-ahead log."""
    live = folder / "live.sqlite3"
    shutil.copyfile(SAMPLE, live)
    with closing(sqlite3.connect(live, isolation_level=None)) as database:
        for statement in ("PRAGMA journal_mode = WAL", "UPDATE records SET touched = touched + 1", *changes):
            database.execute(statement)
        for part in ("", "-wal"):
            shutil.copyfile(f"{live}{part}", folder / f"{DATABASE}{part}")
    before = dump(live)
    live.unlink()
    return before


def check_everything_is_there(rig):
    listed = {summary["table"]["id"]: summary for summary in rig.summaries(*map(ticket, EXPECTED))["tables"]}
    assert len(rig.registry) == 0
    for name, kept in EXPECTED.items():
        assert {field: listed[kept["id"]][field] for field in kept["summary"]} == kept["summary"], name
        if name != "a bot to move":
            state = rig.state(*ticket(name))
            assert {field: state[field] for field in kept["state"]} == kept["state"], name
            assert [entry.line.text for entry in rig.runner(kept["id"]).table.chat] == kept["chat"]


@pytest.fixture
def rig(tmp_path):
    lay_out(tmp_path)
    with closing(Rig(tmp_path, wall=MADE_AT + DAY)) as rig:
        yield rig


def test_an_old_database_opens_whole_and_a_copy_is_kept(tmp_path):
    before = lay_out(tmp_path)
    with closing(Rig(tmp_path)) as rig:
        check_everything_is_there(rig)
        assert rig.told[1:] == [f"{len(EXPECTED)} of {len(EXPECTED)} tables"]
    assert dump(tmp_path / "before-upgrade-1.sqlite3") == before
    # All that the old release looks at before it refuses a database.
    assert dump(tmp_path / DATABASE)[0] == USER_VERSION


def test_an_old_backup_restores_into_either_engine(tmp_path, url):
    assert backup.restore(SAMPLE, tmp_path, url, False, print) == (len(EXPECTED), None)
    with closing(Rig(tmp_path, url)) as rig:
        check_everything_is_there(rig)


def test_old_links_host_tokens_and_move_ids_still_work(rig):
    joined = rig.run(EXPECTED["lobby"]["id"], Claim(m.Claim(EXPECTED["lobby"]["key"])))
    assert (joined.name, bool(joined.host_token)) == ("Ann", True)
    assert refused(rig.play, *ticket("in play"), "play ship ship ship ship", "first\0") == "id_reused"
    rig.run(EXPECTED["paused"]["id"], Pause(EXPECTED["paused"]["host_token"], False))
    assert rig.state(*ticket("paused"))["clock"]["running"]


def test_old_tables_get_faces_and_old_lobbies_codes(rig):
    for summary in rig.summaries(*map(ticket, EXPECTED))["tables"]:
        table = summary["table"]
        taken = [seat for seat in table["seats"] if seat["name"]]
        assert [len({seat[part] for seat in taken} - {None}) for part in ("colour", "portrait")] == [len(taken)] * 2
        if table["status"] == "lobby":
            assert rig.call(rig.registry.codes.find, table["code"]).table == table["id"]
    bot = next(seat for seat in rig.state(*ticket("a bot to move"))["table"]["seats"] if seat["level"])
    assert bot["portrait"] == bot["name"].lower()


def test_old_bots_and_slow_timers_go_on_by_themselves_and_a_live_timer_waits(rig):
    rig.wait(1)
    assert len(rig.lines(ticket("a bot to move")[0])) == 1
    rig.wait(DAY + 1)
    assert rig.lines(ticket("slow negotiation")[0])[-1] == "clock expire"
    assert 290 < rig.state(*ticket("live negotiation"))["clock"]["seconds_left"] <= 300


def test_an_old_resignation_names_its_winner_and_other_reviews_are_kept(rig):
    assert read_record(rig.call(rig.registry.any_record, ticket("resigned and reviewed")[0])).result.winners == (0,)
    assert rig.call(rig.store.get_record, EXPECTED["from an unfinished upload"]["upload"]).analysis
    assert rig.state(*ticket("from an unfinished upload"))["table"]["origin"]["id"] is None


def test_an_old_rematch_is_shown_only_while_it_is_alive(rig):
    old, token = ticket("finished, with a rematch on offer")
    assert rig.state(*ticket("finished, with a deleted rematch"))["table"]["rematch"] is None
    assert rig.state(old)["table"]["rematch_seats"] == ["A", "B"]
    rig.call(rematches.decline, rig.registry, rig.outbox, old, token)
    rig.call(rig.outbox.deliver)
    assert rig.state(old)["table"]["rematch"] is None
    assert refused(rig.run, ticket("that rematch")[0], Leave(token)) == "bad_token"


def test_a_table_that_cannot_be_read_is_kept_as_it_is(tmp_path):
    table, token = ticket("in play")
    lay_out(tmp_path, f"UPDATE entries SET lines = 'A dance' WHERE table_id = '{table}'")
    with closing(Rig(tmp_path)) as rig:
        assert f"Table {table} can't be read" in rig.told[1]
        assert (refused(rig.state, table), rig.lines(table)) == ("unreadable_table", ["A dance"] * 2)
        assert rig.summaries((table, token)) == {"tables": [], "gone": []}


def test_a_damaged_page_does_not_stop_the_upgrade(tmp_path):
    data = bytearray(SAMPLE.read_bytes())
    page = data.index(f"{ticket('paused')[0]}playing".encode()) // 4_096 * 4_096
    while b'{"format":1' not in data[page : page + 4_096]:
        page = data.index(f"{ticket('paused')[0]}playing".encode(), page + 4_096) // 4_096 * 4_096
    data[page : page + 4_096] = b"\xff" * 4_096
    (tmp_path / DATABASE).write_bytes(data)
    with closing(Rig(tmp_path)) as rig:
        assert f"Table {ticket('paused')[0]} is left out: a page of the database is damaged" in rig.told
        assert rig.state(*ticket("in play"))["version"] == 3


def test_a_damaged_index_or_byte_does_not_stop_the_upgrade(tmp_path):
    data = bytearray(SAMPLE.read_bytes().replace("龍".encode(), b"\xff" * 3))
    with closing(sqlite3.connect(f"{SAMPLE.as_uri()}?mode=ro", uri=True)) as database:
        for (page,) in database.execute("SELECT rootpage FROM sqlite_master WHERE name LIKE 'sqlite_autoindex%'"):
            data[(page - 1) * 4_096 : page * 4_096] = bytes(4_096)
    (tmp_path / DATABASE).write_bytes(data)
    with closing(Rig(tmp_path)) as rig:
        assert len(rig.summaries(*map(ticket, EXPECTED))["tables"]) == len(EXPECTED)
        assert rig.runner(ticket("in play")[0]).table.chat[0].line.text == "Your turn, \ufffd\ufffd\ufffd"


# Ends its own process at once, as `kill -9` would, just before the given call of the given function.
KILLED = """
import os, sys
from pathlib import Path
from pkgutil import resolve_name
from dragontable.storage.database import open_database

owner, _, name = sys.argv[2].rpartition(".")
real, calls = getattr(resolve_name(owner), name), []

def fatal(*arguments, **more):
    calls.append(None)
    return os._exit(9) if len(calls) == int(sys.argv[3]) else real(*arguments, **more)

setattr(resolve_name(owner), name, fatal)
with open_database(Path(sys.argv[1]), None, print):
    pass
"""


@pytest.mark.parametrize(
    ("function", "call", "version"),
    [
        ("os.replace", 1, 1),
        ("dragontable.storage.rows.insert", 3, 1),
        ("os.replace", 2, 1),
        ("shutil.rmtree", 2, USER_VERSION),
    ],
    ids=["while the copy is made", "while converting", "before the swap", "after the swap"],
)
def test_an_upgrade_survives_being_killed(tmp_path, function, call, version):
    before = lay_out(tmp_path)
    killed = subprocess.run(
        [sys.executable, "-c", KILLED, tmp_path, function, str(call)], capture_output=True, check=False
    )
    assert killed.returncode == 9, killed.stderr
    assert (dump(tmp_path / DATABASE) == before) if version == 1 else (dump(tmp_path / DATABASE)[0] == USER_VERSION)
    with closing(Rig(tmp_path)) as rig:
        check_everything_is_there(rig)
    assert dump(tmp_path / "before-upgrade-1.sqlite3") == before
    assert not list(tmp_path.glob("*upgrading"))


@pytest.mark.parametrize(
    ("script", "cause"),
    [("PRAGMA user_version = 99", "newer release"), ("CREATE TABLE mine (x)", "not a Dragontable database")],
)
def test_a_database_that_is_not_this_releases_is_left_alone(tmp_path, script, cause):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(script)
    before = (tmp_path / DATABASE).read_bytes()
    with pytest.raises(DragontableError, match=cause), open_database(tmp_path, None, print):
        pass
    assert (tmp_path / DATABASE).read_bytes() == before
