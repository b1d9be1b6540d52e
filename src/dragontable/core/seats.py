"""Seats, and the names of those who sit in them."""

import unicodedata
from collections.abc import Sequence
from typing import Self

from dragontable.core.errors import OptionError
from dragontable.core.text import bad_notation, quote

LETTERS = "ABCDEF"
MAX_NAME_LENGTH = 100


class Seat(int):
    """0 to 5 in Python, and A to F in text and JSON."""

    __slots__ = ()

    @property
    def letter(self) -> str:
        return LETTERS[self]

    def __deepcopy__(self, memo: object) -> Self:
        return self


SEATS = tuple(Seat(number) for number in range(len(LETTERS)))
SEAT_BY_LETTER = {case(seat.letter): seat for seat in SEATS for case in (str.upper, str.lower)}


def parse_seat(word: str) -> Seat:
    if word not in SEAT_BY_LETTER:
        raise bad_notation(f"{quote(word)} is not a seat: seats are A to F")
    return SEAT_BY_LETTER[word]


def list_seats(seats: Sequence[Seat]) -> str:
    return ", ".join(seat.letter for seat in seats)


def check_name(name: str) -> str:
    """The name as a record holds it. Refuses one that a record's line could not give back."""
    if not isinstance(name, str) or not name.strip():
        raise OptionError("a name must be text, and not empty")
    name = name.strip()
    if len(name) > MAX_NAME_LENGTH:
        raise OptionError(f"a name can have at most {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise OptionError(f"the name {quote(name)} holds a line break or a control character")
    return name
