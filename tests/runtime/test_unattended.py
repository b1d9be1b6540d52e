"""Tables that nobody is looking at: lists, waking, expiry and the outbox."""

import asyncio
from contextlib import closing

import pytest

from dragontable.protocol import messages as m
from dragontable.protocol.messages import DAY
from dragontable.runtime import rematches
from dragontable.table.hosting import Delete
from dragontable.table.playing import Say
from dragontable.table.seating import Join, Leave
from tests.runtime.rig import Rig
from tests.server.deals import NEGOTIATION, SPLIT, heart
from tests.table.harness import refused


def test_a_list_of_games_loads_no_table_and_starts_no_clock(rig):
    table, ann, bo, _ = rig.table(NEGOTIATION)
    rig.run(table, Say(bo, m.Say("hello")))
    live = rig.summaries((table, ann))
    rig.restart()
    listed = rig.summaries((table, ann), (table, "wrong"), ("nowhere", None), ("\0", None))
    assert (len(rig.registry), listed["gone"]) == (0, [table, "nowhere", "\0"])
    for seat in live["tables"][0]["table"]["seats"]:
        seat["present"] = False
    assert listed["tables"] == live["tables"]
    assert (listed["tables"][0]["to_act"], listed["tables"][0]["last_chat"]) == (["A", "B"], 1)
    rig.wait(DAY)
    rig.wait(DAY)
    assert (rig.lines(table), rig.state(table, ann)["clock"]["seconds_left"]) == ([], 60)


def test_after_a_restart_slow_timers_run_and_bots_play_without_anyone_asking(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        slow, *_ = rig.table(NEGOTIATION, pace="slow")
        rig.wait(DAY / 2)
        rig.context.policy = rig.context.policy._replace(tempo=1)
        with_bot, _ = rig.table(heart(), ["random", "human"], bot_pace="steady")
        rig.restart(downtime=30 * DAY)
        rig.wait(1)
        assert (len(rig.lines(with_bot)), len(rig.registry)) == (1, 1)
        rig.wait(DAY / 2 - 2)
        assert rig.lines(slow) == []
        rig.wait(3)
        assert rig.lines(slow) == ["clock expire"]


def test_a_crash_gives_a_timer_back_little_time(rig):
    table, ann, *_ = rig.table(NEGOTIATION, timer_seconds=120)
    for _ in range(31):
        rig.wait(1)
    rig.restart()
    assert 89 <= rig.state(table, ann)["clock"]["seconds_left"] <= 91


def test_a_table_leaves_memory_with_its_timer_running_and_is_woken_for_it(rig):
    watched, ann, _ = rig.table(heart())
    rig.connect(watched, ann)
    table, ann, *_ = rig.table(NEGOTIATION, pace="slow")
    rig.play(table, ann, SPLIT)
    rig.wait(121)
    rig.registry.drop_idle()
    rig.wait(DAY - 121)
    assert (len(rig.registry), rig.registry.loaded(table)) == (1, None)
    rig.wait(2)
    assert rig.lines(table)[-1] == "clock expire"


@pytest.mark.parametrize(
    ("days", "limits", "kept"),
    [
        (13, (14, 90, 0), ["lobby", "playing", "over"]),
        (15, (14, 90, 0), ["playing", "over"]),
        (9_999, (14, 90, 0), ["over"]),
        (9_999, (0, 0, 0), ["lobby", "playing", "over"]),
        (31, (14, 90, 30), ["playing"]),
    ],
)
def test_unused_tables_expire_unless_someone_has_them_open(rig, days, limits, kept):
    tables = {"lobby": rig.lobby(heart()).id, "playing": rig.table(heart())[0]}
    tables["over"], ann, _ = rig.table(heart())
    rig.run(tables["over"], Leave(ann))
    tables["open"] = rig.lobby(heart()).id
    rig.restart(downtime=days * DAY)
    rig.connect(tables["open"])
    rig.call(rig.sweeper.expire, dict(zip(("lobby", "playing", "over"), limits, strict=True)))
    assert [status for status, table in tables.items() if rig.call(rig.store.load, table)] == [*kept, "open"]


def offered(rig):
    made = rig.lobby(heart())
    ann, bo = (rig.run(made.id, Join(m.Join(name))).token for name in ("Ann", "Bo"))
    rig.run(made.id, Leave(ann))
    return made, rig.call(rematches.accept, rig.registry, rig.outbox, made.id, ann), ann, bo


def test_a_rematch_that_dies_just_before_a_crash_is_not_shown_afterwards(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        old, rematch, _, bo = offered(rig)
        assert rig.summaries((old.id, bo))["tables"][0]["table"]["rematch"] == rematch
        rig.run(rematch, Delete(old.host_token))
        rig.restart()
        assert len(rig.call(rig.store.messages)) == 1
        rig.call(rig.outbox.deliver)
        assert rig.summaries((old.id, bo))["tables"][0]["table"]["rematch"] is None
        assert rig.call(rig.store.messages) == {}


def test_a_rematch_that_expires_is_no_longer_shown(rig):
    old, _, _, bo = offered(rig)
    rig.restart(downtime=15 * DAY)
    outlet = rig.connect(old.id, bo)
    rig.call(rig.sweeper.expire, {"lobby": 14, "over": 0})
    rig.call(rig.outbox.deliver)
    assert outlet.frames[-1]["table"]["rematch"] is None


def test_news_for_a_table_that_is_gone_is_dropped(rig):
    old, rematch, _, bo = offered(rig)
    rig.run(old.id, Delete(old.host_token))
    rig.call(rematches.accept, rig.registry, rig.outbox, rematch, bo)
    rig.call(rig.outbox.deliver)
    assert (rig.call(rig.store.messages), rig.state(rematch)["table"]["status"]) == ({}, "playing")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET opening = 'rules: 99\n' || opening",
        """UPDATE tables SET setup = replace(setup, '"format":1', '"format":99')""",
        "UPDATE entries SET lines = 'A dance'",
        "UPDATE entries SET number = 2",
        "UPDATE progress SET countdown = '{'",
    ],
)
def test_an_unreadable_table_harms_no_other_and_its_host_can_delete_it(rig, caplog, damage):
    made = rig.lobby(heart(a="ship"))
    ann, _ = (rig.run(made.id, Join(m.Join(name))).token for name in ("Ann", "Bo"))
    rig.play(made.id, ann, "play ship")
    rig.sql(damage)
    rig.sql("UPDATE progress SET wake_at = 0")
    rig.restart()
    healthy, bo, _ = rig.table(heart(a="ship"))
    rig.wait(1)
    rig.wait(1)
    assert caplog.text.count(f"table {made.id} can't be read") == 1
    assert refused(rig.state, made.id, ann) == "unreadable_table"
    assert (rig.summaries((made.id, ann), (healthy, bo))["gone"], rig.play(healthy, bo, "play ship")) == ([], 2)
    assert refused(rig.call, rig.registry.delete, made.id, ann) == "not_host"
    rig.call(rig.registry.delete, made.id, made.host_token)
    assert refused(rig.state, made.id) == "no_such_table"


def test_a_table_that_is_asked_for_while_it_is_being_deleted_is_not_loaded(rig, monkeypatch):
    table, save, asked = rig.lobby(heart()).id, rig.store.save, []
    rig.registry.drop_idle(-1)

    async def slow_save(change, uptime):
        asked.append(asyncio.ensure_future(rig.registry.find(table)))
        await rig.store.uptime()
        await rig.store.uptime()
        await save(change, uptime)

    monkeypatch.setattr(rig.store, "save", lambda *change: asyncio.ensure_future(slow_save(*change)))
    assert rig.call(rig.registry.delete_unloaded, table)
    assert refused(rig.call, lambda: asked[0]) == "no_such_table"


def test_a_byte_that_is_no_text_hides_only_its_own_table_from_a_list(rig, caplog):
    first, second = (rig.lobby(heart()).id for _ in range(2))
    rig.sql(f"UPDATE tables SET setup = CAST(x'ff' || setup AS TEXT) WHERE id = '{first}'")
    listed = rig.summaries((first, None), (second, None))
    assert ([summary["table"]["id"] for summary in listed["tables"]], caplog.text) == ([second], "")


def test_a_list_follows_moves_that_write_only_their_own_row_and_a_game_in_play_does_not_expire(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        table, ann, bo = rig.table(heart(a="chest1 chest2", b="chest1"), pace="slow")
        for token, move, to_act, wait in (
            (ann, "chest1", "B", 5),
            (bo, "chest1", "A", 5),
            (ann, "chest2", "B", 80 * DAY),
        ):
            rig.wait(wait)
            rig.play(table, token, f"play {move}")
            (listed,) = rig.summaries((table, None))["tables"]
            assert (listed["to_act"], listed["updated"]) == ([to_act], rig.clock.wall)
        rig.restart(downtime=20 * DAY)
        rig.call(rig.sweeper.expire, {"playing": 90, "over": 0})
        assert len(rig.lines(table)) == 3
