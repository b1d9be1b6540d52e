"""Which quick phrase goes with a move."""

from collections.abc import Sequence

from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.bargaining import LAST_STAGE, Negotiation, Shares, stage_at
from dragontable.games.dragons_gold.rules.moves import Accept, Offer, Propose
from dragontable.games.dragons_gold.rules.position import Proposal
from dragontable.games.dragons_gold.rules.tokens import GEMS, KINDS, Token

# In points: what a gem must be worth to a seat to be spoken of.
_DEAR = 2.5
_CLEAR_LEADER = 0.4
# Parts of its due at face value: too little to be offered, and too much to call a split by attack.
_STINGY, _AMPLE = 0.7, 1.3


def in_market(move: Move) -> str | None:
    if isinstance(move, Offer):
        wanted = move.want.kinds()[-1]
        return f"yours:{move.give.kinds()[-1]}" if wanted in (Token.SILVER, Token.GOLD) else f"want:{wanted}"
    return "thanks" if isinstance(move, Accept) else None


def in_negotiation(talks: Negotiation, proposals: Sequence[Proposal], time_left: float, move: Move) -> str | None:
    is_late = stage_at(time_left) == LAST_STAGE
    if isinstance(move, Propose):
        is_last = is_late and any(proposal.author == talks.seat for proposal in proposals)
        return "last_offer" if is_last else _for_proposal(talks, proposals, move.shares)
    for proposal in proposals:
        if move == Accept(proposal.number):
            if len(proposal.backers) + 1 == len(proposal.shares):
                return "deal"
            return "hurry" if is_late else "fair"
    return None


def _for_proposal(talks: Negotiation, proposals: Sequence[Proposal], shares: Shares) -> str:
    seat = talks.seat
    rivals = [proposal for proposal in proposals if proposal.author != seat]
    if own := next((proposal for proposal in proposals if proposal.author == seat), None):
        given_up = own.shares[seat] - own.shares[seat].common(shares[seat])
        dearest = [token for token in given_up.kinds() if token not in (Token.SILVER, Token.RED)]
        if dearest and not shares[seat][dearest[-1]]:
            return f"yours:{dearest[-1]}"
        return "meet_halfway" if rivals else "hurry"
    if rivals and (objection := _objection(talks, rivals[-1])):
        return objection
    if gem := _dearest_gem(talks, seat, shares):
        return f"want:{gem}"
    for other in shares:
        if gem := _dearest_gem(talks, other, shares):
            return f"yours:{gem}"
    if rivals or talks.face_part(shares) > _AMPLE:
        return "need_more"
    return "did_most" if talks.loot.parts[seat] > 0.6 else "by_attack"


def _objection(talks: Negotiation, proposal: Proposal) -> str | None:
    outlook, surplus = talks.loot.outlook, talks.surplus_of(proposal.shares)
    favoured = max(surplus, key=surplus.__getitem__)
    if favoured == talks.seat:
        return None
    if outlook.beliefs.minds_leader and outlook.chances(outlook.points)[favoured] > _CLEAR_LEADER:
        return "leader"
    return "too_greedy" if favoured == proposal.author and talks.face_part(proposal.shares) < _STINGY else None


def _dearest_gem(talks: Negotiation, seat: Seat, shares: Shares) -> Token | None:
    """The jewel in the seat's share that matters most to it, if any does."""
    outlook = talks.loot.outlook
    worths = {}
    for token in (*GEMS, Token.BLACK):
        if token in shares[seat]:
            windfalls = outlook.windfalls(KINDS.index(token), 1)
            worths[token] = windfalls[seat, seat] - windfalls[-1, seat]
    best = max(worths, key=worths.__getitem__, default=None)
    return best if best and worths[best] >= _DEAR else None
