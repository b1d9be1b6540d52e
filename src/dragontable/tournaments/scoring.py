"""Points. Each rival whom a player finishes ahead of is a win, and each who ties is half of one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from dragontable.tournaments.state import Match, Tournament

BYE = 1.0
DIGITS = 6
"""Sums of thirds and fifths are rounded to this many, so that equal scores compare as equal."""


class Encounter(NamedTuple):
    """What one player took from one rival at one table, and what there was to take."""

    table: str
    seat: int
    player: str | None
    rival: str | None
    points: float
    stake: float
    was_played: bool


def ranked(order: Sequence[int]) -> tuple[int, ...]:
    """Places from any numbers in which lower is better: 1, plus the number of seats ahead."""
    return tuple(1 + sum(other < own for other in order) for own in order)


def forfeited(match: Match) -> list[int]:
    return sorted({*match.left, *match.removed})


def encounters(tournament: Tournament) -> Iterator[Encounter]:
    """In a Swiss a table is worth a point to each player, whatever its size. In a league each pair has one point."""
    is_league = tournament.header.format == "league"
    meetings: Counter[tuple[str | None, str | None]] = Counter()
    for match in tournament.matches.values() if is_league else ():
        if match.places or match.status == "playing":
            meetings.update(permutations(match.people, 2))
    for table, match in tournament.matches.items():
        if not (places := match.places):
            continue
        players, out = match.players, forfeited(match)
        for seat, other in permutations(range(len(players)), 2):
            pair = players[seat], players[other]
            stake = (1 / meetings[pair] if all(pair) else 0) if is_league else 1 / (len(players) - 1)
            share = 0 if seat in out or places[seat] > places[other] else 0.5 if places[seat] == places[other] else 1
            was_played = match.status == "over" and seat not in match.absent and other not in match.absent
            yield Encounter(table, seat, *pair, share * stake, stake, was_played)


def walkovers(tournament: Tournament) -> list[tuple[str, str]]:
    """Once a league is over, the point of a pair that never met goes to the one who was still in: winner and loser."""
    if tournament.header.format != "league" or tournament.header.status != "over":
        return []
    present = set(tournament.players("in"))
    unmet = sorted(tournament.unmet(list(tournament.entrants)))
    return [(one, other) for pair in unmet for one, other in permutations(pair) if {one} == present & {*pair}]


def totals(tournament: Tournament, known: Sequence[Encounter] | None = None) -> dict[str, float]:
    """`known` saves working out the encounters again."""
    points = {player: BYE * len(entrant.byes) for player, entrant in tournament.entrants.items()}
    for encounter in encounters(tournament) if known is None else known:
        if encounter.player:
            points[encounter.player] += encounter.points
    for winner, _ in walkovers(tournament):
        points[winner] += 1
    return {player: round(total, DIGITS) for player, total in points.items()}
