"""The fixed opponents that strength is measured against. Never tune them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random

from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import moves
from dragontable.games.dragons_gold.rules.components import ATTACK, Attacker
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Stage
from dragontable.games.dragons_gold.rules.tokens import GEMS, KINDS, Token, Tokens
from dragontable.games.dragons_gold.rules.view import GoldView, KillView

PRICES = {Token.SILVER: 1, Token.RED: 1, Token.GOLD: 3, Token.BLACK: 7} | dict.fromkeys(GEMS, 2)
_PRICE_LIST = [PRICES[token] for token in KINDS]


def price(tokens: Tokens) -> int:
    return sum(map(int.__mul__, tokens.counts, _PRICE_LIST))


def hand_out(loot: Tokens, dues: Sequence[Fraction]) -> list[Tokens]:
    """Each token, dearest first, goes to whoever is furthest below their due, the first on a tie."""
    shares: list[list[Token]] = [[] for _ in dues]
    owed = list(dues)
    for token in sorted(loot, key=PRICES.__getitem__, reverse=True):
        neediest = owed.index(max(owed))
        shares[neediest].append(token)
        owed[neediest] -= PRICES[token]
    return [Tokens.of(*share) for share in shares]


def attack_of(seat: Seat, attackers: Sequence[Attacker]) -> int:
    return sum(attacker.attack for attacker in attackers if attacker.seat == seat)


class Fair:
    """Prices tokens at face value, and wants its part of the attack."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation, time_left: float | None = None) -> Move | None:
        view, seat, kill = observation.view, observation.seat, observation.view.kill
        if seat is None or seat not in view.to_act:
            return None
        if not kill:
            return moves.Done() if view.market else self._attack(view, seat)
        if view.stage is Stage.NEGOTIATE:
            return self._negotiate(view, kill, seat, 1 if time_left is None else time_left)
        if view.stage is Stage.DIVIDE:
            even = Fraction(price(kill.loot), len(kill.slayers))
            return moves.Divide(tuple(hand_out(kill.loot, [even] * len(kill.slayers))))
        if picks := [move for move in observation.legal_moves if isinstance(move, moves.Pick)]:
            return max(picks, key=lambda pick: price(kill.piles[pick.pile - 1]))
        return self._rng.choice([move for move in observation.legal_moves if move != moves.Spare()])

    def claims(self, dues: Mapping[Seat, Fraction], seat: Seat) -> Mapping[Seat, Fraction]:
        """What its proposal aims to give each slayer."""
        return dues

    def least(self, claim: Fraction, time_left: float) -> Fraction:
        """The lowest price that it backs."""
        return claim * (Fraction(1, 2) if time_left <= 1 / 3 else Fraction(4, 5))

    def _attack(self, view: GoldView, seat: Seat) -> Move:
        lairs, ready = [lair for lair in view.lairs if lair.dragon], view.seats[seat].ready
        kills = {
            moves.Attack(lair.number, adventurer): price(lair.treasure)
            * (attack_of(seat, lair.attackers) + ATTACK[adventurer])
            / (lair.strength - lair.strength_left + ATTACK[adventurer])
            for lair in lairs
            for adventurer in ready
            if ATTACK[adventurer] >= lair.strength_left
        }
        if kills:
            return max(kills, key=kills.__getitem__)
        best = max(lairs, key=lambda lair: price(lair.treasure) / lair.strength_left)
        return moves.Attack(best.number, self._rng.choice(ready))

    def _negotiate(self, view: GoldView, kill: KillView, seat: Seat, time_left: float) -> Move | None:
        attackers = view.lairs[kill.lair - 1].attackers
        worth, total = price(kill.loot), sum(attacker.attack for attacker in attackers)
        dues = {slayer: Fraction(worth * attack_of(slayer, attackers), total) for slayer in kill.slayers}
        claims = self.claims(dues, seat)
        least = self.least(claims[seat], time_left)
        if enough := [proposal for proposal in kill.proposals if price(proposal.shares[seat]) >= least]:
            best = max(enough, key=lambda proposal: (len(proposal.backers), -proposal.number))
            return None if seat in best.backers else moves.Accept(best.number)
        if any(proposal.author == seat for proposal in kill.proposals):
            return None
        return moves.Propose(dict(zip(claims, hand_out(kill.loot, list(claims.values())), strict=True)))


class Hardliner(Fair):
    """Wants its due and half of everyone else's, whatever the time."""

    def claims(self, dues: Mapping[Seat, Fraction], seat: Seat) -> Mapping[Seat, Fraction]:
        return {slayer: (due + sum(dues.values()) * (slayer == seat)) / 2 for slayer, due in dues.items()}

    def least(self, claim: Fraction, time_left: float) -> Fraction:
        return claim
