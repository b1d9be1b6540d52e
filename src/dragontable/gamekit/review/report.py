"""What a review says. Chances, losses and luck are all in chances of winning, where 1 is a whole win."""

from enum import StrEnum
from typing import Annotated, Any

import msgspec

from dragontable.core.rules import Result
from dragontable.core.seats import Seat

FORMAT = 4
"""Raise it when a stored review would no longer do for the page. Older ones are then worked out again."""


def named(union: str) -> msgspec.Meta:
    """Each game has types of its own, which the API's schema lists under one name."""
    return msgspec.Meta(extra_json_schema={"$ref": f"#/components/schemas/{union}"})


Fact = Annotated[Any, named("Fact")]
Chances = tuple[float, ...]
"""One figure for each seat."""


class Mark(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Choice(msgspec.Struct, frozen=True):
    """A move that the seat could have made, judged on what it knew."""

    move: str
    chance: float
    loss: float
    """How far it falls short of the best."""
    error: float
    """The standard error of `loss`."""
    mark: Mark | None = None
    facts: tuple[Fact, ...] = ()
    """Only for the move played."""
    reasons: tuple[Fact, ...] = ()
    """The facts that tell it from the best move, or the best move from the one played."""


class MoveReview(msgspec.Struct, frozen=True):
    """A move of a seat or the clock, with the chance that followed it."""

    number: int
    """From 1."""
    seat: Seat | None
    """None for the clock."""
    move: str
    chances: Chances
    """Afterwards, with everything face up but the order of the piles."""
    luck: Chances
    loss: float
    mark: Mark | None
    choices: tuple[Choice, ...]
    """Best first, the move itself among them. Empty for a move that isn't judged."""
    notes: tuple[Fact, ...] = ()
    """What else the move did, with everything face up."""


class Opening(msgspec.Struct, frozen=True):
    chances: Chances
    luck: Chances


class SeatReview(msgspec.Struct, frozen=True):
    seat: Seat
    name: str
    loss: float
    luck: float
    marks: dict[Mark, int]
    skill: int | None
    """Its strength by this game alone, on the ratings' scale, calibrated on bots. None until the review is complete,
    and where it isn't estimated."""
    skill_error: int | None
    """The standard error of `skill`."""


class Review(msgspec.Struct, frozen=True):
    """A review as far as it has been worked out."""

    format: int
    game: str
    result: Result | None
    """None if the record stops early."""
    resigned: Seat | None
    """The seat that resigned. That is not among the `moves`."""
    length: int
    """How many `moves` there are once it is complete."""
    seats: tuple[SeatReview, ...]
    opening: Opening
    moves: tuple[MoveReview, ...]
    story: Annotated[Any, named("Story")]

    @property
    def is_complete(self) -> bool:
        return len(self.moves) == self.length


def rounded(figure: float) -> float:
    # Adding 0.0 turns a negative zero into a plain one.
    return round(float(figure), 4) + 0.0
