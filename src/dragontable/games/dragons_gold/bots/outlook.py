"""The final score that each seat can expect, its chance of winning, and what any token would do to them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import exp

import numpy as np

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots import gems
from dragontable.games.dragons_gold.bots.gems import Counts, Floats
from dragontable.games.dragons_gold.bots.kernels.model import DIAMOND_THEFTS, spread
from dragontable.games.dragons_gold.bots.network import in_use
from dragontable.games.dragons_gold.bots.yardsticks import PRICES, price
from dragontable.games.dragons_gold.rules.options import Scoring
from dragontable.games.dragons_gold.rules.scoring import DIAMOND_POINTS
from dragontable.games.dragons_gold.rules.tokens import BAG, GEMS, KINDS, NOTHING, Token, Tokens

RED, BLACK = KINDS.index(Token.RED), KINDS.index(Token.BLACK)
FACE = np.array([PRICES[token] for token in KINDS], dtype=float)
UNSEEN_POINTS = price(BAG) / len(BAG)
_GEMS = range(KINDS.index(GEMS[0]), KINDS.index(GEMS[-1]) + 1)
_COINS = np.array([0 if token in (*GEMS, Token.BLACK) else PRICES[token] for token in KINDS], dtype=float)


@dataclass(frozen=True)
class Beliefs:
    """Where one viewer believes the treasure to be."""

    scoring: Scoring
    screens: tuple[Tokens, ...]
    unseen: tuple[int, ...]
    """Tokens gained less tokens lost, where the kinds are unknown."""
    diamond: Seat | None
    to_come: Tokens
    """What has yet to be shared out, the loot on the table included."""
    dragons: int
    """That have yet to be looted."""
    minds_leader: bool = True
    gem_sense: float | None = None

    @property
    def game_left(self) -> float:
        """The part of all the treasure that is still to come, at face value."""
        return price(self.to_come) / price(BAG)


class Outlook:
    """Arrays of points have one entry for each seat on their last axis. A `kind` is a place in `KINDS`."""

    def __init__(self, beliefs: Beliefs) -> None:
        self.beliefs = beliefs
        self.players = len(beliefs.screens)
        self.held: Counts = np.array([screen.counts for screen in beliefs.screens]).T
        """By kind and then seat."""
        self.held[BLACK] = [seat == beliefs.diamond for seat in range(self.players)]
        self._to_come = beliefs.to_come.counts
        self.game_left = beliefs.game_left
        self.spread = spread(self.game_left, self.players)
        self._caution = self.spread if beliefs.minds_leader else 100.0

        self._windfalls: dict[tuple[int, int], Floats] = {}
        self._is_advanced = beliefs.scoring == "advanced"
        self._majorities = {kind: self._majority(kind, self.held[kind][None], 0)[0] for kind in _GEMS}
        gem_points = np.sum(list(self._majorities.values()), axis=0)
        if self._is_advanced:
            self._sets = gems.set_points(self.held[_GEMS], self._to_come[_GEMS.start : _GEMS.stop])
            gem_points += self._set_points(_GEMS.start, self.held[_GEMS.start])
        self._diamond_worth: Floats = DIAMOND_POINTS[beliefs.scoring] - gem_points * self._is_advanced
        self._diamond_odds = self._odds_on_diamond(self.held[BLACK], self._to_come[BLACK])
        coins = _COINS @ self.held + np.array(beliefs.unseen) * UNSEEN_POINTS
        self.points: Floats = coins + gem_points + self._diamond_odds * self._diamond_worth

    def effects(self, kind: int, changes: Counts, spent: int = 0) -> Floats:
        """For each row of changes to the seats' counts of a kind, the change in their points.

        `spent` tokens of the kind are then no longer to come.
        """
        if _COINS[kind]:
            return changes.astype(np.float64) * float(_COINS[kind])
        after = np.maximum(self.held[kind] + changes, 0)
        if kind == BLACK:
            odds = self._odds_on_diamond(np.minimum(after, 1), max(0, self._to_come[BLACK] - spent))
            return (odds - self._diamond_odds) * self._diamond_worth
        effects: Floats = self._majority(kind, after, spent) - self._majorities[kind]
        if self._is_advanced:
            effects += self._set_points(kind, after) - self._set_points(kind, self.held[kind])
            effects *= 1 - self._diamond_odds
        return effects

    def after(self, changes: Mapping[Seat, Tokens]) -> "Outlook":
        """The outlook once the screens have changed."""
        screens = list(self.beliefs.screens)
        for seat, change in changes.items():
            screens[seat] = Tokens(*(max(0, count) for count in (screens[seat] + change).counts))
        diamond = next((seat for seat, change in changes.items() if change.black > 0), self.beliefs.diamond)
        return outlook_of(replace(self.beliefs, screens=tuple(screens), diamond=diamond))

    def windfalls(self, kind: int, count: int) -> Floats:
        """The effect of that many tokens to come going to each seat in turn, and in the last row of their burning."""
        if (kind, count) not in self._windfalls:
            changes = count * np.eye(self.players + 1, self.players, dtype=np.int64)
            self._windfalls[kind, count] = self.effects(kind, changes, count)
        return self._windfalls[kind, count]

    @cached_property
    def handovers(self) -> Floats:
        """By kind, taker and giver: the effect of one token passing between two screens."""
        one = np.eye(self.players, dtype=np.int64)
        changes = (one[:, None] - one[None, :]).reshape(-1, self.players)
        return np.array([self.effects(kind, changes) for kind in range(len(KINDS))]).reshape(-1, *[self.players] * 3)

    @cached_property
    def thefts(self) -> Floats:
        """By whether the thief may choose, then thief, then victim: the effect of a theft."""
        # A screen that seems empty may yet hold something.
        held = self.held + np.eye(len(KINDS), 1, dtype=np.int64) * (self.held.sum(axis=0) == 0)
        blind = np.einsum("ktvs,kv->tvs", self.handovers, held / held.sum(axis=0))
        chosen = np.take_along_axis(self.handovers, self.prizes[None, :, :, None], axis=0)[0]
        return np.array([blind, chosen])

    @cached_property
    def prizes(self) -> Counts:
        """By thief and victim: the kind to take, given the choice."""
        appeal = np.einsum("ktvs,ts->ktv", self.handovers, self.interests)
        prizes: Counts = np.where(self.held[:, None, :] > 0, appeal, -np.inf).argmax(axis=0)
        return prizes

    @cached_property
    def interests(self) -> Floats:
        """Row by row, what a point for each seat is worth to one: 1 for its own, and -1 shared among its rivals."""
        threats = np.exp((self.points - self.points.max()) / self._caution) + 1e-9
        rivals = threats * (1 - np.eye(self.players))
        interests: Floats = np.eye(self.players) - rivals / rivals.sum(axis=1, keepdims=True)
        return interests

    def lead(self, seat: Seat, points: Floats) -> Floats:
        """How far the seat is ahead of the field, in points. Its chance of winning rises with this."""
        rivals = np.delete(points, seat, axis=-1) / self._caution
        lead: Floats = points[..., seat] - self._caution * np.logaddexp.reduce(rivals, axis=-1)
        return lead

    def chances(self, points: Floats, spent: Tokens = NOTHING) -> Floats:
        """Each seat's chance of winning, if these are the points to expect once `spent` is no longer to come."""
        game_left = max(0, self.game_left - price(spent) / price(BAG))
        odds = np.exp((points - points.max(axis=-1, keepdims=True)) / spread(game_left, self.players))
        chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
        return chances

    def _majority(self, kind: int, counts: Counts, spent: int) -> Floats:
        to_come, scoring = max(0, self._to_come[kind] - spent), self.beliefs.scoring
        sense = self.beliefs.gem_sense
        if sense is None:
            return in_use().expected(counts, to_come, self.beliefs.dragons, scoring)
        points = np.array([gems.majority(tuple(row), to_come, scoring) for row in counts.tolist()])
        return np.asarray(sense * points + (1 - sense) * float(FACE[kind]) * counts)

    def _set_points(self, kind: int, counts: Counts) -> Floats:
        points: Floats = self._sets[kind - _GEMS.start][np.arange(self.players), np.minimum(counts, gems.MOST_SETS)]
        return points

    def _odds_on_diamond(self, held: Counts, to_come: int) -> Floats:
        """Each seat's chance of holding the diamond at the end."""
        keeps = exp(-DIAMOND_THEFTS * self.game_left)
        is_held = held.sum(axis=-1, keepdims=True)
        odds: Floats = held * keeps + np.where(is_held, 1 - keeps, to_come) / self.players
        return odds


outlook_of = lru_cache(maxsize=128)(Outlook)
