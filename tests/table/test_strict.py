"""Rated and tournament tables: what nobody may do there, forfeits, and waiting for the players."""

from random import Random

import pytest

from dragontable import read_record
from dragontable.core.errors import DragontableError
from dragontable.core.seats import SEATS
from dragontable.protocol import messages as m
from dragontable.table import creation, hosting, lobby, outcome, playing, rematch, seating, views, waiting
from tests.server.deals import NEGOTIATION, SPLIT, heart, sample
from tests.table.harness import DEVICES, Simulation, refused

A, B, C = SEATS[:3]
DAY = 86_400


def make(game="dragonheart", seats=("human", "human"), host=DEVICES[0], settings=None, **more):
    asked = m.NewTable(game, list(seats), settings=m.NewSettings(rated=True, **settings or {}), **more)
    return creation.create(asked, None, Random(0), 1_000_000, host=host)


def rated_lobby(*arguments, **more):
    made = make(*arguments, **more)
    return Simulation(made.stored, host=made.host_token)


def rated(game="dragonheart", seats=("human", "human"), **settings):
    """The table in play, and the people's tokens in the order of their seats."""
    table = rated_lobby(game, seats, settings=settings)
    tokens = [table.sit(device) for device in DEVICES[: seats.count("human")]]
    return table, *sorted(tokens, key=lambda token: table.state(token)["seat"])


def winners(table):
    assert table.state()["result"]["winners"] == [seat.letter for seat in table.progress.result.winners]
    return "".join(table.state()["result"]["winners"])


@pytest.mark.parametrize(
    ("asked", "cause", "reason"),
    [
        ({"seed": 0}, "seed", "rated.seed"),
        ({"source": m.Source(heart())}, "source", "rated.source"),
        ({"settings": {"hints": True}}, "hints", "rated.hints"),
        ({"game": "dragons-gold", "options": {"dragons": "5,1,1\n" * 4}}, "dragons", "rated.own_file"),
        ({"settings": {"turn_seconds": 29}}, "turn_seconds", "rated.live_clock"),
        ({"settings": {"turn_seconds": 601}}, "turn_seconds", "rated.live_clock"),
        ({"settings": {"timer_seconds": 1}}, "timer_seconds", "rated.live_clock"),
        ({"settings": {"pace": "slow", "deadline_seconds": 600}}, "deadline_seconds", "rated.slow_clock"),
        ({"settings": {"pace": "slow", "turn_seconds": 60}}, "turn clock", "option.slow_clock"),
        ({"settings": {"deadline_seconds": DAY}}, "slow play", "option.live_deadline"),
        ({"host": None}, "player", "rated.player"),
    ],
)
def test_whatever_could_rig_a_rated_game_is_refused_by_name(asked, cause, reason):
    with pytest.raises(DragontableError, match=cause) as caught:
        make(**asked)
    assert caught.value.detail.reason == reason


def test_a_rated_table_has_lots_a_clock_and_no_hints():
    live = make(seats=["human", "master"]).stored.listing.setup.settings
    assert (live.draw_lots, live.hints, live.turn_seconds, live.deadline_seconds) == (True, False, 60, None)
    slow = make(settings={"pace": "slow"}).stored.listing.setup.settings
    assert (slow.turn_seconds, slow.deadline_seconds, slow.timer_seconds) == (None, DAY, DAY)


def test_each_seat_needs_a_player_of_its_own():
    table = rated_lobby()
    assert refused(table.join, "Ann") == "no_player"
    assert refused(table.join, "Ann", guest=True) == "not_allowed"
    table.sit(DEVICES[0]), table.sit(DEVICES[0])
    assert table.seats("kind") == ["human", "open"]


def test_the_clocks_are_fixed_once_someone_else_has_sat_down():
    table = rated_lobby("dragons-gold", ["human"] * 3)
    table.sit(DEVICES[0])
    table.run(hosting.SetClocks(table.host, m.SetClocks(turn_seconds=120)))
    for seconds in (None, 5):
        assert refused(table.run, hosting.SetClocks(table.host, m.SetClocks(turn_seconds=seconds))) == "bad_option"
    table.sit(DEVICES[1])
    assert refused(table.run, hosting.SetClocks(table.host, m.SetClocks(turn_seconds=30))) == "not_allowed"
    assert refused(table.run, hosting.Reissue(table.host, B)) == "not_allowed"
    assert refused(table.run, hosting.Pause(table.host, True)) == "not_allowed"
    assert table.info("settings")["turn_seconds"] == 120


def test_once_play_has_started_nobody_has_power_over_the_game():
    table, first, second = rated("dragons-gold", ("human", "human", "novice"), turn_seconds=600)
    table.connect(first), table.connect(second)
    table.wait(200)
    assert not table.info("host_gone")
    for token, code in ((table.host, "not_allowed"), (first, "not_host")):
        acts = [hosting.Pause(token, True), hosting.SetClocks(token, m.SetClocks(60)), hosting.Delete(token)]
        acts += [
            act for seat in (A, B, C) for act in (hosting.Reissue(token, seat), hosting.SeatBot(token, seat, "random"))
        ]
        assert {refused(table.run, act) for act in acts} == {code}
    assert refused(table.run, seating.MakeLink(first, None)) == "not_allowed"
    assert refused(table.run, playing.AskHint(first)) == "hints_off"
    assert {refused(table.run, playing.HurryUp(token)) for token in (first, second)} == {"too_late"}
    table.run(seating.Leave(first)), table.run(seating.Leave(second))
    assert table.info("status") == "over"
    assert refused(table.run, hosting.Delete(table.host)) == "not_allowed"


def test_the_third_timeout_forfeits():
    table, ann, bob = rated()
    table.connect(ann), table.connect(bob)
    for count in (1, 2):
        table.wait(62)
        assert table.seats("timeouts") == [count, 0]
        table.play(bob)
    table.wait(62)
    assert (table.notices(), table.info("left"), winners(table)) == (["timed_out", "timed_out", "left"], ["A"], "B")


def test_a_bot_covers_one_move_at_a_time_and_each_is_a_timeout():
    table, ann, bob = rated(turn_seconds=600)
    table.close(table.connect(ann)), table.connect(bob)
    for _ in range(2):
        assert table.seats("cover_in") == [45, None]
        table.wait(45)
        table.play(bob)
    table.wait(45)
    assert (table.notices(), winners(table)) == (["covered", "covered", "left"], "B")


@pytest.mark.parametrize("restarts", [False, True])
def test_walking_away_from_a_bot_loses(restarts):
    table, ann = rated(seats=("human", "novice"))
    seat = table.state(ann)["seat"]
    if restarts:
        table.wait(62)
        table.restart()
    table.wait(600)
    assert (table.info("left"), table.info("absent"), winners(table)) == ([seat], [], "AB".replace(seat, ""))


def test_a_timeout_counts_once_though_the_table_is_loaded_again_before_the_bot_moves():
    table, _, _ = rated(pace="slow")
    table.bot = None
    table.wait(DAY + 2)
    table.restart()
    table.wait(DAY)
    assert (table.seats("timeouts"), table.info("status")) == ([1, 0], "playing")


def test_the_second_missed_deadline_forfeits():
    table, _, bob = rated(pace="slow")
    table.wait(DAY + 2)
    table.play(bob)
    table.wait(DAY + 2)
    assert (table.notices(), winners(table)) == (["timed_out", "left"], "B")


def test_after_a_restart_the_clock_waits_for_everyone_and_starts_in_full():
    table, ann, bob = rated()
    table.wait(59)
    table.restart()
    table.connect(bob)
    table.wait(250)
    assert (table.info("wait"), table.state()["clock"]) == (
        {"seats": ["A"], "seconds_left": 50, "then": "call_off"},
        None,
    )
    table.connect(ann)
    assert (table.info("wait"), table.clock(), table.notices()) == (None, 60, [])


@pytest.mark.parametrize("restarts", [False, True])
def test_an_outage_calls_the_game_off_if_someone_does_not_come_back(restarts):
    table, ann, bob = rated()
    table.connect(ann)
    table.restart(downtime=1) if restarts else table.run(waiting.CutOff())
    table.connect(bob)
    table.wait(waiting.RETURN_SECONDS + 2)
    assert (table.info("absent"), winners(table)) == (["A", "B"], "")
    assert views.in_words(table.table, None, table.now)[1:] == [
        "This game was called off: it has no winner, and counts for nobody."
    ]


def test_whoever_comes_back_and_leaves_again_is_not_excused():
    table, ann, bob = rated()
    table.restart()
    table.close(table.connect(ann))
    table.connect(bob)
    assert (table.info("wait"), table.clock("running")) == (None, True)


def test_whoever_fills_a_lobby_cannot_have_a_bad_hand_called_off():
    table = rated_lobby()
    first = table.sit(DEVICES[0])
    table.wait(1_000)
    table.close(table.connect(table.sit(DEVICES[1])))
    table.connect(first)
    assert (table.info("wait"), table.clock("running")) == (None, True)


@pytest.mark.parametrize(("settings", "then"), [({"rated": True}, "call_off"), ({"tournament": "cup"}, "forfeit")])
def test_an_outage_excuses_a_latecomer_only_outside_a_tournament(settings, then):
    table, ann, _ = Simulation.arranged(heart(), no_show_seconds=120, **settings)
    table.state(ann)
    table.restart()
    assert table.info("wait")["then"] == then


def test_in_a_tournament_whoever_is_back_after_an_outage_plays_on():
    table, _, bob = Simulation.arranged(heart(), tournament="cup")
    table.restart(downtime=3_600)
    table.connect(bob)
    table.wait(waiting.RETURN_SECONDS + 2)
    assert (table.info("status"), table.info("wait"), table.clock("running")) == ("playing", None, True)


def test_nobody_is_trapped_by_a_lobby_that_fills_while_they_are_away():
    table = rated_lobby()
    table.sit(DEVICES[0])
    table.wait(1_000)
    table.connect(table.sit(DEVICES[1]))
    assert table.info("wait")["then"] == "call_off"
    table.wait(waiting.START_SECONDS + 2)
    assert (table.info("absent"), winners(table)) == (["A", "B"], "")


@pytest.mark.parametrize("tournament", ["cup", None])
def test_whoever_never_comes_forfeits_and_who_has_come_is_stored(tournament):
    table, ann, _ = Simulation.arranged(heart(), tournament=tournament, no_show_seconds=120)
    table.state(ann)
    table.wait(100)
    table.restart(downtime=5)
    table.wait(100)
    table.load()
    assert table.info("wait") == {"seats": ["B"], "seconds_left": 20, "then": "forfeit"}
    assert (table.state()["clock"], table.progress.wake_at) == (None, pytest.approx(table.uptime + 21))
    table.wait(22)
    assert (table.info("absent"), table.info("left"), winners(table)) == (["B"], ["B"], "A")


def test_no_bot_moves_and_no_clock_runs_until_everyone_has_come():
    table, bob, cy = Simulation.arranged(NEGOTIATION, ["novice", "human", "human"], no_show_seconds=120)
    socket = table.connect(bob)
    table.wait(100)
    assert (table.questions, table.seats("cover_in")) == ([], [None] * 3)
    assert refused(table.play, cy, "accept 9") == "not_your_turn"
    table.wait(0)
    assert socket.last("table")["table"]["wait"] is None
    assert socket.last("update")["clock"]["seconds"] == 60
    assert table.questions


@pytest.mark.parametrize("seats", [["human"] * 3, ["human", "master", "master"], ["human"] * 2])
def test_a_game_to_which_nobody_came_ends_at_once_with_no_winner(seats):
    record = heart() if len(seats) == 2 else NEGOTIATION
    table, *tokens = Simulation.arranged(record, seats, tournament="cup", no_show_seconds=60)
    table.room_for_bots = False
    table.wait(62)
    assert (len(table.info("absent")), winners(table), table.questions) == (len(tokens), "", [])
    table.load()
    assert read_record(table.table.game.record()).result.scores == table.progress.result.scores


def test_a_leaver_whose_bot_has_the_top_score_is_last():
    whole = read_record(sample("dragons-gold-03"))
    (best,) = whole.result.winners
    record, last = whole.record().rstrip().rsplit("\n", 1)
    table, *tokens = Simulation.arranged(record, tournament="cup")
    socket = table.connect()
    table.table.setup.left = (best,)
    table.play(tokens["ABCDEF".index(last[0])], last[2:])
    result = table.progress.result
    second = sorted(result.scores)[-2]
    assert [result.scores[seat] for seat in result.winners] == [second] * len(result.winners)
    assert socket.last("update")["result"]["winners"] == list(winners(table))
    assert outcome.places(table.table.setup, result)[best] == whole.players


def test_whoever_outlasts_all_the_others_wins_without_playing_on():
    table, *tokens = rated("dragons-gold", ["human"] * 3)
    for token in tokens:
        table.run(seating.Leave(token))
    assert (table.info("left"), winners(table)) == (["A", "B"], "C")


def test_one_seat_cannot_use_up_the_room_for_moves(monkeypatch):
    monkeypatch.setattr(playing, "MAX_STRICT_MOVES", 2)
    table, ann, bob, _ = Simulation.arranged(NEGOTIATION, tournament="cup")
    table.play(ann, SPLIT), table.play(ann, "propose A=blue B=gold")
    assert refused(table.play, ann, SPLIT) == "too_many"
    table.play(bob, SPLIT)


def test_a_rematch_stays_rated_and_is_no_tournament_game():
    table, ann, bob, cy = Simulation.arranged(NEGOTIATION, tournament="cup", no_show_seconds=60, rated=True)
    for token in (ann, bob, cy):
        table.state(token)
    while table.info("status") != "over":
        table.wait(5)
        for token in (ann, bob, cy):
            if not table.table.game.is_timed and table.state(token)["legal_moves"]:
                table.play(token)
    table.run(rematch.Rematch(ann))
    following = Simulation(table.created[0])
    setup = following.table.setup
    assert (setup.settings.rated, setup.tournament, setup.no_show_seconds) == (True, None, None)
    following.run(rematch.AcceptRematch(bob))
    following.run(seating.Leave(cy))
    following.run(hosting.SeatBot(ann, B, "adept"))
    assert refused(following.run, lobby.Start(ann)) == "not_host"
    assert (following.info("status"), following.info("has_host")) == ("playing", False)
