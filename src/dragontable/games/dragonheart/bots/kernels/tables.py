"""How cards and the board are packed into integers, and the effect of every move worked out in advance.

A set of cards is one integer with a small counter for each different card, so drawing is an addition and playing a
subtraction. The board is one integer too, always as the player to move sees it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

DECK = {
    "chest": (1, 1, 2, 2, 3, 3, 4),
    "fire": (2, 3, 3, 4),
    "huntress": (1, 1, 1, 1, 2, 2),
    "petrified": (2, 2, 2, 2, 2),
    "sorceress": (1, 1, 2, 2),
    "troll": (1, 2, 3),
    "knight": (1, 1, 1, 1, 2),
    "dwarf": (1, 1, 1, 1, 1, 1, 2, 2, 2, 3),
    "ship": (0, 0, 0, 0, 0, 0),
}
ROOM = {"huntress": 3, "knight": 2, "dwarf": 4, "ship": 3}
PREY = {
    "fire": ("chest",),
    "huntress": ("fire",),
    "sorceress": ("chest", "petrified"),
    "troll": ("sorceress",),
    "knight": ("sorceress", "troll"),
    "dwarf": ("dwarf",),
    "ship": ("dock",),
}
KINDS = len(DECK)
DECK_SIZE = 50
HAND_SIZE = 5
DRAGON_POINTS = 3
LAST_SAILING = 3
MOST_MOVES = 64


class Field(NamedTuple):
    """A run of bits in an integer."""

    shift: int
    mask: int

    @property
    def bits(self) -> int:
        return self.mask << self.shift


def lay_out(highest: dict[str, int]) -> dict[str, Field]:
    """Fields side by side, each wide enough for its highest value."""
    fields, shift = {}, 0
    for name, value in highest.items():
        fields[name] = Field(shift, (1 << value.bit_length()) - 1)
        shift += value.bit_length()
    return fields


CARD = lay_out({f"{kind}{value}": n for kind, values in DECK.items() for value, n in Counter(values).items()})
CARDS = len(CARD)
CARD_SHIFT, CARD_MASK = np.array(list(CARD.values()), np.int64).T.copy()


def pack(kind: str, values: Iterable[int]) -> int:
    return sum(1 << CARD[f"{kind}{value}"].shift for value in values)


def values_of(kind: str, cards: int) -> tuple[int, ...]:
    """The values of the cards of one kind in a packed set, lowest first."""
    fields = {value: CARD[f"{kind}{value}"] for value in DECK[kind]}
    return tuple(value for value, field in fields.items() for _ in range(cards >> field.shift & field.mask))


def _span(kind: str) -> Field:
    fields = [CARD[f"{kind}{value}"] for value in set(DECK[kind])]
    shift = min(field.shift for field in fields)
    return Field(shift, sum(field.bits for field in fields) >> shift)


KIND = {kind: _span(kind) for kind in DECK}
WHOLE_DECK = sum(pack(kind, values) for kind, values in DECK.items())

# A field named for a space holds its points, and one ending in " cards" the number of cards on a limited space.
BOARD = lay_out(
    {kind: 2 * sum(DECK[kind]) for kind in DECK if kind not in ROOM}
    | {"huntress": 6, "knight": 4, "dwarf": 10, "dock": 28}
    | {f"{kind} cards": room - 1 for kind, room in ROOM.items()}
    | {"sailings": 4, "stage": 2, "holder": 2, "lead": 511}
)
DOCK, SAILINGS, STAGE, HOLDER, LEAD = (BOARD[name].shift for name in ("dock", "sailings", "stage", "holder", "lead"))
LEVEL = 256  # the lead is stored with this added, and counts the Great Dragon
NOBODY, MINE, THEIRS = range(3)
PLAYING, LAST_TURN, OVER = range(3)
EMPTY_BOARD = LEVEL << LEAD


class Play(NamedTuple):
    """A move, with the pile that it takes if it triggers."""

    kind: str
    values: tuple[int, ...]
    prey: str | None


def _plays(kind: str, held: tuple[int, ...], context: int) -> Iterator[Play]:
    """The context is the number of cards on the space, plus 2 if both piles of a choice are empty."""
    prey = PREY.get(kind, ())
    if len(prey) == 2 and context >= 2:
        prey, context = prey[:1], context - 2
    room = ROOM[kind] - context if kind in ROOM else HAND_SIZE + 1
    for count in range(1, room + 1):
        triggers = prey and (kind not in ROOM or count == room)
        for values in sorted(set(combinations(held, count))):
            yield from (Play(kind, values, pile) for pile in (prey if triggers else (None,)))


def _menus() -> Iterator[tuple[int, list[Play]]]:
    """The plays of each kind, for every holding of that kind and every context."""
    for number, (kind, field) in enumerate(KIND.items()):
        for holding in range(field.mask + 1):
            held = values_of(kind, holding << field.shift)
            possible = len(held) <= HAND_SIZE + 1 and Counter(held) <= Counter(DECK[kind])
            for context in range(4):
                yield number, list(_plays(kind, held, context)) if possible else []


def _effect(play: Play) -> tuple[int, ...]:
    """One row of EFFECTS."""
    nothing = Field(0, 0)
    space, counter = BOARD.get(play.kind, nothing), BOARD.get(f"{play.kind} cards", nothing)
    added = sum(play.values) << space.shift
    taken, docked, cleared = nothing, nothing, 0
    if play.prey is None:
        added += (len(play.values) & counter.mask) << counter.shift
    else:
        taken = BOARD[play.prey]
        docked = space if play.kind in ("huntress", "knight") else nothing
        cleared = taken.bits | docked.bits | counter.bits
        added += (play.kind == "ship") << SAILINGS
    return pack(play.kind, play.values), len(play.values), added, ~cleared, *taken, *docked


_MENUS = list(_menus())
PLAYS = list(dict.fromkeys(play for _, menu in _MENUS for play in menu))
NUMBER = {play: number for number, play in enumerate(PLAYS)}

EFFECTS = np.array([_effect(play) for play in PLAYS], np.int64)
PLAYED, COUNT, ADDED, KEPT, TAKEN_SHIFT, TAKEN_MASK, DOCKED_SHIFT, DOCKED_MASK = range(8)
PETRIFIED = BOARD["petrified"].shift

MENU_MOVES = np.array([NUMBER[play] for _, menu in _MENUS for play in menu], np.uint8)
MENU_START = np.cumsum([0] + [len(menu) for _, menu in _MENUS]).astype(np.uint16)

# A menu's length, repeated in a 7-bit lane for its kind and each later one. Adding nine of these gives running totals.
LANE = 7
EVERY_LANE = sum(1 << LANE * kind for kind in range(KINDS))
MENU_TOTALS = np.array([len(menu) * (EVERY_LANE >> LANE * kind << LANE * kind) for kind, menu in _MENUS], np.int64)

KIND_SHIFT, KIND_MASK = np.array(list(KIND.values()), np.int64).T.copy()
FIRST_MENU = 4 * (np.cumsum(KIND_MASK + 1) - (KIND_MASK + 1))
COUNTER_SHIFT, COUNTER_MASK = np.array([BOARD.get(f"{kind} cards", (0, 0)) for kind in DECK], np.int64).T.copy()
CHOICE_BITS = np.array(
    [sum(BOARD[pile].bits for pile in PREY[kind]) if len(PREY.get(kind, ())) == 2 else 0 for kind in DECK], np.int64
)
