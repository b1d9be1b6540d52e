"""An observation's plain text."""

from random import Random

import pytest

import dragontable
from dragontable.core.schedule import answer, turns
from dragontable.games.dragons_gold.rules import text
from dragontable.games.dragons_gold.rules.magic.cards import CARDS
from dragontable.games.dragons_gold.rules.notation import FORMS
from tests.envs.episodes import TABLES


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_a_whole_game_can_be_played_from_the_text_alone(name, options):
    game, rng = dragontable.new_game(name, seed=1, **options), Random(1)
    for seat, _ in turns(game):
        told, _, menu = str(game.observe(seat)).partition("YOUR MOVE\n")
        lines = [line for line in menu.splitlines() if line[0].islower()]
        assert {str(move) for move in game.legal_moves(seat)} <= set(lines)
        assert all(f"'{line.split()[0]}" in told.partition("NOTATION")[2] for line in lines)
        answer(game, seat, rng.choice(lines))
    assert "The game is over" in str(game.observe(None))
    assert "YOUR MOVE" not in str(game.observe(0))


def test_a_seat_is_told_its_own_secrets():
    seen = dragontable.new_game("dragonheart").observe(1)
    assert f"Your hand: {' '.join(seen.view.hand)}\n" in f"{seen}\n"
    seen = dragontable.new_game("dragons-gold", magic="on").observe(1)
    assert text.SPELLS[seen.view.own.spells[0]] in str(seen)


def test_every_card_and_move_is_explained():
    assert (set(text.SPELLS), set(text.MEANINGS)) == (set(CARDS), set(FORMS))
