"""All that a client is told of a tournament."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Raw, structs

from dragontable.core import wire
from dragontable.games.registry import find_rules
from dragontable.protocol import tournaments as p
from dragontable.protocol.players import Named
from dragontable.table.countdown import Time
from dragontable.tournaments import machine, scoring
from dragontable.tournaments.play import Reviews, play_of
from dragontable.tournaments.standings import TIE_BREAKS, standings
from dragontable.tournaments.state import Entrant, Header, Match, Tournament

_NOBODY = p.TournamentViewer(None, None, False, [])


class Shared(NamedTuple):
    """What is the same for everyone. Its long parts are encoded once, since hundreds of clients ask for them."""

    tournament: Tournament
    state: p.TournamentState
    encoded: dict[str, Any]
    latest_tables: Raw
    in_play: Mapping[str, list[str]]
    """Each player's tables."""


def shared(tournament: Tournament, names: Mapping[str, str], reviews: Reviews, needs_players: bool) -> Shared:
    """`names` lacks those who are deleted or banned."""
    header = tournament.header
    encounters = list(scoring.encounters(tournament))
    play, prize = play_of(tournament, reviews)
    lines = [
        p.TournamentStanding(
            player,
            names.get(player),
            rank,
            points,
            tournament.entrants[player].status,
            tie_breaks,
            games,
            list(tournament.entrants[player].byes),
            *play.get(player, (0, None, None)),
        )
        for player, rank, points, tie_breaks, games in standings(tournament, encounters)
    ]
    tables, host = _tables(tournament, encounters), header.host_player
    state = p.TournamentState(
        id=tournament.id,
        version="",
        name=header.name,
        game=header.game,
        format=header.format,
        status=header.status,
        paused=header.paused,
        code=None if header.status == "over" else header.code,
        organiser=Named(host, names[host]) if host and host in names else None,
        settings=header.settings,
        options=find_rules(header.game).read_options(header.options),
        min_players=tournament.min_players,
        max_players=p.MAX_PLAYERS[header.format],
        starts_at=header.starts_at,
        round=header.round,
        rounds=header.rounds,
        next_round_in=None,
        needs_players=needs_players,
        tie_breaks=TIE_BREAKS[header.format],
        standings=lines,
        tables=tables,
        best_play=prize.winners,
        best_play_games=prize.games_needed,
        reviews_pending=len(unreviewed(tournament, reviews)),
        log=list(tournament.log),
        seat=None,
        you=_NOBODY,
    )
    encoded = {name: Raw(wire.encode(getattr(state, name))) for name in ("standings", "tables", "log", "options")}
    digest = hashlib.blake2b(wire.encode(structs.replace(state, **encoded)), digest_size=4).hexdigest()
    state.version = f"{tournament.version}-{digest}"
    latest = [table for table in tables if table.status == "playing" or table.round == header.round]
    in_play = defaultdict[str, list[str]](list)
    for table in latest:
        for player in filter(None, table.players if table.status == "playing" else ()):
            in_play[player].append(table.id)
    return Shared(tournament, state, encoded, Raw(wire.encode(latest)), dict(in_play))


def for_viewer(
    view: Shared, you: p.TournamentViewer, seat: p.TournamentSeat | None, now: Time, *, only_latest: bool
) -> p.TournamentState:
    """Good only for encoding."""
    encoded = view.encoded | {"tables": view.latest_tables} if only_latest else view.encoded
    wait = machine.next_round_in(view.tournament, now)
    return structs.replace(view.state, **encoded, next_round_in=wait and round(wait, 1), seat=seat, you=you)


def viewer(view: Shared, player: str | None, is_organiser: bool) -> p.TournamentViewer:
    entrant = view.tournament.entrants.get(player or "")
    return p.TournamentViewer(player, _status(entrant), is_organiser, view.in_play.get(player or "", []))


def summary(
    tournament_id: str, header: Header, players: int, player: str, entrant: Entrant | None, tables: list[str]
) -> p.TournamentSummary:
    return p.TournamentSummary(
        tournament_id,
        header.name,
        header.game,
        header.format,
        header.status,
        header.paused,
        header.starts_at,
        header.round,
        header.rounds,
        players,
        header.updated,
        p.TournamentViewer(player, _status(entrant), header.host_player == player, tables),
        header.settings.pace,
    )


def unreviewed(tournament: Tournament, reviews: Reviews) -> list[str]:
    return [table for table, match in tournament.matches.items() if match.status == "over" and table not in reviews]


def _tables(tournament: Tournament, encounters: Sequence[scoring.Encounter]) -> list[p.TournamentTable]:
    points = {table: [0.0] * len(match.players) for table, match in tournament.matches.items() if match.places}
    for encounter in encounters:
        points[encounter.table][encounter.seat] += encounter.points
    tables = [
        p.TournamentTable(
            table,
            match.round,
            match.number,
            list(match.players),
            match.status,
            list(match.places) if match.places else None,
            [round(each, scoring.DIGITS) for each in points[table]] if match.places else None,
            _players(match, scoring.forfeited(match)),
            _players(match, match.absent),
            match.corrected,
        )
        for table, match in tournament.matches.items()
    ]
    return sorted(tables, key=lambda table: (table.round, table.number))


def _status(entrant: Entrant | None) -> p.Attendance | None:
    return entrant.status if entrant else None


def _players(match: Match, seats: Sequence[int]) -> list[str]:
    return [player for seat in seats if (player := match.players[seat])]
