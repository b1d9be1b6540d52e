"""Taking a seat, moving it to another device, and leaving it."""

from collections.abc import Collection
from dataclasses import dataclass

from dragontable.core.errors import detailed
from dragontable.core.seats import Seat
from dragontable.protocol import messages as m
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.table import credentials, faces, forfeits, hosting, identity, members, presence, renaming, setups
from dragontable.table.decision import Decision, check_in_lobby, check_not_over, say, spend
from dragontable.table.identity import Device
from dragontable.table.state import Table
from dragontable.table.stored import Occupant, Receipt

RETRY_SECONDS = 600


@dataclass(slots=True)
class Join:
    """A player who already has a seat gets that one."""

    asked: m.Join
    device: Device | None = None
    blocked: Collection[str] = ()
    """The players with whom the joiner can't sit."""

    def apply(self, table: Table, decision: Decision) -> m.Joined:
        asked, occupants, device = self.asked, table.setup.occupants, self.device
        if table.setup.is_strict and device is None:
            if asked.guest:
                raise hosting.not_at_strict_table("a guest can't play", "guest")
            raise detailed(TableError(ErrorCode.NO_PLAYER, "only a player can sit at a rated table"), "rated.player")
        if device:
            name = identity.name_at(table.setup, device.player)
        elif asked.name is None:
            raise TableError(ErrorCode.BAD_REQUEST, "give a `name`, or a player's token")
        else:
            name = identity.guest_name_at(table.setup, asked.name)
        request = _request(table, "join", asked.id, asked.name or "")
        if earlier := _earlier_answer(table, decision, request):
            return earlier
        if device and members.seat_of(table.setup, device.player.id) is not None:
            return _own_seat(table, decision, device)
        members.check_not_blocked(table.setup, self.blocked)
        seat = _open_seat(table, asked.seat)
        spend(table, decision, "changes to the table")
        occupants[seat] = faces.new_person(seat, name, asked.portrait, occupants)
        occupants[seat].remote, occupants[seat].player = asked.bot, device.player.id if device else None
        if device is None:
            return _admit(table, decision, seat, request, makes_host=False, fills_seat=True)
        token = members.seat_token(table, device)
        occupants[seat].tokens = credentials.with_token((), token)
        identity.note_device(table.setup, token, device.id)
        presence.heard_from(table, decision, seat)
        setups.start_if_full(table, decision)
        setups.save(table, decision)
        return _own_seat(table, decision, device)


@dataclass(slots=True)
class SetPortrait:
    token: str | None
    portrait: m.Portrait

    def apply(self, table: Table, decision: Decision) -> None:
        seat, occupants = presence.seat_of(table, decision, self.token), table.setup.occupants
        check_in_lobby(table, "a portrait can be changed")
        if any(occupants[other].portrait == self.portrait for other in table.seats if other != seat):
            error = TableError(ErrorCode.SEAT_UNAVAILABLE, f"someone else at this table is the {self.portrait}")
            raise detailed(error, "seats.portrait")
        spend(table, decision, "changes to the table", seat)
        occupants[seat].portrait = self.portrait
        setups.save(table, decision)


@dataclass(slots=True)
class MakeLink:
    token: str | None
    host_token: str | None

    def apply(self, table: Table, decision: Decision) -> m.Link:
        seat = presence.seat_of(table, decision, self.token)
        if table.setup.is_strict:
            # Whoever had the link would play under the player's name, and couldn't be signed out.
            raise hosting.not_at_strict_table("a seat has no link: it opens on each of its player's devices", "link")
        if self.host_token is not None:
            credentials.check_host(table.setup, self.host_token)
        spend(table, decision, "changes to the table", seat)
        occupant, device = table.setup.occupants[seat], identity.device_of(table.setup, self.token)
        link = setups.new_link(table, decision, occupant, self.host_token is not None, device)
        setups.save(table, decision)
        return link


@dataclass(slots=True)
class Claim:
    asked: m.Claim
    device: Device | None = None

    def apply(self, table: Table, decision: Decision) -> m.Joined:
        request = _request(table, "claim", self.asked.id, self.asked.key)
        if earlier := _earlier_answer(table, decision, request):
            return earlier
        for seat, occupant in zip(table.seats, table.setup.occupants, strict=True):
            key = occupant.key
            if key and key.digest == credentials.digest(self.asked.key) and key.expires > decision.now.wall:
                was_invited = occupant.invited
                occupant.key, occupant.level, occupant.invited = None, None, False
                table.setup.left = tuple(other for other in table.setup.left if other != seat or table.game.result)
                occupant.remote |= self.asked.bot
                presence.end_idleness(table, seat)
                device = self._take_over(table, decision, seat) if key.is_reissued else key.device
                joined = _admit(table, decision, seat, request, key.makes_host, fills_seat=was_invited)
                for token in (joined.token, joined.host_token):
                    if token and device:
                        identity.note_device(table.setup, token, device)
                return joined
        raise TableError(ErrorCode.BAD_KEY, "this link has been used, replaced or has expired: ask for a new one")

    def _take_over(self, table: Table, decision: Decision, seat: Seat) -> str | None:
        """The seat becomes the claimer's player's, or a guest's if that has another. Returns the player's device."""
        occupants, device = table.setup.occupants, self.device
        occupants[seat].player = None
        if device is None or any(each.player == device.player.id for each in occupants):
            renaming.mark_guests(table, decision)
            return None
        occupants[seat].player = device.player.id
        renaming.follow_names(table, decision, {device.player.id: device.player})
        return device.id


@dataclass(slots=True)
class Leave:
    """In a rematch's lobby this declines or withdraws. With `lobby_only`, a game that has started isn't left."""

    token: str | None
    lobby_only: bool = False

    def apply(self, table: Table, decision: Decision) -> None:
        seat, setup = presence.seat_of(table, decision, self.token), table.setup
        if self.lobby_only and setup.started:
            raise TableError(ErrorCode.TOO_LATE, "the game has just started")
        check_not_over(table)
        if setup.started:
            forfeits.give_up(table, decision, [seat])
        else:
            leave_lobby(table, decision, seat)


def leave_lobby(table: Table, decision: Decision, seat: Seat) -> None:
    """A rematch that nobody is left to want is deleted."""
    setup = table.setup
    say(table, decision, seat, notice=m.Notice.LEFT)
    setup.occupants[seat] = Occupant()
    if setup.previous and not any(occupant.is_person and not occupant.invited for occupant in setup.occupants):
        decision.change = setups.deletion(table.id, setup)
    else:
        setups.save(table, decision)


def _own_seat(table: Table, decision: Decision, device: Device) -> m.Joined:
    seat = members.Enter(device).apply(table, decision).seat
    if seat is None:
        raise members.reissued()
    return m.Joined(members.seat_token(table, device), seat, str(table.setup.occupants[seat].name), None)


def _open_seat(table: Table, wanted: Seat | None) -> Seat:
    free = [seat for seat in table.seats if table.setup.occupants[seat].name is None]
    if not free:
        raise TableError(ErrorCode.TABLE_FULL, "every seat is taken")
    if wanted is not None and wanted not in free:
        raise TableError(ErrorCode.SEAT_UNAVAILABLE, f"seat {wanted.letter} is not open")
    return free[0] if wanted is None else wanted


def _request(table: Table, kind: str, command: m.CommandId | None, subject: str) -> str:
    """What identifies a request when it is retried. Without an id, it is unlike any other."""
    return f"{kind}\n{credentials.new_token(table.policy.rng) if command is None else command}\n{subject}"


def _admit(table: Table, decision: Decision, seat: Seat, request: str, makes_host: bool, fills_seat: bool) -> m.Joined:
    setup, salt = table.setup, credentials.new_token(table.policy.rng)
    occupant = setup.occupants[seat]
    occupant.tokens = credentials.with_token(occupant.tokens, credentials.derive_token(salt, request))
    if makes_host:
        host_token = credentials.derive_token(salt, "host " + request)
        setup.host_tokens = credentials.with_token(setup.host_tokens, host_token)
    setup.receipts += (Receipt(credentials.digest(request), salt, decision.now.wall + RETRY_SECONDS),)
    presence.heard_from(table, decision, seat)
    if fills_seat:
        setups.start_if_full(table, decision)
    setups.save(table, decision)
    joined = _earlier_answer(table, decision, request)
    assert joined
    return joined


def _earlier_answer(table: Table, decision: Decision, request: str) -> m.Joined | None:
    """The answer that this request has had, as long as its token still works."""
    setup, wanted = table.setup, credentials.digest(request)
    for receipt in setup.receipts:
        if receipt.digest == wanted and receipt.expires > decision.now.wall:
            token, host_token = (credentials.derive_token(receipt.salt, role + request) for role in ("", "host "))
            for seat, occupant in zip(table.seats, setup.occupants, strict=True):
                if credentials.digest(token) in occupant.tokens:
                    is_host = credentials.is_host(setup, host_token)
                    return m.Joined(token, seat, str(occupant.name), host_token if is_host else None)
    return None
