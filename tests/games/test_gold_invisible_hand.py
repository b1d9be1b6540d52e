import pytest

from tests.gold_positions import A, B, C, lair, play, position, screen, spells
from tests.refusals import moves, refused


@pytest.fixture
def game():
    return position("20/2/0 gold+blue", spells={A: "powder", B: "hand"}, screens={A: "silver+white", B: "red"})


def test_the_holder_may_pocket_whenever_the_game_waits_for_anyones_attack(game):
    assert (game.to_act, game.may_act) == ((A,), (A, B))
    assert moves(game, B, "pocket") == ["pocket 1 gold", "pocket 1 blue"]
    refused(game, "A pocket 1 gold", "does not hold the Invisible Hand")
    refused(game, "B pocket 1 red", "shows no red")
    refused(game, "B pocket 2 silver", "last token")


def test_the_token_just_vanishes(game):
    before = game.observe(A)
    after = play(game, "B pocket 1 gold").observe(A)
    assert str(lair(game, 1).treasure) == "1blue"
    assert (after.history, after.view.phase, after.view.seats) == (before.history, before.view.phase, before.view.seats)


def test_it_stays_up_the_sleeve_until_every_other_seat_has_had_a_whole_turn(game):
    play(game, "B pocket 1 gold", "A attack 2 wizard", "B attack 2 wizard", "C attack 2 wizard")
    assert screen(game, B) == "1red", "A's turn had already begun, so it did not count"
    refused(game, "B pocket 1 blue", "up their sleeve")
    play(game, "A attack 3 thief")
    assert screen(game, B) == "1gold+1red"


def test_a_skipped_seat_counts_as_having_had_its_turn():
    game = position("20/3/0 3gold B:knight4 B:knight3 B:thief B:wizard", spells={A: "hand"})
    play(game, "A pocket 1 gold", "A attack 2 wizard", "C attack 2 wizard")
    assert (screen(game, A), moves(game, A, "pocket")) == ("1gold", ["pocket 1 gold"])


def test_the_sleeve_cannot_be_robbed_or_traded():
    game = position("6/2/0 2gold B:thief", spells={A: "hand"}, dealt=6)
    play(game, "A pocket 1 gold", "A attack 1 knight4", "clock expire")
    refused(game, "A offer all give gold want blue", "does not hold")


def test_the_sleeve_is_emptied_at_the_end_of_the_game():
    game = position("4/2/0 2gold", fill=False, dragons="", spells={B: "hand"})
    assert play(game, "B pocket 1 gold", "A attack 1 knight4").result.scores == (3, 3, 0)


def test_a_true_cry_puts_the_token_back_and_discards_the_card(game):
    play(game, "B pocket 1 gold", "A cry 1")
    assert (str(lair(game, 1).treasure), spells(game, B), screen(game, A)) == ("1gold+1blue", "", "1silver+1white")
    assert game.observe(None).history[-1].holder == B


def test_a_cry_follows_the_dragon_to_its_new_lair(game):
    play(game, "B pocket 1 gold", "A cast powder 1 3", "A cry 3")
    assert str(lair(game, 3).treasure) == "1gold+1blue"


def test_a_false_cry_costs_a_random_token_that_nobody_else_sees(game):
    phase = game.observe(None).view.phase
    play(game, "B pocket 1 gold", "A cry 2", "chance lose white")
    assert (screen(game, A), game.observe(None).view.phase) == ("1silver", phase)
    assert [game.observe(seat).history[-1].token for seat in (A, B, None)] == ["white", None, None]


def test_the_holder_cannot_catch_themselves(game):
    play(game, "B pocket 1 gold", "B cry 1", "chance lose red")
    assert (screen(game, B), spells(game, B)) == ("none", "hand")


def test_a_seat_needs_a_token_and_cries_once_between_two_of_its_turns(game):
    refused(game, "C cry 1", "no token")
    play(game, "A cry 1", "chance lose white", "A attack 2 wizard", "B attack 2 wizard")
    refused(game, "A cry 1", "already cried")
    assert "cry 1" in moves(play(game, "C attack 2 wizard"), A)


def test_a_dragon_that_has_fallen_cannot_be_cried_over():
    game = position("4/2/0 2gold", spells={B: "hand"})
    play(game, "B pocket 1 gold", "A attack 1 knight4", "A cry 1", "chance lose gold")
    assert spells(game, B) == "hand"


def test_nobody_pockets_or_cries_in_a_negotiation_or_without_magic():
    game = position("8/2/0 2gold C:knight4", "9/2/0 2blue", spells={B: "hand"}, screens={B: "red"})
    play(game, "A attack 1 knight4")
    refused(game, "B pocket 2 blue", "waiting for A, C")
    refused(game, "B cry 2", "waiting for A, C")
    refused(position(screens={C: "red"}), "C cry 1", "without magic")
