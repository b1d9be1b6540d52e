"""The requests and answers of the API. Their docstrings are the OpenAPI schema's descriptions."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from dragontable.core.errors import Detail
from dragontable.core.rules import Result
from dragontable.core.seats import Seat

SCHEMAS = "#/components/schemas/"
DAY = 86_400

# Each game has its own. The schema lists them under these names.
AnyView = Annotated[Any, Meta(extra_json_schema={"anyOf": [{"$ref": SCHEMAS + "View"}, {"type": "null"}]})]
AnyEvent = Annotated[Any, Meta(extra_json_schema={"$ref": SCHEMAS + "Event"})]
AnyOptions = Annotated[Any, Meta(extra_json_schema={"$ref": SCHEMAS + "Options"})]
# An `ErrorCode` or a `Refusal`: msgspec takes no union of two enums.
AnyCode = Annotated[str, Meta(extra_json_schema={"$ref": SCHEMAS + "Code"})]

Level = Literal["random", "novice", "adept", "master"]
Character = Literal["Ember", "Flint", "Moss", "Onyx", "Rook", "Sage"]
Portrait = Literal[
    "paladin", "mage", "rogue", "ranger", "queen", "viking", "bard", "pirate", "witch", "smith", "fox", "cat"
]
Pace = Literal["live", "slow"]
BotPace = Literal["auto", "steady", "instant"]
Status = Literal["lobby", "playing", "over"]
AfterWait = Literal["forfeit", "call_off", "play_on"]
CommandId = Annotated[str, Meta(min_length=1, max_length=128)] | Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
Seconds = Annotated[float, Meta(ge=1, le=7 * DAY)]


class _Detailed(Struct, kw_only=True):
    """Apart, so that frames can add required fields to a `Problem`."""

    detail: Detail | UnsetType = UNSET


class Problem(_Detailed):
    """A refusal. Translate by `code`, and by `detail` if there is one; `message` is in English and names the cause."""

    code: AnyCode
    message: str


class Done(Struct):
    """It is stored."""


class NewSettings(Struct, forbid_unknown_fields=True):
    """How a table is run, whatever its game.

    `pace`: in `live` play a bot covers for someone who has gone away, and in `slow` play never.
    `turn_seconds`: a clock for each turn of live play, after which a bot makes that move.
    `timer_seconds`: for a timed phase; by default 60, or in slow play the deadline or a day.
    `hints`: by default on only where at most one person plays.
    `draw_lots`: shuffle the seats when play starts.
    `bot_pace`: `auto` is `steady` while someone watches through a socket, and otherwise `instant`.
    `rated`: the result changes the players' ratings. It needs a player, and goes with no seed, source, hints or own
    cards. Lots are drawn, and a clock is on: by default a minute for a turn, or a day in slow play.
    `listed`: anyone can find the table in the public lobby.
    `deadline_seconds`: the time for each move of slow play, after which a bot makes that move.
    """

    pace: Pace = "live"
    turn_seconds: Seconds | None = None
    timer_seconds: Seconds | None = None
    memory_aids: bool = True
    hints: bool | None = None
    draw_lots: bool = False
    bot_pace: BotPace = "auto"
    rated: bool = False
    listed: bool = False
    deadline_seconds: Seconds | None = None


class TableSettings(Struct, frozen=True):
    """`NewSettings` with the defaults filled in."""

    pace: Pace
    turn_seconds: float | None
    timer_seconds: float
    memory_aids: bool
    hints: bool
    draw_lots: bool
    bot_pace: BotPace
    rated: bool = False
    listed: bool = False
    deadline_seconds: float | None = None


class Source(Struct, forbid_unknown_fields=True):
    """A game to play on from: a `record`'s text, or the `id` of a finished table or an uploaded record.

    `lines` keeps only that many lines of its moves, those of chance and the clock included. `guide` marks a lesson.
    """

    record: str | None = None
    id: str | None = None
    lines: Annotated[int, Meta(ge=0)] | None = None
    guide: bool = False


class Origin(Struct, frozen=True):
    """Says that someone may know the deal. `id` and `lines` are those of the `Source`.

    The source holds the deal, so `id` is null until the game is over.
    """

    kind: Literal["seed", "record", "guide"]
    id: str | None
    lines: int


class NewTable(Struct):
    """`options` are the game's own. With a `source`, the record decides them and the number of seats.

    `characters`: for each seat, its bot's character, or null. `voice_url` is as in `SetVoice`.
    """

    game: str
    seats: list[Literal["human", "random", "novice", "adept", "master"]]
    options: dict[str, Any] | None = None
    settings: NewSettings | None = None
    seed: int | None = None
    source: Source | None = None
    characters: list[Character | None] | None = None
    voice_url: str | None = None


class Created(Struct):
    """The host's token gives the host's powers and no seat: to play, join."""

    id: str
    host_token: str


class Join(Struct):
    """Takes `seat`, or the first open one. A name already at the table gets a number. `bot` shows the seat as a bot.

    For ten minutes the same `id` and `name` get the same answer, so make `id` random and keep it to yourself.
    A `portrait` that is taken gives way to another.
    A player's token ties the seat to that player, under their own name, unless it is for a `guest` on their device.
    Everyone else has to give a `name`.
    """

    name: str | None = None
    id: CommandId | None = None
    seat: Seat | None = None
    bot: bool = False
    portrait: Portrait | None = None
    guest: bool = False


class Joined(Struct):
    """`seat` can change until play starts. `host_token` comes only from a link that was made with one."""

    token: str
    seat: Seat
    name: str
    host_token: str | None


class Access(Struct):
    """A player's tokens for a table, on this device. `token` is null for a host who has no seat."""

    seat: Seat | None
    token: str | None
    host_token: str | None


class SeatInfo(Struct):
    """Who sits in a seat.

    `kind`: `open` until someone joins; `invited` at a rematch that they have yet to accept; `remote` for a joiner that
    says it is a bot. `level` is only for `bot`.
    `cover_in`: seconds until a bot covers for this player, who is absent or has been hurried. `covered`: it now does,
    until they are back. Someone who is `present` and covered comes back by moving, speaking or `POST back`.
    `colour`, from 0 to 5, and `portrait` are null in an open seat. They are distinct at a table, and stay with their
    owner in any seat and at the rematch. A bot's portrait is its character, in lower case.
    `player` is the id of the player whose seat it is. `timeouts` counts towards the table's `timeout_limit`.
    """

    seat: Seat
    kind: Literal["open", "invited", "human", "remote", "bot"]
    name: str | None
    level: Level | None
    present: bool
    cover_in: float | None
    covered: bool
    colour: int | None = None
    portrait: str | None = None
    player: str | None = None
    timeouts: int = 0


class Wait(Struct):
    """The table is waiting for these `seats` to come. Meanwhile no clock runs and no bot moves.

    `then`: when the time is up they `forfeit`, or the game is called off, or the clock starts without them.
    """

    seats: tuple[Seat, ...]
    seconds_left: float
    then: AfterWait


class TableInfo(Struct):
    """Everything about a table but its game. It is the same for every viewer, but a spectator has no `voice_url`.

    `rematch`: the next table's id, while it is on offer and once it has started. `rematch_seats`: the seats of this
    table that have a place there. `previous`: the table of which this one is the rematch.
    `host_gone`: every seated person has the host's powers. `host_gone_in`: seconds until then, in a paused game.
    `code`: what finds the table at `/api/codes`. It is null once play has started.
    `has_host`: false at a table that the server has arranged.
    `timeout_limit`: at a rated or tournament table, a player forfeits with that many timeouts.
    `left`: the seats that have been given up or forfeited. `absent`: those of them whose player never came.
    `called_off`: the game has ended and counts for nobody. Every person is then `absent`.
    """

    id: str
    game: str
    status: Status
    paused: bool
    options: AnyOptions
    settings: TableSettings
    origin: Origin | None
    seats: list[SeatInfo]
    spectators: int
    resigned: Seat | None
    rematch: str | None
    rematch_seats: tuple[Seat, ...] = ()
    previous: str | None = None
    host_gone: bool = False
    host_gone_in: float | None = None
    code: str | None = None
    voice_url: str | None = None
    tournament: str | None = None
    host_player: str | None = None
    has_host: bool = True
    timeout_limit: int | None = None
    wait: Wait | None = None
    left: tuple[Seat, ...] = ()
    absent: tuple[Seat, ...] = ()
    called_off: bool = False


class Clock(Struct):
    """A deadline, as of the moment it was sent. `timer` is for a timed phase, and `turn` for a turn at either pace.

    It stands at `seconds_left` for `starts_in` seconds, while the stakes are shown, and while it isn't `running`.
    """

    kind: Literal["timer", "turn"]
    seconds: float
    seconds_left: float
    starts_in: float
    running: bool


class TableState(Struct):
    """The table as one viewer sees it. In the lobby `version` is 0 and `view` is null. A spectator has no `seat`."""

    version: int
    seat: Seat | None
    legal_moves: list[str]
    result: Result | None
    view: AnyView
    clock: Clock | None
    table: TableInfo


class PlayMove(Struct):
    """`id` is unique to the seat. With the view's `phase`, the move is refused once the game has moved on."""

    id: CommandId
    move: str
    phase: int | None = None


class Moved(Struct):
    """The move is stored. `version` is the mover's, just after it."""

    version: int


class Say(Struct):
    """Either `text`, or one of the game's quick phrases. A repeated `id` is said once."""

    text: str | None = None
    phrase: str | None = None
    id: CommandId | None = None


class Notice(StrEnum):
    """Something that befell a seat, which the whole table is told."""

    LEFT = "left"
    REPLACED = "replaced"
    REISSUED = "reissued"
    COVERED = "covered"
    TIMED_OUT = "timed_out"


class ChatLine(Struct, frozen=True):
    """Has one of `text`, `phrase` and `notice`. `number` counts from 1, and `phase` is the view's at the time."""

    number: int
    seat: Seat
    name: str
    phase: int
    text: str | None
    phrase: str | None
    notice: Notice | None


class History(Struct):
    """The viewer's events from the first, and the latest chat."""

    version: int
    events: list[AnyEvent]
    chat: list[ChatLine]


class NewLink(Struct):
    """With `host_token`, the link carries the host's powers too."""

    host_token: str | None = None


class Link(Struct):
    """A key that opens a seat once. Put it in a link's fragment."""

    key: str
    expires_in: int


class Claim(Struct):
    """`id` and `bot` are as in `Join`. A seat that has been shown as a bot stays so."""

    key: str
    id: CommandId | None = None
    bot: bool = False


class Rematch(Struct):
    """The next table. Every token of this table works there."""

    id: str


class Pause(Struct):
    paused: bool


class SetClocks(Struct, forbid_unknown_fields=True):
    """As in `NewSettings`. What is left out stays as it is, and null switches that clock off.

    A timer that is running keeps its length.
    """

    turn_seconds: Seconds | UnsetType | None = UNSET
    timer_seconds: Seconds | UnsetType = UNSET
    deadline_seconds: Seconds | UnsetType | None = UNSET


class SeatBot(Struct):
    """A `character` can be chosen until play starts."""

    level: Level = "adept"
    character: Character | None = None


class SetSeats(Struct):
    """Open seats are added at the end, or the last open ones are taken away. Those after them move up."""

    count: int


class SetListed(Struct):
    listed: bool


class SetPortrait(Struct):
    portrait: Portrait


class SetVoice(Struct):
    """An https link to the players' own voice call, or a text that holds one. Null or blank removes it."""

    url: str | None


class Found(Struct):
    """What a code names: one of the two."""

    table: str | UnsetType = UNSET
    tournament: str | UnsetType = UNSET


class Ticket(Struct):
    id: str
    token: str | None = None


class Tickets(Struct):
    tables: Annotated[list[Ticket], Meta(max_length=100)]


class Summary(Struct):
    """One of "my games". `updated` is in seconds since 1970.

    `last_chat` is the `number` of the last line that someone typed, or 0. `seconds_left` is until a slow game's
    deadline. `has_answered`: in a timed phase of slow play, this player's seat has moved, and had no proposal since.
    """

    table: TableInfo
    seat: Seat | None
    to_act: list[Seat]
    result: Result | None
    updated: int
    last_chat: int = 0
    seconds_left: float | None = None
    has_answered: bool = False


class Summaries(Struct):
    """`gone` has the ids of tables that no longer exist or whose token no longer works."""

    tables: list[Summary]
    gone: list[str]


class GameInfo(Struct):
    name: str
    title: str
    players: list[int]
    default_players: int
    phrases: list[str]


class ServerInfo(Struct):
    """`share_url` is the address to put in invitations, if the server knows better than the address bar.

    With `has_tunnel` it can change, and is null while the tunnel is being opened.
    """

    version: str
    games: list[GameInfo]
    share_url: str | None
    max_name_length: int
    max_chat_length: int
    has_tunnel: bool
