"""The organiser's powers. Each use goes into the public log. The caller has checked `is_organiser`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from dragontable.core.text import quote
from dragontable.protocol.errors import ErrorCode
from dragontable.protocol.tournaments import MAX_LOG_LINES, LogKind, TournamentLogLine
from dragontable.table import credentials
from dragontable.table.countdown import Time
from dragontable.tournaments import creation, machine, scoring
from dragontable.tournaments.refusals import check_joined, check_not_over, check_open, refusal
from dragontable.tournaments.state import Header, Tournament


def is_organiser(header: Header, token: str | None, player: str | None) -> bool:
    has_token = token is not None and credentials.digest(token) == header.host_digest
    return has_token or (player is not None and player == header.host_player)


class Start:
    """It ends a pause too."""

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_open(tournament)
        count, least = len(tournament.players("in")), tournament.min_players
        if count < least:
            message = f"too few players to start: this tournament needs at least {least}, and has {count}"
            raise refusal(ErrorCode.BAD_OPTION, "too_few", message, least=least, count=count)
        if tournament.header.start_asked and not tournament.header.paused:
            return tournament
        return _logged(tournament.with_header(start_asked=True, paused=False), now, "started")


@dataclass(slots=True)
class Reschedule:
    starts_at: int | None

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_open(tournament)
        changed = tournament.with_header(starts_at=creation.read_start(self.starts_at, now.wall), start_asked=False)
        return changed if changed is tournament else _logged(changed, now, "rescheduled", starts_at=self.starts_at)


@dataclass(slots=True)
class Pause:
    paused: bool

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_not_over(tournament)
        if self.paused == tournament.header.paused:
            return tournament
        if not self.paused:
            tournament = machine.Resume(now.uptime).apply(tournament, now)
        return _logged(tournament.with_header(paused=self.paused), now, "paused" if self.paused else "resumed")


@dataclass(slots=True)
class Remove:
    """A game in play goes on, or an organiser who plays could end a rival's rated game. It will count as forfeited."""

    player: str

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_not_over(tournament)
        check_joined(tournament, self.player)
        if tournament.entrants[self.player].status == "removed":
            return tournament
        return _logged(_set_removed(tournament, self.player, removed=True), now, "removed", player=self.player)


@dataclass(slots=True)
class Readmit:
    player: str

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_not_over(tournament)
        check_joined(tournament, self.player)
        if tournament.entrants[self.player].status != "removed":
            return tournament
        return _logged(_set_removed(tournament, self.player, removed=False), now, "readmitted", player=self.player)


@dataclass(slots=True)
class Correct:
    """It replaces forfeits too. If the game is in play, its own result will be passed over."""

    table: str
    places: Sequence[int]

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        match = tournament.matches.get(self.table)
        if match is None:
            raise refusal(ErrorCode.NOT_FOUND, "no_table", f"this tournament has no table {quote(self.table)}")
        count = len(match.players)
        if len(self.places) != count or not all(1 <= place <= count for place in self.places):
            message = f"places must hold {count} numbers from 1 to {count}, one for each seat"
            raise refusal(ErrorCode.BAD_REQUEST, "places", message, count=count)
        places = scoring.ranked(self.places)
        if (match.status, match.places) == ("over", places) and not (match.left or match.removed):
            return tournament
        changed = tournament.with_match(
            self.table, status="over", places=places, left=(), absent=(), removed=(), corrected=True
        )
        about = {"round": match.round, "table": self.table, "places": places, "before": match.places}
        return _logged(changed, now, "corrected", **about)


class End:
    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_not_over(tournament)
        if tournament.header.status == "open":
            raise refusal(ErrorCode.NOT_STARTED, "not_started", "this tournament hasn't started: delete it instead")
        matches = {
            table: structs.replace(match, status="void", removed=()) if match.status == "playing" else match
            for table, match in tournament.matches.items()
        }
        line = TournamentLogLine("ended", now.wall, tournament.header.round)
        return machine.finish(replace(tournament, matches=matches).with_line(line))


def _set_removed(tournament: Tournament, player: str, *, removed: bool) -> Tournament:
    for table, match in tournament.matches.items():
        if match.status == "playing" and player in match.players:
            seats = set(match.removed) ^ {match.players.index(player)}
            tournament = tournament.with_match(table, removed=tuple(sorted(seats)))
    return tournament.with_entrant(player, status="removed" if removed else "in")


def _logged(tournament: Tournament, now: Time, kind: LogKind, **about: Any) -> Tournament:
    if len(tournament.log) >= MAX_LOG_LINES:
        message = f"the organiser can make {MAX_LOG_LINES:,} changes to a tournament"
        raise refusal(ErrorCode.TOO_MANY, "log_full", message, most=MAX_LOG_LINES)
    return tournament.with_line(TournamentLogLine(kind, now.wall, **{"round": tournament.header.round, **about}))
