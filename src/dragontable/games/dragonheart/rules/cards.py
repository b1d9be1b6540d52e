"""The cards, and what each kind does on the board."""

from enum import StrEnum


class Kind(StrEnum):
    CHEST = "chest"
    FIRE = "fire"
    HUNTRESS = "huntress"
    PETRIFIED = "petrified"
    SORCERESS = "sorceress"
    TROLL = "troll"
    KNIGHT = "knight"
    DWARF = "dwarf"
    SHIP = "ship"


class Card(StrEnum):
    """A card is its name in records. Within a kind, cards sort lowest first."""

    CHEST1 = "chest1"
    CHEST2 = "chest2"
    CHEST3 = "chest3"
    CHEST4 = "chest4"
    FIRE2 = "fire2"
    FIRE3 = "fire3"
    FIRE4 = "fire4"
    HUNTRESS1 = "huntress1"
    HUNTRESS2 = "huntress2"
    PETRIFIED2 = "petrified2"
    SORCERESS1 = "sorceress1"
    SORCERESS2 = "sorceress2"
    TROLL1 = "troll1"
    TROLL2 = "troll2"
    TROLL3 = "troll3"
    KNIGHT1 = "knight1"
    KNIGHT2 = "knight2"
    DWARF1 = "dwarf1"
    DWARF2 = "dwarf2"
    DWARF3 = "dwarf3"
    SHIP = "ship"

    def __init__(self, name: str) -> None:
        self.kind = Kind(name.rstrip("1234"))
        self.points = int(name.removeprefix(self.kind) or 0)


Cards = tuple[Card, ...]

_VALUES = {
    Kind.CHEST: "1122334",
    Kind.FIRE: "2334",
    Kind.HUNTRESS: "111122",
    Kind.PETRIFIED: "22222",
    Kind.SORCERESS: "1122",
    Kind.TROLL: "123",
    Kind.KNIGHT: "11112",
    Kind.DWARF: "1111112223",
}
DECK: Cards = (*(Card(kind + value) for kind, values in _VALUES.items() for value in values), *[Card.SHIP] * 6)
"""Each seat's 50 cards."""

ROOM = {Kind.HUNTRESS: 3, Kind.KNIGHT: 2, Kind.DWARF: 4, Kind.SHIP: 3}
"""The limited spaces, which trigger when they are filled. The others trigger on every play."""

PREY: dict[Kind, tuple[Kind, ...]] = {
    Kind.CHEST: (),
    Kind.FIRE: (Kind.CHEST,),
    Kind.HUNTRESS: (Kind.FIRE,),
    Kind.PETRIFIED: (),
    Kind.SORCERESS: (Kind.CHEST, Kind.PETRIFIED),
    Kind.TROLL: (Kind.SORCERESS,),
    Kind.KNIGHT: (Kind.SORCERESS, Kind.TROLL),
    Kind.DWARF: (Kind.DWARF,),
    Kind.SHIP: (),
}
"""The space that a trigger empties; with two, the player chooses. Ships take the dock, which is no kind's space."""

GO_TO_DOCK = frozenset({Kind.HUNTRESS, Kind.KNIGHT})

HAND_SIZE = 5
GREAT_DRAGON_HAND_SIZE = 6
GREAT_DRAGON_POINTS = 3
SAILINGS = 3
