"""The ways to split a loot, and how each slayer fares by them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.gems import Counts, Floats
from dragontable.games.dragons_gold.bots.kernels.model import card_points
from dragontable.games.dragons_gold.bots.outlook import RED, Outlook
from dragontable.games.dragons_gold.bots.yardsticks import attack_of, hand_out, price
from dragontable.games.dragons_gold.rules.components import Adventurer, Attacker
from dragontable.games.dragons_gold.rules.options import GoldOptions
from dragontable.games.dragons_gold.rules.tokens import KINDS, Tokens

EVEN_PART = {"negotiate": 0.15, "choose": 0.85}
"""The part of a loot that is shared equally and not by attack, since even the weakest slayer can block a deal."""

_MOST_SPLITS = 2000
_SAMPLES_OF_A_KIND = 40


def parts_of(attackers: Sequence[Attacker], options: GoldOptions) -> dict[Seat, float]:
    """Each slayer's rightful part of the loot, in the order of the seats."""
    slayers = sorted({attacker.seat for attacker in attackers})
    even, total = EVEN_PART[options.division], sum(attacker.attack for attacker in attackers)
    return {seat: even / len(slayers) + (1 - even) * attack_of(seat, attackers) / total for seat in slayers}


def face_dues(loot: Tokens, attackers: Sequence[Attacker]) -> Floats:
    """What each slayer would expect who went by attack and face value, as far as the tokens allow. In seat order."""
    slayers, total = sorted({each.seat for each in attackers}), sum(each.attack for each in attackers)
    dues = [Fraction(price(loot) * attack_of(slayer, attackers), total) for slayer in slayers]
    return np.array(
        [min(due, price(share)) for due, share in zip(dues, hand_out(loot, dues), strict=True)], dtype=float
    )


def seats_with(adventurer: Adventurer, attackers: Sequence[Attacker]) -> list[Seat]:
    return [attacker.seat for attacker in attackers if attacker.adventurer is adventurer]


class Splits:
    """Every split of a loot, or for a large one a sample that is the same each time."""

    def __init__(self, loot: Tokens, parts: Sequence[float]) -> None:
        counts = {kind: count for kind, count in enumerate(loot.counts) if count}
        self.ways: dict[int, Counts]
        """By kind, the ways to deal it out: a row of counts, one for each share."""
        if prod(comb(count + len(parts) - 1, count) for count in counts.values()) <= _MOST_SPLITS:
            self.ways = {kind: _ways(count, len(parts)) for kind, count in counts.items()}
            choices = np.indices([len(ways) for ways in self.ways.values()]).reshape(len(counts), -1)
        else:
            rng = np.random.default_rng(0)
            self.ways = {kind: rng.multinomial(count, parts, _SAMPLES_OF_A_KIND) for kind, count in counts.items()}
            choices = rng.integers(_SAMPLES_OF_A_KIND, size=(len(counts), _MOST_SPLITS))
        self._choices = dict(zip(counts, choices, strict=True))

    def total(self, by_way: Mapping[int, Floats]) -> Floats:
        """For each split, the sum over the kinds of a figure that is given for each of their ways."""
        return reduce(np.add, (by_way[kind].take(choices, axis=0) for kind, choices in self._choices.items()))

    @cached_property
    def counts(self) -> Counts:
        """By split, share and kind."""
        kinds = np.eye(len(KINDS), dtype=np.int64)
        by_kind = [self.ways[kind][choices][..., None] * kinds[kind] for kind, choices in self._choices.items()]
        counts: Counts = np.sum(by_kind, axis=0)
        return counts

    def shares(self, split: int) -> list[Tokens]:
        counts = np.zeros((len(KINDS), len(next(iter(self.ways.values()))[0])), dtype=np.int64)
        for kind, choices in self._choices.items():
            counts[kind] = self.ways[kind][choices[split]]
        return [Tokens(*share) for share in counts.T.tolist()]


class Loot:
    """A loot on the table. Arrays about the slayers have them on the last axis, in the order of the seats."""

    def __init__(self, outlook: Outlook, tokens: Tokens, attackers: Sequence[Attacker], options: GoldOptions) -> None:
        self.outlook, self.tokens, self._attackers = outlook, tokens, attackers
        self.parts = parts_of(attackers, options)
        self.slayers = list(self.parts)
        self.counts = {kind: count for kind, count in enumerate(tokens.counts) if count}
        self._card_points = np.zeros(outlook.players)
        if options.magic == "on":
            self._card_points[seats_with(Adventurer.WIZARD, attackers)] = card_points(outlook.game_left)

    def effects(self, kind: int, ways: Counts) -> Floats:
        """What each way of dealing one kind among the slayers does to every seat's points."""
        changes = np.zeros((len(ways), self.outlook.players), dtype=np.int64)
        changes[:, self.slayers] = ways
        effects = self.outlook.effects(kind, changes, self.counts[kind])
        return effects + changes * self._card_points if kind == RED else effects

    def effects_of(self, splits: Splits) -> Floats:
        return splits.total({kind: self.effects(kind, ways) for kind, ways in splits.ways.items()})

    def effect(self, shares: Mapping[Seat, Tokens]) -> Floats:
        ways = np.array([shares[slayer].counts for slayer in self.slayers]).T
        effect: Floats = np.sum([self.effects(kind, ways[kind][None])[0] for kind in self.counts], axis=0)
        return effect

    @cached_property
    def sweeps(self) -> Floats:
        """The effect of each slayer's taking everything, and in the last row of the loot's burning."""
        rows = [*self.slayers, self.outlook.players]
        sweeps: Floats = np.sum([self.outlook.windfalls(*tokens)[rows] for tokens in self.counts.items()], axis=0)
        sweeps[:-1] += self.tokens.red * np.diag(self._card_points)[self.slayers]
        return sweeps

    @cached_property
    def by_lot(self) -> Floats:
        """The effect of drawing lots for the loot, with the slayers' parts as odds: the measure of what is fair."""
        effect: Floats = np.array(list(self.parts.values())) @ self.sweeps[:-1]
        return effect

    @cached_property
    def dues(self) -> Floats:
        """Each slayer's part of what the loot is worth to that slayer, in points."""
        parts = np.array(list(self.parts.values()))
        dues: Floats = np.maximum(self.surplus(self.sweeps[:-1]).diagonal() / (1 - parts), 1) * parts
        return dues

    @cached_property
    def face_dues(self) -> Floats:
        return face_dues(self.tokens, self._attackers)

    def surplus(self, effects: Floats) -> Floats:
        """How much better than by lot each slayer fares, scaled so that winning a silver from the others is 1."""
        return (effects - self.by_lot) @ self._interests

    @cached_property
    def _interests(self) -> Floats:
        interests = self.outlook.interests[self.slayers]
        rivalry = (1 - interests[:, self.slayers].sum(axis=1)) / (len(self.slayers) - 1)
        scaled: Floats = interests.T / (1 + rivalry)
        return scaled


@lru_cache(maxsize=128)
def _ways(count: int, shares: int) -> Counts:
    owners = combinations_with_replacement(range(shares), count)
    return np.array([[owner.count(share) for share in range(shares)] for owner in owners])
