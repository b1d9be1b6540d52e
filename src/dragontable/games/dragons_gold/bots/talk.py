"""Which quick phrase goes with a move, or with making none.

The words follow from the move and from what everybody has seen, at face value. So they tell nothing of the bot's screen
that its moves don't.
"""

from collections import Counter
from collections.abc import Iterator

from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.core.talk import Talk
from dragontable.games.dragons_gold.bots.bargaining import LAST_STAGE, stage_at
from dragontable.games.dragons_gold.bots.manners import Manner, manner_of
from dragontable.games.dragons_gold.bots.splits import face_dues
from dragontable.games.dragons_gold.bots.wishes import Shares, among_slayers, backed_by, claims_in, is_plea
from dragontable.games.dragons_gold.bots.yardsticks import PRICES, price
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.moves import Accept, Offer, Propose, Withdraw
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Proposal, Stage
from dragontable.games.dragons_gold.rules.tokens import GEMS, Token, Tokens, heap
from dragontable.games.dragons_gold.rules.view import KillView, MarketView

# In points at face value, over the next best.
_CLEAR_LEAD = 10
# Parts of a due at face value: too little to be offered, and the bounds of a split by attack.
_STINGY, _SCANT, _AMPLE = 0.7, 0.85, 1.3
# Wanting this many kinds is no longer a matter of taste.
_MANY_CLAIMS = 3
_ABOUT_LOOT = ("by_attack", "did_most", "leader", "meet_halfway", "last_offer")
_SAYINGS = (
    events.Proposed
    | events.Backed
    | events.Retracted
    | events.Offered
    | events.Withdrew
    | events.Showed
    | events.SaidDone
)


def words(observation: Observation, time_left: float, move: Move | None, talk: Talk, minds_leader: bool) -> str | None:
    """An answer to a claim is plain, whoever gives it. Everything else is in the character's own voice."""
    view, seat, manner = observation.view, observation.seat, manner_of(talk)
    if seat is None:
        return None
    if view.market:
        plain = _in_market(observation, move, talk)
        voiced = _voiced(manner, plain)
        return _to_claim_in_market(view.market, seat, move, talk) or (plain if voiced in _ABOUT_LOOT else voiced)
    if not view.kill or view.stage is not Stage.NEGOTIATE:
        return None
    speaker = _Slayer(observation, seat, view.kill, among_slayers(talk, view.kill))
    if answer := speaker.to_claim(move):
        return answer
    is_late = stage_at(time_left) == LAST_STAGE
    if isinstance(move, Propose):
        return speaker.with_proposal(move.shares, is_late, minds_leader)
    if isinstance(move, Accept):
        return _voiced(manner, speaker.with_backing(move, is_late))
    return speaker.without_move(time_left)


def _voiced(manner: Manner, phrase: str | None) -> str | None:
    return phrase and manner.voice.get(phrase.partition(":")[0], phrase)


class _Slayer:
    def __init__(self, observation: Observation, seat: Seat, kill: KillView, talk: Talk) -> None:
        self._observation, self._seat, self._kill, self._talk = observation, seat, kill, talk
        self._manner = manner_of(talk)
        dues = face_dues(kill.loot, observation.view.lairs[kill.lair - 1].attackers)
        self._dues: dict[Seat, float] = dict(zip(sorted(kill.slayers), dues.tolist(), strict=True))

    def to_claim(self, move: Move | None) -> str | None:
        """Yes if the split that it now backs gives what was asked, and otherwise no."""
        claims = [claim for claim in claims_in(self._talk) if claim.token in self._kill.loot]
        news, shares = [claim for claim in claims if claim.is_new], self._shares_after(move)
        if not news or self._closes(move):
            return None
        if met := next((claim for claim in news if shares and claim.is_met_in(shares)), None):
            return f"yours:{met.token}" if met.is_wanted else "thanks"
        wanted = sum(claim.is_wanted and claim.seat == news[0].seat for claim in claims)
        return "too_greedy" if wanted >= _MANY_CLAIMS and news[0].is_wanted else "no"

    def with_proposal(self, shares: Shares, is_late: bool, minds_leader: bool) -> str | None:
        rivals = [proposal for proposal in self._kill.proposals if proposal.author != self._seat]
        own = next((proposal for proposal in self._kill.proposals if proposal.author == self._seat), None)
        if any(phrase == "by_attack" for _, phrase in self._talk.news) and self._is_by_attack(shares):
            phrase = "by_attack"
        elif own:
            phrase = "last_offer" if is_late else self._concession(own.shares, shares, bool(rivals or self._talk.news))
        elif rivals and (objection := self._objection(rivals[-1], minds_leader)):
            phrase = objection
        else:
            return self._opening(shares, bool(rivals))
        return _voiced(self._manner, phrase)

    def with_backing(self, move: Accept, is_late: bool) -> str:
        return "deal" if self._closes(move) else "hurry" if is_late else "fair"

    def without_move(self, time_left: float) -> str | None:
        kill, talk, own = self._kill, self._talk, backed_by(self._seat, self._kill)
        for speaker, phrase in reversed(talk.news):
            if own and speaker not in own.backers and (answer := self._standing_by(own.shares, speaker, phrase)):
                # Even a silent character answers whoever speaks to it.
                return _voiced(self._manner, answer) or "no"
        if talk.is_reply and (no := _refusal(self._observation)):
            return _voiced(self._manner, no)
        is_kept_waiting = stage_at(time_left) > 0 and not all(backed_by(slayer, kill) for slayer in kill.slayers)
        return "hurry" if self._manner.nags and is_kept_waiting and "hurry" not in talk.said else None

    def _standing_by(self, shares: Shares, speaker: Seat, phrase: str) -> str | None:
        """Its answer to a phrase that hasn't moved it."""
        if phrase == "by_attack":
            return "fair" if self._is_by_attack(shares) else "need_more"
        if is_plea(speaker, phrase, self._kill):
            return "fair" if price(shares[speaker]) >= _SCANT * self._dues[speaker] else "need_more"
        if phrase in ("did_most", "leader"):
            return "no"
        if phrase in ("last_offer", "hurry", "deal", "fair") and (theirs := backed_by(speaker, self._kill)):
            return _no_to(price(theirs.shares[self._seat]), price(shares[self._seat]))
        return None

    def _opening(self, shares: Shares, is_counter: bool) -> str | None:
        own, theirs = shares[self._seat], heap(share for seat, share in shares.items() if seat != self._seat)
        match self._manner.opening:
            case "nothing":
                return None
            case "demand" if own:
                return f"want:{_dearest(own)}"
            case "gift" if theirs:
                return f"yours:{_dearest(theirs)}"
            case "bluff":
                # So that handing the jewel over looks like a sacrifice.
                return f"want:{jewel}" if (jewel := _jewel(theirs, own)) else "did_most"
            case "rule":
                return "by_attack" if self._is_by_attack(shares) else "fair"
        if jewel := _jewel(own, theirs):
            return f"want:{jewel}"
        if jewel := _jewel(theirs, own):
            return f"yours:{jewel}"
        if is_counter or not self._is_by_attack(shares):
            return "need_more"
        return "by_attack"

    def _concession(self, before: Shares, after: Shares, is_answer: bool) -> str:
        if jewel := _jewel(before[self._seat], after[self._seat]):
            return f"yours:{jewel}"
        return "meet_halfway" if is_answer else "hurry"

    def _objection(self, proposal: Proposal, minds_leader: bool) -> str | None:
        author, shares = proposal.author, proposal.shares
        if price(shares[author]) <= self._dues[author]:
            return None
        if minds_leader and _clear_leader(self._observation) == author:
            return "leader"
        return "too_greedy" if price(shares[self._seat]) < _STINGY * self._dues[self._seat] else None

    def _is_by_attack(self, shares: Shares) -> bool:
        return all(_SCANT * due - 1 <= price(shares[seat]) <= _AMPLE * due + 1 for seat, due in self._dues.items())

    def _accepted(self, move: Move | None) -> Proposal | None:
        return next((proposal for proposal in self._kill.proposals if move == Accept(proposal.number)), None)

    def _closes(self, move: Move | None) -> bool:
        proposal = self._accepted(move)
        return proposal is not None and len(proposal.backers) + 1 == len(proposal.shares)

    def _shares_after(self, move: Move | None) -> Shares | None:
        if isinstance(move, Propose):
            return move.shares
        backed = self._accepted(move) or backed_by(self._seat, self._kill)
        return backed.shares if backed else None


def _dearest(tokens: Tokens) -> Token:
    return max(tokens.kinds(), key=PRICES.__getitem__)


def _jewel(tokens: Tokens, others: Tokens) -> Token | None:
    """A gem or the diamond that is among the tokens, and not among the others."""
    return next((token for token in (Token.BLACK, *GEMS[::-1]) if token in tokens and token not in others), None)


def _clear_leader(observation: Observation) -> Seat | None:
    """By the shares that everybody saw."""
    takings: Counter[Seat] = Counter()
    for event in observation.history:
        if isinstance(event, events.Shared):
            takings.update({seat: price(share) for seat, share in event.shares.items()})
    best = [*sorted(takings.values(), reverse=True), 0, 0]
    return max(takings, key=takings.__getitem__) if best[0] - best[1] >= _CLEAR_LEAD else None


def _to_claim_in_market(market: MarketView, seat: Seat, move: Move | None, talk: Talk) -> str | None:
    """The no is the same whether it lacks the token or keeps it."""
    news = [claim for claim in claims_in(talk) if claim.is_new]
    if not news or isinstance(move, Accept | Withdraw):
        return None
    offers = [move] if isinstance(move, Offer) else [offer for offer in market.offers if offer.author == seat]
    if met := next((claim for claim in news if any(map(claim.is_met_by, offers))), None):
        return f"{'yours' if met.is_wanted else 'want'}:{met.token}"
    return "no"


def _in_market(observation: Observation, move: Move | None, talk: Talk) -> str | None:
    if isinstance(move, Accept):
        return "thanks"
    if (move or talk.is_reply) and (no := _refusal(observation)):
        return no
    if isinstance(move, Offer):
        wanted = move.want.kinds()[-1]
        return f"yours:{move.give.kinds()[-1]}" if wanted in (Token.SILVER, Token.GOLD) else f"want:{wanted}"
    return None


def _refusal(observation: Observation) -> str | None:
    """No to what has just been put to the seat."""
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
