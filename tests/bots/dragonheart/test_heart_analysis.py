"""Reading the opponent's hand, the ending, and what the review is told."""

from itertools import chain, islice
from random import Random

import numpy as np
import pytest

from dragontable import make_bot, new_game
from dragontable.core.errors import BotError
from dragontable.games.dragonheart.bots.analysis import chance_face_up, rate_moves
from dragontable.games.dragonheart.bots.kernels.tables import CARD_MASK, CARD_SHIFT, KIND
from dragontable.games.dragonheart.bots.network import in_use
from dragontable.games.dragonheart.bots.position import pack
from dragontable.games.dragonheart.bots.worlds import Worlds
from tests.dragonheart_positions import A, B
from tests.written_deals import with_a_card_given_back


def counts(packed):
    return np.asarray(packed)[..., None] >> CARD_SHIFT & CARD_MASK


def after(state, move):
    following = state.copy()
    following.play(following.turn, move)
    return following


def chance_of_fire(seen_by_a):
    worlds = Worlds.seen_by(seen_by_a, in_use(), np.random.default_rng(0))
    return worlds.weights[worlds.pool[:, B, 0] & KIND["fire"].bits != 0].sum()


def test_a_player_who_leaves_chests_lying_probably_has_no_fire_dragon(dealt):
    decks = "chest4 chest3 ship dwarf1 dwarf1", "huntress1 dwarf1 ship knight1 dwarf2"
    tempted = chance_of_fire(dealt(*decks, "A play chest3 chest4", "B play huntress1").observe(A))
    untempted = chance_of_fire(dealt(*decks, "A play ship", "B play huntress1").observe(A))
    assert tempted < 0.6 * untempted


def test_every_world_fits_what_the_seat_has_seen(random_turns):
    for game in chain([with_a_card_given_back()], random_turns(2)):
        seat = game.to_act[0]
        worlds = Worlds.seen_by(game.observe(seat), in_use(), np.random.default_rng(0))
        own, other = game.state.sides[seat], game.state.sides[1 - seat]
        hands = counts(worlds.pool[:, 1 - seat, 0])
        assert (worlds.pool[:, seat] == (pack(own.cards), pack(filter(None, [own.top_card])))).all()
        assert (hands.sum(axis=1) == other.hand_size).all()
        assert other.top_card is None
        assert not worlds.pool[:, 1 - seat, 1].any()
        assert (hands <= counts(pack([*other.cards, *other.deck]))).all()
        assert worlds.weights.sum() == pytest.approx(1)


def test_a_move_that_gives_the_last_turn_is_judged_exactly(random_turns):
    checked = 0
    for game in random_turns(30):
        seat, state = game.to_act[0], game.state
        for move in game.legal_moves(seat):
            following = after(state, move)
            if following.last_turn and following.to_act:
                ends = [after(following, reply) for reply in following.legal_moves(following.turn)]
                for end in ends:
                    end.end_game()
                worst = min((seat in end.result.winners) / len(end.result.winners) for end in ends)
                assert chance_face_up(state, move) == (worst if seat == A else 1 - worst)
                checked += 1
    assert checked > 30


def test_the_master_needs_no_budget_to_pick_the_best_way_of_ending(random_turns):
    checked = 0
    for game in random_turns(40):
        seat, seen = game.to_act[0], game.observe(game.to_act[0])
        if not game.state.last_turn and len(game.state.sides[seat].deck) == 1 and game.state.sides[seat].hand_size == 5:
            ratings = {rating.move: rating.chance for rating in rate_moves(seen, steps=2000)}
            chosen = make_bot("dragonheart", "master:1", seed=0).choose(seen, None)
            assert ratings[chosen] > max(ratings.values()) - 0.05
            checked += 1
    assert checked


def test_a_blunder_costs_far_more_than_the_noise(dealt):
    game = dealt(
        "chest4 chest3 chest3 chest2", "fire2 dwarf1 ship knight1 huntress1", "A play chest2 chest3 chest3 chest4"
    )
    best, *others = rate_moves(game.observe(B), steps=1500)
    assert (str(best.move), best.error) == ("play fire2", 0)
    assert {best.move, *(rating.move for rating in others)} == set(game.legal_moves(B))
    assert all(best.chance - rating.chance > max(0.05, 4 * rating.error) > 0 for rating in others)


def test_the_stated_error_is_the_spread_between_seeds(dealt):
    seen = dealt("dwarf1 dwarf1 dwarf1 dwarf1 dwarf1", "").observe(A)
    # An error is that of the gap from the best move.
    one, two = (rating.move for rating in rate_moves(seen, steps=2000)[:2])
    gaps, errors = [], []
    for seed in range(24):
        ratings = {rating.move: rating for rating in rate_moves(seen, steps=200, seed=seed)}
        gaps.append(ratings[one].chance - ratings[two].chance)
        errors.append(max(ratings[one].error, ratings[two].error))
    assert 0.5 < np.std(gaps) / np.mean(errors) < 2


def test_a_seed_decides_the_ratings(dealt):
    seen = dealt("ship dwarf1 troll1 knight1 huntress1", "").observe(A)
    assert rate_moves(seen, 300, seed=1) == rate_moves(seen, 300, seed=1) != rate_moves(seen, 300, seed=2)


def test_the_seat_to_move_and_the_judge_know_who_is_far_ahead(dealt):
    lines = "A play chest2 chest2 chest3 chest3 chest4", "B play sorceress1 take chest"
    game = dealt("chest4 chest3 chest3 chest2 chest2 ship ship dwarf1 dwarf1 ship", "sorceress1", *lines)
    assert rate_moves(game.observe(A), steps=500)[0].chance < 0.4
    assert chance_face_up(game.state) < 0.4


def test_the_face_up_chance_knows_nothing_of_the_order_of_the_decks(random_turns):
    for game in islice(random_turns(2), 0, None, 3):
        shuffled = game.state.copy()
        for side in shuffled.sides:
            top = [side.deck.pop()] if side.top_card else []
            Random(0).shuffle(side.deck)
            side.deck += top
        assert chance_face_up(shuffled) == chance_face_up(game.state)


def test_only_the_seat_to_move_has_moves_to_rate():
    game = new_game("dragonheart", seed=0)
    for seat in (B, None):
        with pytest.raises(BotError, match="no move to make"):
            rate_moves(game.observe(seat))
