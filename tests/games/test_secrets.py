"""Two real games that differ only in what a seat may not know look the same to it, from start to stop."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from dragontable import IllegalMoveError, make_bot, new_game
from dragontable.core.game import Line, OpenGame
from dragontable.core.piles import shuffled
from dragontable.core.schedule import play_out
from dragontable.games.dragons_gold.rules.events import CriedWolf, Stole
from dragontable.games.dragons_gold.rules.moves import Lose, Take
from dragontable.games.dragons_gold.rules.tokens import KINDS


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


@pytest.mark.parametrize("seed", range(4))
def test_in_dragons_gold_a_card_in_another_hand_is_secret_until_it_is_used(seed):
    game = stopped("dragons-gold", seed, magic="on")
    spells = game.deal.spells
    other = next(place for place in range(23, 3, -1) if spells[place] != spells[3])
    one, twin = game.restart(), replayed(game, replace(game.deal, spells=swapped(spells, 3, other)), [])
    for line in game.lines():
        assert all(shown(twin, viewer) == shown(one, viewer) for viewer in (None, 0, 1, 2))
        uses_card = line.actor == 3 and str(line.move).startswith(("cast", "pocket"))
        if uses_card or str(line.move) == "rob D" or len(one.state.position.spell_pile) < 26 - other:
            break
        one.apply(line), twin.apply(line)
    assert twin.state.secrets() != one.state.secrets()


@pytest.mark.parametrize("seed", range(4))
def test_in_dragons_gold_a_token_stolen_or_lost_is_secret_from_all_who_had_no_part_in_it(seed):
    game = stopped("dragons-gold", 3 + 4 * seed, magic="on")
    lines, compared = game.lines(), 0
    for place, (actor, move) in enumerate(lines):
        if isinstance(move, Take | Lose):
            choices = (replayed(game, game.deal, [*lines[:place], Line(actor, type(move)(kind))]) for kind in KINDS[:4])
            twins = list(filter(None, choices))
            for one, twin in pairwise(twins):
                event = next(
                    event for event in reversed(one.state.journal.face_up()) if type(event) in (Stole, CriedWolf)
                )
                bystanders = {None, 0, 1, 2, 3} - {event.seat, getattr(event, "victim", event.seat)}
                assert all(shown(twin, viewer) == shown(one, viewer) for viewer in bystanders)
                compared += 1
    assert compared
