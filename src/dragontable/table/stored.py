"""What is kept of a table. Every later release must read these, so only add to them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from dragontable.core.rules import Result
from dragontable.core.seats import SEATS, Seat
from dragontable.protocol.alerts import Alert, Withdrawal
from dragontable.protocol.messages import ChatLine, Level, Origin, Status, TableSettings
from dragontable.table.countdown import Countdown

FORMAT = 1


class Key(Struct, gc=False):
    """A one-time key to a seat."""

    digest: str
    expires: int
    makes_host: bool
    device: str | None = None
    """The player's device that made it. Signing that out revokes the key, and the tokens that it gave."""
    is_reissued: bool = False
    """Whether the host made it. The seat is then for whoever brings it, and not for the seat's player."""


class Receipt(Struct, gc=False):
    """Lets a join or a claim be retried. Its tokens can be made again from the salt and the request, and only so."""

    digest: str
    salt: str
    expires: int


class Occupant(Struct, omit_defaults=True, gc=False):
    """Whoever has a seat. It is open while there is no name, and a bot's while there is a level."""

    name: str | None = None
    level: Level | None = None
    was_person: bool = False
    remote: bool = False
    invited: bool = False
    tokens: tuple[str, ...] = ()
    key: Key | None = None
    colour: int | None = None
    portrait: str | None = None
    player: str | None = None
    """It stays when a bot takes over, since the result is still that player's."""

    @property
    def is_person(self) -> bool:
        return self.name is not None and self.level is None

    @property
    def is_seated(self) -> bool:
        return self.name is not None and not self.invited


class Timeout(NamedTuple):
    """A bot had to move for a person, who had made that many `moves` of their own by then."""

    seat: Seat
    phase: int
    moves: int


class Setup(Struct, gc=False, rename={"occupants": "players"}):
    """A table's settings, seats and credentials. Tokens and keys are held as digests."""

    format: int
    settings: TableSettings
    origin: Origin | None
    occupants: list[Occupant]
    host_tokens: tuple[str, ...]
    chance_seed: str
    receipts: tuple[Receipt, ...] = ()
    started: bool = False
    paused: bool = False
    resigned: Seat | None = None
    rematch: str | None = None
    rematch_seats: tuple[Seat, ...] = ()
    previous: str | None = None
    code: str | None = None
    voice_url: str | None = None
    seeded_options: str | None = None
    """As JSON, the options with which a chosen seed was dealt, if the deal has restated them."""
    host_player: str | None = None
    devices: tuple[tuple[str, str], ...] = ()
    """The digest of each token that was given to a player, and the id of the device that got it."""
    tournament: str | None = None
    left: tuple[Seat, ...] = ()
    """The seats that have been given up or forfeited, in that order."""
    absent: tuple[Seat, ...] = ()
    """Those of them whose player never came."""
    no_show_seconds: float | None = None
    """How long a live table that the server has arranged waits for each player."""
    awaited: tuple[Seat, ...] = ()
    """Those who have yet to come to such a table."""
    arranged: bool = False
    """Whether the server made the table, and so it never had a host."""
    timeouts: tuple[Timeout, ...] = ()
    """They are counted only at a strict table."""
    answered: tuple[Seat, ...] = ()
    """In a slow game's timed phase, the players' seats that have moved, and have had no proposal since."""

    @property
    def is_strict(self) -> bool:
        """Whether the result counts and is public, so that a clock always runs and nobody has power over the game."""
        return self.settings.rated or self.tournament is not None

    @property
    def is_indexed(self) -> bool:
        """Whether the table is among any player's own, or in the public lobby."""
        return bool(self.settings.listed or self.host_player or any(occupant.player for occupant in self.occupants))

    @property
    def has_host(self) -> bool:
        return not self.arranged

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, occupant in zip(SEATS, self.occupants, strict=False) if occupant.is_person]


class Entry(NamedTuple):
    """One command's lines of the record: a move, and any chance that followed it."""

    number: int
    lines: str
    at: int
    """The time of the last change that everyone saw: this one, unless it is secret."""
    command: str | None
    """The mover's seat and the command's id, unless the server made the move."""
    asked: str | None
    """The move as it was asked for, which the record may write otherwise."""
    to_act: tuple[Seat, ...] | None = None
    """Afterwards. None in entries from databases of version 1."""


class ChatEntry(NamedTuple):
    line: ChatLine
    command: str | None
    """The speaker and the id that they gave, so that a repeat is said once."""


class Progress(Struct, frozen=True, gc=False):
    """Where a table stands: what lists and the sweeper need to know without loading it."""

    status: Status
    to_act: tuple[Seat, ...]
    result: Result | None
    updated: int
    """The time of the last change that everyone saw."""
    last_chat: int = 0
    countdown: Countdown | None = None
    wake_at: float | None = None
    """The uptime from which something is due, whether or not anyone is there."""

    def after(self, entry: Entry) -> "Progress":
        """With what the table's last entry adds. Most moves change nothing else, and so need no row but their own."""
        if entry.to_act is None:
            return self
        updated = max(self.updated, entry.at)
        return Progress(self.status, entry.to_act, self.result, updated, self.last_chat, self.countdown, self.wake_at)


class Listing(NamedTuple):
    """A table without its moves and chat."""

    id: str
    game: str
    options: bytes
    """As JSON."""
    setup: Setup
    progress: Progress


class StoredTable(NamedTuple):
    listing: Listing
    opening: str
    """A record: the deal, and any moves that the table was made with."""
    entries: Sequence[Entry] = ()
    chat: Sequence[ChatEntry] = ()


MessageKind = Literal["rematch_changed", "game_over", "tournament_game_over", "player_changed"]


class Message(NamedTuple):
    """A row of the outbox: work that must follow a change, stored with that change."""

    kind: MessageKind
    table_id: str


class Change(Struct, gc=False):
    """What one command does to a table. It is stored whole or not at all."""

    table_id: str
    entry: Entry | None = None
    setup: Setup | None = None
    progress: Progress | None = None
    chat: tuple[ChatEntry, ...] = ()
    opening: str | None = None
    """A lobby's new deal. This and the next two come only with a `setup`."""
    reseated_chat: tuple[ChatEntry, ...] = ()
    """Earlier lines whose speaker now has another seat or name."""
    renamed: bool = False
    code_expires: int | None = None
    created: StoredTable | None = None
    """A new table: this one, or its rematch."""
    deleted: bool = False
    is_over: bool = False
    """Whether the entry ends the game."""
    may_be_indexed: bool = True
    """False if the table neither is nor was among any player's own, or in the public lobby."""
    messages: tuple[Message, ...] = ()
    delivered: int | None = None
    """The number of the outbox row that this change carries out."""
    withdrawals: tuple[Withdrawal, ...] = ()
    alerts: tuple[Alert, ...] = ()
    """Queued after the withdrawals."""

    @property
    def is_essential(self) -> bool:
        """Whether the command fails if this can't be stored. Progress alone can be stored later."""
        return bool(self.entry or self.setup or self.chat or self.created or self.deleted or self.delivered)
