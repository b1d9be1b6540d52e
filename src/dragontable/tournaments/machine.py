"""How a tournament moves on: a command, and then whatever follows by itself.

Nothing here awaits or reads a clock. Pairing takes time, so `decide` leaves it to the caller: once `is_round_due`,
that makes the tables and comes back with `rounds.Begin`.
"""

from dataclasses import dataclass, replace
from typing import Protocol

from dragontable.protocol.tournaments import TournamentLogLine
from dragontable.table.countdown import Time
from dragontable.tournaments.state import RESTING, Tournament

WAIT_FOR_PLAYERS = 600
"""In live play, how long a round waits for those who sit out, if it can't begin without them."""
SHORTEST_RESUMED_BREAK = 60


class Command(Protocol):
    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        """Raises a `DragontableError` to refuse."""


class Wake:
    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        return tournament


@dataclass(slots=True)
class Resume:
    """After a pause or a restart, people get time to come back before the round begins."""

    since: float

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        header = tournament.header
        if header.break_until is None:
            return tournament
        earliest = self.since + min(header.settings.break_seconds, SHORTEST_RESUMED_BREAK)
        return tournament.with_header(break_until=max(header.break_until, earliest))


def decide(tournament: Tournament, command: Command, now: Time) -> Tournament:
    """The next version, or the very same object if there is nothing to store."""
    changed = _follow_up(command.apply(tournament, now), now)
    if changed is tournament:
        return tournament
    return replace(changed.with_header(updated=now.wall), version=tournament.version + 1)


def is_round_due(tournament: Tournament, now: Time) -> bool:
    return _has_time_come(tournament, now) and _can_pair(tournament)


def needs_players(tournament: Tournament, now: Time) -> bool:
    is_idle = _has_time_come(tournament, now) and not tournament.has_games_in_play
    return is_idle and not _has_enough(tournament)


def next_round_in(tournament: Tournament, now: Time) -> float | None:
    header = tournament.header
    if header.paused:
        return None
    if header.status == "open" and header.starts_at is not None:
        return max(0, header.starts_at - now.wall)
    return None if header.break_until is None else max(0, header.break_until - now.uptime)


def wake_times(tournament: Tournament) -> tuple[float | None, int | None]:
    """The uptime and the time of day from which something is due, with nobody asking."""
    header = tournament.header
    if header.paused or header.status == "over":
        return None, None
    if header.status == "open":
        return (0 if header.start_asked else None, header.starts_at) if _has_enough(tournament) else (None, None)
    if header.break_until is None:
        return 0 if tournament.plays_all_at_once and _can_pair(tournament) else None, None
    return header.break_until + (0 if _has_enough(tournament) else _patience(tournament)), None


def finish(tournament: Tournament) -> Tournament:
    return tournament.with_header(status="over", paused=False, break_until=None, rounds=tournament.header.round)


def _follow_up(tournament: Tournament, now: Time) -> Tournament:
    """With no game in play, either it is over or the break begins."""
    header = tournament.header
    if header.status != "playing" or tournament.has_games_in_play:
        return tournament
    may_play = tournament.players("in", *RESTING)
    is_complete = header.round == header.rounds if header.format == "swiss" else not tournament.unmet(may_play)
    if is_complete and (header.format == "swiss" or len(may_play) >= tournament.min_players):
        return finish(tournament)
    break_until = now.uptime + header.settings.break_seconds if header.break_until is None else header.break_until
    tournament = tournament.with_header(break_until=break_until)
    if header.paused or _can_pair(tournament):
        return tournament
    if _has_enough(tournament):
        # All that is left of a league are the games of those who sit out.
        return finish(tournament) if now.uptime >= break_until else tournament
    if len(may_play) < tournament.min_players or now.uptime >= break_until + _patience(tournament):
        return finish(tournament.with_line(TournamentLogLine("abandoned", now.wall, header.round)))
    return tournament


def _has_time_come(tournament: Tournament, now: Time) -> bool:
    header = tournament.header
    if header.paused or header.status == "over":
        return False
    if header.status == "open":
        return header.start_asked or (header.starts_at is not None and header.starts_at <= now.wall)
    return tournament.plays_all_at_once or (header.break_until is not None and header.break_until <= now.uptime)


def _has_enough(tournament: Tournament) -> bool:
    return len(tournament.players("in")) >= tournament.min_players


def _can_pair(tournament: Tournament) -> bool:
    is_swiss = tournament.header.format == "swiss"
    return _has_enough(tournament) and (is_swiss or bool(tournament.unmet(tournament.players("in"))))


def _patience(tournament: Tournament) -> float:
    return tournament.header.settings.deadline_seconds or WAIT_FOR_PLAYERS
