"""Checks that both games' rule tests use."""

import pytest

from dragontable import IllegalMoveError
from dragontable.core.game import parse_line


def everything(game):
    return game.record(), game.to_act, [game.observe(seat) for seat in (None, *range(game.players))]


def refused(game, line, cause):
    """The line is refused for this cause, and changes nothing."""
    before = everything(game)
    with pytest.raises(IllegalMoveError, match=cause):
        game.apply(parse_line(game.rules, line))
    assert everything(game) == before


def moves(game, seat, verb=""):
    return [str(move) for move in game.legal_moves(seat) if str(move).startswith(verb)]
