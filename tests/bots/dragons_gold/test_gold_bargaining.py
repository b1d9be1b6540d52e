"""How the levels negotiate. Every question goes to a new bot, as it may at a table."""

from itertools import pairwise

import pytest

from dragontable.games.dragons_gold.bots.yardsticks import price
from dragontable.games.dragons_gold.rules.moves import Accept, Propose
from tests.bots.dragons_gold.asking import CLOCK, LEVELS, act, ask, bot, endgame, says
from tests.gold_positions import A, B, C, play, position, stage

SILVER = "8/12/0 12silver B:knight4"


def talks(lair=SILVER, *lairs, make=position, **details):
    """A has just killed the first dragon with its stronger knight."""
    return play(make(lair, *lairs, **details), "A attack 1 knight4")


def left_alone(game, seat, name):
    """What the bot says, and when, if it is asked over and over and nobody answers."""
    times = [1 - step / 40 for step in range(41)]
    return [(time_left, move) for time_left in times if (move := act(game, seat, name, time_left))]


def phrase(game, seat, time_left):
    speaker, observation = bot(), game.observe(seat)
    return speaker.explain(observation, time_left, speaker.choose(observation, time_left))


@pytest.mark.parametrize("name", LEVELS)
def test_a_bot_opens_at_once(name):
    assert isinstance(ask(talks(), B, name, 1), Propose)


@pytest.mark.parametrize("name", LEVELS)
def test_a_fair_split_is_taken_at_once(name):
    game = play(talks(), "A propose A=6silver B=6silver")
    assert says(game, B, name, 1) == "accept 1"


@pytest.mark.parametrize("name", ["adept", "master"])
def test_each_collector_is_offered_their_own_colour(name):
    screens = {A: "4blue", B: "4green", C: "4blue+4green"}
    game = talks("8/4/0 2blue+2green B:knight4", make=endgame, screens=screens)
    assert says(game, B, name, 1) == "propose A=2blue B=2green"


def test_the_master_gives_up_gold_for_the_gem_that_wins_a_majority_and_says_so():
    game = talks("8/2/0 gold+white B:knight4", make=endgame, screens={B: "white", C: "2white"})
    assert says(game, B, time_left=1) == "propose A=1gold B=1white"
    assert phrase(game, B, 1) == "want:white"


def test_the_master_takes_gold_over_a_gem_that_can_win_nothing():
    game = talks("8/2/0 gold+white B:knight4", make=endgame, screens={A: "2white", C: "6white"}, fill=False)
    assert says(game, B, time_left=1) == "propose A=1white B=1gold"
    assert phrase(game, B, 1) == "yours:white"


@pytest.mark.parametrize("name", LEVELS)
def test_greed_gets_a_counter_and_not_silence(name):
    game = play(talks(), "A propose A=10silver B=2silver")
    assert isinstance(ask(game, B, name, 1), Propose)
    assert phrase(game, B, 1) == "too_greedy"


@pytest.mark.parametrize("name", LEVELS)
def test_a_slow_person_gets_half_of_the_time_for_the_first_offer_and_few_others(name):
    said = left_alone(talks("8/9/0 2gold+5silver+blue+green B:knight4"), B, name)
    times = [time_left for time_left, _ in said]
    assert times[0] == 1
    assert len(times) <= 3
    assert all(0.15 <= time_left <= 0.5 for time_left in times[1:])


def test_the_master_concedes_as_time_runs_and_never_repeats_itself():
    game = play(talks("8/30/0 30silver B:knight4"), "A propose A=29silver B=silver")
    asked = [price(move.shares[B]) for _, move in left_alone(game, B, "master")]
    assert len(asked) >= 3
    assert all(earlier > later for earlier, later in pairwise(asked))


@pytest.mark.parametrize("name", LEVELS)
def test_a_flood_of_proposals_draws_no_flood_in_return(name):
    game, answers = talks("8/9/0 2gold+5silver+blue+green B:knight4"), []
    floods = ["A=2gold+5silver+blue B=green", "A=2gold+4silver+blue+green B=silver", "A=2gold+5silver+green B=blue"]
    for time_left in CLOCK:
        for split in floods:
            play(game, f"A propose {split}")
            answers += filter(None, [act(game, B, name, time_left)])
    assert len(answers) == len(set(answers)) <= 5


def test_a_proposal_that_somebody_backs_is_left_standing():
    game = talks("11/12/0 12silver B:knight4 C:knight3")
    act(game, B, time_left=1)
    play(game, "A accept 1", "C propose A=4silver B=3silver C=5silver")
    assert ask(game, B, time_left=0.6) is None


def test_a_proposal_that_its_author_has_dropped_is_not_waited_on():
    game = play(talks(), "A propose A=6silver B=6silver", "A retract")
    assert isinstance(ask(game, B, time_left=1), Propose)


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("time_left", [1, 0.3, 0])
def test_an_ultimatum_is_refused_whenever_it_comes(name, time_left):
    game = play(talks(), "A propose A=10silver B=2silver")
    assert not isinstance(ask(game, B, name, time_left), Accept)


def test_a_little_less_than_its_due_will_do_only_when_time_is_short():
    game = play(talks(), "A propose A=7silver B=5silver")
    assert says(game, B, time_left=1) != "accept 1"
    assert says(game, B, time_left=0.2) == "accept 1"


@pytest.mark.parametrize(("first_split", "gives_way"), [("A=6silver C=6silver", True), ("A=10silver C=2silver", False)])
def test_greed_towards_anybody_is_remembered(first_split, gives_way):
    game = talks("8/12/0 12silver C:knight4", "7/12/0 12silver A:knight3")
    play(game, f"A propose {first_split}", "C accept 1", "B attack 2 knight4", "A propose A=6silver B=6silver")
    assert (says(game, B, time_left=0) == "accept 2") == gives_way


@pytest.mark.parametrize(("first_split", "gives_way"), [("A=6silver C=6silver", True), ("A=11silver C=silver", False)])
def test_so_is_greed_that_burnt_a_loot(first_split, gives_way):
    game = talks("8/12/0 12silver C:knight4", "6/12/0 12silver A:knight3")
    play(game, f"A propose {first_split}", "clock expire", "B attack 2 knight3", "A propose A=7silver B=5silver")
    assert (says(game, B, time_left=0) == "accept 2") == gives_way


def test_the_master_signs_no_deal_that_hands_over_the_game():
    screens = {A: "10gold+white", B: "10gold+2white", C: "silver"}
    game = talks("8/4/0 2white+4silver B:knight4", make=endgame, screens=screens, fill=False)
    play(game, "A propose A=2white B=4silver")
    assert not isinstance(ask(game, B, time_left=0), Accept)


def test_a_single_token_goes_to_whoever_did_most():
    game = talks("5/1/0 gold B:wizard")
    assert says(game, B, time_left=1) == "propose A=1gold B=none"


def test_with_equal_claims_on_a_single_token_whoever_asks_first_may_have_it():
    game = play(talks("8/1/0 gold B:knight4"), "A propose A=gold B=none")
    assert says(game, B, time_left=0.2) == "accept 1"


@pytest.mark.parametrize("name", LEVELS)
def test_bots_that_always_speak_at_the_same_moment_still_agree(name):
    game = talks("11/8/0 2gold+3silver+blue+green+white B:knight4 C:knight3")
    for time_left in CLOCK:
        answers = {seat: ask(game, seat, name, time_left) for seat in (A, B, C) if game.is_timed}
        for seat, move in answers.items():
            if game.is_timed and (isinstance(move, Propose) or move in game.legal_moves(seat)):
                game.play(seat, move)
    assert stage(game) == "attack"


def test_at_the_end_a_bot_leaves_a_proposal_that_has_been_turned_down_for_a_newer_one():
    game = talks("11/11/0 11silver B:knight4 C:knight3")
    play(game, "A propose A=4silver B=4silver C=3silver", "B accept 1", "C propose A=3silver B=4silver C=4silver")
    assert (ask(game, B, time_left=0.6), says(game, B, time_left=0.2)) == (None, "accept 2")


def test_the_master_offers_a_silent_slayer_no_more_than_a_fair_split():
    offers = [move.shares[A].silver for _, move in left_alone(talks("8/30/0 30silver B:knight4"), B, "master")]
    assert max(offers) == 15


def test_closing_a_deal_and_a_last_offer_have_their_phrases():
    assert phrase(play(talks(), "A propose A=6silver B=6silver"), B, 1) == "deal"
    game = talks("8/30/0 30silver B:knight4")
    act(game, B, time_left=1)
    assert phrase(game, B, 0.25) == "last_offer"


def test_the_master_warns_against_feeding_the_leader():
    game = talks(make=endgame, screens={A: "12gold"})
    assert phrase(play(game, "A propose A=8silver B=4silver"), B, 1) == "leader"
