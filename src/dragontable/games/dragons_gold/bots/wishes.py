"""What people have asked for with quick phrases, and how far a split gives it to them."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dragontable.core.seats import Seat
from dragontable.core.talk import Talk
from dragontable.games.dragons_gold.bots.gems import Counts, Floats
from dragontable.games.dragons_gold.bots.outlook import FACE
from dragontable.games.dragons_gold.bots.yardsticks import price
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.moves import Offer
from dragontable.games.dragons_gold.rules.position import Proposal, StandingOffer
from dragontable.games.dragons_gold.rules.tokens import KINDS, Token, Tokens
from dragontable.games.dragons_gold.rules.view import KillView

Shares = Mapping[Seat, Tokens]

_PLEAS = ("need_more", "too_greedy", "meet_halfway", "did_most", "no")
# How much a wish counts, beside the one that came after it.
_FADING = 0.7
# The part of a claim that one token of its kind satisfies.
_FIRST_TOKEN = 0.8


class Claim(NamedTuple):
    """A token that somebody wants, or has told the others to take."""

    seat: Seat
    is_new: bool
    token: Token
    is_wanted: bool

    def is_met_in(self, shares: Shares) -> bool:
        others = any(self.token in share for seat, share in shares.items() if seat != self.seat)
        return self.token in shares[self.seat] if self.is_wanted else others

    def is_met_by(self, offer: Offer | StandingOffer | events.Offered) -> bool:
        return offer.to == self.seat and self.token in (offer.give if self.is_wanted else offer.want)


class ByAttack(NamedTuple):
    seat: Seat
    is_new: bool


class Plea(NamedTuple):
    """For more than the `offered` at face value."""

    seat: Seat
    is_new: bool
    offered: int


Wish = Claim | ByAttack | Plea


def claims_in(talk: Talk) -> list[Claim]:
    """Each person's last word on each token, the latest first."""
    claims: dict[tuple[Seat, str], Claim] = {}
    for age, (seat, phrase) in enumerate(reversed(talk.heard)):
        verb, _, kind = phrase.partition(":")
        if kind:
            claims.setdefault((seat, kind), Claim(seat, age < talk.unanswered, Token(kind), verb == "want"))
    return list(claims.values())


def among_slayers(talk: Talk, kill: KillView) -> Talk:
    heard = tuple(line for line in talk.heard if line[0] in kill.slayers)
    return talk._replace(heard=heard, unanswered=sum(speaker in kill.slayers for speaker, _ in talk.news))


def over_loot(talk: Talk, kill: KillView, seat: Seat) -> tuple[Wish, ...]:
    """The other slayers' wishes, the weightiest first. What somebody backs counts for more than what they once said."""
    talk = among_slayers(talk, kill)
    wishes: list[Wish] = []
    for claim in claims_in(talk):
        backed = backed_by(claim.seat, kill)
        if claim.token in kill.loot and (claim.is_new or not backed or claim.is_met_in(backed.shares)):
            wishes.append(claim)
    for speaker, phrase in dict.fromkeys(talk.heard):
        is_new = (speaker, phrase) in talk.news
        if phrase == "by_attack" and (is_new or not backed_by(speaker, kill)):
            wishes.append(ByAttack(speaker, is_new))
    if (own := backed_by(seat, kill)) and own.author == seat:
        pleaders = [speaker for speaker, phrase in talk.news if is_plea(speaker, phrase, kill)]
        wishes += [Plea(speaker, True, price(own.shares[speaker])) for speaker in dict.fromkeys(pleaders)]
    return tuple(wishes)


def is_plea(speaker: Seat, phrase: str, kill: KillView) -> bool:
    return phrase in _PLEAS and (phrase != "did_most" or speaker == kill.slayers[0])


def backed_by(seat: Seat, kill: KillView) -> Proposal | None:
    return next((proposal for proposal in kill.proposals if seat in proposal.backers), None)


def counts_of(shares: Shares) -> Counts:
    return np.array([shares[slayer].counts for slayer in sorted(shares)])


def fulfilment(
    wishes: Sequence[Wish], counts: Counts, slayers: Sequence[Seat], dues: Floats, content: Collection[Seat] = ()
) -> Floats:
    """How well splits meet the wishes. `counts` ends in axes for slayer and kind. The `content` have all they want."""
    total = np.zeros(counts.shape[:-2])
    for age, wish in enumerate(wishes):
        total += _FADING**age * (1.01 if wish.seat in content else _part_met(wish, counts, slayers, dues))
    return total


def _part_met(wish: Wish, counts: Counts, slayers: Sequence[Seat], dues: Floats) -> Floats:
    """From 0 to 1."""
    place = slayers.index(wish.seat)
    if isinstance(wish, Claim):
        of_kind = counts[..., KINDS.index(wish.token)]
        part = of_kind[..., place] / of_kind.sum(axis=-1)
        part = part if wish.is_wanted else 1 - part
        met = _FIRST_TOKEN * (part > 0) + (1 - _FIRST_TOKEN) * part
    elif isinstance(wish, ByAttack):
        values = counts @ FACE
        met = 1 - np.abs(values - dues).sum(axis=-1) / (2 * values.sum(axis=-1))
    else:
        met = counts[..., place, :] @ FACE > wish.offered
    return np.asarray(met, dtype=float)
