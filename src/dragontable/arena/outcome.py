"""What came of a game. Saved runs hold these, so fields may be added but never changed."""

import msgspec

from dragontable.arena.plan import Fixture, Lineup
from dragontable.core.seats import LETTERS


class Forfeit(msgspec.Struct, frozen=True):
    seat: int
    cause: str
    traceback: str = ""


class Outcome(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Each tuple has an entry for each seat, or is empty if the game didn't get that far."""

    number: int
    deal: int
    seats: Lineup
    wins: tuple[float, ...]
    """A shared win counts as its fraction."""
    scores: tuple[int, ...] = ()
    moves: tuple[int, ...] = ()
    """How often the seat was asked."""
    seconds: tuple[float, ...] = ()
    attempts: tuple[tuple[tuple[int, ...], bool], ...] = ()
    """Not by seat: what the game's `Statistic` found. A saved run has it under the statistic's own name."""
    forfeit: Forfeit | None = None
    record: str = ""

    def fits(self, fixture: Fixture) -> bool:
        named = [seat for seats, _ in self.attempts for seat in seats] + [self.forfeit.seat if self.forfeit else 0]
        return (
            Fixture(self.number, self.deal, self.seats) == fixture
            and len(self.wins) == len(self.seats)
            and all(0 <= seat < len(self.seats) for seat in named)
        )


def forfeited(fixture: Fixture, forfeit: Forfeit, record: str) -> Outcome:
    """The other seats share the win. The record ends with the cause as a comment."""
    players = len(fixture.seats)
    return Outcome(
        number=fixture.number,
        deal=fixture.deal,
        seats=fixture.seats,
        wins=tuple(0 if seat == forfeit.seat else 1 / (players - 1) for seat in range(players)),
        forfeit=forfeit,
        record=f"{record}# {LETTERS[forfeit.seat]} forfeits: {forfeit.cause}\n",
    )
