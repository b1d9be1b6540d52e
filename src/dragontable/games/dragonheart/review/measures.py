"""What each seat's moves cost and its draws gave, by one look of the networks at each. It imports Numba."""

import math
from dataclasses import dataclass

from dragontable.core.game import OpenGame
from dragontable.core.kernels.dice import new_rng
from dragontable.gamekit.odds import sigmoid
from dragontable.gamekit.review.steps import steps
from dragontable.games.dragonheart.bots import draws
from dragontable.games.dragonheart.bots.analysis import chance_face_up
from dragontable.games.dragonheart.bots.kernels.tables import Floats
from dragontable.games.dragonheart.bots.network import in_use
from dragontable.games.dragonheart.bots.no_search import first_look
from dragontable.games.dragonheart.bots.worlds import Worlds
from dragontable.games.dragonheart.rules.state import State

# In log-odds. One disaster says little more about a player than one bad blunder does.
_BIGGEST_LOSS = 2.0


@dataclass
class Measures:
    """One seat's sums over a game."""

    choices: int = 0
    stakes: float = 0
    """Each choice counts for 1 in an even game, and for less as the game is decided."""
    loss: float = 0
    """In log-odds, each times its stake."""
    given_away: float = 0
    """The same losses, in chances of winning."""
    luck: float = 0
    earned: float = 0
    """How far its chance of winning rose from before the deal to the end, with both seats' luck taken off."""

    def add_choice(self, odds: Floats, played: int) -> None:
        chances = sigmoid(odds)
        best = float(chances.max())
        stake = 2 * math.sqrt(best * (1 - best))
        self.choices += 1
        self.stakes += stake
        self.loss += stake * min(float(odds.max() - odds[played]), _BIGGEST_LOSS)
        self.given_away += best - float(chances[played])


def measure(game: OpenGame) -> tuple[Measures, Measures]:
    """A game that is resigned or stops early ends at the chances of its last position."""
    rng, networks, now = new_rng(0), in_use(), game.restart()
    state = now.state
    assert isinstance(state, State)
    worlds, dealt = Worlds.face_up(state, networks, rng), chance_face_up(state)
    first, second = seats = [Measures(luck=draws.luck_of_deal(worlds, seat, draws.OTHERS)) for seat in range(2)]
    before_deal = dealt - first.luck + second.luck
    for step in steps(game):
        seat, position = state.turn, worlds.position
        if len(moves := state.legal_moves(seat)) > 1:
            odds = first_look(networks.player, position, moves, worlds.guesses[1 - seat])
            seats[seat].add_choice(odds, moves.index(step.line.move))
        step.play(now)
        if state.result is None:
            worlds = Worlds.face_up(state, networks, rng)
            seats[seat].luck += draws.luck_of_turn(position, worlds, draws.OTHERS)
    first.earned = chance_face_up(state) - before_deal - first.luck + second.luck
    second.earned = -first.earned
    return first, second
