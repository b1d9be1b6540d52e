"""Connections that come and go, and the clocks."""

import json

from tests.server.clients import answer, refusal
from tests.server.deals import NEGOTIATION, SPLIT, gold, heart
from tests.serving import wait_for


def seat_becomes(socket, seat, **wanted):
    frame = socket.next("table", where=lambda frame: wanted.items() <= frame["table"]["seats"][seat].items())
    return frame["table"]["seats"][seat]


def test_a_heartbeat_shows_a_gap_and_a_sync_mends_it(client):
    _, ann, bo = client.table()
    socket = bo.socket()
    version = ann.play()
    heartbeat = socket.next("heartbeat", where=lambda frame: frame["version"] == version)
    assert heartbeat["sent"] == len(socket.texts) - 1
    socket.send("sync")
    assert socket.next("welcome")["state"] == bo.state()


def test_one_who_reconnects_in_mid_negotiation_sees_what_an_unbroken_client_does(client):
    _, ann, bo, _ = client.table_from(NEGOTIATION)
    unbroken = ann.socket()
    ann.socket().close()
    ann.play(SPLIT)
    bo.play("propose A=blue B=gold")
    updates = [unbroken.next("update") for _ in range(2)]
    welcome = ann.socket().welcome
    assert welcome["state"]["view"] == updates[-1]["view"]
    assert len(welcome["state"]["view"]["kill"]["proposals"]) == 2
    assert welcome["events"] == unbroken.welcome["events"] + updates[0]["events"] + updates[1]["events"]
    left = [state["clock"]["seconds_left"] for state in (updates[-1], welcome["state"], ann.state())]
    assert left == sorted(left, reverse=True)


def test_two_tabs_stay_in_step_and_closing_one_leaves_the_seat_present(client):
    table, ann, bo = client.table()
    tabs, opponent = [ann.socket(), ann.socket()], bo.socket()
    ann.play()
    assert tabs[0].next("update") == tabs[1].next("update")
    tabs[0].close()
    bo.play()
    assert tabs[1].next("update", where=lambda frame: frame["legal_moves"])
    assert not [text for text in opponent.drain() if '"present":false' in text]
    tabs[1].close()
    seat_becomes(opponent, 0, present=False)
    assert table.seats("present") == [False, True]


def test_a_forgotten_tab_does_not_hide_whose_turn_it_is(client):
    _, ann, bo = client.table()
    forgotten, in_use = bo.socket(), bo.socket()
    ann.play()
    for tab in (forgotten, in_use):
        assert [json.loads(text)["type"] for text in tab.drain()].count("update") == 1
    (summary,) = client.summaries(bo)["tables"]
    assert (summary["seat"], summary["to_act"]) == ("B", ["B"])
    assert not [card for card in bo.state()["view"]["hand"] if card in str(summary)]


def test_a_short_drop_only_starts_a_countdown(usual):
    table, ann, bo = usual.table()
    opponent = bo.socket()
    ann.socket().close()
    assert seat_becomes(opponent, 0, present=False)["cover_in"] > 40
    ann.socket()
    assert seat_becomes(opponent, 0, present=True)["cover_in"] is None
    assert table.events("played") == []


def test_a_bot_covers_after_a_long_drop_until_the_player_returns(client):
    table, ann, bo = client.table()
    opponent = bo.socket()
    ann.socket().close()
    assert seat_becomes(opponent, 0, present=False)["cover_in"] is not None
    seat_becomes(opponent, 0, covered=True)
    opponent.next("update")
    ann.socket()
    assert (table.seats("covered"), table.chat("notice")) == ([False, False], ["covered"])
    assert bo.play() + 1 == ann.play()


def test_nobody_is_covered_for_in_slow_play_or_while_polling_or_with_nobody_waiting(client):
    slow, ann, bo = client.table(settings={"pace": "slow"})
    bo.socket()
    ann.socket().close()
    polling, _, bo = client.table()
    bo.socket()
    alone, ann = client.table("dragonheart", ["human", "random"], settings={"turn_seconds": 60})
    ann.socket().close()
    live, ann, bo = client.table()
    ann.socket().close()
    wait_for(lambda: live.events("played"))
    assert not alone.spectator.state()["clock"]["running"]
    for table in (slow, polling, alone):
        assert (table.events("played"), table.seats("cover_in")) == ([], [None, None])


def test_a_bot_makes_the_move_when_a_turns_clock_runs_out(client):
    table, ann = client.table_from(heart(), ["human", "random"], settings={"turn_seconds": 1})
    assert ann.state()["clock"]["kind"] == "turn"
    wait_for(lambda: table.events("played"))
    assert (table.chat("notice")[0], table.seats("kind")) == ("timed_out", ["human", "bot"])


def test_the_timer_is_a_minute_in_live_play_and_a_day_in_slow_play_unless_chosen(client):
    def seconds(**settings):
        return client.table_from(NEGOTIATION, settings=settings)[1].state()["clock"]["seconds"]

    assert (seconds(), seconds(pace="slow"), seconds(timer_seconds=300)) == (60, 86_400, 300)


def test_the_timer_waits_while_the_loot_is_shown(usual):
    _, ann, bo, _ = usual.table_from(gold("A attack 1 knight4"))
    socket = ann.socket()
    bo.play("attack 1 knight3")
    clock = socket.next("update")["clock"]
    assert clock["starts_in"] > 0
    assert clock["seconds_left"] == 60


def test_a_pause_stops_moves_and_the_timer(client):
    table, ann, *_ = client.table_from(NEGOTIATION)
    socket = ann.socket()
    answer(table.host.post("pause", paused=True))
    clock = socket.next("update")["clock"]
    assert refusal(ann.move(SPLIT)) == (409, "paused")
    assert (ann.state()["clock"], clock["running"]) == (clock, False)
    answer(table.host.post("pause", paused=False))
    assert socket.next("update")["clock"]["running"]
    ann.play(SPLIT)
