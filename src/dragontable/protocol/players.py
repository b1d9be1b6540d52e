"""The requests and answers about players."""

from msgspec import Struct


class NewPlayer(Struct):
    """A name that looks like another player's gets a number."""

    name: str


class SignedIn(Struct):
    """The token is this device's. The answer sets it as a cookie too."""

    id: str
    token: str


class Named(Struct, frozen=True):
    """A player, wherever one is listed."""

    id: str
    name: str
