"""Each magic card but the Invisible Hand, and their awkward meetings."""

from collections import Counter

import pytest

from dragontable import new_game
from dragontable.games.dragons_gold.rules.magic.cards import SPELL_DECK
from tests.gold_positions import A, B, C, attackers, lair, play, position, screen, spells, stage
from tests.refusals import moves, refused

OTHERS = (B, C, None)


def test_the_deck_has_24_cards_dealt_one_each_from_seat_a():
    assert sorted(Counter(SPELL_DECK).values()) == [1, *[2] * 10, 3]
    game = new_game("dragons-gold", 3, magic="on")
    assert tuple(spells(game, seat) for seat in (A, B, C)) == game.deal.spells[:3]


def test_with_magic_a_lone_wizard_does_not_take_the_red():
    game = play(position("5/2/0 2red B:wizard", spells={}), "A attack 1 knight4")
    assert stage(game) == "negotiate"


def test_wizards_draw_a_card_for_each_red_in_their_share_in_order_of_arrival():
    game = position("6/4/0 4red C:wizard B:wizard", spells={}, pile="ball horn scale fear")
    play(game, "A attack 1 knight4", "A propose A=red B=red C=2red", "B accept 1", "C accept 1")
    assert [spells(game, seat) for seat in (A, B, C)] == ["", "scale", "ball horn"]


def test_a_lone_slayers_wizard_draws_too():
    game = play(position("1/1/0 red", spells={}, pile="ball"), "A attack 1 wizard")
    assert spells(game, A) == "ball"


def test_a_stolen_red_draws_nothing():
    game = position("7/1/0 gold B:wizard B:thief", spells={}, pile="ball", screens={A: "red"})
    play(game, "A attack 1 knight4", "clock expire", "B rob A", "B take red")
    assert spells(game, B) == ""


def test_the_discards_are_shuffled_when_a_card_is_due_and_the_pile_is_empty():
    game = play(position("1/3/0 3red", spells={}, pile="ball", discards="horn fear scale"), "A attack 1 wizard")
    refused(game, "chance shuffle horn fear", "must be the discards")
    refused(game, "chance take red", "'chance shuffle ...' is due")
    play(game, "chance shuffle scale horn fear")
    assert spells(game, A) == "ball scale horn"


def test_with_neither_pile_nor_discards_nothing_is_drawn():
    game = play(position("1/1/0 red", spells={}), "A attack 1 wizard")
    assert (spells(game, A), game.to_act) == ("", (B,))


def test_cards_are_cast_from_the_hand_on_ones_own_turn_any_number_before_the_attack():
    game = position(spells={A: "scale ball", B: "scale"})
    refused(game, "B cast scale 1", "waiting for A")
    refused(game, "A cast horn 1", "holds no Horn")
    play(game, "A cast scale 1", "A cast ball B")
    assert (game.to_act, game.observe(None).view.discards) == ((A,), ("scale", "ball"))


def test_a_seat_with_all_four_out_is_skipped_whatever_it_holds():
    assert position("20/1/0 gold A:knight4 A:knight3 A:thief A:wizard", spells={A: "teleport"}).to_act == (B,)


@pytest.mark.parametrize("card", ["hand", "stone"])
def test_the_hand_and_the_stone_are_not_cast(card):
    refused(position(spells={A: card}), f"A cast {card}", "not a card that is cast")


def test_blades_add_up_on_the_next_adventurer_until_it_goes_home():
    game = position("20/1/0 gold", "7/1/0 blue", spells={A: "blade blade boots teleport"})
    play(game, "A cast blade", "A cast blade", "A cast boots", "A attack 1 thief", "A cast teleport 1 thief 2")
    assert lair(game, 2).strength_left == 1
    play(game, "A attack 1 wizard")
    assert lair(game, 1).strength_left == 19


def test_a_blade_counts_for_rank():
    game = position("9/1/0 gold B:knight4", spells={A: "blade"}, division="choose")
    assert play(game, "A cast blade", "A attack 1 knight3").to_act == (B,)


def test_boots_give_two_attacks_once_a_turn_with_two_adventurers_ready():
    refused(position(spells={A: "boots"}, resting={A: "knight4 knight3 thief"}), "A cast boots", "two adventurers")
    game = play(position(spells={A: "boots boots"}), "A cast boots", "A attack 1 thief")
    refused(game, "A cast boots", "once a turn")
    assert play(game, "A attack 2 wizard").to_act == (B,)


def test_a_card_drawn_between_two_attacks_can_be_cast():
    game = position("1/1/0 red", spells={A: "boots"}, pile="scale")
    play(game, "A cast boots", "A attack 1 wizard", "A cast scale 2")
    assert lair(game, 2).strength == 22


def test_a_second_attack_lapses_when_the_last_dragon_has_fallen():
    game = position("4/1/0 gold", fill=False, dragons="", spells={A: "boots"})
    assert play(game, "A cast boots", "A attack 1 knight4").result.winners == (A,)


def test_a_draught_readies_the_resting_and_needs_some():
    refused(position(spells={A: "draught"}), "A cast draught", "none of A's adventurers is resting")
    game = play(position(spells={A: "draught"}, resting={A: "knight4 thief"}), "A cast draught")
    assert len(game.observe(A).view.seats[A].ready) == 4


def test_a_teleported_adventurer_arrives_last():
    game = position("20/1/0 gold A:thief B:thief", "20/1/0 blue C:wizard", spells={A: "teleport"})
    assert moves(game, A, "cast") == [f"cast teleport 1 thief {number}" for number in (2, 3, 4)]
    refused(game, "A cast teleport 2 wizard 1", "A's wizard is not at lair 2")
    play(game, "A cast teleport 1 thief 2")
    assert (attackers(game, 1), attackers(game, 2)) == ("B:thief", "C:wizard A:thief")


def test_fear_sends_a_rivals_adventurer_home_to_rest():
    game = position("20/1/0 gold A:thief B:knight4", spells={A: "fear"})
    assert moves(game, A, "cast") == ["cast fear 1 B knight4"]
    refused(game, "A cast fear 1 A thief", "not another seat")
    play(game, "A cast fear 1 B knight4")
    assert (attackers(game, 1), game.observe(None).view.seats[B].resting) == ("A:thief", ("knight4",))


def test_powder_swaps_two_dragons_with_all_that_was_done_to_them_and_leaves_the_adventurers():
    game = position("5/1/0 gold B:thief", "9/1/0 blue", spells={A: "scale scale horn powder"}, bag="red red white")
    play(game, "A cast scale 1", "A cast scale 1", "A cast horn 1")
    refused(game, "A cast powder 2 2", "two different")
    play(game, "A cast powder 2 1")
    assert (lair(game, 2).strength, str(lair(game, 2).treasure)) == (9, "1gold+2red+1white")
    assert (str(lair(game, 1).treasure), attackers(game, 1)) == ("1blue", "B:thief")


def test_a_card_that_fells_two_dragons_finishes_the_lowest_lair_first_and_then_the_turn_goes_on():
    # No card of the twelve can do this from a real position, so one dragon is weakened by hand.
    game = position("9/1/0 gold B:knight4", "4/1/0 blue C:wizard C:thief", spells={A: "powder"}, dragons="8/1/0 7/1/0")
    game.state.position.lairs[0].beast.strength = 3
    play(game, "A cast powder 1 2")
    assert [screen(game, B), screen(game, C)] == ["1blue", "1gold"]
    assert [lair(game, 1).strength, lair(game, 2).strength] == [8, 7]
    assert (stage(game), game.to_act) == ("attack", (A,))


def test_a_card_that_fells_one_of_the_last_two_dragons_leaves_the_attack_to_the_other():
    game = position("4/1/0 gold", "5/1/0 blue A:knight4", fill=False, dragons="", spells={A: "teleport powder"})
    play(game, "A cast teleport 2 knight4 1")
    assert moves(game, A) == ["attack 2 knight3", "attack 2 thief", "attack 2 wizard", *moves(game, A, "cry")]


def test_a_card_that_fells_the_last_dragons_ends_the_game_and_the_attack_lapses():
    game = position("9/1/0 gold B:knight4", "4/1/0 blue C:knight3", fill=False, dragons="", spells={A: "powder"})
    game.state.position.lairs[0].beast.strength = 3
    assert play(game, "A cast powder 1 2").result.scores == (0, 15, 3)


def test_a_card_can_open_the_market_in_mid_turn():
    game = position("4/1/0 gold", "9/1/0 blue A:knight4", spells={A: "blade teleport"}, dealt=6)
    play(game, "A cast blade", "A cast teleport 2 knight4 1")
    assert stage(game) == "market"
    play(game, "clock expire", "A attack 2 wizard")
    assert (lair(game, 2).strength_left, game.to_act) == (6, (B,))


def test_the_horn_adds_what_the_bag_has_and_needs_something_in_it():
    game = play(position("9/1/0 gold", spells={A: "horn horn"}, bag="blue white"), "A cast horn 1")
    assert (str(lair(game, 1).treasure), moves(game, A, "cast")) == ("1gold+1blue+1white", [])
    refused(game, "A cast horn 1", "bag is empty")


def test_the_ball_shows_a_screen_to_its_caster_alone():
    game = play(position(spells={A: "ball"}, screens={B: "black"}), "A cast ball B")
    assert str(game.observe(A).history[-1].screen) == "1black"
    assert [game.observe(seat).history[-1].screen for seat in OTHERS] == [None] * 3


def test_an_empty_screen_can_be_looked_behind_since_a_refusal_would_tell_as_much():
    assert moves(position(spells={A: "ball"}), A, "cast") == ["cast ball B", "cast ball C"]


def test_one_stone_is_shown_and_the_victim_chooses_while_the_wizard_does_not_look():
    game = position("7/1/0 red B:thief B:wizard", spells={A: "stone stone"}, screens={A: "silver+black"})
    play(game, "A attack 1 knight4", "clock expire", "B rob A")
    assert (game.to_act, moves(game, A), spells(game, A)) == ((A,), ["give silver", "give black"], "stone")
    assert game.observe(B).view.kill.victim_screen is None
    refused(game, "A give gold", "does not hold")
    assert screen(play(game, "A give silver"), B) == "1silver"


def ringed(*casts):
    game = position(
        "11/3/0 gold+blue+red B:knight3 B:wizard C:knight3", spells={A: "ring ring", B: "ring"}, pile="ball"
    )
    return play(game, *casts)


def settle(game):
    play(game, "A propose A=gold B=blue C=red", "B accept 1", "C accept 1")
    return [screen(game, seat) for seat in (A, B, C)]


def test_a_ring_swaps_two_slayers_shares_before_the_wizards_draw():
    game = ringed("A cast ring 1 B C", "A attack 1 knight4")
    assert settle(game) == ["1gold", "1red", "1blue"]
    assert (spells(game, B), game.observe(None).view.discards) == ("ring ball", ("ring",))


def test_a_ring_names_two_other_seats():
    refused(ringed(), "A cast ring 1 A B", "not another seat")
    refused(ringed(), "A cast ring 1 B B", "two different")


def test_two_rings_work_in_the_order_cast():
    game = ringed("A cast ring 1 B C", "A attack 1 knight3", "B cast ring 1 A C", "B attack 1 knight4")
    assert settle(game) == ["1blue", "1red", "1gold"]


def test_a_cast_ring_changes_nothing_that_others_see_until_the_loot_is_divided():
    plain, game = ringed(), ringed("A cast ring 1 B C")
    for line in ("A attack 1 knight4", "A propose A=gold B=blue C=red"):
        assert [(game.observe(seat), game.version(seat)) for seat in OTHERS] == [
            (plain.observe(seat), plain.version(seat)) for seat in OTHERS
        ]
        play(plain, line), play(game, line)
    assert game.version(A) == plain.version(A) + 1


@pytest.mark.parametrize("lines", [["clock expire"], ["A propose A=none B=gold", "B accept 1"]])
def test_a_ring_that_swaps_nothing_is_shown_and_discarded_all_the_same(lines):
    game = position("8/1/0 gold B:knight4", spells={A: "ring"})
    play(game, "A cast ring 1 B C", "A attack 1 knight4", *lines)
    view = game.observe(None).view
    assert (screen(game, C), view.discards, view.seats[A].spell_count) == ("none", ("ring",), 0)


def test_a_ring_follows_its_dragon_to_another_lair():
    game = position("9/2/0 gold+blue B:knight4 C:knight3", "7/2/0 red+white", spells={A: "ring powder"})
    play(game, "A cast ring 2 B C", "A cast powder 1 2", "B propose B=red C=white", "C accept 1")
    assert (screen(game, B), screen(game, C)) == ("1white", "1red")
