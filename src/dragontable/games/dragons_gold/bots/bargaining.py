"""Negotiating over a loot.

A bot can't tell when anything was said, only what and in which order. So the clock is cut into four stages, and its
best proposal depends on the stage and on the others' proposals alone. While that one stands, it has nothing to add.

Talk changes which tokens it offers, and never what it accepts.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import dropwhile

import numpy as np
from numpy.typing import NDArray

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.manners import PLAIN, Manner
from dragontable.games.dragons_gold.bots.outlook import FACE
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.splits import Splits
from dragontable.games.dragons_gold.bots.wishes import Plea, Shares, Wish, counts_of, fulfilment
from dragontable.games.dragons_gold.bots.yardsticks import price
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.moves import Accept, Propose
from dragontable.games.dragons_gold.rules.position import Proposal
from dragontable.games.dragons_gold.rules.tokens import GEMS, KINDS, Tokens

_STAGE_ENDS = (0.75, 0.5, 0.3)
LAST_STAGE = len(_STAGE_ENDS)
# Nobody could read a proposal made later than this.
_TOO_LATE = 0.15
_MOST_PROPOSALS = 5
# It answers talk with a proposal until it has made this many, and then still has a few to concede with.
_MOST_ANSWERS, _SPARE_PROPOSALS = 6, 4

# Parts of its due at face value.
_LOOKS_FAIR, _SERIOUS = 0.9, 0.5
TRIFLE = 0.3
"""Too few points to argue over."""
# Enough merit to put a wish before every other thought, among the splits that it can afford.
_WISH_MERIT = 10_000
# How much better it must meet a wish to propose against somebody else's split.
_RIVAL_MARGIN = 0.25
_IS_GEM = np.array([kind in GEMS for kind in KINDS])


def stage_at(time_left: float) -> int:
    return sum(time_left <= end for end in _STAGE_ENDS)


class Negotiation(ABC):
    """One seat's side of the talks over one loot. A subclass sets the terms."""

    def __init__(self, recall: Recall, manner: Manner = PLAIN) -> None:
        self._recall, self.seat, self._manner = recall, recall.seat, manner
        self._is_hasty = recall.traits.is_hasty if manner.is_hasty is None else manner.is_hasty
        self.loot = loot = recall.loot()
        self._me = loot.slayers.index(self.seat)
        self._others = [place for place in range(len(loot.slayers)) if place != self._me]
        self.splits = splits = Splits(loot.tokens, list(loot.parts.values()))
        self._effects = loot.effects_of(splits)
        self.surplus = loot.surplus(self._effects)
        self.par = float(self.surplus.min(axis=1).max())
        """The surplus that every slayer can have at once: above 0 if tastes differ, below if the loot won't divide."""
        self.face_dues = loot.face_dues
        self._judged: dict[tuple[int, int], bool] = {}
        self._drafts: dict[tuple[int, int, tuple[Wish, ...]], Shares | None] = {}

    def answer(
        self, proposals: Sequence[Proposal], time_left: float, wishes: tuple[Wish, ...] = ()
    ) -> Accept | Propose | None:
        stage = self._stage(time_left)
        # A plea is answered once and forgotten, so it mustn't decide what the bot backs.
        favourite = self._favourite(proposals, stage, [wish for wish in wishes if not isinstance(wish, Plea)])
        if time_left >= _TOO_LATE and (shares := self._grant(favourite, stage, wishes)):
            return Propose(dict(shares))
        if favourite and self.seat not in favourite.backers:
            return Accept(favourite.number)
        may_propose = not favourite or self._may_replace(favourite, time_left, wishes)
        if may_propose and (shares := self._new_draft(stage, wishes)):
            return Propose(dict(shares))
        return None

    def surplus_of(self, shares: Shares) -> dict[Seat, float]:
        return dict(zip(self.loot.slayers, self.loot.surplus(self.loot.effect(shares)).tolist(), strict=True))

    def face_part(self, shares: Shares) -> float:
        """The bot's share at face value, as a part of what it would expect by attack."""
        return (price(shares[self.seat]) + TRIFLE) / (float(self.face_dues[self._me]) + TRIFLE)

    def _said(self) -> list[events.Proposed]:
        return [event for event in self._recall.talks if isinstance(event, events.Proposed)]

    def _stage(self, time_left: float) -> int:
        """A serious counter-proposal earns the next concession early, but never the last."""
        stage = stage_at(time_left)
        if self._is_hasty and self._have_all_spoken():
            return max(stage, LAST_STAGE - 1)
        since = dropwhile(lambda event: event.seat != self.seat, self._said())
        is_countered = any(event.seat != self.seat and self.face_part(event.shares) >= _SERIOUS for event in since)
        return stage + 1 if is_countered and not self._manner.is_stubborn and stage + 1 < LAST_STAGE else stage

    def _favourite(self, proposals: Sequence[Proposal], stage: int, wishes: Sequence[Wish]) -> Proposal | None:
        """Of the proposals that will do, the nearest to being agreed."""

        def support(proposal: Proposal) -> tuple[float, int, int]:
            # Staying with another's proposal keeps two bots that answer at the same moment from swapping for ever.
            counts_itself = proposal.author != self.seat and stage < LAST_STAGE
            backers = sum(counts_itself or backer != self.seat for backer in proposal.backers)
            # In the end the newest has the better chance: its author has turned the others down.
            age = proposal.number if stage == LAST_STAGE else -proposal.number
            return self._fulfilment(proposal, wishes), backers, age

        return max((proposal for proposal in proposals if self._will_do(proposal, stage)), key=support, default=None)

    def _fulfilment(self, proposal: Proposal, wishes: Sequence[Wish]) -> float:
        if not wishes:
            return 0
        counts = counts_of(proposal.shares)
        return float(fulfilment(wishes, counts, self.loot.slayers, self.face_dues, content=proposal.backers))

    def _grant(self, favourite: Proposal | None, stage: int, wishes: Sequence[Wish]) -> Shares | None:
        """A split that does more for what has just been asked than the one that it would back, if it can afford one."""
        news = [wish for wish in wishes if wish.is_new]
        if not favourite or not news or self._proposals_made() >= _MOST_ANSWERS:
            return None
        merits = self._merits(stage, self._said())
        is_affordable, met = self._affordable(stage, merits, wishes), self._fulfilments(wishes)
        is_better = is_affordable & (met > self._fulfilment(favourite, wishes) + 1e-6)
        # A small improvement is left to the proposal's author, or every bot would outbid the last.
        step = 1e-6 if favourite.author == self.seat else _RIVAL_MARGIN
        is_better &= self._fulfilments(news) > self._fulfilment(favourite, news) + step
        if not is_better.any():
            return None
        return self._shares(int(np.where(is_better, merits + _WISH_MERIT * met, -np.inf).argmax()))

    def _affordable(self, stage: int, merits: Floats, wishes: Sequence[Wish]) -> NDArray[np.bool_]:
        """The splits for which whoever asks pays, and neither the bot nor a slayer who has asked for nothing.

        Each keeps what the bot would have proposed in silence. The bot may go to par, as it would at half time.
        """
        is_sound = ~self._unsound(stage)
        silent = int(np.where(is_sound, merits, self.surplus[:, self._me] - 1000).argmax())
        manner, askers = self._manner, [self.loot.slayers.index(wish.seat) for wish in wishes]
        least = self.surplus[silent] - TRIFLE
        least[askers] = -np.inf
        mine = min(self.surplus[silent, self._me], self.par + manner.markup * self.loot.dues[self._me])
        least[self._me] = mine + manner.surcharge - 1e-6
        gems_moved = (self.splits.counts - self.splits.counts[silent])[..., _IS_GEM]
        gems_lost = np.maximum(-gems_moved[:, self._me], 0).sum(axis=1)
        gems_asked = np.maximum(gems_moved[:, sorted(set(askers))], 0).sum(axis=(1, 2))
        regrets = manner.gem_love * gems_lost + self._recall.traits.suspicion * gems_asked
        is_affordable: NDArray[np.bool_] = (
            is_sound
            & (self.surplus >= least).all(axis=1)
            & (self.surplus[:, self._me] - regrets >= least[self._me])
            # It would rather say no than name an insulting price.
            & (self.face_values >= _SERIOUS * self.face_dues)[:, askers].all(axis=1)
        )
        return is_affordable

    def _fulfilments(self, wishes: Sequence[Wish]) -> Floats:
        return fulfilment(wishes, self.splits.counts, self.loot.slayers, self.face_dues)

    def _will_do(self, proposal: Proposal, stage: int) -> bool:
        if proposal.author == self.seat or self.seat in proposal.backers:
            return True
        if not proposal.backers:
            return False
        key = proposal.number, stage
        if key not in self._judged:
            self._judged[key] = self._is_enough(proposal, stage, self.face_part(proposal.shares) >= _LOOKS_FAIR)
        return self._judged[key]

    @abstractmethod
    def _is_enough(self, proposal: Proposal, stage: int, looks_fair: bool) -> bool:
        """Whether it takes another's proposal. One that looks fair at face value was probably meant well."""

    @abstractmethod
    def _unsound(self, stage: int) -> NDArray[np.bool_]:
        """The splits that it would not propose."""

    @abstractmethod
    def _appeal(self, stage: int, said: Sequence[events.Proposed]) -> Floats:
        """Of proposing each split, in points."""

    def _proposals_made(self) -> int:
        return sum(event.seat == self.seat for event in self._said())

    def _may_replace(self, favourite: Proposal, time_left: float, wishes: Sequence[Wish]) -> bool:
        most = _MOST_PROPOSALS + _SPARE_PROPOSALS * bool(wishes)
        if favourite.author != self.seat or time_left < _TOO_LATE or self._proposals_made() >= most:
            return False
        # For half of the time, it spares those who may still be reading and those who have already said yes.
        is_free = len(favourite.backers) == 1 or self._is_hasty
        return time_left <= 0.5 or (self._have_all_spoken() and is_free)

    def _have_all_spoken(self) -> bool:
        spoken = {event.seat for event in self._recall.talks if isinstance(event, events.Proposed | events.Backed)}
        return spoken == set(self.loot.slayers)

    def _new_draft(self, stage: int, wishes: tuple[Wish, ...]) -> Shares | None:
        """Its best proposal for the stage, unless that one is standing."""
        said = self._said()
        key = stage, len(said), wishes
        if key not in self._drafts:
            self._drafts[key] = self._draft(stage, said, wishes)
        return self._drafts[key]

    def _draft(self, stage: int, said: Sequence[events.Proposed], wishes: Sequence[Wish]) -> Shares | None:
        own = [event.shares for event in said if event.seat == self.seat]
        merits, mine = self._merits(stage, said), self.surplus[:, self._me]
        if wishes:
            merits = merits + _WISH_MERIT * self._fulfilments(wishes) * self._affordable(stage, merits, wishes)
        is_bad = self._unsound(stage)
        # It takes nothing back, unless the last chance of a deal lies that way.
        is_retreat = mine > self.surplus_of(own[-1])[self.seat] + 1e-6 if own else np.zeros_like(is_bad)
        if stage < LAST_STAGE or not (is_bad | is_retreat).all():
            is_bad = is_bad | is_retreat
        # With nothing good to be had, an opening bid is the split that is least bad for the bot.
        merits = np.where(is_bad, mine - 1000, merits)
        for split in np.argsort(-merits, kind="stable").tolist():
            shares = self._shares(split)
            if own and (shares == own[-1] or is_bad[split]):
                break
            if shares not in own:
                return shares
        return None

    def _shares(self, split: int) -> Shares:
        return dict(zip(self.loot.slayers, self.splits.shares(split), strict=True))

    def _merits(self, stage: int, said: Sequence[events.Proposed]) -> Floats:
        merits: Floats = self._appeal(stage, said) + 0.3 * self._demands_met(said)[:, self._others].sum(axis=1)
        # Among splits that suit it equally, it doesn't pick one that looks like a gift.
        merits += 0.3 * np.minimum(self.face_values - self.face_dues, 0)[:, self._me]
        return merits + self._tastes if stage < LAST_STAGE else merits

    def _demands_met(self, said: Sequence[events.Proposed]) -> Floats:
        """The face value of what each split gives each slayer, out of what that slayer last asked for."""
        asked = {event.seat: event.shares[event.seat] for event in said}
        demands = np.array([asked.get(slayer, Tokens()).counts for slayer in self.loot.slayers]).T
        ways = self.splits.ways
        return self.splits.total({kind: FACE[kind] * np.minimum(ways[kind], demands[kind]) for kind in ways})

    @cached_property
    def face_values(self) -> Floats:
        return self.splits.total({kind: FACE[kind] * ways for kind, ways in self.splits.ways.items()})

    @cached_property
    def _tastes(self) -> Floats:
        """What its character likes in each split, apart from the points."""
        manner = self._manner
        tastes: Floats = -manner.formality * np.abs(self.face_values - self.face_dues).sum(axis=1)
        if manner.gem_love:
            tastes += self.splits.counts[:, self._me] @ (manner.gem_love * _IS_GEM)
        return tastes
