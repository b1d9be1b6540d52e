"""What a seat has been shown."""

from random import Random

from dragontable.core.rules import Move
from dragontable.core.sampling import SamplesGames
from dragontable.core.seats import SEATS, Seat
from dragontable.games.dragons_gold.rules.market import MAX_OFFERS
from dragontable.games.dragons_gold.rules.moves import Accept, Divide, Offer, Propose
from dragontable.games.dragons_gold.rules.position import Stage
from dragontable.games.dragons_gold.rules.text import describe
from dragontable.games.dragons_gold.rules.tokens import KINDS, Token, Tokens
from dragontable.games.dragons_gold.rules.view import KillView, MarketView, ObservationData


class Observation(ObservationData, SamplesGames, frozen=True):
    """All that a seat has been shown in a game of Dragon's Gold."""

    def __str__(self) -> str:
        """The position in plain English, with the moves' notation explained."""
        return describe(self)

    def random_move(self, rng: Random) -> Move | None:
        """Any move that the seat may make, open-ended ones included, or None if it has none."""
        view, seat = self.view, self.seat
        if view.kill and seat in view.to_act:
            if view.stage is Stage.DIVIDE:
                return Divide(tuple(_random_split(view.kill, rng)))
            if view.stage is Stage.NEGOTIATE:
                return self._random_answer(view.kill, rng)
        if view.market and seat is not None and (offer := self._random_offer(seat, view.market, rng)):
            return rng.choice([offer, *self.legal_moves])
        return rng.choice(self.legal_moves) if self.legal_moves else None

    def _random_answer(self, kill: KillView, rng: Random) -> Move:
        # Six slayers choosing evenly would all but never agree, so they lean towards the best-backed proposal.
        if kill.proposals and rng.random() < 0.6:
            favourite = Accept(max(kill.proposals, key=lambda proposal: len(proposal.backers)).number)
            if favourite in self.legal_moves:
                return favourite
        proposal = Propose(dict(zip(kill.slayers, _random_split(kill, rng), strict=True)))
        return rng.choice([proposal, *self.legal_moves])

    def _random_offer(self, seat: Seat, market: MarketView, rng: Random) -> Offer | None:
        own = self.view.own
        if not own or not own.screen or sum(offer.author == seat for offer in market.offers) >= MAX_OFFERS:
            return None
        give = rng.sample(list(own.screen), min(len(own.screen), rng.randint(1, 2)))
        want = rng.choices(KINDS, k=rng.randint(1, 2))
        to = rng.choice([other if other != seat else None for other in SEATS[: len(self.view.seats)]])
        return Offer(to, Tokens.of(*give), Tokens.of(*want))


def _random_split(kill: KillView, rng: Random) -> list[Tokens]:
    piles: list[list[Token]] = [[] for _ in kill.slayers]
    for token in kill.loot:
        rng.choice(piles).append(token)
    return [Tokens.of(*pile) for pile in piles]
