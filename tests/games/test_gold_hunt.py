"""Turns, kills and thefts."""

from dragontable import new_game
from dragontable.games.dragons_gold.rules.components import HOUSE_DRAGONS
from tests.gold_positions import A, B, C, attackers, lair, play, position, screen, stage
from tests.refusals import moves, refused

ALL_OF_A = "A:knight4 A:knight3 A:thief A:wizard"


def test_set_up_deals_four_dragons_each_with_its_shown_treasure():
    view = new_game("dragons-gold", 5).observe(None).view
    assert all(len(one.treasure) == one.dragon.shown for one in view.lairs)
    assert view.bag_size == 126 - sum(one.dragon.shown for one in view.lairs)
    assert (view.to_act, view.dragons_left, len(HOUSE_DRAGONS)) == ((A,), 14, 18)


def test_a_turn_sends_one_ready_adventurer_to_any_dragon():
    game = position("9/1/0 gold A:thief", resting={A: "wizard"})
    refused(game, "A attack 1 wizard", "resting")
    refused(game, "A attack 2 thief", "out at a dragon")
    refused(game, "A attack 5 knight4", "four lairs")
    refused(game, "B attack 1 knight4", "waiting for A to attack")
    play(game, "A attack 1 knight4")
    assert (lair(game, 1).strength_left, game.to_act) == (3, (B,))


def test_nobody_may_pass():
    assert {move.split()[0] for move in moves(position(), A)} == {"attack"}


def test_the_resting_become_ready_only_when_none_is_ready_however_few():
    game = position("20/1/0 gold A:knight4 A:knight3 A:thief", resting={A: "wizard", B: "thief"})
    assert moves(game, A, "attack 1") == ["attack 1 wizard"]
    play(game, "A attack 2 wizard")
    assert "attack 1 thief" not in moves(game, B)


def test_a_seat_with_all_four_out_is_skipped():
    assert position(f"20/1/0 gold {ALL_OF_A}").to_act == (B,)


def test_when_everyone_is_out_the_attacked_dragon_with_least_strength_left_falls():
    game = position(
        "1/1/0 white",
        f"14/1/0 gold {ALL_OF_A}",
        f"12/1/0 blue {ALL_OF_A.replace('A', 'B')}",
        f"12/1/0 green {ALL_OF_A.replace('A', 'C')}",
    )
    assert [screen(game, seat) for seat in (A, B, C)] == ["none", "1blue", "none"]
    assert game.to_act == (B,)


def test_after_a_stall_play_goes_on_with_the_seat_whose_turn_it_was():
    game = position(
        "11/1/0 gold B:knight4 B:knight3 B:thief B:wizard",
        "20/1/0 blue C:knight4 C:knight3 C:thief C:wizard",
        "20/1/0 green A:knight4 A:knight3 A:thief",
    )
    play(game, "A attack 3 wizard")
    assert (screen(game, B), game.to_act) == ("1gold", (B,))


def test_a_lone_slayer_takes_the_shown_and_hidden_treasure():
    game = play(position("4/1/2 gold", bag="blue white green"), "A attack 1 knight4")
    assert screen(game, A) == "1gold+1blue+1white"


def test_the_slayers_rest_and_a_new_dragon_takes_the_lair():
    game = play(position("4/1/0 gold", dragons="7/2/5", bag="blue white green"), "A attack 1 knight4")
    assert (str(lair(game, 1).dragon), str(lair(game, 1).treasure), attackers(game, 1)) == ("7/2/5", "1blue+1white", "")
    assert (game.observe(None).view.seats[A].resting, game.to_act) == (("knight4",), (B,))


def test_a_short_bag_gives_what_is_left_and_an_empty_one_brings_no_dragon():
    game = play(position("4/1/5 gold", bag="blue"), "A attack 1 knight4")
    assert (screen(game, A), lair(game, 1).dragon) == ("1gold+1blue", None)
    refused(game, "B attack 1 thief", "no dragon in lair 1")


def test_the_game_ends_when_no_dragon_is_left():
    game = play(position("4/1/0 gold", fill=False, dragons=""), "A attack 1 knight4")
    assert (game.result.scores, game.result.winners, game.to_act) == ((3, 0, 0), (A,), ())


def test_a_lone_wizard_takes_the_red_and_keeps_it_whatever_follows():
    game = play(position("5/3/0 2red+gold B:wizard"), "A attack 1 knight4", "clock expire")
    assert (screen(game, A), screen(game, B)) == ("none", "2red")


def test_two_wizards_leave_the_red_in_the_loot():
    game = play(position("6/3/0 2red+gold B:wizard C:wizard"), "A attack 1 knight4")
    assert str(game.observe(None).view.kill.loot) == "1gold+2red"


def test_nothing_is_divided_when_the_wizard_took_it_all():
    game = play(position("5/2/0 2red B:wizard"), "A attack 1 knight4")
    assert (stage(game), game.to_act) == ("attack", (B,))


def robbery(*more, **screens):
    screens = {"ABC".index(letter): text for letter, text in screens.items()}
    strength = 6 + len(more)
    game = position(" ".join([f"{strength}/1/0 silver B:thief", *more]), screens=screens)
    return play(game, "A attack 1 knight4", "clock expire")


def test_a_thief_robs_another_slayer_at_random_even_after_a_failed_negotiation():
    game = robbery(A="gold+blue", C="white")
    assert moves(game, B) == ["rob A", "spare"]
    refused(game, "B rob C", "another slayer")
    play(game, "B rob A")
    refused(game, "chance take white", "does not hold")
    play(game, "chance take gold")
    assert (screen(game, A), screen(game, B)) == ("1blue", "1gold")


def test_only_thief_and_victim_learn_what_was_stolen():
    game = play(robbery(A="gold+blue"), "B rob A", "chance take gold")
    thefts = [
        [event.token for event in game.observe(seat).history if hasattr(event, "token")] for seat in (A, B, C, None)
    ]
    assert thefts == [["gold"], ["gold"], [None], [None]]
    victim = game.observe(C).view.seats[A]
    assert (str(victim.seen), victim.unseen_losses) == ("1gold+1blue", 1)


def test_a_thief_with_their_wizard_looks_and_chooses():
    game = play(robbery("B:wizard", A="gold+blue"), "B rob A")
    assert moves(game, B) == ["take gold", "take blue"]
    assert [game.observe(seat).view.kill.victim_screen is None for seat in (A, B, C, None)] == [True, False, True, True]
    play(game, "B take blue")
    assert screen(game, B) == "1blue"


def test_another_seats_wizard_is_no_help():
    game = play(robbery("C:wizard", A="gold"), "B rob A")
    assert game.state.chance_is_due


def test_a_thief_may_spare_everyone():
    game = play(robbery(A="gold"), "B spare")
    assert (screen(game, A), stage(game)) == ("1gold", "attack")


def test_an_empty_screen_cannot_be_robbed_and_a_thief_with_nobody_to_rob_is_skipped():
    refused(robbery("C:wizard", C="gold"), "B rob A", "nothing to steal")
    assert stage(robbery(C="gold")) == "attack"


def test_thieves_act_in_order_of_arrival():
    game = position("8/1/0 silver C:thief B:thief", screens={A: "2gold"})
    play(game, "A attack 1 knight4", "clock expire", "C rob A", "chance take gold", "B rob C", "chance take gold")
    assert [screen(game, seat) for seat in (A, B, C)] == ["1gold", "1gold", "none"]
