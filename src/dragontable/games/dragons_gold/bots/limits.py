"""The master's terms: it asks for what each slayer is likely to accept, and holds out for a fair split.

Fair means the most even gain for all, as an onlooker would value the tokens, with the earlier deals made up for. All
masters work out the same fair split, so they always have one to agree on, and waiting earns nobody more than that.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from dragontable.games.dragons_gold.bots.bargaining import LAST_STAGE, TRIFLE, Negotiation
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.manners import PLAIN, Manner
from dragontable.games.dragons_gold.bots.opponents import chance_of_yes
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.splits import Loot
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.position import Proposal

# By stage, as parts of its due: how far short of fair it will settle, and how much further for a split that looks fair.
_SLACK = (0, 0.03, 0.08, 0.15)
_GOOD_FAITH = (0.05, 0.1, 0.2, 0.5)
# Such favours are loans, so they shrink to nothing between these two parts of the game that are left.
_CREDIT = (0.55, 0.2)
# By stage, in points: how much worse a fair split may be by what only the bot knows of the screens.
_DOUBT = (1, 1.5, 3, np.inf)
# By stage, as a part of its due: what a no costs it.
_COST_OF_NO = (0, 0.02, 0.2, 1.5)
# It lets a loot burn, however fair the split, if that adds this much to its chance of winning.
_RUIN = 0.06
# Chances of a yes.
_LIKELY, _CERTAIN = 0.5, 0.9
_EXACT = 1e-6


class ByLimits(Negotiation):
    def __init__(self, recall: Recall, manner: Manner = PLAIN) -> None:
        super().__init__(recall, manner)
        assert recall.public
        self._open_loot = loot = recall.public.loot()
        effects, self._back = loot.effects_of(self.splits), recall.reputations.dues_back(loot)
        self._open_gains = loot.surplus(effects) - self._back
        least = self._open_gains.min(axis=1)
        is_possible = ~_is_ruin(loot, effects)[:, loot.slayers].any(axis=1)
        self._open_par = float((least[is_possible] if is_possible.any() else least).max()) - _EXACT
        self._own_par = float((self.surplus - self._back).min(axis=1).max()) - _EXACT
        self._is_fair = least >= self._open_par
        self._chances_of_yes: dict[float, Floats] = {}

    def will_take(self, stage: int, looks_fair: bool) -> NDArray[np.bool_]:
        """For each split."""
        own, seen = self.surplus[:, self._me] - self._back[self._me], self._open_gains[:, self._me]
        return self._reaches(own, seen, self._favour(stage, looks_fair), stage) & ~self._ruinous

    def _is_enough(self, proposal: Proposal, stage: int, looks_fair: bool) -> bool:
        effect, me = self.loot.effect(proposal.shares), self._me
        own = self.loot.surplus(effect)[me] - self._back[me]
        seen = self._open_loot.surplus(self._open_loot.effect(proposal.shares))[me] - self._back[me]
        is_enough = self._reaches(own, seen, self._favour(stage, looks_fair), stage)
        return bool(is_enough and not _is_ruin(self.loot, effect)[self.seat])

    def _unsound(self, stage: int) -> NDArray[np.bool_]:
        is_sound = self.will_take(stage, looks_fair=False)
        is_sound &= _where_possible(self._gives_the_silent_no_more(), is_sound)
        if stage == LAST_STAGE:
            is_safe = np.asarray((self._open_gains[:, self._others] >= self._open_par).all(axis=1))
            is_sound &= _where_possible(is_safe, is_sound) | (self._yes(0) > _CERTAIN)
        return ~is_sound

    def _gives_the_silent_no_more(self) -> NDArray[np.bool_]:
        """Than a fair split would. Otherwise it would pay to wait while the bots bid against themselves."""
        authors = {event.seat for event in self._said()}
        gains = self._open_gains[:, [place for place in self._others if self.loot.slayers[place] not in authors]]
        return np.asarray((gains <= gains[self._is_fair].max(axis=0) + _EXACT).all(axis=1))

    def _reaches(self, own: Floats, seen: Floats, favour: float, stage: int) -> NDArray[np.bool_]:
        """Given its gain by its own knowledge, and as onlookers see it."""
        kept = self._kept if stage < LAST_STAGE else 0
        least = self._own_par - favour + kept
        return (own >= least) | (seen >= self._open_par + kept) & (own >= least - _DOUBT[stage])

    @cached_property
    def _kept(self) -> float:
        """What it won in earlier deals and won't give back until time is short, as the others may well not insist."""
        owed = max(0, -float(self._back[self._me]))
        keeps = self._open_gains[:, self._me] >= self._open_par + owed + TRIFLE
        return owed if self._yes(0)[keeps].max(initial=0) > _LIKELY else 0

    def _favour(self, stage: int, looks_fair: bool) -> float:
        """The points by which it will fall short. Those who are already ahead by their deals get that much less."""
        reputations, slayers = self._recall.reputations, self.loot.slayers
        trust = min(reputations.trust(slayers[place]) for place in self._others)
        credit = np.interp(self.loot.outlook.game_left, _CREDIT[::-1], (0, 1)) * trust**2
        favour = (_SLACK[stage] + _GOOD_FAITH[stage] * looks_fair) * self.loot.dues[self._me] + TRIFLE
        owed = max(0, *(reputations.takings[slayers[place]] for place in self._others))
        return max(0, float(favour * credit) - owed)

    def _appeal(self, stage: int, said: Sequence[events.Proposed]) -> Floats:
        gains = self.surplus[:, self._me] - self._back[self._me] - self._own_par
        cost = _COST_OF_NO[stage] * self.loot.dues[self._me] + TRIFLE
        boldness = self._manner.boldness[stage]
        if boldness < 0:
            # A gentle character wants no more than is fair.
            gains = np.minimum(gains, 0)
        yes = self._yes(boldness)
        return np.asarray(3 * (yes * (gains + cost) - cost))

    def _yes(self, boldness: float) -> Floats:
        """The chance that all the others accept each split."""
        if boldness not in self._chances_of_yes:
            loot, gains, chances = self._open_loot, self._open_gains, np.ones(len(self.surplus))
            for place in self._others:
                share = gains[:, place] - gains.mean(axis=1), loot.dues[place]
                face = self.face_values[:, place], self.face_dues[place]
                chances *= chance_of_yes(self._recall.reputations.answers[loot.slayers[place]], *share, *face, boldness)
            self._chances_of_yes[boldness] = chances
        return self._chances_of_yes[boldness]

    @cached_property
    def _ruinous(self) -> NDArray[np.bool_]:
        return _is_ruin(self.loot, self._effects)[:, self.seat]


def _where_possible(is_wanted: NDArray[np.bool_], is_sound: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The wanted splits, or all of them if no wanted one is sound."""
    return np.asarray(is_wanted | ~(is_wanted & is_sound).any())


def _is_ruin(loot: Loot, effects: Floats) -> NDArray[np.bool_]:
    """For each seat, whether it would be clearly better off with the loot burnt."""
    outlook = loot.outlook
    after, burnt = (outlook.chances(outlook.points + each, loot.tokens) for each in (effects, loot.sweeps[-1]))
    return after < burnt - _RUIN
