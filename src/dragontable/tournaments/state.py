"""A tournament as a value. The structs are stored as they are, and every later release must read them: only add."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, Literal, Self

from msgspec import Struct, structs

from dragontable.games.registry import find_rules
from dragontable.protocol.tournaments import Attendance, Format, Stage, TournamentLogLine, TournamentSettings

RESTING: tuple[Attendance, ...] = ("sitting_out", "absent")


class Header(Struct, frozen=True):
    """All but the players, the games and the log."""

    game: str
    format: Format
    name: str | None
    settings: TournamentSettings
    options: dict[str, Any]
    code: str
    host_digest: str
    host_player: str | None
    updated: int
    rounds: int | None
    starts_at: int | None
    start_asked: bool = False
    status: Stage = "open"
    """It is open until the first round has its tables."""
    paused: bool = False
    round: int = 0
    break_until: float | None = None
    """In uptime. It stays once it has passed, until the next round begins."""


class Entrant(Struct, frozen=True, omit_defaults=True, gc=False):
    number: int
    """The order of joining."""
    status: Attendance = "in"
    byes: tuple[int, ...] = ()
    joined_in: int = 0
    """The round in which they last said that they are here, which a no-show in that round then doesn't undo."""


class Match(Struct, frozen=True, omit_defaults=True, gc=False):
    """One table of a round. A bot's seat has no player. `left`, `absent` and `removed` hold seats."""

    round: int
    number: int
    players: tuple[str | None, ...]
    status: Literal["playing", "over", "void"] = "playing"
    places: tuple[int, ...] | None = None
    left: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    corrected: bool = False

    @property
    def people(self) -> list[str]:
        return [player for player in self.players if player]

    def was_played_by(self, seat: int) -> bool:
        """Whether it is over, and the seat's player and some rival came to it."""
        return self.status == "over" and seat not in self.absent and len(self.players) - len(self.absent) > 1


@dataclass(frozen=True, slots=True)
class Tournament:
    """It is never changed, so a thread can read it, and a failed write leaves nothing to undo."""

    id: str
    header: Header
    version: int = 0
    entrants: Mapping[str, Entrant] = field(default_factory=dict)
    """By player, in order of joining."""
    matches: Mapping[str, Match] = field(default_factory=dict)
    """By table."""
    log: tuple[TournamentLogLine, ...] = ()

    @property
    def seats(self) -> range:
        """The sizes that a table can have."""
        return find_rules(self.header.game).players

    @property
    def min_players(self) -> int:
        if self.header.settings.bots:
            return 2 if self.header.format == "league" else 1
        return self.seats[0]

    @property
    def plays_all_at_once(self) -> bool:
        return self.header.format == "league" and self.header.settings.pace == "slow"

    @property
    def has_games_in_play(self) -> bool:
        return any(match.status == "playing" for match in self.matches.values())

    def players(self, *statuses: Attendance) -> list[str]:
        return [player for player, entrant in self.entrants.items() if entrant.status in statuses]

    def unmet(self, players: list[str]) -> set[tuple[str, str]]:
        """The pairs among them that have shared no table."""
        met = {pair for match in self.matches.values() for pair in combinations(sorted(match.people), 2)}
        return set(combinations(sorted(players), 2)) - met

    def with_header(self, **changes: Any) -> Self:
        header = structs.replace(self.header, **changes)
        return self if header == self.header else replace(self, header=header)

    def with_entrant(self, player: str, **changes: Any) -> Self:
        entrant = structs.replace(self.entrants[player], **changes)
        return self if entrant == self.entrants[player] else replace(self, entrants={**self.entrants, player: entrant})

    def with_match(self, table: str, **changes: Any) -> Self:
        match = structs.replace(self.matches[table], **changes)
        return self if match == self.matches[table] else replace(self, matches={**self.matches, table: match})

    def with_line(self, line: TournamentLogLine) -> Self:
        return replace(self, log=(*self.log, line))
