"""The two shuffled decks, and worlds that fit what a seat has seen."""

from collections.abc import Mapping, Sequence
from random import Random

import msgspec

from dragontable.core.errors import OptionError
from dragontable.core.headers import Headers
from dragontable.core.journal import Journal
from dragontable.core.piles import check_pile, shuffled
from dragontable.core.seats import SEATS, Seat
from dragontable.core.text import fold, quote
from dragontable.games.dragonheart.rules.cards import DECK, Cards
from dragontable.games.dragonheart.rules.events import Drew, Event, Returned
from dragontable.games.dragonheart.rules.notation import parse_card
from dragontable.games.dragonheart.rules.observation import Observation, unseen_cards
from dragontable.games.dragonheart.rules.state import Side, State

_HEADERS = ("deck A", "deck B")


class HeartOptions(msgspec.Struct, frozen=True):
    """Dragonheart has none."""


class Deal(msgspec.Struct, frozen=True):
    decks: tuple[Cards, ...]
    """Top card first."""
    options: HeartOptions = HeartOptions()

    def headers(self) -> dict[str, str]:
        return {key: " ".join(deck) for key, deck in zip(_HEADERS, self.decks, strict=True)}

    def start(self) -> State:
        state = State([Side(deck) for deck in self.decks])
        for seat in SEATS[:2]:
            state.draw(seat)
        return state


def read_options(options: Mapping[str, object]) -> HeartOptions:
    if options:
        raise OptionError(f"Dragonheart has no option {quote(next(iter(options)))}")
    return HeartOptions()


def shuffle(players: int, options: HeartOptions, rng: Random) -> Deal:
    return Deal((shuffled(DECK, rng), shuffled(DECK, rng)))


def read_deal(players: int, headers: Headers) -> Deal:
    return Deal(tuple(headers.take(key, _parse_deck) for key in _HEADERS))


def _parse_deck(text: str) -> Cards:
    return check_pile([parse_card(word) for word in fold(text).split()], DECK)


def sample_world(observation: Observation, rng: Random) -> State:
    """A state in which the unseen cards lie at random."""
    view = observation.view
    journal, returned = _retell(observation.history)
    sides = []
    for seat, shown in enumerate(view.seats):
        unseen = shuffled(unseen_cards(observation, seat), rng)
        if seat == observation.seat:
            side = Side((view.top_card, *unseen) if view.top_card else unseen, view.hand)
            side.top_card = view.top_card
        else:
            side = Side(unseen[shown.hand_size :], unseen[: shown.hand_size])
            side.top_card = side.deck[-1] if seat == returned else None
        side.taken = shown.taken.copy()
        sides.append(side)
    state = State(sides)
    state.journal = journal
    state.spaces, state.dock, state.sailings = view.spaces.copy(), view.dock, view.sailings
    state.great_dragon, state.last_turn, state.phase = view.great_dragon, view.last_turn, view.phase
    state.to_act = view.to_act
    if view.to_act:
        state.turn = view.to_act[0]
    else:
        state.end_game()
    return state


def _retell(history: Sequence[Event]) -> tuple[Journal[Event], Seat | None]:
    """The observer's history with its cards hidden from the others, and the seat that has yet to redraw a card."""
    journal: Journal[Event] = Journal()
    returned = None
    for event in history:
        if type(event) is Drew:
            returned = None if event.seat == returned else returned
            if event.cards:
                journal.whisper((event.seat,), event, Drew(event.seat, event.count, None))
                continue
        elif type(event) is Returned:
            returned = event.seat
            journal.whisper((event.seat,), event, Returned(event.seat, None))
            continue
        journal.tell(event)
    return journal, returned
