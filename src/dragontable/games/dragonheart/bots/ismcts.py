"""The yardstick `ismcts`."""

from time import perf_counter

from dragontable.core.bots import Budget
from dragontable.core.kernels.dice import new_dice, new_rng
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation

from .kernels.tree import VISITS, find, grow, new_tree
from .position import own_turn, pack_move

_MOST_NODES = 1 << 21
_NODES_A_SECOND = 1_000_000  # an upper bound for any machine
_BETWEEN_CLOCKS = 250


class Ismcts:
    def __init__(self, seed: int | None, budget: Budget) -> None:
        self._dice = new_dice(new_rng(seed))
        self._budget = budget

    def choose(self, observation: Observation, time_left: float | None = None) -> Play | None:
        if not observation.legal_moves:
            return None
        visits = self.visits(observation)
        return max(visits, key=visits.__getitem__)

    def visits(self, observation: Observation) -> dict[Play, int]:
        """Search, and count the iterations that began with each move."""
        board, me, foe, unplayed = own_turn(observation)
        steps, seconds = self._budget.steps or 0, self._budget.seconds or 0
        tree = new_tree(min(steps or int(seconds * _NODES_A_SECOND) + _BETWEEN_CLOCKS, _MOST_NODES))
        start = tree, board, me, foe, unplayed[me.seat] - me.hand - me.returned, unplayed[foe.seat]
        grow(*start, steps or _BETWEEN_CLOCKS, self._dice)
        deadline = perf_counter() + seconds
        while perf_counter() < deadline:
            grow(*start, _BETWEEN_CLOCKS, self._dice)
        places = [find(tree.nodes, len(tree.nodes), pack_move(board, move)) for move in observation.legal_moves]
        return dict(zip(observation.legal_moves, tree.nodes[places, VISITS].tolist(), strict=True))
