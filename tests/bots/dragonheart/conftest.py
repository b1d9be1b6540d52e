from collections import Counter
from random import Random

import pytest

from dragontable import new_game, read_record
from dragontable.games.dragonheart.rules.cards import DECK


@pytest.fixture
def dealt():
    """A game from the tops of two real decks, and some moves."""

    def deal(top_a, top_b, *lines):
        decks = ""
        for letter, top in zip("AB", (top_a, top_b), strict=True):
            rest = Counter(map(str, DECK)) - Counter(top.split())
            decks += f"deck {letter}: {top} {' '.join(rest.elements())}\n"
        return read_record(f"game: dragonheart\nformat: 1\nseat A: Ann\nseat B: Bo\n{decks}\n" + "\n".join(lines))

    return deal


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
