"""Finding the facts of a move, from what its player knew."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from dragontable.core.rules import Move
from dragontable.core.seats import SEATS, Seat
from dragontable.games.dragons_gold.bots import boards, spoils
from dragontable.games.dragons_gold.bots.boards import Board
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.kernels import model
from dragontable.games.dragons_gold.bots.kernels.model import PLACE, READY, RESTING, STRENGTH, THIEF, WIZARD
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.review import facts
from dragontable.games.dragons_gold.review.facts import MoveFact
from dragontable.games.dragons_gold.rules import moves
from dragontable.games.dragons_gold.rules.components import ATTACK
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.tokens import GEMS, KINDS, Token, Tokens

# In points: what one gem must be worth to be named, and what a rival must gain or lose.
_DEAR_GEM, _NOTABLE = 3.5, 2


class Finder:
    """The facts of any move in one position."""

    def __init__(self, observation: Observation, recall: Recall) -> None:
        self._observation, self._recall = observation, recall
        self._view, self._seat, self._outlook = observation.view, recall.seat, recall.outlook

    def facts_of(self, move: Move) -> tuple[MoveFact, ...]:
        kill = self._view.kill
        if isinstance(move, moves.Attack | moves.Cast):
            return tuple(self._in_hunt(move))
        if kill and isinstance(move, moves.Pick):
            loot = self._recall.loot()
            shares = spoils.shares_by_pick(loot, kill)[move]
            return tuple(self._of_effect(loot.effect(shares) - loot.sweeps[-1], shares[self._seat]))
        if kill and isinstance(move, moves.Rob | moves.Take | moves.Give):
            effect = spoils.robberies(self._outlook, self._observation, kill)[move] - self._outlook.points
            return tuple(self._of_effect(effect, Tokens() if isinstance(move, moves.Rob) else Tokens.of(move.token)))
        return ()

    def _of_effect(self, effect: Floats, tokens: Tokens) -> Iterator[MoveFact]:
        points = round(effect[self._seat])
        if points:
            gem = self._dear_gem(tokens) if abs(points) >= _DEAR_GEM else None
            yield facts.Gains(points, gem=gem) if points > 0 else facts.Costs(-points, gem)
        yield from self._for_rivals(effect)

    def _for_rivals(self, effect: Floats) -> Iterator[MoveFact]:
        """The rivals whose gain and whose loss matter most to the mover."""
        rivals = [seat for seat in SEATS[: len(effect)] if seat != self._seat]
        rivals.sort(key=lambda seat: effect[seat] * self._outlook.interests[self._seat, seat])
        leader = self._outlook.points.argmax()
        if (points := round(effect[rivals[0]])) >= _NOTABLE:
            yield facts.Helps(rivals[0], points, bool(rivals[0] == leader))
        if (points := round(-effect[rivals[-1]])) >= _NOTABLE:
            yield facts.Hurts(rivals[-1], points, bool(rivals[-1] == leader))

    def _dear_gem(self, tokens: Tokens) -> Token | None:
        def worth(gem: Token) -> float:
            windfalls = self._outlook.windfalls(KINDS.index(gem), tokens[gem])[:, self._seat]
            return float(windfalls[self._seat] - windfalls.min()) / tokens[gem]

        return max((gem for gem in GEMS if gem in tokens and worth(gem) >= _DEAR_GEM), key=worth, default=None)

    def _in_hunt(self, move: moves.Attack | moves.Cast) -> Iterator[MoveFact]:
        before = self._board
        after = boards.after(before, move)
        effects = self._claims(after) - self._claims_now
        lair = move.lair - 1 if isinstance(move, moves.Attack) else int(effects[:, self._seat].argmax())
        left, seats = self._left(after, lair), self._seats_at(after, lair)
        if (points := round(effects[:, self._seat].sum())) > 0:
            gem = self._dear_gem(self._view.lairs[after[model.HOARD + lair]].treasure)
            yield facts.Gains(points, lair + 1, left <= 0, left <= 0 and seats == [self._seat], gem)
        yield from self._for_rivals(effects.sum(axis=0))
        if isinstance(move, moves.Cast):
            yield facts.Spends(move.spell)
            return
        yield from self._thieves(after, lair, seats)
        ready, attack = self._view.seats[self._seat].ready, ATTACK[move.adventurer]
        if spare := max(attack - ATTACK[other] for other in ready if attack - ATTACK[other] <= max(-left, 0)):
            yield facts.Overkill(spare)
        if ready[0] != move.adventurer:
            yield facts.Keeps(ready[0])
        openings = [] if after[model.ATTACKS] else [self._opening(after, other) for other in range(4)]
        if opening := max(filter(None, openings), key=lambda opening: opening.points, default=None):
            yield opening

    def _thieves(self, after: Board, lair: int, seats: list[Seat]) -> Iterator[MoveFact]:
        """Only what the move has changed."""

        def skill(board: Board, seat: int) -> int:
            has_thief, has_wizard = (board[PLACE + 4 * seat + rank] == lair for rank in (THIEF, WIZARD))
            return has_thief + (has_thief and has_wizard)

        rivals, me, gains = [seat for seat in seats if seat != self._seat], self._seat, self._outlook.thefts
        if rivals and skill(after, me) > skill(self._board, me):
            chooses = skill(after, me) > 1
            yield facts.Robs(max(rivals, key=lambda seat: gains[int(chooses), me, seat, me]), chooses)
        thief = max(rivals, key=lambda seat: skill(after, seat), default=None)
        is_new = me not in self._seats_at(self._board, lair)
        if is_new and thief is not None and skill(after, thief) and self._outlook.held[:, me].any():
            yield facts.Risks(thief, skill(after, thief) > 1)

    def _opening(self, after: Board, lair: int) -> facts.SetsUp | None:
        """For the first rival to move who could slay the dragon."""
        players, left = self._outlook.players, self._left(after, lair)
        for seat in (SEATS[(self._seat + step) % players] for step in range(1, players)):
            places = after[PLACE + 4 * seat : PLACE + 4 * seat + 4]
            at_hand = READY if READY in places else RESTING
            if at_hand in places and 4 - places.index(at_hand) >= left > 0:
                slain = after.copy()
                slain[model.TURN] = seat
                model.send(slain, lair, places.index(at_hand))
                points = round((self._claims(slain) - self._claims(after))[lair, seat])
                return facts.SetsUp(seat, lair + 1, points) if points >= 2 * _NOTABLE else None
        return None

    def _claims(self, board: Board) -> Floats:
        """By lair and seat: the points that the loot promises, without thefts."""
        claims = [[0.0] * self._outlook.players for _ in range(4)]
        for lair in range(4):
            if board[STRENGTH + lair]:
                model.share_out(board, self._stakes, lair, claims[lair])
        return np.array(claims)

    def _left(self, board: Board, lair: int) -> int:
        return board[STRENGTH + lair] - model.attack_on(board, self._stakes, lair)

    def _seats_at(self, board: Board, lair: int) -> list[Seat]:
        return [seat for seat in SEATS[: self._outlook.players] if model.attack_by(board, seat, lair)]

    @cached_property
    def _board(self) -> Board:
        return boards.board_of(self._view)

    @cached_property
    def _claims_now(self) -> Floats:
        return self._claims(self._board)

    @cached_property
    def _stakes(self) -> model.Stakes:
        recall = self._recall
        stakes = boards.stakes_of(self._view, self._outlook, recall.bag, recall.deck, recall.trust)
        # Each hoard is measured against its burning, so that a gem's leaving the table counts for nobody.
        hoards = np.array(stakes.hoards)
        return stakes._replace(hoards=(hoards - hoards[:, -1:]).tolist(), gains=np.zeros_like(stakes.gains).tolist())
