"""When bots hear people, how much they say back, and the cast's tempo and reactions."""

from typing import get_args

import pytest

from dragontable import read_record
from dragontable.core.seats import SEATS
from dragontable.core.talk import phrases_of
from dragontable.games.registry import GAMES, find_rules, parts_of
from dragontable.protocol.messages import Character
from dragontable.runtime.thinking import think
from dragontable.table.bot_talk import MOST_LINES
from dragontable.table.cast import CAST
from dragontable.table.hosting import SeatBot
from dragontable.table.state import Answer
from tests.server.deals import NEGOTIATION, SAMPLES, SPLIT, gold, heart
from tests.table.harness import Simulation, silent_bot

A, B, C = SEATS[:3]
GOLD = find_rules("dragons-gold")
THREE_SLAYERS = gold("A attack 1 knight4", "B attack 1 knight3", "C attack 1 knight3", dragon="10/2/0")
WITH_BOTS = ["human", "adept", "adept"]
WITH_SAGE = [None, "Sage", None]


def real_bot(question):
    move, phrase = think(
        GOLD.name,
        question.level,
        question.seed,
        question.secret,
        question.observation,
        question.time_left,
        question.talk,
    )
    return Answer(move and GOLD.parse_move(move), phrase)


def refuser(question):
    return Answer(None, "no" if question.talk.news else None)


def watched(record, seats, **more):
    table, *tokens = Simulation.playing(record, seats, tempo=1, **more)
    table.connect(tokens[0])
    return table, *tokens


@pytest.mark.parametrize("pace", ["live", "slow"])
def test_a_claim_is_answered_at_once_and_is_in_no_record(pace):
    table, ann = watched(NEGOTIATION, WITH_BOTS, characters=WITH_SAGE, bot=real_bot, pace=pace)
    table.wait(4)
    table.say_phrase(ann, "want:blue")
    table.wait(1.1)
    assert table.lines() == ["B propose A=1gold B=1blue", "B propose A=1blue B=1gold"]
    assert table.phrases(B) == ["by_attack", "yours:blue"]
    assert "want" not in table.table.game.record() + str(table.questions[-1].observation.history)


def test_a_proposal_that_was_about_to_be_made_is_thought_over_again():
    table, ann = watched(NEGOTIATION, WITH_BOTS, characters=WITH_SAGE, bot=None)
    table.wait(2.6)
    table.say_phrase(ann, "want:blue")
    table.bot = real_bot
    table.answer(Answer(GOLD.parse_move(SPLIT)))
    table.state()
    table.wait(1.1)
    assert table.lines() == ["B propose A=1blue B=1gold"]


def test_a_restart_forgets_no_claim_and_answers_none_twice():
    table, ann = Simulation.playing(NEGOTIATION, WITH_BOTS, bot=refuser)
    table.say_phrase(ann, "want:gold")
    table.bot = None
    table.say_phrase(ann, "want:blue")
    table.bot = refuser
    for unanswered in (1, 0):
        table.restart()
        table.connect(ann)
        assert table.questions[-1].talk[:2] == (((A, "want:gold"), (A, "want:blue")), unanswered)
    assert table.phrases(B) == ["no", "no"]


def test_spam_draws_few_questions_and_fewer_words_and_the_timer_runs_on():
    table, ann = watched(THREE_SLAYERS, WITH_BOTS, bot=refuser)
    for number in range(80):
        table.say_phrase(ann, ("want:blue", "want:gold")[number % 2])
        table.wait(0.75)
    assert len(table.questions) <= 2 * (12 + 4 + 60 / 4)
    assert 0 < len(table.phrases(B)) <= MOST_LINES >= len(table.phrases(C))
    table.wait(3.6)
    assert table.lines() == ["clock expire"]


def test_spam_cannot_keep_a_slow_bot_from_moving():
    table, ann = Simulation.playing(NEGOTIATION, WITH_BOTS, bot=None)
    for _ in range(2):
        for _ in range(5):
            table.say_phrase(ann, "hurry")
        assert len(table.unanswered) == 1
        table.answer(Answer(GOLD.parse_move(SPLIT)))
    assert len(table.lines()) == 1


def test_what_is_said_beyond_the_allowance_is_answered_later():
    table, ann = Simulation.playing(NEGOTIATION, WITH_BOTS, bot=refuser, pace="slow")
    for _ in range(6):
        table.say_phrase(ann, "want:blue")
    assert len(table.phrases(B)) == 4
    table.wait(4)
    assert (len(table.phrases(B)), table.questions[-1].talk.unanswered) == (5, 2)


def test_one_no_is_enough():
    table, ann = Simulation.playing(THREE_SLAYERS, WITH_BOTS, bot=refuser)
    table.say_phrase(ann, "want:blue")
    assert table.phrases(B, C) == ["no"]


def test_an_onlooker_typed_text_and_reactions_start_no_round():
    table, ann, cy = Simulation.playing(NEGOTIATION, ["human", "novice", "human"], bot=silent_bot)
    table.say_phrase(cy, "want:blue")
    table.say_phrase(ann, "react:wow")
    table.say(ann, "want:blue")
    assert len(table.questions) == 1
    table.wait(5)
    assert table.questions[-1].talk.heard == ()


def test_a_bot_in_a_persons_seat_is_plain_and_says_nothing():
    table, ann, *_ = Simulation.playing(NEGOTIATION, bot=real_bot)
    table.run(SeatBot(table.host, B, "adept"))
    table.say_phrase(ann, "want:blue")
    assert table.lines()[-1] == "B propose A=1blue B=1gold"
    assert (table.questions[-1].talk.character, table.phrases(B)) == (None, [])


def duel(character, record):
    return watched(record, ["human", "novice"], characters=[None, character], bot=None)


def test_each_character_has_its_own_tempo():
    def pause(character):
        table, ann = duel(character, heart(a="chest1", b="chest1"))
        table.play(ann, "play chest1")
        table.answer(Answer(find_rules("dragonheart").parse_move("play chest1")))
        return table.table.bots.wake_at - table.uptime

    assert sorted(CAST, key=pause) == ["Ember", "Rook", "Flint", "Moss", "Onyx", "Sage"]
    assert (pause("Ember"), pause("Sage")) == pytest.approx((0.495, 1.8))
    assert set(CAST) == set(get_args(Character))


@pytest.mark.parametrize(
    ("character", "words"),
    [
        ("Ember", ["react:angry"]),
        ("Flint", []),
        ("Moss", ["react:cheer"]),
        ("Onyx", []),
        ("Rook", ["as_planned"]),
        ("Sage", ["well_played"]),
    ],
)
def test_each_character_takes_a_loss_in_its_own_way(character, words):
    table, ann = duel(character, heart("A play chest3", "B play chest4", a="chest3 fire2", b="chest4"))
    table.play(ann, "play fire2")
    table.wait(1)
    assert table.phrases(B) == words


def test_a_reaction_is_answered_but_not_every_time():
    table, ann = duel("Rook", heart())
    for _ in range(20):
        table.say_phrase(ann, "react:angry")
        table.wait(0.5)
    assert table.phrases(B) == ["react:laugh"] * 2


def test_a_burnt_loot_draws_one_reaction():
    table, _ = watched(THREE_SLAYERS, WITH_BOTS, bot=None)
    table.wait(65)
    assert (table.lines(), table.phrases(B, C)) == (["clock expire"], ["react:think"])


@pytest.mark.parametrize("name", GAMES)
def test_every_character_reacts_in_every_game_with_phrases_that_the_table_takes(name):
    rules = find_rules(name)
    games = [read_record(path.read_text(encoding="utf-8")) for path in SAMPLES.glob(f"records/{name}-*.txt")]
    histories = [game.observe(None).history for game in games]
    for character in CAST:
        words = {
            parts_of(rules).reaction(character, A, history[: place + 1], place)
            for history in histories
            for place in range(len(history))
        }
        assert {None} < words <= {None, *phrases_of(rules)}
