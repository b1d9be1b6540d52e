"""The requests, answers and limits of tournaments. Times are in seconds since 1970."""

from typing import Any, Literal

from msgspec import Struct

from dragontable.protocol.messages import AnyOptions, Level, Pace
from dragontable.protocol.players import Named

Format = Literal["swiss", "league"]
Stage = Literal["open", "playing", "over"]
Attendance = Literal["in", "sitting_out", "absent", "withdrawn", "removed"]
TieBreak = Literal["buchholz", "head_to_head", "sonneborn_berger", "wins"]
LogKind = Literal[
    "started", "rescheduled", "paused", "resumed", "removed", "readmitted", "corrected", "ended", "abandoned", "voided"
]

MAX_PLAYERS: dict[Format, int] = {"swiss": 500, "league": 64}
MAX_ROUNDS = 20
MAX_TITLE_LENGTH = 80
MAX_DAYS_AHEAD = 365
MAX_LOG_LINES = 1_000


class NewTournament(Struct, forbid_unknown_fields=True):
    """Only `game` is needed. Null means the default.

    `rounds`: of a Swiss, from 1 to 20. By default it follows from the number of players at the start, and is at least
    3. A league has as many as it takes for everyone to meet, whatever this says.
    `break_seconds`: between rounds, up to a week. By default 60, or 0 in slow play.
    `name`: up to 80 characters.
    `starts_at`: when it starts by itself, up to a year ahead. Without it, the organiser starts it.
    `pace`: by default `live` for a Swiss and `slow` for a league.
    `turn_seconds`: the clock for each turn of live play, up to an hour. By default 60.
    `no_show_seconds`: how long a live table waits for a player, up to an hour. By default 120.
    `deadline_seconds`: for each move of slow play, up to a week. By default a day.
    `rated`, `timer_seconds` and `options`: as for a table, with a rated table's limits on the clocks.
    `table_size`: the size to aim for. By default the game's usual one.
    `bots`: the level of the bots that fill every table up to `table_size`, so that nobody has a bye. By default none.
    """

    game: str
    format: Format = "swiss"
    rounds: int | None = None
    break_seconds: float | None = None
    name: str | None = None
    starts_at: int | None = None
    rated: bool = False
    pace: Pace | None = None
    turn_seconds: float | None = None
    no_show_seconds: float | None = None
    deadline_seconds: float | None = None
    timer_seconds: float | None = None
    options: dict[str, Any] | None = None
    table_size: int | None = None
    bots: Level | None = None


class TournamentSettings(Struct, frozen=True):
    """`NewTournament` with the defaults filled in. What doesn't apply at this pace is null."""

    rated: bool
    pace: Pace
    break_seconds: float
    turn_seconds: float | None
    no_show_seconds: float | None
    deadline_seconds: float | None
    timer_seconds: float
    table_size: int
    bots: Level | None


class Reschedule(Struct):
    """With null, it waits for the organiser to start it."""

    starts_at: int | None


class Correction(Struct):
    """A place for each seat, in the order of the table's `players`. Lower is better, and equal places tie."""

    places: list[int]


class TournamentStanding(Struct):
    """One player's line. Those who are level on points and on every tie-break share a `rank`.

    `name` is null for a player who has been deleted or banned.
    `status`: only those who are `in` are paired. `absent` is `sitting_out` after a no-show or a forfeit on time.
    `tie_breaks` has a value for each of the tournament's `tie_breaks`.
    `games` counts finished games that were really played, and `byes` lists the rounds in which the player had one.
    `luck` is in games won, summed. `quality` is the mean quality of play, where higher is better, over the `reviewed`
    games: those that the player finished and that weren't cut short. Both are null while there is no review.
    """

    player: str
    name: str | None
    rank: int
    points: float
    status: Attendance
    tie_breaks: list[float]
    games: int
    byes: list[int]
    reviewed: int
    luck: float | None
    quality: float | None


class TournamentTable(Struct):
    """One game. `number` counts from 1 in each round, with the leaders' table first. Nobody has two in one round.

    `players`, `places` and `points` are in the order of the seats, and a null player is a bot. `places` and `points`
    are null until there is a result. `forfeited` has the players who left, never came or were removed, and `absent`
    those of them who never came.
    `status`: a `void` table was lost, and counts as a tie; or was in play when the organiser ended the tournament.
    `corrected`: the organiser gave the result.
    """

    id: str
    round: int
    number: int
    players: list[str | None]
    status: Literal["playing", "over", "void"]
    places: list[int] | None
    points: list[float] | None
    forfeited: list[str]
    absent: list[str]
    corrected: bool


class TournamentLogLine(Struct, frozen=True):
    """Something that the organiser did, or one of two things that befell the tournament.

    `rescheduled` has `starts_at`. `removed` and `readmitted` have `player`. `corrected` has `table`, `places` and the
    places `before`, which are null if there was no result yet. `ended` is the organiser's early end.
    Not the organiser's: `abandoned`, when too few players were left, and `voided`, when a `table` was lost.
    `round` is the table's, or else the tournament's at the time.
    """

    kind: LogKind
    at: int
    round: int
    player: str | None = None
    table: str | None = None
    places: tuple[int, ...] | None = None
    before: tuple[int, ...] | None = None
    starts_at: int | None = None


class TournamentSeat(Struct):
    """A table, and this device's token for the player's seat at it."""

    table: str
    token: str


class TournamentViewer(Struct):
    """About whoever asks. `player` is null without a player's token, and `status` unless that player has joined.

    `tables` are the player's that are in play, earliest round first. Only a slow league has several at once.
    """

    player: str | None
    status: Attendance | None
    is_organiser: bool
    tables: list[str]


class TournamentState(Struct):
    """All of a tournament. Only `seat`, `you` and `next_round_in` depend on who asks, and when.

    `version` changes whenever anything else but `next_round_in` does: see `after`.
    `code` finds it at `/api/codes`, and is null once it is over. `organiser` is null unless a player made it.
    `round` is the last that has begun, or 0. `rounds` is null while the number is yet to follow from the players.
    `next_round_in`: seconds until the set start, or the end of the break. It is null in a pause.
    `needs_players`: a round is due, and waits until `min_players` are in.
    `standings` are in order of rank, and before the start in order of joining. `tie_breaks` apply in their order.
    `best_play`: who has the prize for the best play, so far. It needs `best_play_games` reviewed games.
    `reviews_pending`: how many finished games have yet to be reviewed, and so may still change that.
    `seat` is the asking player's at the first of `you.tables`.
    """

    id: str
    version: str
    name: str | None
    game: str
    format: Format
    status: Stage
    paused: bool
    code: str | None
    organiser: Named | None
    settings: TournamentSettings
    options: AnyOptions
    min_players: int
    max_players: int
    starts_at: int | None
    round: int
    rounds: int | None
    next_round_in: float | None
    needs_players: bool
    tie_breaks: list[TieBreak]
    standings: list[TournamentStanding]
    tables: list[TournamentTable]
    best_play: list[str]
    best_play_games: int
    reviews_pending: int
    log: list[TournamentLogLine]
    seat: TournamentSeat | None
    you: TournamentViewer


class TournamentSummary(Struct):
    """One of a player's tournaments. `players` counts those who have joined. `updated` is its last change."""

    id: str
    name: str | None
    game: str
    format: Format
    status: Stage
    paused: bool
    starts_at: int | None
    round: int
    rounds: int | None
    players: int
    updated: int
    you: TournamentViewer
    pace: Pace


class TournamentList(Struct):
    """Up to 50 that the player has joined or made: those that aren't over first, and then the latest first."""

    tournaments: list[TournamentSummary]
