"""Each seat is dealt three of the cards 1 to 12. In each round every seat plays one, starting with A.

The best card takes the trick, and a die says what it is worth. The option `best` is `high` or `low`.
"""

from copy import deepcopy
from typing import Literal

import msgspec

from dragontable.core.errors import IllegalMoveError, OptionError, Refusal
from dragontable.core.journal import Journal
from dragontable.core.piles import check_pile, shuffled
from dragontable.core.rules import Lot, Move, Result, Rules
from dragontable.core.sampling import SamplesGames
from dragontable.core.seats import SEATS, Seat
from dragontable.core.text import bad_notation, fold, parse_number, quote

CARDS = range(1, 13)
DIE = range(1, 7)
HAND = 3


class TricksOptions(msgspec.Struct, frozen=True):
    best: Literal["high", "low"] = "high"


class Lay(Move, frozen=True):
    card: int

    def __str__(self):
        return f"lay {self.card}"


class Roll(Move, frozen=True):
    pips: int

    def __str__(self):
        return f"roll {self.pips}"


class Laid(msgspec.Struct, frozen=True, tag_field="type", tag="laid"):
    seat: Seat
    card: int


class TookTrick(msgspec.Struct, frozen=True, tag_field="type", tag="took_trick"):
    seat: Seat
    points: int


class TricksView(msgspec.Struct, frozen=True, tag_field="game", tag="tricks"):
    phase: int
    to_act: tuple[Seat, ...]
    options: TricksOptions
    hand: tuple[int, ...]
    laid: tuple[int, ...]
    scores: tuple[int, ...]


class TricksSecrets(msgspec.Struct, frozen=True, tag_field="game", tag="tricks"):
    hands: tuple[tuple[int, ...], ...]


class Observation(msgspec.Struct, SamplesGames, frozen=True):
    seat: Seat | None
    view: TricksView
    legal_moves: tuple[Lay, ...]
    history: tuple[Laid | TookTrick, ...]

    def random_move(self, rng):
        return rng.choice(self.legal_moves) if self.legal_moves else None


class State:
    is_timed = False

    def __init__(self, options, hands):
        self.options, self.hands, self.players = options, [sorted(hand) for hand in hands], len(hands)
        self.laid, self.scores, self.chance_is_due = [], [0] * len(hands), False
        self.journal = Journal()

    @property
    def phase(self):
        return len(self.laid)

    @property
    def to_act(self):
        return (SEATS[len(self.laid) % self.players],) if any(self.hands) and not self.chance_is_due else ()

    @property
    def result(self):
        if any(self.hands) or self.chance_is_due:
            return None
        winners = tuple(seat for seat, score in zip(SEATS, self.scores, strict=False) if score == max(self.scores))
        return Result(tuple(self.scores), winners)

    def may_act(self, seat):
        return seat in self.to_act

    def legal_moves(self, seat):
        return tuple(map(Lay, self.hands[seat])) if self.may_act(seat) else ()

    def play(self, seat, move):
        if not self.may_act(seat):
            raise IllegalMoveError(Refusal.NOT_YOUR_TURN, f"it is not {seat.letter}'s turn")
        if move not in self.legal_moves(seat):
            raise IllegalMoveError(Refusal.NOT_HELD, f"{seat.letter} doesn't hold that card")
        self.hands[seat].remove(move.card)
        self.laid.append(move.card)
        self.journal.tell(Laid(seat, move.card))
        self.chance_is_due = len(self.laid) % self.players == 0
        return move

    def lot(self):
        return Lot(DIE, 1, lambda drawn: Roll(*drawn))

    def play_chance(self, outcome):
        if outcome.pips not in DIE:
            raise IllegalMoveError(Refusal.BAD_CHOICE, "a die shows 1 to 6")
        trick = self.laid[-self.players :]
        seat = SEATS[trick.index(max(trick) if self.options.best == "high" else min(trick))]
        self.scores[seat] += outcome.pips
        self.journal.tell(TookTrick(seat, outcome.pips))
        self.chance_is_due = False

    def view(self, viewer):
        hand = () if viewer is None else tuple(self.hands[viewer])
        return TricksView(self.phase, self.to_act, self.options, hand, tuple(self.laid), tuple(self.scores))

    def secrets(self):
        return TricksSecrets(tuple(map(tuple, self.hands)))

    def copy(self):
        return deepcopy(self)


class Deal(msgspec.Struct, frozen=True):
    players: int
    options: TricksOptions
    cards: tuple[int, ...]

    def headers(self):
        return {"best": self.options.best, "cards": " ".join(map(str, self.cards))}

    def start(self):
        return State(self.options, [self.cards[seat * HAND :][:HAND] for seat in range(self.players)])


def read_options(options):
    for key, value in options.items():
        if key != "best" or value not in ("high", "low"):
            raise OptionError(f"the only option is best, high or low, not {quote(key)} {quote(value)}")
    return TricksOptions(**options)


def read_deal(players, headers):
    options = headers.take("best", lambda text: read_options({"best": text}))
    cards = headers.take(
        "cards", lambda text: check_pile([parse_number(word, "a card") for word in text.split()], CARDS)
    )
    return Deal(players, options, cards)


def _number_after(verb, text):
    first, _, number = fold(text).strip().partition(" ")
    if first != verb:
        raise bad_notation(f"{quote(text)} is not '{verb} NUMBER'")
    return parse_number(number, "a number")


def sample_world(observation, rng):
    view = observation.view
    players = len(view.scores)
    unseen = list(shuffled(set(CARDS) - {*view.hand, *view.laid}, rng))
    hands = [
        view.hand if seat == observation.seat else [unseen.pop() for _ in range(HAND - len(view.laid[seat::players]))]
        for seat in range(players)
    ]
    state = State(view.options, hands)
    state.laid, state.scores, state.journal = list(view.laid), list(view.scores), Journal(observation.history)
    return state


def tell(event, names):
    deed = f"lays the {event.card}" if isinstance(event, Laid) else f"takes the trick: +{event.points}"
    return f"{names[event.seat]} {deed}."


RULES = Rules(
    name="tricks",
    title="Tricks",
    version=1,
    players=range(2, 4),
    default_players=2,
    options_type=TricksOptions,
    view_type=TricksView,
    secrets_type=TricksSecrets,
    event_type=Laid | TookTrick,
    read_options=read_options,
    deal=lambda players, options, rng: Deal(players, options, shuffled(CARDS, rng)),
    read_deal=read_deal,
    parse_move=lambda text: Lay(_number_after("lay", text)),
    parse_chance=lambda text: Roll(_number_after("roll", text)),
    observation=Observation,
    sample_world=sample_world,
    tell=tell,
    score_sheet=lambda view: [("Tricks", list(view.scores))],
)
