"""Who has been greedy with anybody at the table, and who has given way."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.splits import Loot
from dragontable.games.dragons_gold.bots.yardsticks import price
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.tokens import Tokens

# Asking for this much of the others' dues, on top of one's own, is greed and not a difference of opinion.
_GREED = 0.25
# A stranger is trusted like somebody with this many deals behind them.
_GOODWILL = 2
# A burnt loot counts as paying back: only this part of what a seat gained by its deals is still held against it.
_AFTER_BURNING = 0.6
# The part of a difference in takings that one loot makes up, and the most of a due that goes to that.
_REPAYMENT, _MOST_REPAID = 0.6, 0.35


class Answer(NamedTuple):
    """What a seat made of a split."""

    is_yes: bool
    edge: float
    """How much better than its partners it would have fared, with what it owed them allowed for."""
    due: float
    face_value: int
    face_due: float


class Reputations:
    def __init__(self, players: int, keeps_answers: bool) -> None:
        self._keeps_answers = keeps_answers
        self.takings = [0.0] * players
        """How many points better each seat has done out of its deals than its partners have."""
        self.answers: list[list[Answer]] = [[] for _ in range(players)]
        self._deals = [0] * players
        self._wrecks = [0] * players

    def trust(self, seat: int) -> float:
        """The chance that the seat lets a loot be shared."""
        good = _GOODWILL + self._deals[seat]
        return good / (good + self._wrecks[seat])

    def dues_back(self, loot: Loot) -> Floats:
        """How much more than an even gain each slayer has coming from this loot, to make up for the earlier ones."""
        takings = np.array([self.takings[slayer] for slayer in loot.slayers])
        # Towards the end there are no more loots to wait for.
        back = (takings.mean() - takings) * np.interp(loot.outlook.game_left, (0.15, 0.5), (1, _REPAYMENT))
        # It is paid by those who owe, each with no more than a part of its due.
        excess = float(np.max(-back / (_MOST_REPAID * loot.dues)))
        return np.asarray(back / max(1, excess))

    def note_deal(self, loot: Loot, talks: Sequence[events.Event], number: int) -> None:
        self._note_answers(loot, talks, is_burnt=False)
        for seat, edge in _edges(loot, _proposals(talks)[number]).items():
            self.takings[seat] += edge
            self._deals[seat] += 1

    def note_burning(self, loot: Loot, talks: Sequence[events.Event]) -> None:
        """Blame those who ended up backing nothing, or too much for themselves."""
        self._note_answers(loot, talks, is_burnt=True)
        proposals, backed = _proposals(talks), _backed(talks)
        for seat, due in zip(loot.slayers, loot.dues, strict=True):
            self.takings[seat] *= _AFTER_BURNING
            too_much = _GREED * (loot.dues.sum() - due)
            if seat not in backed or _edges(loot, proposals[backed[seat]])[seat] > too_much:
                self._wrecks[seat] += 1

    def _note_answers(self, loot: Loot, talks: Sequence[events.Event], is_burnt: bool) -> None:
        """Yes to the split that a slayer ended up backing, and no to the best of the worse ones that it passed over."""
        if not self._keeps_answers:
            return
        proposals, backed, back = _proposals(talks), _backed(talks), self.dues_back(loot)
        edges = {number: _edges(loot, shares) for number, shares in proposals.items()}
        for place, seat in enumerate(loot.slayers):
            chosen = backed.get(seat)
            enough = np.inf if chosen is None else edges[chosen][seat]
            worse = [number for number in _passed_over(talks, seat, is_burnt) if edges[number][seat] < enough - 1e-6]
            for number in {chosen, max(worse, key=lambda number: edges[number][seat], default=None)} - {None}:
                assert number is not None
                edge, share = edges[number][seat] - back[place], proposals[number][seat]
                answer = Answer(number == chosen, edge, loot.dues[place], price(share), loot.face_dues[place])
                self.answers[seat].append(answer)


def _backed(talks: Sequence[events.Event]) -> dict[Seat, int]:
    backed: dict[Seat, int] = {}
    for event in talks:
        if isinstance(event, events.Proposed | events.Backed):
            backed[event.seat] = event.number
        elif isinstance(event, events.Retracted):
            del backed[event.seat]
    return backed


def _passed_over(talks: Sequence[events.Event], seat: Seat, is_burnt: bool) -> list[int]:
    """The proposals that a slayer had the time to back, and never did."""
    said = [event for event in talks if isinstance(event, events.Proposed | events.Backed)]
    own = [place for place, event in enumerate(said) if event.seat == seat]
    seen = said if is_burnt else said[: own[-1]]
    return sorted({event.number for event in seen} - {said[place].number for place in own})


def _proposals(talks: Sequence[events.Event]) -> dict[int, Mapping[Seat, Tokens]]:
    return {event.number: event.shares for event in talks if isinstance(event, events.Proposed)}


def _edges(loot: Loot, shares: Mapping[Seat, Tokens]) -> dict[Seat, float]:
    surplus = loot.surplus(loot.effect(shares))
    return dict(zip(loot.slayers, (surplus - surplus.mean()).tolist(), strict=True))
