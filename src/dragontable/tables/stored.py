"""What is kept of a table, and what a store has to do. Every later release must read these, so only add to them."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from dragontable.core.seats import Seat
from dragontable.protocol.messages import ChatLine, Level, Origin, Status, TableSettings

FORMAT = 1


class Key(Struct, gc=False):
    """A one-time key to a seat."""

    digest: str
    expires: int
    makes_host: bool


class Receipt(Struct, gc=False):
    """Lets a join or a claim be retried. Its tokens can be made again from the salt and the request, and only so."""

    digest: str
    salt: str
    expires: int


class Player(Struct, omit_defaults=True, gc=False):
    """Whoever has a seat. It is open while there is no name, and a bot's while there is a level."""

    name: str | None = None
    level: Level | None = None
    was_person: bool = False
    remote: bool = False
    invited: bool = False
    tokens: tuple[str, ...] = ()
    key: Key | None = None

    @property
    def is_person(self) -> bool:
        return self.name is not None and self.level is None


class Charter(Struct, gc=False):
    """Everything about a table but its game and its chat. Tokens and keys are held as digests."""

    format: int
    settings: TableSettings
    origin: Origin | None
    players: list[Player]
    host_tokens: tuple[str, ...]
    chance_seed: str
    receipts: tuple[Receipt, ...] = ()
    started: bool = False
    paused: bool = False
    resigned: Seat | None = None
    rematch: str | None = None


class Entry(NamedTuple):
    """One command's lines of the record: a move, and any chance that followed it."""

    number: int
    lines: str
    at: int
    command: str | None
    """The mover's seat and the command's id, unless the server made the move."""
    asked: str | None
    """The move as it was asked for, which the record may write otherwise."""


class ClockReading(NamedTuple):
    phase: int
    seconds_left: float


class StoredTable(NamedTuple):
    charter: Charter
    opening: str
    """A record: the deal, and any moves that the table was made with."""
    touched: int
    entries: Sequence[Entry] = ()
    chat: Sequence[ChatLine] = ()
    clock: ClockReading | None = None


class Change(Struct, gc=False):
    """Stored whole or not at all."""

    entry: Entry | None = None
    charter: Charter | None = None
    chat: ChatLine | None = None
    clock: ClockReading | None = None
    activity: tuple[Status, int] | None = None
    """The table's status and when it was last used, which decide when it expires."""


class Store(Protocol):
    """A write returns once it would survive a power cut, or raises `TableError` with `not_stored`."""

    async def create(self, table_id: str, table: StoredTable, status: Status) -> None: ...

    async def load(self, table_id: str) -> StoredTable | None: ...

    async def save(self, table_id: str, change: Change) -> None: ...

    async def delete(self, table_id: str) -> None: ...

    async def get_record(self, record_id: str) -> tuple[str, bytes | None] | None:
        """An uploaded record, and its review if that has been stored."""
