from random import Random

import pytest

from dragontable import new_game, read_record
from tests.written_deals import heart_record


@pytest.fixture
def dealt():
    """A game from the tops of two real decks, and some moves."""

    return lambda *deal: read_record(heart_record(*deal))


@pytest.fixture
def random_turns():
    """Yields a game before each move of some random games."""

    def turns(games):
        for seed in range(games):
            game, rng = new_game("dragonheart", seed=seed), Random(seed)
            while game.result is None:
                yield game
                seat = game.to_act[0]
                game.play(seat, rng.choice(game.legal_moves(seat)))

    return turns
