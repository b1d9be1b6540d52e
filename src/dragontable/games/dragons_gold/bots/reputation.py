"""Who has been greedy, with anybody at the table."""

from collections.abc import Mapping, Sequence

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.splits import Loot
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.tokens import Tokens

# Asking for this much of the others' dues, on top of one's own, is greed and not a difference of opinion.
_GREED = 0.25
# A stranger is trusted like somebody with this many deals behind them.
_GOODWILL = 2
# A burnt loot counts as paying back: only this part of what a seat gained by its deals is still held against it.
_AFTER_BURNING = 0.6


class Reputations:
    def __init__(self, players: int) -> None:
        self.takings = [0.0] * players
        """How many points better each seat has done out of its deals than its partners have."""
        self._deals = [0] * players
        self._wrecks = [0] * players

    def trust(self, seat: int) -> float:
        """The chance that the seat lets a loot be shared."""
        good = _GOODWILL + self._deals[seat]
        return good / (good + self._wrecks[seat])

    def note_deal(self, loot: Loot, talks: Sequence[events.Event], number: int) -> None:
        for seat, edge in _edges(loot, _proposals(talks)[number]).items():
            self.takings[seat] += edge
            self._deals[seat] += 1

    def note_burning(self, loot: Loot, talks: Sequence[events.Event]) -> None:
        """Blame those who ended up backing nothing, or too much for themselves."""
        proposals = _proposals(talks)
        backed: dict[Seat, int] = {}
        for event in talks:
            if isinstance(event, events.Proposed | events.Backed):
                backed[event.seat] = event.number
            elif isinstance(event, events.Retracted):
                del backed[event.seat]
        for seat, due in zip(loot.slayers, loot.dues, strict=True):
            self.takings[seat] *= _AFTER_BURNING
            too_much = _GREED * (loot.dues.sum() - due)
            if seat not in backed or _edges(loot, proposals[backed[seat]])[seat] > too_much:
                self._wrecks[seat] += 1


def _proposals(talks: Sequence[events.Event]) -> dict[int, Mapping[Seat, Tokens]]:
    return {event.number: event.shares for event in talks if isinstance(event, events.Proposed)}


def _edges(loot: Loot, shares: Mapping[Seat, Tokens]) -> dict[Seat, float]:
    surplus = loot.surplus(loot.effect(shares))
    return dict(zip(loot.slayers, (surplus - surplus.mean()).tolist(), strict=True))
