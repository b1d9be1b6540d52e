"""Which quick phrase goes with a move, or with turning something down."""

from collections.abc import Iterator, Sequence

from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.bargaining import LAST_STAGE, Negotiation, Shares, stage_at
from dragontable.games.dragons_gold.bots.yardsticks import price
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.moves import Accept, Offer, Propose
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Proposal
from dragontable.games.dragons_gold.rules.tokens import GEMS, KINDS, Token

# In points: what a gem must be worth to a seat to be spoken of.
_DEAR = 2.5
_CLEAR_LEADER = 0.4
# Parts of its due at face value: too little to be offered, and too much to call a split by attack.
_STINGY, _AMPLE = 0.7, 1.3
_SAYINGS = (
    events.Proposed
    | events.Backed
    | events.Retracted
    | events.Offered
    | events.Withdrew
    | events.Showed
    | events.SaidDone
)


def refusal(observation: Observation) -> str | None:
    """No to what has just been put to the seat. The words go by face value, so that they tell nothing of its screen."""
    view, seat = observation.view, observation.seat
    offers = {offer.number: offer for offer in view.market.offers} if view.market else {}
    proposals = {proposal.number: proposal for proposal in view.kill.proposals} if view.kill else {}
    for event in _just_said(observation):
        if isinstance(event, events.Offered) and event.number in offers and event.to in (seat, None):
            return _no_to(price(event.give), price(event.want))
        if isinstance(event, events.Proposed | events.Backed) and (proposal := proposals.get(event.number)):
            own = next((own for own in proposals.values() if seat in own.backers), None)
            if own is proposal:
                return None
            is_put_to_it = isinstance(event, events.Proposed) or len(proposal.backers) + 1 == len(proposal.shares)
            if seat is not None and own and is_put_to_it:
                return _no_to(price(proposal.shares[seat]), price(own.shares[seat]))
    return None


def _just_said(observation: Observation) -> Iterator[events.Event]:
    """What the others have said in the last round of talk, and since the seat itself spoke. The latest comes first."""
    speakers = {observation.seat}
    for event in reversed(observation.history):
        if not isinstance(event, _SAYINGS) or event.seat in speakers:
            return
        speakers.add(event.seat)
        yield event


def _no_to(offered: int, wanted: int) -> str:
    if offered >= wanted:
        return "no"
    return "need_more" if 2 * offered >= wanted else "too_greedy"


def in_market(observation: Observation, move: Move) -> str | None:
    if isinstance(move, Accept):
        return "thanks"
    if no := refusal(observation):
        return no
    if isinstance(move, Offer):
        wanted = move.want.kinds()[-1]
        return f"yours:{move.give.kinds()[-1]}" if wanted in (Token.SILVER, Token.GOLD) else f"want:{wanted}"
    return None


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
