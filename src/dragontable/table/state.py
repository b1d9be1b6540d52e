"""A table in memory. It is plain data, and none of its parts refers back to it."""

from dataclasses import dataclass, field
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple

from dragontable.core.errors import DragontableError
from dragontable.core.game import Line, OpenGame, Resign
from dragontable.core.rules import Move, Observation
from dragontable.core.schedule import Schedule
from dragontable.core.seats import SEATS, Seat
from dragontable.core.talk import Talk
from dragontable.games.start import open_record
from dragontable.protocol.errors import TableError
from dragontable.protocol.limits import RateLimit
from dragontable.protocol.messages import Level, Status
from dragontable.table import faces
from dragontable.table.countdown import Countdown
from dragontable.table.game_log import GameLog
from dragontable.table.stored import FORMAT, ChatEntry, Progress, Setup, StoredTable

_LEVEL = attrgetter("level")


class Policy(NamedTuple):
    """What a server gives each of its tables."""

    rng: Random
    """For tokens, lots and the deal of a rematch."""
    tempo: float = 1
    """Scales the pauses that are only there for people to follow the game."""
    away_seconds: float = 45


@dataclass(slots=True, eq=False)
class Viewer:
    """One socket. `version` and `events_sent` are what it has been shown."""

    token: str | None
    host_token: str | None = None
    is_shared: bool = False
    """It draws the board for players who share a device, so it isn't counted as a spectator."""
    seat: Seat | None = None
    is_host: bool = False
    version: int = 0
    events_sent: int = 0
    dismissal: TableError | None = None
    """Why it is about to be sent away."""


class Hurry(NamedTuple):
    seat: Seat
    phase: int
    until: float


@dataclass(slots=True)
class Presence:
    """Who is at the table. None of it is stored. Times are uptimes."""

    heard_until: dict[str | None, float] = field(default_factory=dict)
    """For people without a socket. By name, which stays with a person when lots are drawn for the seats."""
    here: tuple[Seat, ...] = ()
    spectators: int = 0
    anyone_came: bool = False
    """Whether a seated person has been here since the table was loaded."""
    came: frozenset[Seat] = frozenset()
    """Those who have been here since the table last began to wait."""
    cover_at: dict[Seat, float] = field(default_factory=dict)
    covered: tuple[Seat, ...] = ()
    covered_phase: int = 0
    hurry: Hurry | None = None
    idle: tuple[Seat, ...] = ()
    """Covered for not moving when hurried. Being connected doesn't end that."""
    host_heard_until: float = 0
    host_hurried: bool = False
    host_gone_at: float | None = None
    host_gone: bool = False
    wake_at: float | None = None
    shown: Any = None
    """The part of this that viewers see, as they last saw it."""
    is_steady: bool = False
    """Whether a move can't change any of this, so that it needn't be worked out again."""


class Question(NamedTuple):
    """All that a bot is given, and how urgent its answer is."""

    seat: Seat
    level: Level
    seed: int
    secret: int
    observation: Observation
    time_left: float | None
    talk: Talk
    among_bots: bool


class Answer(NamedTuple):
    move: Move | None
    phrase: str | None = None


@dataclass(slots=True)
class BotTurns:
    """How far the asking of bots has come. A table has one question open at a time. None of it is stored."""

    schedule: Schedule | None = None
    question: Question | None = None
    answer: Answer | None = None
    """The answer to `question`, held until its pause is over."""
    asked_at_version: int = 0
    events_shown: int = 0
    shown_at: float = 0
    was_big: bool = False
    round_began: float = 0
    commands_heard: int = 0
    seats_asked: tuple[Seat, ...] = ()
    is_reply: bool = False
    may_repeat: bool = False
    moved: bool = False
    wake_at: float | None = None


@dataclass(slots=True)
class BotTalk:
    """How far the bots have got with answering people. Lines of chat go by their numbers. None of it is stored."""

    answered: dict[Seat, int] = field(default_factory=dict)
    """The last line that each bot has had its say about."""
    asked_at_line: int = 0
    round_line: int = 0
    """The last line before the present round began."""
    is_answering: bool = False
    """Whether the present round began because of talk."""
    rested_at: float = 0
    """When the allowance of such rounds will be whole again."""


class Reaction(NamedTuple):
    seat: Seat
    phrase: str
    at: float


@dataclass(slots=True)
class BotReactions:
    """None of it is stored."""

    events_seen: int | None = None
    pending: Reaction | None = None
    last_at: dict[Seat, float] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Table:
    id: str
    policy: Policy
    setup: Setup
    log: GameLog
    game: OpenGame
    chat: list[ChatEntry]
    stored: Progress | None
    """As last stored, or None if that isn't known."""
    updated: int
    last_chat: int
    countdown: Countdown | None
    was_indexed: bool
    """Whether `Setup.is_indexed` has been true since the table was loaded."""
    phase_began: float = 0
    overdue_phase: int | None = None
    """The phase in which a turn's clock ran out, so that a bot makes the move."""
    viewers: list[Viewer] = field(default_factory=list)
    presence: Presence = field(default_factory=Presence)
    bots: BotTurns = field(default_factory=BotTurns)
    bot_talk: BotTalk = field(default_factory=BotTalk)
    bot_reactions: BotReactions = field(default_factory=BotReactions)
    rates: dict[str, RateLimit] = field(default_factory=dict)
    alerts_seen: dict[str, bool] = field(default_factory=dict)
    """The players who have looked since their last alert, and whether their deadline was near then. It saves writes."""

    @property
    def status(self) -> Status:
        if not self.setup.started:
            return "lobby"
        return "playing" if self.game.result is None else "over"

    @property
    def is_in_play(self) -> bool:
        return self.setup.started and not self.setup.paused and self.game.result is None

    @property
    def is_live(self) -> bool:
        return self.setup.settings.pace == "live"

    @property
    def wait(self) -> Countdown | None:
        """The countdown, while it is for players to come."""
        return self.countdown if self.countdown and self.countdown.kind == "wait" else None

    @property
    def has_bots(self) -> bool:
        return any(map(_LEVEL, self.setup.occupants))

    @property
    def is_among_bots(self) -> bool:
        return all(occupant.level for occupant in self.setup.occupants)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: len(self.setup.occupants)]

    def is_person(self, seat: Seat) -> bool:
        return self.setup.occupants[seat].is_person

    def version(self, seat: Seat | None) -> int:
        """The start of play is a change too."""
        return 1 + self.game.version(seat) if self.setup.started else 0

    def events(self, seat: Seat | None) -> list[Any]:
        return self.game.state.journal.history(seat) if self.setup.started else []


def load(stored: StoredTable, policy: Policy, opening: OpenGame | None = None) -> Table:
    """Replay a stored table. `opening` saves reading its record, if the caller has that game at hand."""
    table_id, _, _, setup, progress = stored.listing
    if setup.format > FORMAT:
        raise DragontableError("it was stored by a newer release")
    game = opening or open_record(stored.opening, policy.rng)[0]
    log = GameLog(game, setup.chance_seed, stored.entries)
    if setup.resigned is not None and game.result is None:
        # Databases of version 1 noted a resignation only in the setup.
        game.apply(Line(setup.resigned, Resign()))
    faces.add_missing(setup.occupants)
    chat = list(stored.chat)
    updated, last_chat, countdown = progress.updated, progress.last_chat, progress.countdown
    return Table(table_id, policy, setup, log, game, chat, progress, updated, last_chat, countdown, setup.is_indexed)
