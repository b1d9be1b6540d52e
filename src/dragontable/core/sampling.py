"""Games that a seat can't tell from the one that it is in, for bots to search."""

import random
from random import Random

from dragontable.core.errors import OptionError
from dragontable.core.game import Game
from dragontable.core.rules import RULES_BY_VIEW, Observation
from dragontable.core.text import quote


class SamplesGames:
    """A base of every game's observation. It adds no field."""

    __slots__ = ()

    def sample_game(self: Observation, rng: Random) -> Game:
        """A game that gives this seat this same observation, with the secrets and all later chance drawn from `rng`."""
        if not isinstance(rng, Random) and rng is not random:
            raise OptionError(f"rng must be a random.Random, such as random.Random(7), not {quote(rng)}")
        rules = RULES_BY_VIEW[type(self.view)]
        state = rules.sample_world(self, rng)
        # A generator of its own, so that the caller's later use of `rng` changes nothing in the game.
        game = Game(rules, state, Random(rng.getrandbits(64)))
        if not self.legal_moves and state.players == 2 and self.seat is not None and state.legal_moves(self.seat):
            # The moves that the seat has lost are the only trace of a resignation, and don't say whose it was.
            game._resign(game._seat(rng.randrange(2)))
        return game
