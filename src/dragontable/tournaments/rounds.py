"""Beginning a round, and taking in its results."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from msgspec import structs

from dragontable.protocol.alerts import Alert
from dragontable.protocol.tournaments import TournamentLogLine
from dragontable.table import forfeits, outcome
from dragontable.table.countdown import Time
from dragontable.table.stored import Listing
from dragontable.tournaments import machine, scoring
from dragontable.tournaments.pairing.question import Question, Seating
from dragontable.tournaments.state import Match, Tournament

FEWEST_ROUNDS = 3
"""Where the organiser has left the number open."""


def question(tournament: Tournament, seed: int) -> Question:
    """All that the next pairing depends on."""
    header, players = tournament.header, tournament.players("in")
    matches = sorted(tournament.matches.values(), key=lambda match: match.round)
    is_swiss = header.format == "swiss"
    points = scoring.totals(tournament) if is_swiss else {}
    byes = Counter({player: len(entrant.byes) for player, entrant in tournament.entrants.items()})
    byes.update(match.people[0] for match in matches if len(match.people) == 1)
    played = Counter(
        player for match in matches for seat, player in enumerate(match.players) if match.was_played_by(seat)
    )
    takes_part = set(players).union(*(match.players for match in matches))
    return Question(
        format=header.format,
        players=players,
        everyone=[player for player in tournament.entrants if player in takes_part],
        history=[match.players for match in matches],
        points={player: points[player] for player in players} if is_swiss else {},
        byes={player: byes[player] for player in players},
        games={player: played[player] for player in players} if is_swiss else {},
        sizes=tournament.seats,
        size=header.settings.table_size,
        has_bots=header.settings.bots is not None,
        rounds_left=_swiss_rounds(tournament) - header.round if is_swiss else 0,
        seed=seed,
    )


def is_answered(asked: Question, tournament: Tournament, now: Time) -> bool:
    """Whether a pairing that was made for this question is still the one that is due."""
    return machine.is_round_due(tournament, now) and question(tournament, asked.seed) == asked


def to_begin(tournament: Tournament, rounds: Sequence[Sequence[Seating]]) -> list[Seating]:
    """Of the rounds that pairing has planned, the tables that begin now."""
    return [seating for tables in (rounds if tournament.plays_all_at_once else rounds[:1]) for seating in tables]


@dataclass(slots=True)
class Begin:
    """`planned` counts the rounds that a league still needs, these tables' included."""

    tables: Mapping[str, Seating]
    planned: int

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        header = tournament.header
        matches = self._numbered(tournament)
        last = max(match.round for match in matches.values())
        entrants = dict(tournament.entrants)
        if header.format == "swiss":
            rounds = _swiss_rounds(tournament)
            for player in set(tournament.players("in")).difference(*self.tables.values()):
                entrants[player] = structs.replace(entrants[player], byes=(*entrants[player].byes, last))
        else:
            rounds = last if tournament.plays_all_at_once else header.round + self.planned
        tournament = replace(tournament, entrants=entrants, matches=matches)
        return tournament.with_header(status="playing", round=last, rounds=rounds, break_until=None)

    def _numbered(self, tournament: Tournament) -> dict[str, Match]:
        """Each table goes in the first round in which its players are free, so a latecomer adds few rounds."""
        matches = dict(tournament.matches)
        first = 1 if tournament.plays_all_at_once else tournament.header.round + 1
        sizes = Counter(match.round for match in matches.values())
        busy: defaultdict[int, set[str]] = defaultdict(set)
        for match in matches.values():
            busy[match.round].update(match.people)
        for table, seating in self.tables.items():
            number = next(number for number in count(first) if busy[number].isdisjoint(seating))
            sizes[number] += 1
            matches[table] = Match(number, sizes[number], seating)
            busy[number].update(matches[table].people)
        return matches


def alert(tournament: Tournament, wall: int) -> Alert:
    """For everyone who is about to get a table. In live play it is stale once their table has stopped waiting."""
    header, wait = tournament.header, tournament.header.settings.no_show_seconds
    expires = None if wait is None else wall + round(wait)
    return Alert("", "round", tournament.id, header.game, header.name, header.round + 1, expires)


@dataclass(slots=True)
class Report:
    """A game has ended. A result that is already there stands, so this can be repeated."""

    table: str
    places: Sequence[int]
    left: Sequence[int] = ()
    absent: Sequence[int] = ()
    timed_out: Sequence[int] = ()
    """The seats that forfeited by the clock."""

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        match = tournament.matches.get(self.table)
        if match is None or match.status != "playing":
            return tournament
        # Someone with many games at once may well be playing the others.
        away = self.absent if tournament.plays_all_at_once else (*self.absent, *self.timed_out)
        for player in filter(None, (match.players[seat] for seat in away)):
            entrant = tournament.entrants[player]
            if entrant.status == "in" and entrant.joined_in < match.round:
                tournament = tournament.with_entrant(player, status="absent")
        # Whoever has only removed rivals left needn't play on.
        has_rivals = len(match.players) - len(match.removed) > 1
        left = {*self.absent, *(seat for seat in self.left if has_rivals or seat in match.removed)}
        last, out = len(match.players) + 1, left.union(match.removed)
        places = scoring.ranked([last if seat in out else place for seat, place in enumerate(self.places)])
        seats = {"left": tuple(sorted(left)), "absent": tuple(self.absent)}
        return tournament.with_match(self.table, status="over", places=places, **seats)


@dataclass(slots=True)
class Reports:
    reports: Sequence[Report]

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        for report in self.reports:
            tournament = report.apply(tournament, now)
        return tournament


def report_of(listing: Listing) -> Report | None:
    """None while the game goes on."""
    setup, result = listing.setup, listing.progress.result
    if result is None:
        return None
    timed_out = [seat for seat in setup.left if forfeits.timeouts_of(setup, seat) == forfeits.timeout_limit(setup)]
    left, absent = list(map(int, setup.left)), list(map(int, setup.absent))
    return Report(listing.id, outcome.places(setup, result), left, absent, timed_out)


@dataclass(slots=True)
class Lose:
    """A table has gone, or can't be read. That is nobody's fault, so it counts as a tie."""

    table: str

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        match = tournament.matches.get(self.table)
        if match is None or match.status != "playing":
            return tournament
        places = scoring.ranked([seat in match.removed for seat in range(len(match.players))])
        line = TournamentLogLine("voided", now.wall, match.round, table=self.table)
        return tournament.with_match(self.table, status="void", places=places).with_line(line)


def _swiss_rounds(tournament: Tournament) -> int:
    """By default, enough that only one player can win every game."""
    players, size = len(tournament.players("in")), tournament.header.settings.table_size
    return tournament.header.rounds or next(rounds for rounds in count(FEWEST_ROUNDS) if size**rounds >= players)
