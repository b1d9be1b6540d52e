"""What a player can do at a table by being its player, on any of their devices."""

from dataclasses import dataclass

from dragontable.core.seats import SEATS, Seat
from dragontable.protocol import messages as m
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.table import credentials, identity, setups
from dragontable.table.decision import Decision
from dragontable.table.identity import Device
from dragontable.table.state import Table
from dragontable.table.stored import Setup


@dataclass(slots=True)
class Enter:
    """Answers the same tokens each time for one device, and doesn't count as being present."""

    device: Device

    def apply(self, table: Table, decision: Decision) -> m.Access:
        setup, device = table.setup, self.device
        seat, is_host = seat_of(setup, device.player.id), setup.host_player == device.player.id
        if seat is None and not is_host:
            raise TableError(ErrorCode.NOT_SEATED, "you have no seat at this table")
        before, token, host_token = setup.devices, None, None
        if seat is not None:
            token, occupant = seat_token(table, device), setup.occupants[seat]
            if credentials.digest(token) not in occupant.tokens:
                occupant.tokens = credentials.with_token(occupant.tokens, token)
                identity.note_device(setup, token, device)
        if is_host:
            host_token = credentials.derive_token(device.token, f"host {table.id}")
            if not credentials.is_host(setup, host_token):
                setup.host_tokens = credentials.with_token(setup.host_tokens, host_token)
                identity.note_device(setup, host_token, device)
        if setup.devices is not before:
            setups.save_quietly(table, decision)
        return m.Access(seat, token, host_token)


def seat_token(table: Table, device: Device) -> str:
    """Joining gives this too, or two tabs could take one seat's two tokens for two players."""
    return credentials.derive_token(device.token, f"seat {table.id}")


def seat_of(setup: Setup, player_id: str) -> Seat | None:
    """None once a bot has taken the seat for good."""
    seats = zip(SEATS, setup.occupants, strict=False)
    return next((seat for seat, occupant in seats if occupant.player == player_id and occupant.is_person), None)
