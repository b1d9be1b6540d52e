"""When bots are asked, and what becomes of their answers."""

import pytest

from dragontable.core.schedule import ROUNDS
from dragontable.core.seats import SEATS
from dragontable.games.registry import find_rules
from dragontable.protocol.messages import DAY
from dragontable.table.hosting import Pause, SeatBot
from dragontable.table.seating import Leave
from dragontable.table.state import Answer
from tests.server.deals import NEGOTIATION, SPLIT, gold, heart
from tests.table.harness import Simulation, refused, silent_bot

A, B, C = SEATS[:3]
GOLD, HEART = find_rules("dragons-gold"), find_rules("dragonheart")
POCKETED = gold(
    *("A attack 1 knight4", "B attack 2 knight4", "C pocket 3 gold"),
    dragon="4/2/0",
    dragons=6,
    bag="gold " * 12,
    spells="ball ball hand",
)


@pytest.mark.parametrize(("pace", "pause"), [("auto", 0.9), ("steady", 0.9), ("instant", 0)])
def test_a_bot_pauses_for_someone_who_is_watching(pace, pause):
    table, ann = Simulation.playing(heart(a="chest1"), ["human", "novice"], tempo=1, bot_pace=pace)
    table.connect(ann)
    table.play(ann, "play chest1")
    assert len(table.lines()) == (1 if pause else 2)
    table.wait(max(0, pause - 0.01))
    assert len(table.lines()) == (1 if pause else 2)
    table.wait(0.02)
    assert len(table.lines()) == 2


def test_bots_do_not_pause_when_nobody_is_watching():
    (table,) = Simulation.playing(gold(), ["random"] * 3, tempo=1)
    table.wait(0)
    assert (table.progress.status, table.progress.wake_at) == ("over", None)


def test_a_table_is_due_while_a_bot_thinks_so_that_it_plays_after_a_restart():
    table, _ = Simulation.playing(heart(), ["novice", "human"], bot=None)
    assert table.progress.wake_at == 0
    table.restart()
    assert table.unanswered == table.questions[:1]


def test_a_bot_is_asked_in_each_round_as_the_clock_runs_down():
    table, _ = Simulation.playing(NEGOTIATION, ["human", "novice", "novice"], bot=silent_bot)
    table.wait(26)
    assert [question.time_left for question in table.questions] == [1 - number / 11 for number in range(6)]
    table.wait(34.5)
    assert (len(table.questions), table.questions[-1].time_left, table.lines()) == (ROUNDS, 0, [])


def test_a_slow_table_is_stored_as_due_at_its_next_round():
    table, _ = Simulation.playing(NEGOTIATION, ["human", "novice", "novice"], bot=silent_bot, pace="slow")
    assert table.progress.wake_at == pytest.approx(table.uptime + DAY / ROUNDS)
    table.uptime = table.progress.wake_at + 1
    table.load()
    assert table.questions[-1].time_left == 1 - 1 / 11


def test_a_bot_answers_a_persons_move_without_waiting_for_its_round_and_may_say_no():
    def bot(question):
        return Answer(None, "no" if question.talk.is_reply else None)

    table, ann = Simulation.playing(NEGOTIATION, ["human", "novice", "novice"], bot=bot)
    table.wait(1)
    table.play(ann, SPLIT)
    table.wait(30)
    assert [question.time_left for question in table.questions[:3]] == [1, 1, 1 - 1 / 11]
    assert [(entry.line.seat, entry.line.phrase) for entry in table.stored.chat] == [(B, "no")]


def test_a_phrase_belongs_to_the_phase_of_its_move():
    table, ann = Simulation.playing(NEGOTIATION + f"A {SPLIT}\n", ["human", "novice", "novice"], bot=None)
    phase = table.state(ann)["view"]["phase"]
    table.answer(Answer(GOLD.parse_move("accept 1"), "fair"))
    assert (table.stored.chat[0].line.phrase, table.stored.chat[0].line.phase) == ("fair", phase)
    assert table.state(ann)["view"]["phase"] > phase


def test_an_answer_to_an_older_position_is_dropped_and_the_bot_is_asked_again():
    table, ann = Simulation.playing(NEGOTIATION + f"A {SPLIT}\n", ["human", "novice", "novice"], bot=None)
    table.play(ann, "propose A=gold+blue B=none")
    assert len(table.unanswered) == 1
    table.answer(Answer(GOLD.parse_move(SPLIT)))
    assert len(table.lines()) == 1
    assert table.unanswered[0].observation.view.kill.proposals[0].number == 2


def test_an_answer_is_dropped_if_the_game_was_paused_meanwhile():
    table, _ = Simulation.playing(heart(a="ship"), ["novice", "human"], bot=None)
    table.run(Pause(table.host, True))
    table.answer(Answer(HEART.parse_move("play ship")))
    assert (table.lines(), table.unanswered, table.progress.wake_at) == ([], [], None)
    table.run(Pause(table.host, False))
    assert len(table.unanswered) == 1


@pytest.mark.parametrize("move", [None, "play dwarf3 dwarf3 dwarf3"])
def test_a_bot_with_no_legal_move_does_not_hold_up_the_game(move):
    table, ann = Simulation.playing(heart(), ["novice", "human"], bot=lambda _: Answer(move and HEART.parse_move(move)))
    assert table.state(ann)["legal_moves"]
    assert table.failed_bots == ["novice"]


def test_moves_that_nobody_waits_for_get_one_chance_a_turn_and_see_each_other():
    table, _ = Simulation.playing(POCKETED, ["novice", "novice", "human"], bot=None)
    table.answer(Answer(GOLD.parse_move("cry 3")))
    assert type(table.unanswered[0].observation.history[-1]).__name__ == "Caught"
    table.answer(Answer(None))
    table.wait(DAY)
    assert ([question.seat for question in table.questions], table.lines()) == ([A, B], ["A cry 3"])


def test_a_secret_move_does_not_delay_a_bots_next_one():
    moves = iter(["cast ring 1 B C", "attack 2 thief"])

    def bot(question):
        return Answer(GOLD.parse_move(next(moves)))

    table, *_ = Simulation.playing(
        gold(spells="ring"), ["novice", "human", "human"], bot=bot, tempo=1, bot_pace="steady"
    )
    assert table.lines() == ["A cast ring 1 B C"]
    table.wait(1.8)
    assert len(table.lines()) == 2


@pytest.mark.parametrize("seats", [["random"] * 3, ["random", "random", "human"]])
def test_a_timed_phase_among_bots_ends_when_the_game_has_no_room_for_more_moves(monkeypatch, seats):
    monkeypatch.setattr("dragontable.table.bot_turns.MAX_LINES", 6)
    table, *_ = Simulation.playing(NEGOTIATION, seats, bot=lambda _: Answer(GOLD.parse_move(SPLIT)))
    table.wait(0)
    assert table.lines()[4] == "clock expire"
    assert table.progress.status == ("playing" if "human" in seats else "over")


def test_at_the_limit_of_lines_a_persons_timer_can_only_run_out(monkeypatch):
    monkeypatch.setattr("dragontable.table.playing.MAX_LINES", 3)
    table, ann, *_ = Simulation.playing(NEGOTIATION)
    table.play(ann, SPLIT)
    assert refused(table.play, ann, SPLIT) == "too_many"
    table.wait(61)
    assert table.lines()[-1] == "clock expire"


def test_no_way_of_leaving_bots_alone_gets_past_the_limit_on_their_games():
    lobby = Simulation.lobby(heart(), ["human", "random"])
    table, ann = Simulation.playing(gold(), ["human", "random", "random"])
    lobby.room_for_bots = table.room_for_bots = False
    assert refused(lobby.run, SeatBot(lobby.host, A, "random")) == "too_many"
    assert refused(table.run, SeatBot(table.host, A, "random")) == "too_many"
    table.run(Leave(ann))
    assert (table.info("paused"), table.lines()) == (True, [])
    assert refused(table.run, Pause(table.host, False)) == "too_many"
    table.room_for_bots = True
    table.run(Pause(table.host, False))
    assert table.lines()


def test_a_bot_keeps_its_secret_for_the_game_and_no_other_seat_has_the_same():
    secrets = set()

    def bot(question):
        secrets.add((question.seat, question.secret))
        return Answer(question.observation.legal_moves[0])

    table, *_ = Simulation.playing(heart(), ["novice", "novice"], bot=bot)
    table.wait(5)
    assert len(table.lines()) > 4
    assert len(secrets) == len({secret for _, secret in secrets}) == 2
