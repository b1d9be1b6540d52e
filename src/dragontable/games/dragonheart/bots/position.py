"""An observation in the packed form that the networks and kernels use."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dragontable.core.errors import BotError
from dragontable.games.dragonheart.rules.cards import DECK, Card
from dragontable.games.dragonheart.rules.events import Event, Played
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation, unseen_cards
from dragontable.games.dragonheart.rules.state import State
from dragontable.games.dragonheart.rules.view import HeartView

from .kernels import rules, tables
from .kernels.features import GUESS, public_move
from .kernels.rules import Side
from .kernels.tables import BOARD, DECK_SIZE, HAND_SIZE, Floats
from .network import Network, squash

_COPIES = Counter(DECK)
_PACKED = {card: tables.pack(card.kind, [card.points]) for card in Card}


class Position(NamedTuple):
    """A turn. A hand that is not known is 0."""

    board: int
    me: Side  # the seat to move
    foe: Side
    unplayed: tuple[int, int]  # each seat's hand and deck together


def pack(cards: Iterable[Card]) -> int:
    counts = Counter(cards)
    if any(count > _COPIES[card] for card, count in counts.items()):
        raise BotError("a seat has more of a card than one deck holds")
    return sum(_PACKED[card] * count for card, count in counts.items())


def pack_board(view: HeartView, seat: int) -> int:
    """The board as a seat sees it."""
    fields = {str(kind): sum(card.points for card in cards) for kind, cards in view.spaces.items()}
    fields |= {f"{kind} cards": len(cards) for kind, cards in view.spaces.items()}
    fields |= {
        "dock": sum(card.points for card in view.dock),
        "sailings": view.sailings,
        "stage": tables.LAST_TURN if view.last_turn else tables.PLAYING,
        "holder": {None: tables.NOBODY, seat: tables.MINE}.get(view.great_dragon, tables.THEIRS),
        "lead": tables.LEVEL + view.seats[seat].score - view.seats[1 - seat].score,
    }
    return sum(fields[name] << field.shift for name, field in BOARD.items())


def pack_move(board: int, move: Play | Played) -> int:
    kind = move.cards[0].kind
    prey = move.take or tables.PREY.get(kind, (None,))[0]
    if kind in tables.ROOM:
        counter = BOARD[f"{kind} cards"]
        if (board >> counter.shift & counter.mask) + len(move.cards) < tables.ROOM[kind]:
            prey = None
    return tables.NUMBER[tables.Play(kind, tuple(card.points for card in move.cards), prey)]


def own_turn(observation: Observation) -> Position:
    """The position of a seat that has to move."""
    if not observation.legal_moves:
        raise BotError("this seat has no move to make")
    view = observation.view
    sides, unplayed = [], []
    for seat, shown in enumerate(view.seats):
        own = seat == observation.seat
        hand, returned = pack(view.hand) * own, _PACKED[view.top_card] if own and view.top_card else 0
        sides.append(Side(seat, hand, shown.hand_size, returned, shown.deck_size - (returned != 0)))
        unplayed.append(pack(unseen_cards(observation, seat)) + hand + returned)
    mover = int(view.to_act[0])
    return Position(pack_board(view, mover), sides[mover], sides[1 - mover], (unplayed[0], unplayed[1]))


def face_up_position(state: State) -> Position:
    """The position with both hands shown. It keeps nothing of the order of the decks."""
    if not state.to_act:
        raise BotError("a position can be weighed only when somebody is to move")
    sides, unplayed = [], []
    for seat, side in enumerate(state.sides):
        hand, returned = pack(side.cards), _PACKED[side.top_card] if side.top_card else 0
        sides.append(Side(seat, hand, side.hand_size, returned, len(side.deck) - (returned != 0)))
        unplayed.append(hand + pack(side.deck))
    mover = int(state.turn)
    return Position(pack_board(state.view(None), mover), sides[mover], sides[1 - mover], (unplayed[0], unplayed[1]))


def plays_in(history: Sequence[Event]) -> tuple[Played, ...]:
    return tuple(event for event in history if isinstance(event, Played))


def read_hands(reader: Network, history: Sequence[Event]) -> Floats:
    """A guess at each seat's hand, from nothing but the cards that all have seen played."""
    return follow(reader, plays_in(history))[1]


@lru_cache(maxsize=1024)
def follow(reader: Network, plays: tuple[Played, ...]) -> tuple[Position, Floats]:
    """The public position and the guesses after some plays. Bots keep no state, so this saves reading each again."""
    if not plays:
        first, second = (Side(seat, 0, HAND_SIZE, 0, DECK_SIZE - HAND_SIZE) for seat in range(2))
        start = Position(tables.EMPTY_BOARD, first, second, (tables.WHOLE_DECK, tables.WHOLE_DECK))
        return start, np.zeros((2, GUESS), np.float32)
    (board, me, foe, unplayed), guesses = follow(reader, plays[:-1])
    move, guesses = pack_move(board, plays[-1]), guesses.copy()
    sight = np.array(public_move(board, me, foe, move, unplayed[me.seat]))
    guesses[me.seat] = squash(reader(sight, guesses[me.seat]))
    board, me, _ = rules.play(board, me, move)
    if foe.held > HAND_SIZE and rules.holder(board) == tables.MINE:
        foe = foe._replace(held=HAND_SIZE, returned=1)  # any card will do
    played = pack(plays[-1].cards)
    unplayed = (unplayed[0] - played * (me.seat == 0), unplayed[1] - played * (me.seat == 1))
    return Position(rules.turned(board), foe, me._replace(hand=0), unplayed), guesses
