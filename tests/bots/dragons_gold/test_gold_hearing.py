"""What the bots do about what people say, and how the six characters differ. Every question goes to a new bot."""

from random import Random

import pytest

from dragontable import new_game, read_record
from dragontable.core.schedule import answer, turns
from dragontable.core.seats import SEATS
from dragontable.core.talk import Talk, phrases_of
from dragontable.games.dragons_gold.bots.manners import MANNERS
from dragontable.games.dragons_gold.bots.yardsticks import price
from dragontable.games.dragons_gold.rules.events import Stashed
from dragontable.games.dragons_gold.rules.moves import Accept, Offer, Propose
from dragontable.games.dragons_gold.rules.tokens import Token
from tests.bots.dragons_gold.asking import CLOCK, LEVELS, bot, endgame
from tests.gold_positions import A, B, C, play, position
from tests.server.deals import NEGOTIATION, SPLIT

LOOT = "8/9/0 2gold+5silver+blue+green B:knight4"
SILVER = "8/20/0 20silver B:knight4"


def talks(lair=LOOT, make=position, **details):
    return play(make(lair, **details), "A attack 1 knight4")


def respond(game, talk, seat=B, level="master", time_left=1):
    """The bot's move, which is played, and its words."""
    speaker, observation = bot(level), game.observe(seat)
    speaker.listen(talk)
    move = speaker.choose(observation, time_left)
    if move is None:
        return None, speaker.remark(observation, time_left)
    game.play(seat, move)
    return move, speaker.explain(observation, time_left, move)


def said(*phrases, new=1, character=None):
    """What A has said."""
    return Talk(tuple((A, phrase) for phrase in phrases), min(new, len(phrases)), character=character)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("character", [None, "Ember", "Moss", "Rook", "Sage"])
def test_a_token_that_is_asked_for_is_given_at_a_price(level, character):
    game = play(talks(), "B propose A=gold+4silver B=gold+silver+blue+green")
    move, words = respond(game, said("want:blue", character=character), level=level)
    assert (move.shares[A].blue, words) == (1, "yours:blue")
    assert price(move.shares[A]) - 2 < 7


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("character", [None, *MANNERS])
def test_a_token_that_cannot_be_paid_for_is_refused(level, character):
    game = play(position("5/2/0 black+silver B:knight4"), "A attack 1 wizard", "B propose A=silver B=black")
    assert respond(game, said("want:black", character=character), level=level) == (None, "no")


def test_the_gem_that_decides_a_majority_is_not_for_sale():
    game = talks("8/2/0 gold+white B:knight4", make=endgame, screens={B: "white", C: "2white"})
    respond(game, said())
    assert respond(game, said("want:white")) == (None, "no")


def test_a_claim_before_the_first_proposal_shapes_it_and_later_ones_keep_to_it():
    for token in ("blue", "green", "gold"):
        game = talks()
        moves = [respond(game, said(f"want:{token}", new=left == 1), time_left=left)[0] for left in CLOCK]
        assert moves[0]
        assert all(move.shares[A][token] for move in moves if move)


def test_what_it_already_offers_is_confirmed():
    game = play(talks(), "B propose A=gold+2silver+blue B=gold+3silver+green")
    assert respond(game, said("want:blue")) == (None, "yours:blue")


def test_take_it_is_heard_and_the_last_word_on_a_token_counts():
    game = play(talks(), "B propose A=gold+2silver+blue B=gold+3silver+green")
    move, words = respond(game, said("want:blue", "yours:blue"))
    assert (move.shares[B].blue, words) == (1, "thanks")


@pytest.mark.parametrize("level", LEVELS)
def test_a_claim_is_not_paid_for_by_a_third_slayer(level):
    lair = "12/31/0 30silver+blue B:knight4 C:knight4"
    silent, _ = respond(talks(lair), said(), level=level)
    asked, _ = respond(talks(lair), said("want:blue", "want:silver", new=2), level=level)
    assert price(asked.shares[C]) >= price(silent.shares[C])


def test_the_other_bots_back_a_grant_and_stay_with_it():
    game = talks("12/9/0 6silver+blue+green+yellow B:knight4 C:knight4")
    play(game, "B propose A=2silver+green B=2silver+blue C=2silver+yellow", "C accept 1")
    assert respond(game, said("want:blue"), C)[0].shares[A].blue
    assert respond(game, said("want:blue"), B)[0] == Accept(2)
    assert [respond(game, said("want:blue", new=0), seat)[0] for seat in (B, C)] == [None, None]


def test_a_deal_that_will_do_is_closed_whatever_its_author_says():
    game = play(talks(SILVER), "A propose A=10silver B=10silver")
    assert respond(game, said("want:silver")) == (Accept(1), "deal")


@pytest.mark.parametrize("phrase", ["want:silver", "need_more", "meet_halfway", "too_greedy", "by_attack"])
def test_asking_again_and_again_moves_it_but_never_past_an_even_split(phrase):
    game = talks(SILVER)
    opening, _ = respond(game, said())
    moves = [respond(game, said(*[phrase] * count))[0] for count in range(1, 12)]
    offers = [move.shares[A].silver for move in moves if move]
    assert opening.shares[A].silver < offers[0] <= max(offers) <= 10
    assert len(offers) <= 5


@pytest.mark.parametrize("phrase", ["last_offer", "hurry", "deal", "leader", "want:silver", "yours:silver", "no"])
@pytest.mark.parametrize("time_left", [1, 0])
def test_no_phrase_makes_it_accept_more(phrase, time_left):
    game = play(talks(SILVER), "B propose A=10silver B=10silver", "A propose A=16silver B=4silver")
    move, words = respond(game, said(phrase), time_left=time_left)
    assert not isinstance(move, Accept)
    assert words


def test_an_onlooker_and_a_token_that_is_not_there_are_ignored():
    game = play(talks(), "B propose A=gold+4silver B=gold+silver+blue+green")
    assert respond(game, Talk(((C, "want:blue"), (A, "want:white")), 2)) == (None, None)


def market(b):
    game = position("4/1/0 silver", screens={A: "3silver+2gold+green", B: b, C: "5blue+5green"}, dealt=6)
    return play(game, "A attack 1 knight4", "B done")


@pytest.mark.parametrize("level", LEVELS)
def test_in_the_market_a_claim_gets_one_offer(level):
    game = market("blue+2silver")
    move, words = respond(game, said("want:blue"), level=level)
    assert (move.to, str(move.give), words) == (A, "1blue", "yours:blue")
    assert price(move.want) >= 2
    assert respond(game, said("want:blue", "want:blue"), level=level) == (None, "yours:blue")
    move, words = respond(market("4green+2silver"), said("yours:green"), level="master")
    assert (str(move.want), words) == ("1green", "want:green")


def test_in_the_market_a_no_does_not_tell_whether_it_holds_the_token():
    assert respond(market("black"), said("want:black")) == respond(market("silver"), said("want:black")) == (None, "no")


@pytest.mark.parametrize("character", [None, *MANNERS])
def test_the_words_for_a_move_do_not_depend_on_the_screen(character):
    def words(stolen):
        game = talks(screens={C: "2white"})
        game.state.position.journal.whisper((B,), Stashed(B, stolen))
        speaker = bot()
        speaker.listen(Talk(character=character))
        splits = ["A=2gold+blue B=5silver+green", "A=2gold+silver B=4silver+blue+green", "A=5silver+blue+green B=2gold"]
        return [speaker.explain(game.observe(B), 1, f"propose {split}") for split in splits]

    assert words(Token.GREEN) == words(Token.BLUE) == words(Token.BLACK)


@pytest.mark.parametrize("level", LEVELS)
def test_the_characters_open_in_their_own_ways(level):
    def opening(character, lair=SILVER):
        return respond(talks(lair), Talk(character=character), level=level)

    asks = {character: opening(character)[0].shares[B].silver for character in MANNERS}
    assert asks["Moss"] <= asks["Sage"] == 10 < asks["Rook"] <= asks["Ember"] == asks["Flint"]
    assert asks["Rook"] < asks["Ember"] or level == "master"
    assert str(opening("Onyx", LOOT)[0].shares[B]).endswith("1blue+1green")
    words = {character: opening(character)[1] for character in MANNERS}
    assert list(words.values()) == ["want:silver", None, "yours:silver", None, "did_most", "by_attack"]


@pytest.mark.parametrize("level", LEVELS)
def test_ember_flares_up_and_gives_way_at_once_and_flint_does_neither(level):
    def answers(character):
        game = talks(SILVER)
        respond(game, Talk(character=character), level=level)
        play(game, "A propose A=18silver B=2silver")
        words = respond(game, Talk(is_reply=True, character=character), level=level)[1]
        return max(
            proposal.shares[A].silver for proposal in game.observe(B).view.kill.proposals if B in proposal.backers
        ), words

    assert answers("Ember")[0] >= (9 if level == "master" else 10) > answers("Flint")[0]
    assert answers("Flint")[1] == "no"
    game = play(talks(SILVER), "A propose A=18silver B=2silver")
    assert respond(game, Talk(character="Ember"), level=level)[1] == "react:angry"


def test_whatever_is_said_the_cast_moves_legally_and_has_words_that_the_table_takes():
    rng, game = Random(1), new_game("dragons-gold", 4, seed=1, magic="on")
    bots, phrases, heard = [bot(level) for level in ("novice", *LEVELS)], sorted(game.rules.phrases), {}
    kinds = set()
    for seat, time_left in turns(game):
        lines = heard.setdefault((game.state.phase, seat), [])
        lines.append((SEATS[(seat + rng.randrange(1, 4)) % 4], rng.choice(phrases)))
        bots[seat].listen(Talk(tuple(lines), 1, character=rng.choice(list(MANNERS)), is_reply=True))
        seen = game.observe(seat)
        move = bots[seat].choose(seen, time_left)
        words = bots[seat].explain(seen, time_left, move) if move else bots[seat].remark(seen, time_left)
        assert words in {*phrases_of(game.rules), None}
        kinds.add(type(move))
        answer(game, seat, move)
    assert {Propose, Accept, Offer} <= kinds


def test_a_novice_cannot_tell_what_a_gem_is_worth_to_the_asker_and_so_charges_for_it():
    def answer_of(level):
        game = read_record(f"{NEGOTIATION}B {SPLIT}\n")
        return respond(game, said("want:blue"), level=level)[1]

    assert (answer_of("novice"), answer_of("adept")) == ("no", "yours:blue")
