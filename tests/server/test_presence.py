"""Connections that come and go, over real sockets. What depends on time is tested in tests/table."""

import json

from tests.server.clients import answer, refusal
from tests.server.deals import NEGOTIATION, SPLIT


def seat_becomes(socket, seat, **wanted):
    frame = socket.next("table", where=lambda frame: wanted.items() <= frame["table"]["seats"][seat].items())
    return frame["table"]["seats"][seat]


def test_a_heartbeat_shows_a_gap_and_a_sync_mends_it(client):
    _, ann, bo = client.table()
    socket = bo.socket()
    version = ann.play()
    socket.send("ping")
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


def test_the_others_can_go_on_without_an_idle_player_or_a_host_who_has_left(start):
    _, client = start(away_seconds=0)
    table, ann, bo = client.table()
    anns, bos = ann.connect(), bo.socket()
    anns.send("hello", token=ann.token, host_token=table.host.token)
    anns.next("welcome")
    answer(bo.post("hurry"))
    seat_becomes(bos, 0, present=True, covered=True)
    answer(ann.post("back"))
    seat_becomes(bos, 0, covered=False)
    answer(table.host.post("pause", paused=True))
    assert refusal(bo.post("pause", paused=False)) == (403, "not_host")
    anns.close()
    bos.next("table", where=lambda frame: frame["table"]["host_gone"])
    answer(bo.post("clocks", turn_seconds=30))
    answer(bo.post("pause", paused=False))
    assert (table.info()["paused"], table.info()["settings"]["turn_seconds"]) == (False, 30)
