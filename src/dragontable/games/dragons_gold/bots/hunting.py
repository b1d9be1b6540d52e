"""Choosing an attack, and the cards to cast before it."""

from collections.abc import Sequence
from math import sqrt
from typing import Protocol

import numpy as np

from dragontable.games.dragons_gold.bots import boards, one_turn
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.rules.magic import cards
from dragontable.games.dragons_gold.rules.moves import Attack, Cast
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.view import GoldView

# The gain in points that is worth a card, while there is the whole game in which to find a better moment.
_WORTH_WAITING_FOR = {
    cards.EnchantedBlade.name: 3.0,
    cards.SwiftBoots.name: 4.5,
    cards.HealingDraught.name: 1.5,
    cards.FearCharm.name: 2.5,
    cards.HornOfPlenty.name: 2.5,
    cards.SwappingPowder.name: 3.5,
    cards.RingOfConfusion.name: 0.4,
    cards.DragonScale.name: 1.0,
    cards.TeleportScroll.name: 2.5,
}
_LEAST_GAIN = 0.05


class Evaluator(Protocol):
    def __call__(self, view: GoldView, recall: Recall, moves: Sequence[Attack | Cast | None]) -> Floats:
        """The seat's lead over the field after each move, in points. After None or a card, it picks the attack."""


def this_turn_only(view: GoldView, recall: Recall, moves: Sequence[Attack | Cast | None]) -> Floats:
    """Look no further than the end of this turn."""
    board, outlook = boards.board_of(view, recall.traits.minds_hidden), recall.outlook
    stakes = boards.stakes_of(view, outlook, recall.bag, recall.deck, recall.trust)
    if not recall.traits.minds_thieves:
        stakes = stakes._replace(gains=np.zeros_like(stakes.gains).tolist())
    promises = [one_turn.promise(boards.after(board, move) if move else board, stakes) for move in moves]
    return outlook.lead(recall.seat, outlook.points + promises)


class Hunt:
    """A seat's choices on its turn."""

    def __init__(self, observation: Observation, recall: Recall) -> None:
        self._observation, self._recall = observation, recall
        moves = observation.legal_moves
        self.attacks = [move for move in moves if isinstance(move, Attack)]
        self.casts = [
            move
            for move in moves
            if isinstance(move, Cast) and move.spell in boards.CASTS and _is_apt(move, observation.view)
        ]

    def choose(self, glance: Evaluator, search: Evaluator) -> Attack | Cast:
        """`glance` is for the many ways to use the cards."""
        view, recall = self._observation.view, self._recall
        if move := self._peek():
            return move
        if self.casts:
            *leads, without = glance(view, recall, [*self.casts, None])
            gains = [lead - without - self.worth_of(cast) for lead, cast in zip(leads, self.casts, strict=True)]
            if max(gains) > 0:
                return self.casts[int(np.argmax(gains))]
        return self.attacks[int(search(view, recall, self.attacks).argmax()) if len(self.attacks) > 1 else 0]

    def worth_of(self, cast: Cast) -> float:
        """The points that the card is worth in hand."""
        patience = self._recall.traits.thrift * sqrt(self._recall.outlook.game_left)
        return _LEAST_GAIN + patience * _WORTH_WAITING_FOR[cast.spell]

    def _peek(self) -> Cast | None:
        """A Crystal Ball is for the rival whose screen has changed most out of sight."""
        seats, game_left = self._observation.view.seats, self._recall.outlook.game_left
        doubts = {
            move: seats[int(move.targets[0])].unseen_gains + seats[int(move.targets[0])].unseen_losses
            for move in self._observation.legal_moves
            if isinstance(move, Cast) and move.spell == cards.CrystalBall.name
        }
        best = max(doubts, key=doubts.__getitem__, default=None)
        return best if best and doubts[best] >= 1 + 3 * game_left * self._recall.traits.thrift else None


def _is_apt(cast: Cast, view: GoldView) -> bool:
    """A Ring is for two seats that are at the dragon already, and one at a time."""
    if cast.spell != cards.RingOfConfusion.name:
        return True
    lair, *seats = cast.targets
    present = {attacker.seat for attacker in view.lairs[int(lair) - 1].attackers}
    return present.issuperset(seats) and not (view.own and view.own.rings)
