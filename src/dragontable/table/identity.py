"""Who a player is, as far as a table needs to know."""

from typing import NamedTuple

from dragontable.table import credentials, names
from dragontable.table.stored import Setup

FORMER_PLAYER = "Former player"
GUEST = "guest"


class Player(NamedTuple):
    id: str
    name: str
    """Unlike any other player's."""
    typed_name: str
    """Without the number that makes it so."""


class Device(NamedTuple):
    """A browser or a program that has shown a player's token."""

    id: str
    player: Player
    token: str


def name_at(setup: Setup, player: Player) -> str:
    """Friends at a private table don't need to be told apart from strangers of the same name."""
    return player.name if _is_among_strangers(setup) else player.typed_name


def guest_name_at(setup: Setup, typed: str) -> str:
    """Among strangers, a seat that has no player says so."""
    name = names.read_name(typed)
    return names.with_ending(name, f" ({GUEST})") if _is_among_strangers(setup) else name


def device_of(setup: Setup, token: str | None) -> str | None:
    return dict(setup.devices).get(credentials.digest(token or ""))


def note_device(setup: Setup, token: str, device_id: str) -> None:
    """So that signing the device out revokes the token."""
    working = {*setup.host_tokens, *(digest for occupant in setup.occupants for digest in occupant.tokens)}
    noted = dict(setup.devices) | {credentials.digest(token): device_id}
    setup.devices = tuple(pair for pair in noted.items() if pair[0] in working)


def _is_among_strangers(setup: Setup) -> bool:
    return setup.is_strict or setup.settings.listed or setup.arranged
