"""Choosing an attack, and the cards to cast before it."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from time import perf_counter
from typing import Protocol

import numpy as np

from dragontable.core.bots import Budget
from dragontable.core.rules import Move
from dragontable.games.dragons_gold.bots import boards
from dragontable.games.dragons_gold.bots.boards import Board
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.playout import model
from dragontable.games.dragons_gold.bots.playout.model import Stakes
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
_ROUNDS = 1.5
_BATCH = 32


class Evaluator(Protocol):
    def __call__(self, candidates: Sequence[Board], stakes: Stakes) -> Floats:
        """By board and then sample: what the hunt will add to each seat's points."""


def this_turn_only(candidates: Sequence[Board], stakes: Stakes) -> Floats:
    """Look no further than the end of this turn."""
    points = [[[0.0] * stakes.players] for _ in candidates]
    model.play_out(candidates, boards.as_lists(stakes), 0, [0.5] * model.DICE_A_TURN, [0] * model.BOARD_SIZE, points)
    return np.array(points)


class Playouts:
    """Play each board some rounds on, many times. A budget's steps are the play-outs for each board."""

    def __init__(self, budget: Budget, rng: Random) -> None:
        from dragontable.games.dragons_gold.bots.playout.compiled import play_out

        self._play_out, self._budget, self._rng = play_out, budget, rng

    def __call__(self, candidates: Sequence[Board], stakes: Stakes) -> Floats:
        deadline = perf_counter() + (self._budget.seconds or np.inf)
        left = self._budget.steps or np.inf
        rows, turns = np.array(candidates, dtype=np.int64), round(_ROUNDS * stakes.players)
        rng = np.random.default_rng(self._rng.getrandbits(64))
        # A sample is the mean of many play-outs, which bounds the memory of a long search.
        sums, runs = np.zeros((len(rows), _BATCH, stakes.players)), np.zeros((_BATCH, 1))
        while left and (not runs[0] or perf_counter() < deadline):
            batch = int(min(left, _BATCH))
            points = np.zeros((len(rows), batch, stakes.players))
            dice = rng.random(batch * model.DICE_STEP + (2 * turns + 1) * model.DICE_A_TURN)
            self._play_out(rows, stakes, turns, dice, rows[0].copy(), points)
            sums[:, :batch] += points
            runs[:batch] += 1
            left -= batch
        used = np.count_nonzero(runs)
        return sums[:, :used] / runs[:used]


class Hunt:
    """A seat's choices on its turn."""

    def __init__(self, observation: Observation, recall: Recall, evaluator: Evaluator) -> None:
        self._observation, self._recall, self._evaluator = observation, recall, evaluator
        view, traits = observation.view, recall.traits
        # The seat trusts itself fully, and everyone under "I split, you choose", where nobody can block a division.
        is_sure = view.options.division == "choose"
        trust = [
            1 if is_sure or seat == recall.seat else recall.reputations.trust(seat) for seat in range(recall.players)
        ]
        self._board = boards.board_of(view, traits.minds_hidden)
        self._stakes = stakes = boards.stakes_of(view, recall.outlook, recall.bag, recall.deck, trust)
        if not traits.minds_thieves:
            self._stakes = stakes._replace(gains=np.zeros_like(stakes.gains))

    def choose(self) -> Attack | Cast:
        attacks, casts = self._attacks(), self._casts()
        if move := self._peek() or (attacks[0] if len(attacks) + len(casts) == 1 else None):
            return move
        leads = self._lead(self._evaluate([*attacks, *casts, None] if casts else attacks))
        # A card is compared with no card, and not with the best attack, as the model picks the attack after either.
        if casts and leads[len(attacks) : -1].max() > leads[-1]:
            return casts[int(leads[len(attacks) : -1].argmax())]
        return attacks[int(leads[: len(attacks)].argmax())]

    def outcomes(self, keep: Move | None) -> dict[Move, Floats]:
        """By sample, every seat's final points after each attack, the best use of each card, and `keep`."""
        casts = self._casts() + ([keep] if isinstance(keep, Cast) and keep.spell in boards.CASTS else [])
        moves: list[Attack | Cast] = [*self._attacks(), *casts]
        outcomes = dict(zip(moves, self._evaluate(moves), strict=True))
        leads = {cast: float(self._lead(outcomes[cast])) for cast in casts}
        best = {cast.spell: cast for cast in sorted(casts, key=leads.__getitem__)}.values()
        return {move: outcomes[move] for move in moves if isinstance(move, Attack) or move in (*best, keep)}

    def _attacks(self) -> list[Attack]:
        return [move for move in self._observation.legal_moves if isinstance(move, Attack)]

    def _casts(self) -> list[Cast]:
        moves, view = self._observation.legal_moves, self._observation.view
        return [move for move in moves if isinstance(move, Cast) and move.spell in boards.CASTS and _is_apt(move, view)]

    def _evaluate(self, moves: Sequence[Attack | Cast | None]) -> Floats:
        """By move and then sample: every seat's final points. After None or a card, the model picks the attack."""
        outlook = self._recall.outlook
        candidates = [boards.after(self._board, move) if move else self._board for move in moves]
        points = outlook.points + self._evaluator(candidates, self._stakes)
        patience = self._recall.traits.thrift * sqrt(outlook.game_left)
        for place, move in enumerate(moves):
            if isinstance(move, Cast):
                points[place, :, self._recall.seat] -= _LEAST_GAIN + patience * _WORTH_WAITING_FOR[move.spell]
        return points

    def _lead(self, samples: Floats) -> Floats:
        return self._recall.outlook.lead(self._recall.seat, samples.mean(axis=-2))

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
