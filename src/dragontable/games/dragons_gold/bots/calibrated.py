"""The learned value, corrected to the chances of real games. Importing this imports Numba.

The master needs only to rank its moves, but the review says how often a position is won. Self-play differs from real
games in two ways, and `benchmarks/review_truth.py` checks the correction of both.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dragontable.games.dragons_gold.bots.kernels.layout import EXTRA, IN_BAG, TREASURE, Buffers, Floats, Ints
from dragontable.games.dragons_gold.bots.outlook import Beliefs
from dragontable.games.dragons_gold.bots.worlds import Worlds
from dragontable.games.dragons_gold.rules.tokens import Tokens
from dragontable.games.dragons_gold.rules.view import GoldView

# In self-play every screen is on show and all gang up on the leader, so a real lead is safer. These are the parts of
# the game that are left, and what the log-odds are multiplied by there.
_GAME_LEFT, _SHARPNESS = (0.06, 0.12, 0.25, 0.5), (1, 1.4, 1.8, 2)
_BY_PLAYERS = {3: 1, 4: 1.1, 5: 1.1, 6: 1.1}
# And a loot always goes by one known split. So with few dragons left, each seat's points get a standard deviation.
_FEW_DRAGONS, _DOUBT = 3, 3.0


class CalibratedWorlds(Worlds):
    def __init__(self, view: GoldView, beliefs: Beliefs, bag: Tokens, buffers: Buffers) -> None:
        super().__init__(view, beliefs, bag, buffers)
        self.sharpness = _BY_PLAYERS[self._players] * float(np.interp(beliefs.game_left, _GAME_LEFT, _SHARPNESS))
        self.is_ending = beliefs.dragons <= _FEW_DRAGONS
        """If so, one play-out is not enough even where nothing is drawn."""
        self._doubts = np.random.default_rng(0)

    def look(self, worlds: Ints) -> Floats:
        return sharpened(super().look(worlds), self.sharpness)

    def play_out(self, worlds: Ints, runs: int, weights: Sequence[float]) -> Floats:
        if not self.is_ending:
            return sharpened(super().play_out(worlds, runs, weights), self.sharpness)
        has_loot, chances = worlds[:, TREASURE:IN_BAG].any(axis=1), []
        draws = self._doubts.normal(0, 100 * _DOUBT, ((runs + 1) // 2, self._players)).astype(np.int64)
        # In opposite pairs, so that they favour nobody.
        for hundredths in np.vstack([draws, -draws])[:runs]:
            blurred = worlds.copy()
            blurred[has_loot, EXTRA : EXTRA + self._players] += hundredths
            chances.append(super().play_out(blurred, 1, weights))
        return sharpened(np.hstack(chances), self.sharpness)


def sharpened(chances: NDArray[np.floating], power: float) -> Floats:
    """Each seat's chance, with the logarithms of their ratios multiplied by `power`."""
    weights = np.maximum(chances, 0) ** power
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
