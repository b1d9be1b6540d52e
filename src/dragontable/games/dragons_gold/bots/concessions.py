"""The terms of the novice and the adept, who give way by the clock."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dragontable.games.dragons_gold.bots.bargaining import TRIFLE, Negotiation
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.manners import PLAIN, Manner
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.position import Proposal

# By stage, as parts of a slayer's due: how far below par the bot will settle, ...
_SLACK = (0.03, 0.1, 0.17, 0.25)
# ... how much further for a split that looks fair at face value, and so was probably meant well, ...
_GOOD_FAITH = (0.1, 0.25, 0.45, 0.7)
# ... how far above par its own proposals put the others, and what they give them at face value.
_OFFER = (-0.2, -0.08, 0.0, 0.1)
_FACE_OFFER = (0.82, 0.85, 0.9, 0.95)
# How much of a rival's takings it wants back from one loot, and the most of its own due that it adds for that.
_REPAYMENT, _MOST_REPAID = 0.6, 0.15


class ByTheClock(Negotiation):
    def __init__(self, recall: Recall, manner: Manner = PLAIN) -> None:
        super().__init__(recall, manner)
        slayers = self.loot.slayers
        takings = np.maximum([recall.reputations.takings[slayer] for slayer in slayers], 0)
        self._debts = _REPAYMENT * np.maximum(takings - takings[self._me], 0)
        self._trust = min(recall.reputations.trust(slayers[place]) for place in self._others)

    def _is_enough(self, proposal: Proposal, stage: int, looks_fair: bool) -> bool:
        return self.surplus_of(proposal.shares)[self.seat] >= self._floor(stage, looks_fair)

    def _unsound(self, stage: int) -> NDArray[np.bool_]:
        return self.surplus[:, self._me] < self._floor(stage, looks_fair=False)

    def _floor(self, stage: int, looks_fair: bool) -> float:
        """The least surplus that it settles for. Those who have had the better of their deals get no more favours."""
        due, slack = float(self.loot.dues[self._me]), _SLACK[stage] + _GOOD_FAITH[stage] * looks_fair
        favour = (slack * due * self._recall.traits.softness + TRIFLE) * self._trust**2
        return self.par - max(favour - float(self._debts.max()), -_MOST_REPAID * due)

    def _appeal(self, stage: int, said: Sequence[events.Proposed]) -> Floats:
        """Its own surplus from each split, less what the others would find wrong with it."""
        dues, surplus, boldness = self.loot.dues, self.surplus, self._manner.boldness[stage]
        # Silence earns no more than par.
        has_spoken = [any(event.seat == slayer for event in said) for slayer in self.loot.slayers]
        generosity = np.minimum(_OFFER[stage], has_spoken) + 0.2 * (self._recall.traits.softness - 1) - boldness
        aims = self.par + generosity * dues - np.minimum(self._debts, 2 * _MOST_REPAID * dues)
        grievances = 3 * np.maximum(aims - surplus, 0)
        grievances += 2 * np.maximum((_FACE_OFFER[stage] - boldness) * self.face_dues - self.face_values, 0)
        return np.asarray(surplus[:, self._me] + (0.15 * surplus - grievances)[:, self._others].sum(axis=1))
