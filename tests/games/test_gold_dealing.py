"""Negotiation, "I split, you choose" and the market."""

import pytest

from tests.gold_positions import A, B, C, D, play, position, screen, stage
from tests.refusals import moves, refused

SPLIT = "A=1gold B=1blue C=1white"
OTHER = "A=1white B=1gold+1blue C=none"


@pytest.fixture
def talks():
    return play(position("11/3/0 gold+blue+white B:knight4 C:knight3", players=4), "A attack 1 knight4")


def standing(game):
    return {proposal.number: proposal.backers for proposal in game.observe(None).view.kill.proposals}


def test_the_game_waits_for_all_the_slayers_and_only_them(talks):
    assert talks.to_act == talks.may_act == (A, B, C)
    refused(talks, f"D propose {SPLIT}", "waiting for A, B, C")


@pytest.mark.parametrize(
    ("split", "cause"),
    [
        ("A=gold B=blue C=none", "1white is left over"),
        ("A=2gold B=blue C=white", "but the loot is"),
        ("A=gold+white B=blue", "every slayer"),
        ("A=gold B=blue C=white D=none", "every slayer"),
        ("A=gold B=blue C=white A=none", "named twice"),
    ],
)
def test_a_proposal_gives_every_token_to_the_slayers(talks, split, cause):
    refused(talks, f"A propose {split}", cause)


def test_a_proposal_is_carried_out_the_moment_that_all_back_it(talks):
    play(talks, f"A propose {OTHER}", "B accept 1")
    assert screen(talks, B) == "none"
    play(talks, "C accept 1")
    assert [screen(talks, seat) for seat in (A, B, C)] == ["1white", "1gold+1blue", "none"]


def test_a_new_proposal_removes_the_authors_old_one_with_its_backing(talks):
    play(talks, f"A propose {SPLIT}", "B accept 1", f"A propose {SPLIT}")
    assert standing(talks) == {2: (A,)}
    refused(talks, "C accept 1", "not standing")


def test_a_slayer_backs_one_proposal_at_most(talks):
    play(talks, f"A propose {SPLIT}", "B accept 1", f"B propose {OTHER}", "A accept 2")
    assert standing(talks) == {1: (), 2: (B, A)}
    refused(talks, "A accept 2", "already backs")


def test_a_proposal_stays_open_while_its_author_backs_none(talks):
    refused(talks, "A retract", "backs no proposal")
    play(talks, f"A propose {SPLIT}", "A retract", "B accept 1", "C accept 1")
    assert moves(talks, A) == ["accept 1"]
    play(talks, "A accept 1")
    assert screen(talks, A) == "1gold"


def test_when_time_runs_out_the_loot_leaves_the_game(talks):
    bag = talks.observe(None).view.bag_size
    play(talks, f"A propose {SPLIT}", "B accept 1", "clock expire")
    assert [screen(talks, seat) for seat in (A, B, C)] == ["none"] * 3
    assert talks.observe(None).view.bag_size == bag - 1
    refused(talks, "clock expire", "nothing is being timed")


def test_the_weakest_slayer_divides_and_the_strongest_picks_first():
    game = position("10/3/0 gold+blue+white C:knight3 B:knight3", division="choose")
    play(game, "A attack 1 knight4")
    assert game.to_act == (B,), "of equal attacks, the later to arrive ranks lower"
    refused(game, "B divide gold+blue white", "3 piles")
    refused(game, "B divide gold blue none", "left over")
    refused(game, "clock expire", "nothing is being timed")
    play(game, "B divide gold+blue none white", "A pick 1")
    assert moves(game, C) == ["pick 2", "pick 3"]
    refused(game, "C pick 1", "no pile 1")
    play(game, "C pick 3")
    assert [screen(game, seat) for seat in (A, B, C)] == ["1gold+1blue", "none", "1white"]


def test_rank_goes_by_a_seats_total_attack():
    game = position("9/1/0 gold B:knight4 A:knight3", division="choose")
    assert play(game, "A attack 1 thief").to_act == (B,)


@pytest.fixture
def market():
    screens = {A: "2gold", B: "blue+white", C: "white"}
    return play(position("4/1/0 silver", players=4, screens=screens, dealt=6), "A attack 1 knight4")


def offers(game):
    return [offer.number for offer in game.observe(None).view.market.offers]


@pytest.mark.parametrize(
    ("dealt", "dragons", "opens"), [(5, "9/1/1", False), (6, "9/1/1", True), (7, "9/1/1", False), (6, "", False)]
)
def test_the_market_opens_with_the_seventh_dragon_dealt_after_set_up(dealt, dragons, opens):
    game = play(position("4/1/0 silver", dealt=dealt, dragons=dragons), "A attack 1 knight4")
    assert (stage(game) == "market") == opens


def test_an_offer_gives_something_held_and_wants_something(market):
    refused(market, "A offer B give 3gold want blue", "does not hold")
    refused(market, "A offer B give none want blue", "at least one")
    refused(market, "A offer B give gold want none", "at least one")
    refused(market, "A offer A give gold want blue", "not another seat")
    refused(market, "A offer E give gold want blue", "not another seat")


def test_a_seat_has_three_offers_at_most_each_checked_by_itself(market):
    play(market, *["A offer all give 2gold want white"] * 3)
    refused(market, "A offer all give gold want white", "three offers")
    refused(market, "B withdraw 2", "not B's")
    play(market, "A withdraw 2", "A offer all give gold want white")
    assert offers(market) == [1, 3, 4]


def test_only_the_seat_addressed_can_accept_and_only_with_the_wanted_tokens(market):
    play(market, "A offer B give gold want white", "A offer all give gold want blue")
    refused(market, "C accept 1", "not made to C")
    refused(market, "A accept 2", "not made to A")
    refused(market, "C accept 2", "does not hold")


def test_a_trade_is_made_at_once_and_removes_both_parties_offers(market):
    play(market, "A offer all give gold want white", "B offer C give blue want white", "C offer A give white want gold")
    play(market, "A offer C give gold want white", "B accept 1")
    assert (screen(market, A), screen(market, B), offers(market)) == ("1silver+1gold+1white", "1gold+1blue", [3])
    refused(market, "C accept 4", "not standing")


def test_a_seat_may_show_its_screen_once(market):
    play(market, "B show")
    assert str(market.observe(None).history[-1].screen) == "1blue+1white"
    refused(market, "B show", "already shown")


def test_a_seat_that_is_done_may_still_trade_and_stays_done(market):
    play(market, "B done", "A offer B give gold want blue", "B accept 1")
    assert (market.to_act, market.may_act) == ((A, C, D), (A, B, C, D))
    refused(market, "B done", "already done")


@pytest.mark.parametrize("lines", [["clock expire"], ["D done", "A done", "C done", "B done"]])
def test_the_market_closes_when_all_are_done_or_time_runs_out(market, lines):
    play(market, *lines)
    assert (stage(market), market.to_act) == ("attack", (B,))


def test_proposals_and_offers_share_one_count():
    game = position("8/1/0 gold B:knight4", dealt=6)
    play(game, "A attack 1 knight4", "A propose A=gold B=none", "B accept 1", "A offer all give gold want blue")
    assert offers(game) == [2]
