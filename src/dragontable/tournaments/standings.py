"""Ranks and tie-breaks. They follow FIDE's, with each rival at a larger table counting for their share of it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dragontable.protocol.tournaments import Format, TieBreak
from dragontable.tournaments import scoring
from dragontable.tournaments.scoring import DIGITS, Encounter
from dragontable.tournaments.state import Tournament

TIE_BREAKS: dict[Format, list[TieBreak]] = {
    "swiss": ["buchholz", "sonneborn_berger", "wins"],
    "league": ["head_to_head", "sonneborn_berger", "wins"],
}

Scores = defaultdict[str, float]


class Standing(NamedTuple):
    player: str
    rank: int
    points: float
    tie_breaks: list[float]
    games: int


def standings(tournament: Tournament, encounters: Sequence[Encounter]) -> list[Standing]:
    """Best first, and otherwise in order of joining. Those who have been removed come last."""
    points, games, wins = scoring.totals(tournament, encounters), Counter[str](), Counter[str]()
    for match in tournament.matches.values():
        for seat, player in enumerate(match.players):
            if player and match.places and match.status == "over":
                games[player] += match.was_played_by(seat)
                is_ahead = match.places[seat] == 1 and max(match.places) > 1
                wins[player] += is_ahead and match.was_played_by(seat)
    is_swiss = tournament.header.format == "swiss"
    first, second = (_swiss_tie_breaks if is_swiss else _league_tie_breaks)(tournament, encounters, points)
    keys = {
        player: (
            entrant.status != "removed",
            points[player],
            [round(first[player], DIGITS - 2), round(second[player], DIGITS - 2), float(wins[player])],
        )
        for player, entrant in tournament.entrants.items()
    }
    lines: list[Standing] = []
    for player in sorted(keys, key=keys.__getitem__, reverse=True):
        rank = lines[-1].rank if lines and keys[lines[-1].player] == keys[player] else len(lines) + 1
        lines.append(Standing(player, rank, points[player], keys[player][2], games[player]))
    return lines


def _swiss_tie_breaks(
    tournament: Tournament, encounters: Sequence[Encounter], points: Mapping[str, float]
) -> tuple[Scores, Scores]:
    """Buchholz and Sonneborn-Berger.

    A bye, a missed round, a forfeit and a bot count as an opponent with the player's own score. As an opponent, someone
    who has dropped out counts as having drawn the rounds since.
    """
    header = tournament.header
    finished = header.round - tournament.has_games_in_play
    last_came = {player: max(entrant.byes, default=0) for player, entrant in tournament.entrants.items()}
    rounds = {player: set(entrant.byes) for player, entrant in tournament.entrants.items()}
    for match in tournament.matches.values():
        for player in match.people:
            last_came[player] = max(last_came[player], match.round)
            rounds[player].add(match.round)
    as_opponent = {player: own + max(0, finished - last_came[player]) / 2 for player, own in points.items()}
    buchholz, sonneborn_berger = Scores(float), Scores(float)
    for player, entrant in tournament.entrants.items():
        missed = len(set(range(1, finished + 1)) - rounds[player])
        buchholz[player] = (missed + len(entrant.byes)) * points[player]
        sonneborn_berger[player] = len(entrant.byes) * scoring.BYE * points[player]
    for _, _, who, rival, won, stake, was_played in encounters:
        if who:
            strength = as_opponent[rival] if rival and was_played else points[who]
            buchholz[who] += stake * strength
            sonneborn_berger[who] += won * strength
    return buchholz, sonneborn_berger


def _league_tie_breaks(
    tournament: Tournament, encounters: Sequence[Encounter], points: Mapping[str, float]
) -> tuple[Scores, Scores]:
    """The points won from those who are level, and Sonneborn-Berger. Forfeits count like games."""
    head_to_head, sonneborn_berger = Scores(float), Scores(float)
    won = [(each.player, each.rival, each.points) for each in encounters if each.player and each.rival]
    for player, rival, taken in won + [(winner, loser, 1) for winner, loser in scoring.walkovers(tournament)]:
        head_to_head[player] += taken * (points[player] == points[rival])
        sonneborn_berger[player] += taken * points[rival]
    return head_to_head, sonneborn_berger
