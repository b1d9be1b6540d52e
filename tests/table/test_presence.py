"""Nobody can freeze a live game: not by going away, by idling, or by pausing it."""

import pytest

from dragontable.core.seats import SEATS
from dragontable.protocol import messages as m
from dragontable.protocol.messages import DAY
from dragontable.table.hosting import Delete, Pause, Reissue, SeatBot, SetClocks
from dragontable.table.playing import ComeBack, HurryUp
from tests.server.deals import NEGOTIATION, gold, heart
from tests.table.harness import Simulation, refused

A, B, C = SEATS[:3]


def connected(record=None, **more):
    """The first person is the host, and everyone has a socket."""
    table, *tokens = Simulation.playing(record or heart(), **more)
    sockets = [table.connect(token, None if place else table.host) for place, token in enumerate(tokens)]
    return table, tokens, sockets


def test_a_short_drop_only_starts_a_countdown():
    table, (ann, _), (anns, bos) = connected()
    table.close(anns)
    assert bos.last("table")["table"]["seats"][A]["cover_in"] == 45
    table.wait(44)
    table.connect(ann)
    table.wait(DAY)
    assert (table.lines(), table.seats("cover_in")) == ([], [None, None])


def test_a_bot_covers_after_a_long_drop_until_the_player_returns():
    table, (ann, bo), (anns, _) = connected()
    table.close(anns)
    table.wait(45)
    assert (len(table.lines()), table.seats("covered"), table.notices()) == (1, [True, False], ["covered"])
    assert table.questions[0].level == "novice"
    table.play(bo)
    table.connect(ann)
    table.play(bo)
    assert (len(table.lines()), table.seats("covered")) == (4, [False, False])


def test_one_without_a_socket_is_present_for_ninety_seconds_after_each_request():
    table, ann, bo = Simulation.playing(heart())
    table.connect(bo)
    table.wait(80)
    table.state(ann)
    table.wait(89)
    assert table.seats("present") == [True, True]
    table.wait(1)
    assert table.seats("cover_in") == [45, None]


@pytest.mark.parametrize(("pace", "leaving"), [("slow", 1), ("live", 2)])
def test_nobody_is_covered_for_in_slow_play_or_with_nobody_waiting(pace, leaving):
    table, _, sockets = connected(pace=pace)
    for socket in sockets[:leaving]:
        table.close(socket)
    table.wait(DAY)
    assert (table.lines(), table.seats("cover_in"), table.wake_at) == ([], [None, None], None)


def test_an_idle_player_who_is_hurried_is_covered_for_until_they_say_that_they_are_back():
    table, (ann, bo), (anns, _) = connected()
    table.wait(600)
    table.run(HurryUp(bo))
    assert anns.last("table")["table"]["seats"][A] | {"present": True, "cover_in": 45} == table.info("seats")[A]
    table.wait(30)
    table.run(HurryUp(bo))
    table.run(ComeBack(ann))
    table.wait(15)
    assert (len(table.lines()), table.seats("covered")) == (1, [True, False])
    table.connect(ann)
    table.play(bo)
    assert len(table.lines()) == 3
    table.run(ComeBack(ann))
    table.play(bo)
    assert (len(table.lines()), table.seats("covered")) == (4, [False, False])


def test_a_long_turn_clock_does_not_protect_an_idle_player():
    table, (_, bo), _ = connected(turn_seconds=DAY)
    table.run(HurryUp(bo))
    table.wait(90)
    assert len(table.lines()) == 1


def test_speaking_ends_the_cover_for_an_idle_player():
    table, (ann, bo), _ = connected()
    table.run(HurryUp(bo))
    table.wait(90)
    table.say(ann, "sorry!")
    assert table.seats("covered") == [False, False]


def test_a_hurried_player_has_ninety_seconds_for_the_turn_and_a_move_ends_the_countdown():
    table, (ann, bo), _ = connected()
    table.wait(10)
    table.run(HurryUp(bo))
    assert table.seats("cover_in") == [80, None]
    table.play(ann)
    table.play(bo)
    table.wait(DAY)
    assert (len(table.lines()), table.seats("cover_in"), table.notices()) == (2, [None, None], [])


def test_bots_do_not_play_out_a_game_in_which_only_an_idle_player_is_left():
    table, (_, bo), (_, bos) = connected()
    table.run(HurryUp(bo))
    table.wait(90)
    table.close(bos)
    table.wait(DAY)
    assert len(table.lines()) == 1
    table.play(bo)
    assert len(table.lines()) == 3


@pytest.mark.parametrize(
    ("record", "settings", "hurrier"),
    [(heart(), {}, 0), (heart(), {"pace": "slow"}, 1), (heart(), {"turn_seconds": 300}, 1), (NEGOTIATION, {}, 2)],
    ids=["oneself", "slow play", "a turn clock", "a timer"],
)
def test_there_has_to_be_someone_to_hurry(record, settings, hurrier):
    table, tokens, _ = connected(record, **settings)
    assert refused(table.run, HurryUp(tokens[hurrier])) == "too_late"
    assert refused(table.run, HurryUp(None)) == "bad_token"


def test_a_host_who_pauses_and_leaves_passes_the_powers_on():
    table, (_, bo), (anns, bos) = connected()
    table.run(Pause(table.host, True))
    table.wait(DAY)
    assert refused(table.run, Pause(bo, False)) == "not_host"
    table.close(anns)
    assert bos.last("table")["table"]["host_gone_in"] == 45
    table.wait(45)
    assert bos.last("table")["table"]["host_gone"]
    table.run(Pause(bo, False))
    table.wait(45)
    assert len(table.lines()) == 1


def test_a_host_who_pauses_and_idles_can_be_hurried_and_can_answer():
    table, (_, bo), _ = connected()
    table.run(Pause(table.host, True))
    table.run(HurryUp(bo))
    table.wait(44)
    table.run(ComeBack(table.host))
    table.wait(DAY)
    assert (table.info("host_gone"), table.info("host_gone_in")) == (False, None)
    table.run(HurryUp(bo))
    table.wait(45)
    table.run(Pause(bo, False))
    assert not table.info("paused")


def test_a_pause_from_before_a_restart_can_be_lifted_without_the_host():
    table, (_, bo), _ = connected()
    table.run(Pause(table.host, True))
    table.restart()
    table.connect(bo)
    table.wait(45)
    table.run(Pause(bo, False))
    assert not table.info("paused")


def test_those_who_stand_in_for_the_host_cannot_wrong_a_player_and_the_host_takes_the_powers_back():
    table, (ann, bo, _), (anns, *_) = connected(gold(players=4), seats=["human"] * 3 + ["master"])
    table.close(anns)
    table.wait(45)
    hasty = SetClocks(bo, m.SetClocks(timer_seconds=1))
    for command in (SeatBot(bo, C, "novice"), SeatBot(bo, SEATS[3], "random"), hasty, Reissue(bo, A), Delete(bo)):
        assert refused(table.run, command) == "not_host"
    assert refused(table.run, Pause(None, True)) == "bad_token"
    table.run(SetClocks(bo, m.SetClocks(turn_seconds=60)))
    table.connect(ann, table.host)
    assert refused(table.run, Pause(bo, True)) == "not_host"


def test_those_who_stand_in_for_the_host_can_give_a_covered_seat_to_a_bot():
    table, (_, bo, _), (anns, *_) = connected(gold())
    table.close(anns)
    table.wait(45)
    table.run(SeatBot(bo, A, "adept"))
    assert table.seats("level") == ["adept", None, None]


def test_the_hosts_powers_stay_put_in_slow_play():
    table, (_, bo), (anns, _) = connected(pace="slow")
    table.close(anns)
    table.wait(DAY)
    assert refused(table.run, Pause(bo, True)) == "not_host"
