"""Codes and new deals, on both engines."""

import asyncio
from contextlib import closing

import pytest

from dragontable.core.seats import SEATS
from dragontable.protocol import messages as m
from dragontable.table import codes, lobby, playing, seating
from dragontable.table.hosting import Delete
from tests.runtime.rig import Rig
from tests.server.deals import heart
from tests.table.harness import refused


@pytest.fixture
def rig(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        yield rig


def find(rig, code):
    return rig.call(rig.registry.codes.find, code).table


def test_a_code_outlives_a_restart_and_for_three_hours_the_start(rig):
    table = rig.lobby(heart()).id
    code = rig.state(table)["table"]["code"]
    rig.restart(downtime=10 * codes.GRACE_SECONDS)
    rig.call(rig.sweeper.expire, {"over": 0})
    assert find(rig, code) == table
    for name in ("Ann", "Bo"):
        rig.run(table, seating.Join(m.Join(name)))
    rig.restart(downtime=codes.GRACE_SECONDS - 1)
    assert (find(rig, code), rig.state(table)["table"]["code"]) == (table, None)
    rig.wait(1)
    assert refused(find, rig, code) == "not_found"
    rig.call(rig.sweeper.expire, {"over": 0})
    assert rig.sql("SELECT * FROM codes") == []


def test_no_two_lobbies_get_one_code_and_a_deleted_one_frees_its_own(rig, monkeypatch):
    monkeypatch.setattr(codes, "candidates", lambda rng: iter(["CHMRT", "CHMRW", "CHMRX"]))

    async def two_at_once():
        return await asyncio.gather(*(rig.registry.create(m.NewTable("dragonheart", ["human"] * 2)) for _ in "12"))

    made = [*rig.call(two_at_once), rig.lobby(heart())]
    assert [rig.state(table.id)["table"]["code"] for table in made] == ["CHMRT", "CHMRW", "CHMRX"]
    rig.run(made[0].id, Delete(made[0].host_token))
    assert refused(find, rig, "CHMRT") == "not_found"
    assert rig.lobby(heart()).id == find(rig, "CHMRT")


def test_a_new_deal_is_stored_with_its_seats_and_chat(rig):
    made = rig.call(rig.registry.create, m.NewTable("dragons-gold", ["human"] * 6))
    tokens = [rig.run(made.id, seating.Join(m.Join("Ann", seat=seat))).token for seat in SEATS[3:]]
    rig.run(made.id, playing.Say(tokens[2], m.Say("hello")))
    rig.run(made.id, lobby.Start(made.host_token))
    rig.play(made.id, tokens[0], "attack 1 thief")
    before = rig.state(made.id, tokens[1])["view"]
    rig.restart()
    assert rig.state(made.id, tokens[1])["view"] == before
    assert rig.runner(made.id).table.chat[0].line.seat == SEATS[2]
