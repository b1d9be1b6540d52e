"""Two real games that differ only in what a seat may not know look the same to it, from start to stop."""

from random import Random

import pytest
from msgspec.structs import replace

from dragontable import IllegalMoveError, make_bot, new_game
from dragontable.core.game import OpenGame
from dragontable.core.piles import shuffled
from dragontable.core.schedule import play_out
from dragontable.games.dragons_gold.rules.magic.cards import CARDS
from tests.gold_positions import A, B, C, play, position


def stopped(name, seed, **options):
    game = new_game(name, seed=seed, **options)
    play_out(game, [make_bot(name, "random", seed=seed * 6 + seat) for seat in range(game.players)])
    return replayed(game, game.deal, game.lines()[: game.line_count * (1 + seed % 4) // 5])


def replayed(game, deal, lines):
    """None if those lines can't be played from that deal."""
    twin = OpenGame(game.rules, deal, game.names, Random(0))
    try:
        for line in lines:
            twin.apply(line)
    except IllegalMoveError:
        return None
    return twin


def shown(game, viewer):
    return game.observe(viewer), game.version(viewer)


def reshuffled(pile, left, rng):
    return (*pile[: len(pile) - left], *shuffled(pile[len(pile) - left :], rng))


def swapped(pile, one, other):
    pile = list(pile)
    pile[one], pile[other] = pile[other], pile[one]
    return tuple(pile)


@pytest.mark.parametrize("seed", range(4))
def test_in_dragonheart_the_opponents_hand_and_the_order_of_both_decks_are_secret(seed):
    game, rng = stopped("dragonheart", seed), Random(seed)
    own = reshuffled(game.deal.decks[0], len(game.state.sides[0].deck) - 1, rng)
    hands = set()
    for _ in range(150):
        other = swapped(game.deal.decks[1], rng.randrange(50), rng.randrange(50))
        if twin := replayed(game, replace(game.deal, decks=(own, other)), game.lines()):
            hands.add(twin.state.sides[1].cards)
            assert [shown(twin, viewer) for viewer in (0, None)] == [shown(game, viewer) for viewer in (0, None)]
    assert len(hands) > 1


@pytest.mark.parametrize("seed", range(8))
def test_in_dragons_gold_the_order_of_the_bag_and_the_dragons_is_secret(seed):
    game, rng = stopped("dragons-gold", seed, magic="on"), Random(seed)
    table, deal = game.state.position, game.deal
    deal = replace(deal, bag=reshuffled(deal.bag, len(table.bag), rng))
    deal = replace(deal, dragons=reshuffled(deal.dragons, len(table.dragons), rng))
    twin = replayed(game, deal, game.lines())
    assert all(shown(twin, viewer) == shown(game, viewer) for viewer in (None, 0, 1, 2, 3))


@pytest.mark.parametrize("card", sorted(set(CARDS) - {"boots"}))
def test_in_dragons_gold_a_card_in_another_hand_is_secret_until_it_is_used(card):
    lines = ["A attack 2 wizard", "B attack 1 knight4", "C attack 1 knight3", "B propose B=gold C=blue", "C accept 1"]
    one, twin = (position("7/2/0 gold+blue", spells={B: held}) for held in ("boots", card))
    for line in lines:
        play(one, line), play(twin, line)
        assert all(shown(twin, viewer) == shown(one, viewer) for viewer in (None, A, C))
    assert shown(twin, B) != shown(one, B)


@pytest.mark.parametrize(
    ("lair", "lines", "told"),
    [
        ("6/1/0 silver B:knight4", ["A attack 1 thief", "clock expire", "A rob B", "chance take {}"], {A, B}),
        ("7/1/0 silver A:wizard B:knight4", ["A attack 1 thief", "clock expire", "A rob B", "A take {}"], {A, B}),
        ("20/2/0 2silver", ["B cry 1", "chance lose {}"], {B}),
    ],
)
def test_in_dragons_gold_a_token_stolen_or_lost_is_secret_from_all_who_had_no_part_in_it(lair, lines, told):
    one, twin = (
        play(position(lair, screens={B: "gold+blue"}, spells={}), *(line.format(token) for line in lines))
        for token in ("gold", "blue")
    )
    assert {viewer for viewer in (None, A, B, C) if shown(twin, viewer) != shown(one, viewer)} == told
