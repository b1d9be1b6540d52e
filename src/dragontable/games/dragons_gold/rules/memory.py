"""What a perfect memory knows of the screens, from one viewer's history alone."""

from collections.abc import Sequence
from typing import Self

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.tokens import NOTHING, Tokens


class Memory:
    """For each seat: the tokens seen to go behind its screen, and how many came or went unseen.

    The screen holds `len(seen) + gained - lost` tokens, apart from any that were pocketed.
    """

    def __init__(self, players: int) -> None:
        self.seen = [NOTHING] * players
        self.gained = [0] * players
        self.lost = [0] * players
        self._read = 0

    def catch_up(self, history: Sequence[events.Event]) -> None:
        for event in history[self._read :]:
            self._learn(event)
        self._read = len(history)

    def copy(self) -> Self:
        twin = type(self)(0)
        twin.seen, twin.gained, twin.lost = self.seen.copy(), self.gained.copy(), self.lost.copy()
        twin._read = self._read
        return twin

    def _learn(self, event: events.Event) -> None:
        match event:
            case events.Shared(shares):
                for seat, share in shares.items():
                    self.seen[seat] += share
            case events.WizardTook(seat, tokens):
                self.seen[seat] += tokens
            case events.Stashed(seat, token):
                self.seen[seat] += Tokens.of(token)
            case events.Stole(seat, victim, None):
                self.gained[seat] += 1
                self.lost[victim] += 1
            case events.Stole(seat, victim, token) if token:
                self._pass(victim, seat, Tokens.of(token))
            case events.CriedWolf(seat, _, None):
                self.lost[seat] += 1
            case events.CriedWolf(seat, _, token) if token:
                self._prove(seat, Tokens.of(token))
                self.seen[seat] -= Tokens.of(token)
            case events.Offered(seat, _, _, give):
                self._prove(seat, give)
            case events.Traded(seat, taker, _, give, want):
                self._prove(taker, want)
                self._pass(seat, taker, give)
                self._pass(taker, seat, want)
            case events.Showed(seat, screen) | events.Looked(_, seat, screen) if screen is not None:
                self.seen[seat], self.gained[seat], self.lost[seat] = screen, 0, 0

    def _prove(self, seat: Seat, tokens: Tokens) -> None:
        """The seat turns out to hold these, so any that it wasn't seen to take came unseen."""
        surprise = tokens - tokens.common(self.seen[seat])
        self.seen[seat] += surprise
        self.gained[seat] = max(0, self.gained[seat] - len(surprise))

    def _pass(self, giver: Seat, taker: Seat, tokens: Tokens) -> None:
        self._prove(giver, tokens)
        self.seen[giver] -= tokens
        self.seen[taker] += tokens
