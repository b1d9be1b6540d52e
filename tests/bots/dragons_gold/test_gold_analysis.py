"""Chances of winning, for the review."""

from random import Random

import pytest

from dragontable import new_game
from dragontable.core.schedule import answer, turns
from dragontable.games.dragons_gold.bots import analysis, gems
from dragontable.games.dragons_gold.bots.face_up import chances as chances_face_up
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.traits import MASTER
from dragontable.games.dragons_gold.rules.notation import parse_move
from tests.bots.dragons_gold.asking import bot, endgame
from tests.gold_positions import A, B, C, play, position


def rate_moves(seen, played, runs=64):
    recall = Recall(seen, seen.seat, MASTER)
    recall.catch_up(seen.history)
    return analysis.rate_moves(seen, recall, parse_move(str(played)), runs)


def test_a_majority_is_certain_once_no_rival_can_catch_up():
    assert gems.majority((5, 1, 0, 2), 2, "basic") == pytest.approx((12, 0, 0, 0))


def test_a_tie_with_nothing_to_come_scores_by_the_rules():
    assert gems.majority((3, 3, 1, 0), 0, "basic") == (12, 12, 0, 0)
    assert gems.majority((3, 3, 1, 0), 0, "advanced") == (5, 5, 0, 0)


def test_a_lead_is_worth_less_the_more_is_to_come():
    worths = [gems.majority((2, 1, 0), to_come, "advanced")[0] for to_come in (0, 2, 8)]
    assert 12 == worths[0] > worths[1] > worths[2] > 4


def test_a_lead_counts_for_more_at_the_end():
    early, late = (chances_face_up(make(screens={B: "4gold"}).state)[B] for make in (position, endgame))
    assert 1 / 3 < early < late < 1


def test_the_gem_that_completes_a_set_is_worth_more():
    def chance(gem):
        screens = {A: f"blue+green+purple+yellow+{gem}", B: "3blue+3green+3purple+3yellow+3white", C: "20gold"}
        return chances_face_up(endgame(screens=screens, scoring="advanced").state)[A]

    assert chance("white") > chance("blue")


def test_loot_on_the_table_counts_for_its_slayers():
    game = play(endgame("7/7/0 7gold B:knight3", "4/1/0 silver", fill=False), "A attack 1 knight4")
    chances = chances_face_up(game.state)
    assert chances[A] > chances[B] > chances[C]


@pytest.mark.parametrize("division", ["negotiate", "choose"])
def test_chances_add_up_at_every_stage_and_ignore_the_order_of_the_piles(division):
    game = new_game("dragons-gold", 3, seed=0, magic="on", division=division)
    bots, rng = [bot("random", seat) for seat in range(3)], Random(0)
    for seat, time_left in turns(game):
        seen = game.observe(seat)
        move = bots[seat].choose(seen, time_left)
        if move and rng.random() < 0.2:
            twin = game.state.copy()
            for pile in twin.position.bag, twin.position.dragons, twin.position.spell_pile:
                rng.shuffle(pile)
            assert sum(chances_face_up(game.state)) == pytest.approx(1)
            assert chances_face_up(twin) == pytest.approx(chances_face_up(game.state))
            assert all(0 <= chance <= 1 and error >= 0 for _, chance, error in rate_moves(seen, move, 4))
        answer(game, seat, move)
    winners = game.result.winners
    assert chances_face_up(game.state) == tuple((seat in winners) / len(winners) for seat in range(3))


def test_every_attack_is_rated_and_the_lone_kill_comes_first():
    game = position("4/6/0 6gold")
    best, second, *rest = rate_moves(game.observe(A), "attack 2 wizard")
    assert str(best.move) == "attack 1 knight4"
    assert best.chance - second.chance > 2 * second.error > 0
    assert len(rest) + 2 == len(game.legal_moves(A))


def test_the_division_that_was_played_is_rated_beside_the_best():
    game = play(position("7/4/0 4gold B:knight3", division="choose"), "A attack 1 knight4")
    ratings = rate_moves(game.observe(B), "divide 4gold none")
    assert [str(rating.move) for rating in ratings] == ["divide 2gold 2gold", "divide 4gold none"]


def test_a_proposal_has_no_ratings():
    game = play(position("7/4/0 4gold B:knight3"), "A attack 1 knight4")
    assert rate_moves(game.observe(B), "propose A=none B=4gold") == []


def test_the_next_dragon_plays_no_part_even_when_the_turn_may_deal_it():
    def chances(dragons):
        game = position("4/6/0 6gold", spells={A: "boots"}, bag="gold " * 40, dragons=dragons)
        return chances_face_up(play(game, "A cast boots").state)

    assert chances("3/9/9 20/1/1") == chances("20/1/1 3/9/9")


def test_a_win_that_hangs_on_one_theft_is_not_certain_and_a_landslide_is():
    def chance(screen):
        screens = {A: "6gold+black", B: screen, C: "silver"}
        game = endgame("7/1/0 silver B:thief B:wizard", screens=screens, fill=False)
        return chances_face_up(play(game, "A attack 1 knight4", "A propose A=silver B=none", "B accept 1").state)[B]

    assert 0.8 < chance("5gold") < 0.95
    assert chance("18gold") > 0.99
