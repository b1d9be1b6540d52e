from collections import Counter

import pytest

from dragontable import Result, new_game
from dragontable.games.dragonheart.rules.cards import DECK
from tests.dragonheart_positions import A, B, hand, points, position, space
from tests.gold_positions import play
from tests.refusals import moves, refused

SIX = "ship ship troll1 troll2 fire2 fire3"


def test_a_deck_has_fifty_cards_with_six_ships():
    assert Counter(card.kind for card in DECK) == {
        "chest": 7,
        "fire": 4,
        "huntress": 6,
        "petrified": 5,
        "sorceress": 4,
        "troll": 3,
        "knight": 5,
        "dwarf": 10,
        "ship": 6,
    }
    assert sum(card.points for card in DECK) == 79


def test_each_seat_draws_five_and_a_starts():
    game = new_game("dragonheart")
    assert [(seat.hand_size, seat.deck_size) for seat in game.observe(None).view.seats] == [(5, 45), (5, 45)]
    assert game.to_act == (A,)


def test_a_play_is_any_number_of_cards_of_one_kind():
    game = position(hand="chest1 chest1 chest2 ship fire3")
    assert moves(game, A, "play chest") == [
        "play chest1",
        "play chest2",
        "play chest1 chest1",
        "play chest1 chest2",
        "play chest1 chest1 chest2",
    ]
    refused(game, "A play chest1 ship", "one kind")
    refused(game, "A play chest2 chest2", "does not hold")


def test_nobody_may_pass_or_play_out_of_turn():
    game = position()
    refused(game, "A play", "not a move")
    refused(game, "B play chest1", "A's turn")
    assert moves(game, B) == []


def test_a_limited_space_takes_no_more_than_it_has_room_for():
    game = position(board="ship ship", hand="ship ship ship chest1 chest1")
    assert moves(game, A, "play ship") == ["play ship"]
    refused(game, "A play ship ship", "room for only 1")


@pytest.mark.parametrize("card", ["chest4", "petrified2"])
def test_chests_and_petrified_dragons_take_nothing(card):
    game = position(board="chest3 petrified2 fire2", hand=card)
    game.play(A, f"play {card}")
    assert points(game, A) == 0


def test_a_fire_dragon_takes_all_chests_and_stays():
    game = position(board="chest1 chest4", hand="fire2 fire3")
    game.play(A, "play fire2 fire3")
    assert (points(game, A), space(game, "chest"), space(game, "fire")) == (5, "", "fire2 fire3")


def test_the_third_huntress_takes_the_fire_dragons_and_all_three_go_to_the_dock():
    game = position(board="fire3 fire4 huntress1", hand="huntress1", other_hand="huntress2")
    game.play(A, "play huntress1")
    assert points(game, A) == 0
    game.play(B, "play huntress2")
    assert (points(game, B), space(game, "huntress")) == (7, "")
    assert game.observe(None).view.dock == ("huntress1", "huntress1", "huntress2")


def test_a_troll_takes_all_sorceresses():
    game = position(board="sorceress1 sorceress2", hand="troll1")
    game.play(A, "play troll1")
    assert (points(game, A), space(game, "troll")) == (3, "troll1")


@pytest.mark.parametrize(("pile", "score"), [("chest", 4), ("petrified", 2 + 3)])
def test_a_sorceress_takes_chests_or_petrified_dragons_once_however_many_are_played(pile, score):
    game = position(board="chest4 petrified2", hand="sorceress1 sorceress2")
    game.play(A, f"play sorceress1 sorceress2 take {pile}")
    assert points(game, A) == score


@pytest.mark.parametrize(("pile", "score"), [("sorceress", 2), ("troll", 3)])
def test_the_second_knight_takes_sorceresses_or_trolls_and_both_go_to_the_dock(pile, score):
    game = position(board="sorceress2 troll3 knight1", hand="knight2")
    game.play(A, f"play knight2 take {pile}")
    assert (points(game, A), game.observe(None).view.dock) == (score, ("knight1", "knight2"))


def test_the_first_knight_chooses_nothing():
    game = position(board="troll3", hand="knight1")
    assert moves(game, A) == ["play knight1"]
    refused(game, "A play knight1 take troll", "no pile to choose")


def test_a_trigger_cannot_be_declined_but_an_empty_pile_may_be_chosen():
    game = position(board="chest4", hand="sorceress1")
    refused(game, "A play sorceress1", "needs 'take chest' or 'take petrified'")
    refused(game, "A play sorceress1 take troll", "needs 'take chest'")
    game.play(A, "play sorceress1 take petrified")
    assert (points(game, A), space(game, "chest")) == (0, "chest4")


def test_a_choice_between_two_empty_piles_is_accepted_and_not_written():
    game = position(hand="sorceress1")
    assert moves(game, A) == ["play sorceress1"]
    game.play(A, "play sorceress1 take chest")
    assert game.record().endswith("A play sorceress1\n")


def test_the_fourth_dwarf_takes_all_four():
    game = position(board="dwarf1 dwarf1 dwarf2", hand="dwarf3 ship ship troll1 chest2")
    game.play(A, "play dwarf3")
    assert (points(game, A), space(game, "dwarf")) == (7, "")


def test_the_third_ship_takes_the_dock_and_the_ships_sail():
    game = position(board="ship ship", dock="knight1 knight2", hand="ship")
    game.play(A, "play ship")
    view = game.observe(None).view
    assert (points(game, A), view.dock, view.sailings, space(game, "ship")) == (3, (), 1, "")


def test_the_player_draws_back_to_five():
    game = position(hand="ship ship troll1 troll2 troll3", deck="fire2 fire3 fire4")
    game.play(A, "play ship ship")
    assert hand(game, A) == "fire2 fire3 troll1 troll2 troll3"


def test_taking_a_petrified_dragon_wins_the_great_dragon_and_a_sixth_card_at_once():
    game = position(board="petrified2", hand="sorceress1 ship ship ship ship")
    game.play(A, "play sorceress1 take petrified")
    view = game.observe(A).view
    assert (view.great_dragon, len(view.hand)) == (A, 6)


def test_losing_the_great_dragon_puts_a_card_back_that_only_its_owner_knows():
    game = position(board="petrified2", hand="sorceress1", other_hand=SIX, great_dragon=B)
    play(game, "A play sorceress1 take petrified")
    refused(game, "B play ship", "chance is due")
    refused(game, "chance return dwarf1", "does not hold")
    play(game, "chance return troll2")
    assert [game.observe(seat).history[-1].card for seat in (A, B, None)] == [None, "troll2", None]
    game.play(B, "play ship")
    assert hand(game, B) == "fire2 fire3 troll1 troll2 ship"


def test_a_loser_with_fewer_than_six_cards_returns_none():
    game = position(board="petrified2", hand="sorceress1", great_dragon=B)
    play(game, "A play sorceress1 take petrified")
    assert game.to_act == (B,)


def test_the_holder_who_takes_petrified_dragons_again_scores_them_and_keeps_it():
    game = position(board="petrified2 petrified2", hand="sorceress1", great_dragon=A)
    play(game, "A play sorceress1 take petrified")
    assert (points(game, A), game.to_act) == (4 + 3, (B,))


@pytest.mark.parametrize("ending", [{"board": "ship ship", "sailings": 2}, {"deck": "chest1"}])
def test_the_third_sailing_or_an_empty_deck_gives_the_opponent_one_more_turn(ending):
    game = position(hand="ship chest1 chest1 chest1 chest1", **ending)
    game.play(A, "play ship")
    assert (game.result, game.observe(B).view.last_turn) == (None, True)
    game.play(B, "play chest1")
    assert game.result is not None
    refused(game, "A play chest1", "game is over")


def test_a_card_returned_in_the_last_turn_does_not_prolong_the_game():
    game = position(board="petrified2", hand=SIX, deck="chest1", other_hand="sorceress1", great_dragon=A)
    play(game, "A play ship", "B play sorceress1 take petrified", "chance return fire2")
    assert game.result == Result((0, 5), (B,))


@pytest.mark.parametrize(
    ("taken", "holder", "result"),
    [((9, 5), B, Result((9, 8), (A,))), ((8, 5), B, Result((8, 8), (B,))), ((8, 8), None, Result((8, 8), (A, B)))],
)
def test_the_higher_score_wins_then_the_holder_and_otherwise_it_is_a_draw(taken, holder, result):
    game = position(deck="", points=taken, great_dragon=holder)
    play(game, "A play chest1", "B play chest1")
    assert game.result == result
