"""Attacks, thefts, piles and the market."""

import pytest

from dragontable.games.dragons_gold.rules.moves import Accept, Offer
from tests.bots.dragons_gold.asking import CLOCK, LEVELS, act, ask, bot, endgame, says
from tests.gold_positions import A, B, C, play, position, stage


@pytest.mark.parametrize("name", LEVELS)
def test_a_rich_dragon_that_it_can_kill_alone_is_killed(name):
    assert says(position("9/2/0 2silver", "4/5/0 5gold"), A, name) == "attack 2 knight4"


@pytest.mark.parametrize("name", LEVELS)
def test_the_wizard_goes_where_the_reds_are(name):
    game = position("5/6/0 6red B:knight4", "9/3/0 3silver")
    assert says(game, A, name) == "attack 1 wizard"


def test_only_the_novice_is_blind_to_hidden_treasure():
    game = position("4/2/0 2gold", "4/1/8 silver")
    assert [ask(game, A, name).lair for name in LEVELS] == [1, 2, 2]


def test_the_master_hunts_the_gem_that_wins_a_majority():
    game = endgame("4/1/0 gold", "4/1/0 white", screens={A: "3white", B: "3white"}, fill=False)
    assert says(game, A) == "attack 2 knight4"


def test_the_master_keeps_the_diamond_away_from_a_thief_with_a_wizard():
    def lair(screen):
        lairs = "7/4/0 4gold B:thief B:wizard", "7/3/0 2gold+silver C:knight3"
        screens = {A: screen, B: "8gold", C: "8gold"}
        return ask(endgame(*lairs, screens=screens, scoring="advanced", fill=False), A).lair

    assert (lair("24silver"), lair("black+5silver")) == (1, 2)


def test_bots_would_rather_not_hunt_with_somebody_who_burns_loot():
    def choice(*ending):
        lairs = "8/6/0 6silver B:knight4", "7/4/0 4gold B:knight3", "7/4/0 3gold+2silver C:knight3"
        game = play(position(*lairs, turn=C), "C attack 1 knight4", *ending)
        return ask(game, A, "adept").lair

    assert choice("B propose B=3silver C=3silver", "C accept 1") == 2
    assert choice("B propose B=6silver C=none", "C propose B=3silver C=3silver", "clock expire") == 3


def robbery(screens, wizard="", **details):
    game = endgame(f"9/1/0 silver B:knight3 C:knight4 {wizard}", screens=screens, **details)
    return play(game, "A attack 1 thief", "clock expire")


@pytest.mark.parametrize("name", LEVELS)
def test_a_thief_robs_the_richer_screen(name):
    assert says(robbery({B: "6silver", C: "2gold"}), A, name) == "rob C"


def test_the_master_robs_the_leader():
    assert says(robbery({B: "2gold", C: "12gold"}), A) == "rob C"


def test_a_thief_with_a_wizard_takes_the_gem_that_turns_a_majority():
    game = play(robbery({A: "3blue", B: "4blue+gold+5green"}, "A:wizard"), "A rob B")
    assert says(game, A) == "take blue"


def test_a_thief_leaves_a_diamond_that_would_cost_it_its_gems():
    screens = {A: "5blue+5green+5purple+5yellow", B: "black"}
    assert says(robbery(screens, scoring="advanced"), A) == "spare"


@pytest.mark.parametrize("name", LEVELS)
def test_with_a_muddle_stone_the_thief_gets_the_least(name):
    game = play(robbery({B: "gold+silver+black"}, spells={B: "stone"}), "A rob B")
    assert says(game, B, name) == "give silver"


def division(loot, screens=None):
    game = endgame(f"7/4/0 {loot} B:knight3", screens=screens, division="choose")
    return play(game, "A attack 1 knight4")


@pytest.mark.parametrize("name", LEVELS)
def test_piles_of_coins_are_made_even(name):
    assert sorted(map(str, ask(division("gold+3silver"), B, name).piles)) == ["1gold", "3silver"]


def test_the_divider_baits_the_picker_away_from_the_gem_that_it_wants():
    piles = ask(division("white+4silver", {B: "white", C: "2white"}), B).piles
    assert min(pile.silver for pile in piles if not pile.white) >= 3


def test_the_picker_takes_the_pile_that_helps_it_most():
    game = play(division("white+2gold", {A: "white", C: "2white"}), "B divide 2gold white")
    assert says(game, A) == "pick 2"


def market(screens):
    return play(position("4/1/0 silver", screens=screens, dealt=6), "A attack 1 knight4")


COLLECTORS = {A: "4blue+2green", B: "4green+2blue", C: "5blue+5green"}


@pytest.mark.parametrize("name", ["adept", "master"])
def test_two_collectors_swap_colours(name):
    game = market(COLLECTORS)
    offer = act(game, A, name, 1)
    assert (offer.to, offer.give.kinds(), offer.want.kinds()) in [(B, ["green"], ["blue"]), (B, ["blue"], ["green"])]
    assert says(game, B, name, 1) == "accept 1"


def test_an_offer_comes_with_its_phrase():
    observation = market(COLLECTORS).observe(A)
    assert bot().explain(observation, 1, "offer B give 2green want 2blue") == "want:blue"


@pytest.mark.parametrize("name", LEVELS)
def test_a_gift_is_taken_and_a_swindle_is_not(name):
    game = play(market({A: "gold", B: "gold+silver"}), "A offer B give silver want gold")
    assert not isinstance(ask(game, B, name, 1), Accept)
    play(game, "B done", "A offer all give gold want silver")
    assert says(game, B, name, 0.1) == "accept 2"


@pytest.mark.parametrize("name", LEVELS)
def test_a_bot_makes_few_offers_and_is_soon_done(name):
    game = market(COLLECTORS)
    said = [(time_left, act(game, A, name, time_left)) for time_left in CLOCK for _ in range(3)]
    offers = [move for _, move in said if isinstance(move, Offer)]
    assert 1 <= len(offers) == len(set(offers)) <= 2
    assert [time_left > 0.7 for time_left, move in said if str(move) == "done"] == [True]


def test_nobody_waits_for_a_bot_whose_offers_were_passed_over():
    game = market(COLLECTORS)
    while act(game, A, time_left=1):
        pass
    play(game, "B done", "C done")
    assert str(act(game, A, time_left=1)) == "done"
    assert stage(game) == "attack"


def test_a_bot_stops_trading_with_somebody_who_keeps_coming_back():
    game, taken = market({A: "6gold", B: "6silver"}), []
    for _ in range(6):
        play(game, "A offer B give gold want silver")
        taken.append(isinstance(act(game, B, time_left=0.4), Accept))
    assert taken == [True] * 4 + [False] * 2


def test_an_offer_that_no_longer_helps_is_withdrawn():
    game = play(market({A: "gold", B: "silver"}), "A offer B give gold want silver")
    assert says(game, A, time_left=1) == "withdraw 1"
