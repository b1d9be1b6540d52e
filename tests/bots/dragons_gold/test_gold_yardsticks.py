"""`fair` and `hardliner`, clause by clause."""

import pytest

from tests.bots.dragons_gold.asking import act, ask, says
from tests.gold_positions import A, B, C, play, position


def negotiation():
    """A is due 8 of 14, and B 6."""
    return play(position("7/7/0 3gold+blue+3silver B:knight3"), "A attack 1 knight4")


def test_fair_kills_for_the_best_shown_price_times_its_part_of_the_attack():
    game = position("8/3/0 3gold B:knight4 C:knight3", "4/2/0 gold+blue", "9/5/0 5gold+black")
    assert says(game, A, "fair") == "attack 2 knight4"


def test_fair_counts_the_adventurers_that_it_already_has_there():
    game = position("8/3/0 2gold A:knight4 B:thief", "3/2/0 2blue")
    assert says(game, A, "fair") == "attack 1 knight3"


def test_with_no_kill_fair_sends_anyone_to_the_best_price_per_strength_left():
    game = position("10/3/0 3gold", "10/3/0 2gold+silver B:knight4")
    moves = [ask(game, A, "fair", seed=seed) for seed in range(40)]
    assert {move.lair for move in moves} == {2}
    assert len({move.adventurer for move in moves}) == 4


def test_fair_hands_each_token_to_the_slayer_furthest_below_their_due():
    assert says(negotiation(), B, "fair", 1) == "propose A=2silver+2gold B=1silver+1gold+1blue"


@pytest.mark.parametrize(
    ("kept", "given", "time_left", "backs"),
    [
        ("2gold+3silver", "gold+blue", 1, True),
        ("2gold+blue+2silver", "gold+silver", 1, False),
        ("2gold+blue+3silver", "gold", 0.34, False),
        ("2gold+blue+3silver", "gold", 0.33, True),
        ("3gold+3silver", "blue", 0, False),
    ],
)
def test_fair_backs_four_fifths_of_its_due_or_half_in_the_last_third(kept, given, time_left, backs):
    game = play(negotiation(), f"A propose A={kept} B={given}")
    assert (says(game, B, "fair", time_left) == "accept 1") == backs


def test_fair_backs_the_most_backed_proposal_and_the_oldest_on_a_tie():
    game = play(position("10/9/0 9silver B:knight3 C:knight3"), "A attack 1 knight4")
    play(game, "A propose A=3silver B=3silver C=3silver", "B propose A=3silver B=3silver C=3silver")
    assert says(game, C, "fair", 1) == "accept 1"
    play(game, "A accept 2")
    assert says(game, C, "fair", 1) == "accept 2"


@pytest.mark.parametrize("name", ["fair", "hardliner"])
def test_a_yardstick_proposes_once(name):
    game = negotiation()
    assert act(game, A, name, 1)
    assert ask(game, A, name, 0) is None


def test_hardliner_proposes_its_due_and_half_of_the_others():
    assert says(negotiation(), A, "hardliner", 1) == "propose A=2silver+3gold B=1silver+1blue"


@pytest.mark.parametrize(
    ("kept", "given", "backs"), [("3silver", "3gold+blue", True), ("blue+2silver", "3gold+silver", False)]
)
def test_hardliner_takes_nothing_less_even_at_the_last(kept, given, backs):
    game = play(negotiation(), f"B propose A={given} B={kept}")
    assert (says(game, A, "hardliner", 0) == "accept 1") == backs


def test_fair_divides_evenly_and_picks_the_dearest_pile():
    game = play(position("7/7/0 3gold+blue+3silver B:knight3", division="choose"), "A attack 1 knight4")
    assert says(game, B, "fair") == "divide 1silver+2gold 2silver+1gold+1blue"
    play(game, "B divide 3silver+blue 3gold")
    assert says(game, A, "fair") == "pick 2"


def test_fair_robs_at_random():
    game = position("9/1/0 silver B:knight3 C:knight4", screens={B: "black", C: "silver"})
    play(game, "A attack 1 thief", "clock expire")
    assert {says(game, A, "fair", seed=seed) for seed in range(20)} == {"rob B", "rob C"}


def test_fair_neither_trades_nor_plays_magic():
    game = position("4/2/0 2gold", spells={A: "blade horn", B: "hand"}, screens={B: "silver"}, dealt=6)
    assert ask(game, B, "fair") is None
    assert str(act(game, A, "fair")) == "attack 1 knight4"
    play(game, "A offer B give 2gold want silver")
    assert str(act(game, B, "fair", 1)) == "done"
    assert ask(game, B, "fair", 0.5) is None
