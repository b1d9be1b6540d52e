"""What a seat has been shown."""

from collections import Counter
from random import Random

from dragontable.core.sampling import SamplesGames
from dragontable.games.dragonheart.rules.cards import DECK, Card
from dragontable.games.dragonheart.rules.events import Played
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.text import describe
from dragontable.games.dragonheart.rules.view import ObservationData

_COUNTS = dict(Counter(DECK))


class Observation(ObservationData, SamplesGames, frozen=True):
    """All that a seat has been shown in a game of Dragonheart."""

    def __str__(self) -> str:
        """The position in plain English, with the moves' notation explained."""
        return describe(self)

    def random_move(self, rng: Random) -> Play | None:
        return rng.choice(self.legal_moves) if self.legal_moves else None


def unseen_cards(observation: Observation, seat: int) -> list[Card]:
    """The cards of a seat whose place the observer doesn't know: its own deck, or another's hand and deck."""
    counts = _COUNTS.copy()
    for event in observation.history:
        if type(event) is Played and event.seat == seat:
            for card in event.cards:
                counts[card] -= 1
    if seat == observation.seat:
        view = observation.view
        for card in (*view.hand, view.top_card) if view.top_card else view.hand:
            counts[card] -= 1
    cards: list[Card] = []
    for card, count in counts.items():
        cards += (card,) * count
    return cards
