import pytest

from dragontable.core.errors import OptionError
from dragontable.core.rules import Result
from dragontable.core.seats import SEATS
from dragontable.protocol.messages import DAY
from dragontable.table.creation import arrange
from dragontable.table.stored import Listing, Progress, Timeout
from dragontable.tournaments import creation, machine, rounds
from dragontable.tournaments.entries import Join, SitOut, Withdraw
from dragontable.tournaments.organiser import Correct, End, Pause, Readmit, Remove, Reschedule, Start
from tests.tournaments.harness import GOLD, HEART, WALL, Harness

A, B = SEATS[:2]


@pytest.mark.parametrize(
    ("settings", "reason", "cause"),
    [
        ({"rounds": 0}, "tournament.rounds", "rounds"),
        ({"rounds": 21}, "tournament.rounds", "rounds"),
        ({"break_seconds": -1}, "tournament.seconds", "break_seconds"),
        ({"turn_seconds": 0}, "tournament.seconds", "turn_seconds"),
        ({"no_show_seconds": 1e9}, "tournament.seconds", "no_show_seconds"),
        ({"deadline_seconds": DAY}, "tournament.not_live", "deadline_seconds"),
        ({"format": "league", "turn_seconds": 60}, "tournament.not_slow", "turn_seconds"),
        ({"table_size": 3}, "tournament.table_size", "table_size must be 2"),
        ({"game": GOLD, "table_size": 7}, "tournament.table_size", "from 3 to 6"),
        ({"starts_at": WALL - 3_600}, "tournament.start_past", "past"),
        ({"starts_at": WALL * 1_000}, "tournament.start_far", "seconds since 1970"),
        ({"name": "x" * 81}, "tournament.name_length", "80"),
        ({"rated": True, "turn_seconds": 5}, "rated.live_clock", "turn_seconds"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(settings, reason, cause):
    with pytest.raises(OptionError, match=cause) as caught:
        Harness(**settings)
    assert caught.value.detail.reason == reason


def test_a_name_is_one_line_of_text():
    assert Harness(name=" Cup\n\x00\u202e2 ").header.name == "Cup  2"
    assert Harness(name="\u200b ").header.name is None


@pytest.mark.parametrize(("players", "expected"), [(2, 3), (8, 3), (9, 4), (64, 6)])
def test_the_number_of_rounds_follows_from_the_players(players, expected):
    event = Harness(players)
    event.begin()
    assert event.header.rounds == expected


def test_rounds_follow_one_another_after_the_break_and_the_last_has_none():
    event = Harness("ab", rounds=2, break_seconds=60)
    event.play()
    event.wait(59)
    assert (event.is_due, machine.next_round_in(event.tournament, event.now)) == (False, 1)
    event.wait(1)
    event.play()
    assert (event.header.status, machine.wake_times(event.tournament)) == ("over", (None, None))
    assert event.refused(Join("c")) == "over"


def test_a_repeated_command_or_result_changes_nothing():
    event = Harness("ab")
    (table,) = event.play()
    before = event.tournament
    for command in (rounds.Report(table, [2, 1]), rounds.Lose(table), Withdraw("z"), Pause(False), Readmit("a")):
        event.run(command)
    assert event.tournament is before


def test_a_set_start_waits_for_enough_players():
    event = Harness("ab", GOLD, starts_at=WALL + 60)
    assert event.refused(Start()) == "too_few"
    event.wait(60)
    assert (event.is_due, event.view().needs_players, machine.wake_times(event.tournament)) == (
        False,
        True,
        (None,) * 2,
    )
    event.run(Join("c"))
    assert event.is_due
    event.run(Reschedule(WALL + 600))
    assert (event.is_due, machine.wake_times(event.tournament)) == (False, (None, WALL + 600))
    event.begin()
    assert (event.refused(Reschedule(None)), event.logged()) == ("started", ["rescheduled", "started"])


def test_withdrawing_before_the_start_leaves_no_trace_and_a_full_tournament_refuses():
    event = Harness(64, format="league")
    assert event.refused(Join("z")) == "full"
    event.run(Withdraw(["p0"]))
    event.run(Join("z"))
    assert list(event.column("status"))[::63] == ["p1", "z"]


def test_a_pause_holds_the_next_round_and_gives_time_to_come_back():
    event = Harness("ab", break_seconds=30)
    tables = event.begin()
    event.run(Pause(True))
    event.finish(tables)
    event.wait(DAY)
    assert (event.is_due, event.header.status) == (False, "playing")
    event.run(Pause(False))
    assert machine.next_round_in(event.tournament, event.now) == 30
    assert event.logged() == ["started", "paused", "resumed"]


def test_a_no_show_forfeits_and_sits_out_until_they_are_back():
    event = Harness("abcd")
    first, second = event.begin("ab", "cd")
    event.run(rounds.Report(first, [2, 1], left=[0], absent=[0]))
    event.run(rounds.Report(second, [1, 1], left=[0, 1], absent=[0, 1]))
    assert event.column("points") == {"b": 1, "a": 0, "c": 0, "d": 0}
    assert (event.tournament.players("absent"), event.view().needs_players) == (["a", "c", "d"], True)
    event.run(Join("c"))
    assert [set(table) for table in event.begin().values()] == [{"b", "c"}]


@pytest.mark.parametrize(("timeouts", "status"), [(1, "in"), (2, "absent")])
def test_someone_who_forfeits_on_time_sits_out_and_someone_who_resigns_does_not(timeouts, status):
    event = Harness("ab", pace="slow")
    (table,) = event.begin("ab")
    setup = arrange(creation.arrangement(event.tournament, ["adept"] * 2), event.rng, WALL).listing.setup
    setup.left, setup.timeouts = (A,), tuple(Timeout(A, phase, 0) for phase in range(timeouts))
    event.run(rounds.report_of(Listing(table, HEART, b"", setup, Progress("over", (), Result((9, 0), (B,)), WALL))))
    assert (event.column("points"), event.column("status")["a"]) == ({"b": 1, "a": 0}, status)


def test_a_no_show_who_is_back_before_their_table_has_finished_stays_in():
    event = Harness("abc", GOLD)
    (table,) = event.begin("abc")
    event.run(Join("a"))
    event.run(rounds.Report(table, [3, 1, 2], left=[0], absent=[0]))
    assert event.tournament.players("in") == ["a", "b", "c"]


def test_it_ends_when_everyone_has_withdrawn_and_waits_a_while_for_those_who_sit_out():
    for leaving, patience in ((Withdraw("b"), 0), (SitOut("b"), machine.WAIT_FOR_PLAYERS)):
        event = Harness("ab")
        tables = event.begin()
        event.run(leaving)
        event.finish(tables)
        if patience:
            assert machine.wake_times(event.tournament) == (event.now.uptime + patience, None)
            event.wait(patience)
        assert (event.header.status, event.header.rounds, event.logged()[-1]) == ("over", 1, "abandoned")


@pytest.mark.parametrize("left", [[], [1]])
def test_a_removed_player_forfeits_the_game_in_play_and_comes_back_only_if_readmitted(left):
    event = Harness("abcd")
    table, _ = event.begin("ab", "cd")
    event.run(Remove("a"))
    event.run(rounds.Report(table, [1, 2], left))
    assert list(event.column("points").items())[::3] == [("b", 1), ("a", 0)]
    event.run(Withdraw("a"))
    assert (event.refused(Join("a")), event.refused(SitOut("a"))) == ("removed", "removed")
    event.run(Readmit("a"))
    assert (event.column("status")["a"], event.logged()[1:]) == ("in", ["removed", "readmitted"])


def test_a_correction_is_logged_with_what_it_replaced_even_after_the_end():
    event = Harness("abc", GOLD, rounds=1)
    (table,) = event.play("abc")
    assert [event.refused(Correct(table, places)) for places in ([1, 2], [0, 1, 2], [1, 2, 4])] == ["places"] * 3
    assert event.refused(Correct("other", [1, 2, 3])) == "no_table"
    event.run(Correct(table, [2, 1, 1]))
    line = event.tournament.log[-1]
    assert (line.kind, line.table, line.before, line.places) == ("corrected", table, (1, 2, 3), (3, 1, 1))
    assert event.column("points") == {"b": 0.75, "c": 0.75, "a": 0}


def test_a_result_given_to_a_game_in_play_ends_the_round_and_stands():
    event = Harness("ab")
    (table,) = event.begin("ab")
    event.run(Correct(table, [2, 1]))
    event.run(rounds.Report(table, [1, 2]))
    assert (event.is_due, event.column("points")) == (True, {"b": 1, "a": 0})


def test_ending_early_leaves_out_the_games_in_play():
    event = Harness("abcd")
    assert event.refused(End()) == "not_started"
    first, second = event.begin("ab", "cd")
    event.run(rounds.Report(first, [1, 2]))
    event.run(End())
    event.run(rounds.Report(second, [1, 2]))
    assert [(table.status, table.points) for table in event.view().tables] == [("over", [1, 0]), ("void", None)]


def test_a_pairing_is_out_of_date_once_the_players_or_the_scores_have_changed():
    for change, holds in ((Join("e"), False), (SitOut("a"), False), (Correct("t1", [2, 1]), False), (Join("a"), True)):
        event = Harness("abcd")
        event.play("ab", "cd")
        asked = event.question()
        event.run(change)
        assert rounds.is_answered(asked, event.tournament, event.now) == holds


@pytest.mark.parametrize(("game", "most"), [(HEART, 11), (GOLD, 6)])
def test_a_league_of_a_dozen_plays_all_its_games_at_once_and_a_latecomer_gets_theirs_at_once(game, most):
    event = Harness(12, game, format="league")
    tables = event.begin()
    assert (event.header.settings.deadline_seconds, event.is_due) == (DAY, False)
    assert event.header.round == event.header.rounds <= most
    event.run(Join("late"))
    added = event.begin()
    assert all("late" in seating for seating in added.values())
    event.finish(tables | added)
    assert event.header.status == "over"
    assert sum(event.column("points").values()) == pytest.approx(13 * 12 / 2)


def test_in_a_league_a_pair_that_never_met_gives_its_point_to_the_one_who_stayed():
    event = Harness("abc", format="league", pace="live")
    event.play("ab")
    event.run(SitOut("a"))
    event.play("bc")
    assert (event.header.status, event.column("points")) == ("over", {"a": 1, "b": 1, "c": 1})
