"""What `sample_game` does in one game only. tests/conformance has what holds in all."""

import pickle
import random
from collections import Counter
from random import Random

import pytest

from dragontable import OptionError, new_game
from dragontable.games.dragonheart import DECK
from dragontable.games.dragons_gold.rules.tokens import NOTHING
from tests import dragonheart_positions as heart
from tests.gold_positions import A, B, C, play, position


@pytest.mark.parametrize("rng", [None, 7, "seed", Random, random.random], ids=lambda rng: type(rng).__name__)
def test_what_is_no_generator_is_refused(rng):
    with pytest.raises(OptionError, match=r"rng must be a random\.Random"):
        new_game("dragonheart").observe(0).sample_game(rng)


@pytest.mark.parametrize("name", ["dragonheart", "dragons-gold"])
@pytest.mark.parametrize("rng", [random, random.SystemRandom()], ids=["module", "system"])
def test_a_game_sampled_with_any_generator_can_be_copied_and_pickled(name, rng):
    seen = new_game(name).observe(0)
    assert pickle.loads(pickle.dumps(seen.sample_game(rng).copy())).observe(0) == seen


def test_the_exported_deck_is_what_each_seat_is_dealt():
    assert [Counter(deck) for deck in new_game("dragonheart").deal.decks] == [Counter(DECK)] * 2


def test_every_unseen_card_is_as_likely_to_be_in_the_opponents_hand():
    seen, rng = new_game("dragonheart", seed=0).observe(A), Random(0)
    held = Counter(card for _ in range(1000) for card in seen.sample_game(rng).observe(B).view.hand)
    assert {card: round(count / 100) for card, count in held.items()} == Counter(DECK)


def test_an_opponent_who_put_a_card_back_knows_the_top_of_its_deck():
    game = heart.position(
        hand="sorceress1 ship ship ship ship", board="petrified2", other_hand="chest1 " * 6, great_dragon=B
    )
    game.play(A, "play sorceress1 take petrified")
    world = game.observe(A).sample_game(Random(0))
    top = world.observe(B).view.top_card
    world.play(B, next(move for move in world.legal_moves(B) if len(move.cards) == 1 and not move.take))
    assert [event.cards for event in world.observe(B).history if type(event).__name__ == "Drew"][-1] == (top,)
    assert world.observe(B).sample_game(Random(0)).observe(B).view.top_card is None


def test_a_theft_stays_known_to_the_thief_and_the_victim_alone():
    game = position("6/1/0 silver B:knight4", "20/2/0 gold+blue", screens={B: "gold+blue"})
    game.state.position.lairs[1].beast.treasure = NOTHING  # B's tokens must have come from the bag
    play(game, "A attack 1 thief", "clock expire", "A rob B", "chance take gold")
    world = game.observe(A).sample_game(Random(0))
    assert [world.observe(seat).history for seat in (B, C)] == [game.observe(seat).history for seat in (B, C)]
    assert game.observe(B).history != game.observe(C).history


def test_a_copy_can_catch_a_pocketed_token_and_leave_it_pocketed_in_the_game():
    game = play(position("20/2/0 gold+blue", screens={B: "silver"}, spells={A: "hand"}), "A pocket 1 gold")
    twin = play(game.copy(), "B cry 1")
    assert twin.observe(A).view.own.sleeve is None
    assert game.observe(A).view.own.sleeve.lair == 1
