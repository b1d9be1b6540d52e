"""The requests and answers about players."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class NewPlayer(Struct):
    """A name that looks like another player's, or a bot's, gets a number."""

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
    has_recovery_code: bool


class Me(Struct):
    """`player` is null for a request that has no player, or whose player is banned."""

    player: Account | None
    is_banned: bool = False


class Named(Struct, frozen=True):
    """A player, wherever one is listed."""

    id: str
    name: str


class DeviceInfo(Struct):
    """`label` names its system and browser. The times are in seconds since 1970, and `used` is right to an hour."""

    id: str
    label: str
    created: int
    used: int
    is_this: bool


class Devices(Struct):
    devices: list[DeviceInfo]


class RecoveryCode(Struct):
    """It is shown only now, and works until another is made."""

    code: str


class SignIn(Struct, forbid_unknown_fields=True):
    """Either a recovery `code`, or the `key` of a device's link.

    If the request already has another player, `present` must say what becomes of that one. With `merge` its tables
    move over, and it is deleted. With `leave` it stays as it is, and this device is signed out of it.
    """

    code: Annotated[str, Meta(max_length=200)] | None = None
    key: str | None = None
    present: Literal["merge", "leave"] | None = None


class PresentPlayer(Struct):
    """`has_played`: it has finished a game. `is_kept`: it has a recovery code or another device."""

    can_merge: bool
    has_played: bool
    is_kept: bool


class SignInCheck(Struct):
    """Whom the device would become. `present` is null unless it is now another player."""

    player: Named
    present: PresentPlayer | None


class Holding(Struct):
    """A table, and the seats' and the host's tokens that a device has for it."""

    id: str
    tokens: Annotated[list[str], Meta(max_length=7)]


class Holdings(Struct):
    tables: Annotated[list[Holding], Meta(max_length=100)]


class Adopted(Struct):
    """Of the tokens: those that are the player's, and those that their table refuses."""

    own: list[str]
    refused: list[str]


class Block(Struct):
    player: str


class Blocks(Struct):
    """Those whom the player has blocked."""

    players: list[Named]
