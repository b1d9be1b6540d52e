"""The requests and answers about players."""

from msgspec import Struct


class NewPlayer(Struct):
    """A name that looks like another player's gets a number."""

    name: str


class SignedIn(Struct):
    """The token is this device's. The answer sets it as a cookie too."""

    id: str
    token: str


class Account(Struct):
    """The asking player. `name` is unlike any other player's, and `typed_name` lacks the number that makes it so."""

    id: str
    name: str
    typed_name: str


class Me(Struct):
    """`player` is null for a request that has no player."""

    player: Account | None


class Named(Struct, frozen=True):
    """A player, wherever one is listed."""

    id: str
    name: str
