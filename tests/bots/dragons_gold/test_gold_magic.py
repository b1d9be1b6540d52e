"""Every card is cast to some purpose, and the Invisible Hand is a test of attention."""

from itertools import product

import pytest

from dragontable.games.dragons_gold.bots.boards import CASTS
from dragontable.games.dragons_gold.rules.magic.cards import CARDS
from dragontable.games.dragons_gold.rules.moves import Cry, Pocket
from tests.bots.dragons_gold.asking import LEVELS, act, ask, bot, endgame, says
from tests.gold_positions import A, B, C, play, position, screen

HOARD = "6gold"


def turn(game, name="master"):
    """A's moves, until it is somebody else's turn or there is something to share."""
    moves = []
    while game.to_act == (A,) and not (view := game.observe(A).view).kill and view.turn == A:
        moves.append(str(act(game, A, name)))
    return moves


def test_the_bots_know_every_card_that_is_cast():
    assert {*CASTS, "ball"} == {name for name, card in CARDS.items() if card.targets is not None}


@pytest.mark.parametrize("name", LEVELS)
def test_a_blade_makes_a_lone_kill(name):
    assert turn(position(f"6/6/0 {HOARD}", spells={A: "blade"}), name) == ["cast blade", "attack 1 knight4"]


@pytest.mark.parametrize("name", LEVELS)
def test_boots_make_a_lone_kill(name):
    game = position(f"7/6/0 {HOARD}", spells={A: "boots"})
    assert turn(game, name)[0] == "cast boots"
    assert screen(game, A) == HOARD


def test_a_draught_wakes_the_knight_for_a_lone_kill():
    game = position(f"4/6/0 {HOARD}", spells={A: "draught"}, resting={A: "knight4 knight3 thief"})
    assert turn(game) == ["cast draught", "attack 1 knight4"]


def test_a_scroll_brings_a_knight_from_a_hopeless_dragon():
    game = position(f"7/6/0 {HOARD}", "20/1/0 silver A:knight4", spells={A: "teleport"})
    assert turn(game) == ["cast teleport 2 knight4 1", "attack 1 knight3"]


def test_fear_leaves_nobody_to_share_with():
    game = position("7/9/0 9gold A:knight3 B:knight3", spells={A: "fear"})
    assert turn(game) == ["cast fear 1 B knight3", "attack 1 knight4"]


def test_powder_brings_a_rich_dragon_to_its_own_knights():
    game = position("20/1/0 silver A:knight4 A:knight3", f"7/6/0 {HOARD} B:knight4", spells={A: "powder"})
    assert turn(game)[0] == "cast powder 1 2"
    assert screen(game, A) == HOARD


def test_a_horn_is_blown_over_a_dragon_that_it_is_about_to_kill_alone():
    game = position("9/3/0 3gold B:knight4", "4/3/0 3gold", spells={A: "horn"})
    assert turn(game) == ["cast horn 2", "attack 2 knight4"]


def test_a_scale_spoils_the_next_seats_lone_kill():
    resting = {A: "knight4 knight3 thief", B: "thief wizard"}
    game = endgame("7/9/0 9gold B:knight4", spells={A: "scale"}, resting=resting)
    assert turn(game)[0] == "cast scale 1"


def test_a_ring_turns_the_leaders_share_into_a_stragglers():
    game = endgame("10/9/0 9gold B:knight4 B:knight3 C:wizard", spells={A: "ring"}, screens={A: "4gold", B: "6gold"})
    assert turn(game)[0] == "cast ring 1 B C"


def test_a_ball_is_kept_until_a_screen_has_changed_out_of_sight():
    game = endgame("6/1/0 silver B:knight4", spells={A: "ball"}, screens={B: "gold+blue"}, turn=C)
    play(game, "C attack 1 thief", "clock expire")
    unchanged = endgame(spells={A: "ball"}, screens={B: "gold+blue"})
    assert says(unchanged, A).startswith("attack")
    play(game, "C rob B", "chance take gold", "A attack 2 wizard", "B cry 2", "chance lose blue")
    play(game, "B attack 2 wizard", "C attack 2 wizard")
    assert says(game, A) == "cast ball B"


@pytest.mark.parametrize("card", CASTS)
def test_the_master_keeps_a_card_that_would_do_little(card):
    lairs = "11/1/0 silver A:thief B:wizard C:wizard", *["11/1/0 silver"] * 3
    game = position(*lairs, spells={A: card}, resting={A: "wizard"}, dragons="8/3/2 " * 12, bag="silver gold " * 30)
    assert says(game, A).startswith("attack")


def tables(hand):
    """Tables that differ in their treasure."""
    for gold, silver, gem in product(range(1, 5), range(1, 6), ("blue", "green", "purple", "yellow", "white", "red")):
        lair = f"9/5/0 {gold}gold+{silver}silver+{gem}"
        yield position(lair, spells={hand: "hand"}, screens={B: "silver", C: "silver"})


def test_a_bot_pockets_sometimes_and_takes_something_worth_having():
    moves = [ask(game, B, "adept") for game in tables(hand=B)]
    pockets = [move for move in moves if isinstance(move, Pocket)]
    assert 0.1 < len(pockets) / len(moves) < 0.4
    assert all(move.token not in ("silver", "red") for move in pockets)


def test_a_missing_token_is_noticed_some_of_the_time_and_more_at_higher_levels():
    games = [play(game, "A pocket 1 gold") for game in tables(hand=A)]
    cries = [sum(ask(game, seat, name) == Cry(1) for game in games for seat in (B, C)) for name in LEVELS]
    assert 0 < cries[0] < cries[1] < cries[2] < 0.35 * 2 * len(games)


def test_asking_again_or_later_makes_a_bot_no_sharper():
    for game in list(tables(hand=A))[::4]:
        play(game, "A pocket 1 gold")
        answers = {ask(game, C, "adept"), ask(game, C, "adept")}
        play(game, "A attack 2 knight4")
        assert len(answers | {ask(game, C, "adept")}) == 1


def test_whether_a_bot_notices_is_decided_by_its_secret_and_not_by_the_position():
    seen = play(next(tables(hand=A)), "A pocket 1 gold").observe(C)

    def notices(seed, secret=None):
        watcher = bot("adept", seed)
        if secret is not None:
            watcher.take_secret(secret)
        return watcher.choose(seen, None) == Cry(1)

    assert 0 < sum(map(notices, range(40))) < 20
    by_secret = [{notices(seed, secret) for seed in range(3)} for secret in range(40)]
    assert {*map(frozenset, by_secret)} == {frozenset([True]), frozenset([False])}


def test_nobody_cries_when_nothing_is_missing():
    assert not any(ask(game, B) for game in tables(hand=A))


def test_a_bot_that_has_cried_too_late_does_not_cry_again():
    games = (play(game, "A pocket 1 gold") for game in tables(hand=A))
    game = next(game for game in games if ask(game, B) == Cry(1))
    game.state.position.players[B].screen += game.state.position.players[C].screen
    play(game, *(f"{seat} attack 2 wizard" for seat in "ABC"), "A attack 3 thief", "B cry 1", "chance lose silver")
    play(game, "B attack 3 thief", "C attack 3 thief", "A attack 4 knight3")
    assert Cry(1) in game.legal_moves(B)
    assert says(game, B).startswith("attack")
