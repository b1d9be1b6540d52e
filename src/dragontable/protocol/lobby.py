"""The requests and answers about finding a game."""

from typing import Literal

from msgspec import Struct

from dragontable.protocol.messages import Pace, SeatInfo
from dragontable.protocol.players import Named

SeekStatus = Literal["open", "paired", "cancelled", "declined", "expired"]


class NewSeek(Struct, forbid_unknown_fields=True):
    """`players` is the number of seats, by default the game's usual one."""

    game: str
    players: int | None = None
    pace: Pace = "live"
    rated: bool = False


class NewChallenge(Struct, forbid_unknown_fields=True):
    """A seek that only the player `rival` can accept. Bots take any seats past two; by default there are the fewest."""

    rival: str
    game: str
    players: int | None = None
    pace: Pace = "live"
    rated: bool = False


class SeekMade(Struct):
    id: str


class SeekState(Struct):
    """A seek or a challenge, for one of its players. `table` and that player's `token` are null until it is paired.

    `player` made it, and `rival` is whom it challenges. `accepted`: the rival of a live one waits for it to be started.
    `waited` and `expires_in` are seconds. `bots_in`: once bots are agreed to, the most seconds until they are seated.
    """

    id: str
    status: SeekStatus
    table: str | None
    token: str | None
    game: str
    players: int
    pace: Pace
    rated: bool
    player: Named
    rival: Named | None
    accepted: bool
    waited: int
    expires_in: int
    bots_in: int | None


class Waiting(Struct):
    """Other players who wait for one kind of game. A seek with these four fields joins them.

    `takes_bots`: one of them has agreed to bots for the empty seats.
    """

    game: str
    players: int
    pace: Pace
    rated: bool
    people: list[Named]
    takes_bots: bool


class ListedTable(Struct):
    id: str
    game: str
    pace: Pace
    rated: bool
    seats: list[SeatInfo]


class PublicLobby(Struct):
    """`open` tables have a seat to take, and those that are `playing` can be watched.

    `mine`: the asking player's seeks and challenges, both ways and without tokens. One that has ended stays until that
    player has asked for it by its id.
    """

    waiting: list[Waiting]
    open: list[ListedTable]
    playing: list[ListedTable]
    mine: list[SeekState]
