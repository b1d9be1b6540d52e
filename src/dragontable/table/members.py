"""What a player can do at a table by being its player, on any of their devices."""

from collections.abc import Collection
from dataclasses import dataclass

from dragontable.core.errors import detailed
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
        if seat is not None and _is_reissued(table, seat, decision):
            if not is_host:
                raise reissued()
            seat = None
        if seat is None and not is_host:
            raise TableError(ErrorCode.NOT_SEATED, "you have no seat at this table")
        before, token, host_token = setup.devices, None, None
        if seat is not None:
            token, occupant = seat_token(table, device), setup.occupants[seat]
            if credentials.digest(token) not in occupant.tokens:
                occupant.tokens = credentials.with_token(occupant.tokens, token)
                identity.note_device(setup, token, device.id)
        if is_host:
            host_token = credentials.derive_token(device.token, f"host {table.id}")
            if not credentials.is_host(setup, host_token):
                setup.host_tokens = credentials.with_token(setup.host_tokens, host_token)
                identity.note_device(setup, host_token, device.id)
        if setup.devices is not before:
            setups.save_quietly(table, decision)
        return m.Access(seat, token, host_token)


@dataclass(slots=True)
class EnterInPlay:
    """Answers the token for the player's seat, or None unless the game is being played."""

    device: Device

    def apply(self, table: Table, decision: Decision) -> str | None:
        return Enter(self.device).apply(table, decision).token if table.status == "playing" else None


@dataclass(slots=True)
class CarryOver:
    """For a rematch: takes in a player's token for the table before, if the device got it after the offer was made."""

    previous: Setup
    token: str | None

    def apply(self, table: Table, decision: Decision) -> None:
        setup, previous, token = table.setup, self.previous, self.token
        player, device = owner_of(previous, token), identity.device_of(previous, token)
        seat = seat_of(setup, player) if player else None
        if seat is None or not (token and device) or credentials.digest(token) in setup.occupants[seat].tokens:
            return
        setup.occupants[seat].tokens = credentials.with_token(setup.occupants[seat].tokens, token)
        identity.note_device(setup, token, device)
        if setup.host_player == player:
            hosting = [pair for pair in previous.devices if pair[1] == device and pair[0] in previous.host_tokens]
            setup.host_tokens += tuple(digest for digest, _ in hosting if digest not in setup.host_tokens)
            setup.devices += tuple(pair for pair in hosting if pair not in setup.devices)
        setups.save_quietly(table, decision)


def owner_of(setup: Setup, token: str | None) -> str | None:
    """The player whose seat, or host's powers, the token gives. Refuses a token that doesn't work."""
    seat = credentials.find_seat(setup, token)
    return setup.occupants[seat].player if seat is not None else setup.host_player if token else None


def check_not_blocked(setup: Setup, blocked: Collection[str]) -> None:
    """It doesn't say who has blocked whom."""
    if setup.host_player in blocked or any(each.player in blocked and each.is_person for each in setup.occupants):
        error = TableError(ErrorCode.NOT_ALLOWED, "you and a player at this table can't play together")
        raise detailed(error, "player.blocked")


def reissued() -> TableError:
    error = TableError(ErrorCode.NOT_SEATED, "the host has reissued your seat: ask them for its link")
    return detailed(error, "seats.reissued")


def _is_reissued(table: Table, seat: Seat, decision: Decision) -> bool:
    key = table.setup.occupants[seat].key
    return key is not None and key.is_reissued and key.expires > decision.now.wall


def seat_token(table: Table, device: Device) -> str:
    """The same from `Join` and `Enter`. The page would take two tokens on one device for two players."""
    return credentials.derive_token(device.token, f"seat {table.id}")


def seat_of(setup: Setup, player_id: str) -> Seat | None:
    """None once a bot has taken the seat for good."""
    seats = zip(SEATS, setup.occupants, strict=False)
    return next((seat for seat, occupant in seats if occupant.player == player_id and occupant.is_person), None)
