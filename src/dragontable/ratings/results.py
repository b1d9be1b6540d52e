"""What a finished game adds to its players' histories."""

from collections import Counter
from collections.abc import Collection, Container, Mapping, Sequence
from typing import NamedTuple

from dragontable.core.rules import Result
from dragontable.core.seats import SEATS, Seat
from dragontable.games.registry import find_rules, parts_of
from dragontable.protocol.messages import Level
from dragontable.protocol.results import Verdict
from dragontable.ratings.rating import Rating, fixed, rate
from dragontable.table import identity, outcome
from dragontable.table.stored import Setup

EVERYONE = ""
"""In place of an opponent: a player's score over whole games."""


class Finisher(NamedTuple):
    """A seat of a finished game. `level` is for a bot that had the seat from the start."""

    seat: Seat
    player_id: str | None
    level: Level | None
    is_guest: bool
    place: int
    verdict: Verdict
    has_left: bool
    played_itself: bool
    """No bot took the seat over, so its moves tell about its player."""


class Score(NamedTuple):
    player_id: str
    against: str
    """An opponent's id, a bot's level or `EVERYONE`."""
    opponent_id: str | None


def finishers(setup: Setup, result: Result, existing: Container[str]) -> list[Finisher]:
    """A player who no longer exists is left out, and one with two seats has only the first."""
    places, found = outcome.places(setup, result), list[Finisher]()
    for seat, occupant, place in zip(SEATS, setup.occupants, places, strict=False):
        player_id, has_left = occupant.player, seat in setup.left
        if player_id not in existing or any(other.player_id == player_id for other in found):
            player_id = None
        level = None if occupant.was_person else occupant.level
        verdict: Verdict = "loss" if has_left or place > 1 else "win" if max(places) > 1 else "draw"
        is_deleted = str(occupant.name).startswith(identity.FORMER_PLAYER)
        is_guest = occupant.player is None and level is None and not is_deleted
        found.append(Finisher(seat, player_id, level, is_guest, place, verdict, has_left, occupant.level == level))
    return found


def counts(setup: Setup) -> bool:
    """Whether the game says anything about its players: nobody could know the deal, and somebody came."""
    return setup.origin is None and not outcome.is_called_off(setup)


def new_ratings(game: str, setup: Setup, seats: Sequence[Finisher], before: Mapping[str, Rating]) -> dict[str, Rating]:
    """By player, and empty if the game isn't rated. Someone who has been deleted counts as a newcomer."""
    if not (setup.settings.rated and counts(setup)) or all(seat.has_left and seat.place == 1 for seat in seats):
        return {}
    bots = parts_of(find_rules(game)).bot_ratings
    ratings = [fixed(bots[seat.level]) if seat.level else before.get(seat.player_id or "", Rating()) for seat in seats]
    after = rate(ratings, [seat.place for seat in seats])
    return {seat.player_id: rating for seat, rating in zip(seats, after, strict=True) if seat.player_id}


def scores(seats: Sequence[Finisher], new: Collection[Seat]) -> dict[Score, Counter[Verdict]]:
    """What the players in the `new` seats add to their own scores and to their opponents'."""
    added: dict[Score, Counter[Verdict]] = {}
    for own in seats:
        if own.player_id is None:
            continue
        if own.seat in new:
            added[Score(own.player_id, EVERYONE, None)] = Counter([own.verdict])
        for other in seats:
            against = other.player_id or other.level
            if against and other is not own and (own.seat in new or other.seat in new):
                verdict: Verdict = "win" if own.place < other.place else "loss" if own.place > other.place else "draw"
                added.setdefault(Score(own.player_id, against, other.player_id), Counter())[verdict] += 1
    return added
