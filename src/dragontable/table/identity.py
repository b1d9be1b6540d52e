"""Who a player is, as far as a table needs to know."""

from typing import NamedTuple

from dragontable.protocol.messages import TableSettings
from dragontable.table import credentials
from dragontable.table.stored import Setup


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


def name_at(settings: TableSettings, player: Player) -> str:
    """Friends at a private table don't need to be told apart from strangers of the same name."""
    return player.name if settings.rated or settings.listed else player.typed_name


def note_device(setup: Setup, token: str, device: Device) -> None:
    """So that signing the device out revokes the token."""
    working = {*setup.host_tokens, *(digest for occupant in setup.occupants for digest in occupant.tokens)}
    noted = dict(setup.devices) | {credentials.digest(token): device.id}
    setup.devices = tuple(pair for pair in noted.items() if pair[0] in working)
