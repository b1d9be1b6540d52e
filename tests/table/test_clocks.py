"""Timers and turn clocks, through pauses and restarts."""

import pytest

from dragontable.protocol import messages as m
from dragontable.protocol.messages import DAY
from dragontable.table.hosting import Pause, SetClocks
from dragontable.table.machine import Resume
from dragontable.table.state import Answer
from tests.server.deals import NEGOTIATION, SPLIT, gold, heart
from tests.table.harness import Simulation, refused

EXPIRED = ["clock expire"]


def test_a_timer_runs_out_once_a_second_after_it_shows_zero():
    table, *_ = Simulation.playing(NEGOTIATION)
    table.wait(60.9)
    assert (table.clock(), table.lines()) == (0, [])
    table.wait(DAY)
    assert table.lines() == EXPIRED


def test_a_proposal_that_has_timed_out_cannot_be_accepted():
    table, ann, bo, _ = Simulation.playing(NEGOTIATION + f"A {SPLIT}\n")
    table.wait(61)
    assert refused(table.play, bo, "accept 1") == "not_now"
    assert not any(table.state(ann)["view"]["own"]["screen"].values())


def test_the_timer_waits_while_the_loot_is_shown():
    table, _, bo, _ = Simulation.playing(gold("A attack 1 knight4"), tempo=1)
    table.play(bo, "attack 1 knight3")
    table.wait(1)
    assert (table.clock("starts_in"), table.clock()) == (1.5, 60)
    table.wait(11.5)
    assert (table.clock("starts_in"), table.clock()) == (0, 50)


@pytest.mark.parametrize(("settings", "seconds"), [({}, 60), ({"pace": "slow"}, DAY), ({"timer_seconds": 300}, 300)])
def test_the_timer_is_a_minute_in_live_play_and_a_day_in_slow_play_unless_chosen(settings, seconds):
    assert Simulation.playing(NEGOTIATION, **settings)[0].clock("seconds") == seconds


def test_a_pause_stops_moves_and_the_timer_also_over_a_restart():
    table, ann, *_ = Simulation.playing(NEGOTIATION)
    table.wait(50)
    table.run(Pause(table.host, True))
    assert refused(table.play, ann, SPLIT) == "paused"
    table.wait(DAY)
    table.restart()
    assert (table.state(ann)["clock"]["running"], table.clock(), table.progress.wake_at) == (False, 10, None)
    table.run(Pause(table.host, False))
    table.wait(11)
    assert table.lines() == EXPIRED


@pytest.mark.parametrize(("used", "left"), [(30, 30), (55, 20)])
def test_after_a_restart_a_live_timer_waits_for_a_player_and_leaves_fair_time(used, left):
    table, _, bo, _ = Simulation.playing(NEGOTIATION)
    table.wait(used)
    table.restart()
    table.connect()
    table.state(table.host)
    table.wait(7 * DAY)
    assert (table.clock("running"), table.clock(), table.progress.wake_at) == (False, left, None)
    table.state(bo)
    table.wait(left + 0.9)
    assert table.lines() == []
    table.wait(0.2)
    assert table.lines() == EXPIRED


def test_a_live_timer_that_a_bot_starts_after_a_restart_waits_too():
    table, *_ = Simulation.playing(gold("A attack 1 knight4"), ["human", "novice", "human"], bot=None)
    table.restart()
    table.answer(Answer(table.table.game.rules.parse_move("attack 1 knight3")))
    table.wait(DAY)
    assert (table.lines(), table.clock("running"), table.unanswered) == (["B attack 1 knight3"], False, [])


def test_after_a_restart_a_slow_timer_runs_on_with_nobody_there_and_downtime_costs_nothing():
    table, *_ = Simulation.playing(NEGOTIATION, pace="slow", timer_seconds=7 * DAY)
    table.wait(DAY)
    table.restart(downtime=30 * DAY)
    assert table.progress.wake_at == pytest.approx(table.uptime + 6 * DAY + 1, abs=0.01)
    table.wait(6 * DAY)
    assert table.lines() == []
    table.wait(1)
    assert table.lines() == EXPIRED


def test_a_table_that_has_only_left_memory_loses_no_time_and_gains_none():
    table, *_ = Simulation.playing(NEGOTIATION)
    table.uptime += 55
    table.load()
    assert (table.clock("running"), table.clock()) == (True, 5)


def test_a_timer_gets_time_back_after_the_store_has_failed():
    table, *_ = Simulation.playing(NEGOTIATION)
    table.uptime += 500
    table.run(Resume(0, storage_failed_at=table.uptime - 5))
    assert table.clock() == 15


def test_a_bot_makes_the_move_when_a_turns_clock_runs_out():
    table, ann, _ = Simulation.playing(heart(), turn_seconds=30)
    table.connect(ann)
    table.wait(31)
    assert (len(table.lines()), table.notices(), table.seats("kind")) == (1, ["timed_out"], ["human", "human"])
    assert table.clock() == 30


def test_a_turns_clock_stands_while_nobody_is_there():
    table, ann = Simulation.playing(heart(), ["human", "random"], turn_seconds=30)
    socket = table.connect(ann)
    table.wait(10)
    table.close(socket)
    table.wait(DAY)
    assert (table.lines(), table.clock()) == ([], 20)


def test_a_turn_clock_can_be_switched_on_changed_and_off_during_a_game():
    table, ann, _ = Simulation.playing(heart())
    socket = table.connect(ann)
    for seconds in (30, 120, None):
        table.wait(10)
        table.run(SetClocks(table.host, m.SetClocks(turn_seconds=seconds)))
        assert (socket.last("update")["clock"] or {}).get("seconds_left") == seconds
        assert socket.last("table")["table"]["settings"]["turn_seconds"] == seconds
    table.wait(DAY)
    assert table.lines() == []


def test_a_new_length_of_timer_holds_from_the_next_one():
    table, *_ = Simulation.playing(NEGOTIATION, timer_seconds=240, turn_seconds=30)
    table.run(SetClocks(table.host, m.SetClocks(timer_seconds=60)))
    assert table.clock() == 240
    assert (table.info("settings")["timer_seconds"], table.info("settings")["turn_seconds"]) == (60, 30)


def test_slow_play_gets_no_turn_clock():
    table, *_ = Simulation.playing(heart(), pace="slow")
    assert refused(table.run, SetClocks(table.host, m.SetClocks(turn_seconds=30))) == "bad_option"


def test_a_deadline_runs_with_nobody_there_and_a_bot_makes_the_move():
    table, _, _ = Simulation.playing(heart(), pace="slow", deadline_seconds=7_200)
    table.load()
    assert (table.clock("kind"), table.clock(), table.clock("running")) == ("turn", 7_200, True)
    table.wait(7_199)
    assert table.lines() == []
    table.wait(5 * 7_200)
    assert (table.notices(), table.info("status")) == (["timed_out"] * 5, "playing")


def test_a_deadline_covers_timed_phases_and_the_host_can_change_it():
    table, *_ = Simulation.playing(NEGOTIATION, pace="slow", deadline_seconds=7_200)
    assert (table.clock("kind"), table.clock()) == ("timer", 7_200)
    table.wait(7_202)
    assert (table.lines(), table.clock("kind")) == (["clock expire"], "turn")
    table.run(SetClocks(table.host, m.SetClocks(deadline_seconds=None)))
    assert table.state()["clock"] is None


def test_a_restart_leaves_an_hour_of_a_deadline():
    table, _, _ = Simulation.playing(heart(), pace="slow", deadline_seconds=7_200)
    table.wait(7_190)
    table.restart()
    assert (table.clock(), table.clock("running")) == (3_600, True)
