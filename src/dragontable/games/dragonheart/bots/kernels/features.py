"""What the networks are shown.

A position is six packed integers, its words, and a guess at the opponent's hand. Each field of a word is a slot, and
each value of a slot has a row of features in ROWS. The input is the sum of one row a slot, so a network's first layer
can be multiplied out in advance, and a move then costs only the few rows that it changes.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .rules import Side, lead, outcome, play
from .tables import BOARD, DECK, EFFECTS, KIND, LEVEL, PLAYED, Field, Floats, Ints, lay_out, values_of

Words = tuple[int, int, int, int, int, int]
BOARD_WORD, HAND_WORD, SIZES_WORD, DECK_WORD, UNSEEN_WORD, FOE_WORD = range(6)

_CERTAIN = 30.0
_SIZES = lay_out({"left": 63, "draws": 7, "foe left": 63, "foe held": 7})
_DRAWS, _FOE_LEFT, _FOE_HELD = (_SIZES[name].shift for name in ("draws", "foe left", "foe held"))


def sizes_word(me: Side, draws: int, foe: Side) -> int:
    return me.left | draws << _DRAWS | foe.left << _FOE_LEFT | foe.held << _FOE_HELD


def after_move(board: int, me: Side, foe: Side, move: int, deck: int, unseen: int, shown: int) -> Words:
    """The position after a move and before the draw. `shown` is the opponent's hand if it is face up, or else 0."""
    board, me, draws = play(board, me, move)
    return board, me.hand, sizes_word(me, draws, foe), deck, unseen, shown


def public_move(board: int, me: Side, foe: Side, move: int, unplayed: int) -> Words:
    """What onlookers see of a move: the board before it, the cards played, and the player's cards still to come."""
    _, after, draws = play(board, me, move)
    played = EFFECTS[move, PLAYED]
    return board, played, sizes_word(after, draws, Side(0, 0, after.held, 0, foe.left)), 0, unplayed - played, 0


def final_odds(board: int) -> float:
    """Log-odds that stand for a finished game, with a nudge towards the better score."""
    return _CERTAIN * (2 * outcome(board) - 1) + lead(board) / _CERTAIN


# A guess gives the chance of each of these: a hand has at least so many cards of a kind, each worth at least so much.
_DEPTH = {"chest": 3, "huntress": 3, "petrified": 3, "dwarf": 4, "ship": 3}
_HIGH = {"chest": (2, 3, 4), "fire": (4,), "huntress": (2,), "sorceress": (2,), "troll": (2,), "dwarf": (2,)}
TRAITS = [(kind, count + 1, 0) for kind in DECK for count in range(_DEPTH.get(kind, 2))]
TRAITS += [(kind, 1, value) for kind, values in _HIGH.items() for value in values]
GUESS = len(TRAITS)


def _holdings(kind: str) -> list[tuple[int, ...]]:
    return [values_of(kind, holding << KIND[kind].shift) for holding in range(KIND[kind].mask + 1)]


_TRAITS_BY_KIND = {
    kind: np.array(
        [[of == kind and sum(v >= value for v in held) >= n for of, n, value in TRAITS] for held in _holdings(kind)],
        np.uint8,
    )
    for kind in DECK
}


def traits(hands: Ints) -> Floats:
    """For each hand, 1 for every trait that it has."""
    found = [_TRAITS_BY_KIND[kind].take(hands >> shift & mask, axis=0) for kind, (shift, mask) in KIND.items()]
    return np.asarray(sum(found), np.float32)


class _Slot(NamedTuple):
    word: int
    field: Field
    rows: Sequence[Sequence[float]]


def _ramps(word: int, field: Field, knots: Sequence[int]) -> _Slot:
    """A number as a row of ramps, each rising from 0 to 1 between two knots."""
    values = np.arange(field.mask + 1)
    ramps = [np.clip((values - low) / (high - low), 0, 1) for low, high in pairwise(knots)]
    return _Slot(word, field, np.transpose(ramps).tolist())


def _in_hand(kind: str, held: tuple[int, ...]) -> list[float]:
    counts = [float(len(held) > count) for count in range(_DEPTH.get(kind, 2))]
    return counts + [held.count(value) for value in sorted(set(DECK[kind]))]


def _to_come(kind: str, held: tuple[int, ...]) -> list[float]:
    points = [2 * sum(held) / sum(DECK[kind])] if len(set(DECK[kind])) > 1 else []
    return [len(held) > 0, len(held) > 1, 2 * len(held) / len(DECK[kind]), *points]


def _cards(word: int, describe: Callable[[str, tuple[int, ...]], list[float]]) -> Iterator[_Slot]:
    for kind, field in KIND.items():
        yield _Slot(word, field, [describe(kind, held) for held in _holdings(kind)])


_LEADS = (0, 1, 2, 3, 5, 7, 10, 14, 19, 25, 33, 45, 70)
_BOARD_KNOTS = {
    "chest": (0, 1, 2, 3, 4, 6, 9, 14, 32),
    "fire": (0, 2, 3, 4, 7, 11, 24),
    "petrified": (0, 2, 4, 6, 10, 20),
    "sorceress": (0, 1, 2, 4, 6, 12),
    "troll": (0, 1, 2, 3, 6, 12),
    "huntress": (0, 2, 4),
    "knight": (0, 2),
    "dwarf": (0, 3, 7),
    "dock": (0, 2, 5, 8, 12, 18, 28),
    "lead": sorted({LEVEL + sign * points for points in _LEADS for sign in (-1, 1)}),
}
_DECK_KNOTS = (0, 1, 2, 3, 4, 6, 9, 14, 22, 32, 45)
_SIZE_KNOTS = {"left": _DECK_KNOTS, "draws": (0, 1, 2, 5), "foe left": _DECK_KNOTS, "foe held": (5, 6)}
_SLOTS = [
    *(
        _ramps(BOARD_WORD, field, _BOARD_KNOTS.get(name, range(min(field.mask, 3) + 1)))
        for name, field in BOARD.items()
    ),
    *_cards(HAND_WORD, _in_hand),
    *(_ramps(SIZES_WORD, field, _SIZE_KNOTS[name]) for name, field in _SIZES.items()),
    *_cards(DECK_WORD, _to_come),
    *_cards(UNSEEN_WORD, _to_come),
    *_cards(FOE_WORD, _in_hand),
]
SLOTS = len(_SLOTS)
MOVING_SLOTS = sum(slot.word <= SIZES_WORD for slot in _SLOTS)
SLOT_WORD, SLOT_SHIFT, SLOT_MASK = np.array([(slot.word, *slot.field) for slot in _SLOTS], np.int64).T.copy()
SLOT_ROW = GUESS + 1 + np.cumsum(SLOT_MASK + 1) - (SLOT_MASK + 1)
BIAS_ROW = GUESS

SLOT_COLUMN = GUESS + 1 + np.cumsum([0] + [len(slot.rows[0]) for slot in _SLOTS])
FEATURES = int(SLOT_COLUMN[-1])
HIDDEN_HAND_FEATURES = int(SLOT_COLUMN[SLOTS - len(DECK)])  # the opponent's hand comes last, and is left off


def _rows() -> Floats:
    """A row for each trait of the guess, one for the constant 1, then every slot's."""
    rows = np.zeros((SLOT_ROW[-1] + SLOT_MASK[-1] + 1, FEATURES), np.float32)
    rows[: GUESS + 1, : GUESS + 1] = np.eye(GUESS + 1)
    for slot, row, (first, last) in zip(_SLOTS, SLOT_ROW, pairwise(SLOT_COLUMN), strict=True):
        rows[row : row + len(slot.rows), first:last] = slot.rows
    return rows


ROWS = _rows()


class Layers(NamedTuple):
    """A network as kernels take it."""

    table: Floats  # the first layer, multiplied out for every row of features
    second: Floats
    third: Floats
    last: Floats
    is_squared: bool


def multiply_out(weights: Floats) -> Floats:
    """ROWS times a first layer. It goes slot by slot, since ROWS is nearly all zeros."""
    table = np.zeros((len(ROWS), weights.shape[1]), np.float32)
    table[: GUESS + 1] = weights[: GUESS + 1]
    for slot, row, (first, last) in zip(_SLOTS, SLOT_ROW, pairwise(SLOT_COLUMN), strict=True):
        if last <= len(weights):
            table[row : row + len(slot.rows)] = ROWS[row : row + len(slot.rows), first:last] @ weights[first:last]
    return table


def slot_rows(words: Ints) -> Ints:
    """The row of every slot, for each position."""
    return np.asarray(SLOT_ROW + (words[..., SLOT_WORD] >> SLOT_SHIFT & SLOT_MASK))
