"""Keeping a table in line with the club: its players' names, their devices, and whose each seat is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dragontable.core.seats import SEATS, Seat
from dragontable.table import credentials, forfeits, identity, renaming, seating, setups
from dragontable.table.decision import Decision
from dragontable.table.identity import Device, Player
from dragontable.table.looks import look_of
from dragontable.table.state import Table
from dragontable.table.stored import Message, Setup


class Facts(NamedTuple):
    """How a table's players and devices stand in the club. One that has come since is in none of these."""

    players: Mapping[str, Player]
    """The banned too."""
    banned: Collection[str]
    deleted: Collection[str]
    signed_out: Collection[str]
    """Devices, those of banned and deleted players included."""


def is_outdated(setup: Setup, is_over: bool, facts: Facts) -> bool:
    """So that a table that needs no change isn't loaded."""
    gone = {*facts.deleted, *(() if is_over else facts.banned)}
    return (
        any(device in facts.signed_out for _, device in setup.devices)
        or any(occupant.key and occupant.key.device in facts.signed_out for occupant in setup.occupants)
        or setup.host_player in gone
        or any(occupant.player in facts.deleted for occupant in setup.occupants)
        or any(occupant.player in gone and occupant.is_person for occupant in setup.occupants)
        or any(renaming.new_name(setup, seat, facts.players) for seat in SEATS[: len(setup.occupants)])
    )


@dataclass(slots=True)
class Agree:
    """Makes the table agree with the facts. It can be repeated. `number` is the outbox row that it carries out."""

    facts: Facts
    number: int | None = None

    def apply(self, table: Table, decision: Decision) -> None:
        if is_outdated(table.setup, table.status == "over", self.facts):
            self._agree(table, decision)
        decision.change.delivered = self.number

    def _agree(self, table: Table, decision: Decision) -> None:
        setup, facts, updated = table.setup, self.facts, table.updated
        gone = {*facts.deleted, *(() if table.status == "over" else facts.banned)}
        _revoke(setup, facts.signed_out)
        renaming.follow_names(table, decision, facts.players)
        leavers = [seat for seat in table.seats if setup.occupants[seat].player in gone]
        for seat in leavers:
            occupant = setup.occupants[seat]
            occupant.tokens, occupant.key = (), None
            if occupant.player in facts.deleted:
                occupant.player = None
                renaming.rename(table, decision, seat, identity.FORMER_PLAYER, erases=True)
        if has_lost_host := setup.host_player in gone:
            setup.host_player, setup.host_tokens, setup.voice_url = None, (), None
        setups.save(table, decision)
        # Or an old game would come to the top of everyone's list.
        table.updated = updated
        forfeits.give_up(table, decision, leavers)
        for seat in leavers:
            if not (setup.started or decision.change.deleted):
                seating.leave_lobby(table, decision, seat)
        if has_lost_host and not (setup.started or setup.people):
            decision.change = setups.deletion(table.id, setup)
        if setup.rematch:
            # It may have been made since, with the tokens that have just been revoked.
            decision.change.messages += (Message("player_changed", setup.rematch),)


@dataclass(slots=True)
class Adopt:
    """Gives the player the seat and the host's powers that the device holds tokens for, unless they are another's."""

    device: Device
    tokens: Collection[str]

    def seat(self, setup: Setup) -> Seat | None:
        """Of several seats on one device, it is the one with the player's name."""
        player, digests = self.device.player, set(map(credentials.digest, self.tokens))
        seats = zip(SEATS, setup.occupants, strict=False)
        held = {seat: occupant for seat, occupant in seats if digests.intersection(occupant.tokens)}
        if _is_lesson(setup) or any(occupant.player == player.id for occupant in setup.occupants):
            return None
        for seat, occupant in held.items():
            if not occupant.player and (len(held) == 1 or look_of(occupant.name or "") == look_of(player.typed_name)):
                return seat
        return None

    def takes_host(self, setup: Setup) -> bool:
        is_free = setup.host_player is None and not _is_lesson(setup)
        return is_free and any(credentials.is_host(setup, token) for token in self.tokens)

    def apply(self, table: Table, decision: Decision) -> None:
        setup, player = table.setup, self.device.player
        seat, takes_host = self.seat(setup), self.takes_host(setup)
        taken = set(setup.host_tokens if takes_host else ())
        if takes_host:
            setup.host_player = player.id
        if seat is not None:
            setup.occupants[seat].player = player.id
            taken.update(setup.occupants[seat].tokens)
            renaming.follow_names(table, decision, {player.id: player})
            if table.status == "over":
                decision.change.messages += (Message("game_over", table.id),)
        for token in self.tokens:
            if credentials.digest(token) in taken:
                identity.note_device(setup, token, self.device.id)
        if taken:
            decision.change.setup, decision.info_changed = setup, True


@dataclass(slots=True)
class Transfer:
    """Gives all that one player has here to another. If both have a seat, the first becomes a guest's."""

    former: str
    player: Player

    def apply(self, table: Table, decision: Decision) -> None:
        setup, player = table.setup, self.player
        is_seated = any(occupant.player == player.id for occupant in setup.occupants)
        for occupant in setup.occupants:
            if occupant.player == self.former:
                occupant.player = None if is_seated else player.id
        if setup.host_player == self.former:
            setup.host_player = player.id
        renaming.follow_names(table, decision, {player.id: player})
        decision.change.setup, decision.info_changed = setup, True


def _is_lesson(setup: Setup) -> bool:
    return setup.origin is not None and setup.origin.kind == "guide"


def _revoke(setup: Setup, signed_out: Collection[str]) -> None:
    revoked = {digest for digest, device in setup.devices if device in signed_out}
    was_host = bool(revoked.intersection(setup.host_tokens))
    setup.devices = tuple(pair for pair in setup.devices if pair[0] not in revoked)
    setup.host_tokens = tuple(digest for digest in setup.host_tokens if digest not in revoked)
    for occupant in setup.occupants:
        occupant.tokens = tuple(digest for digest in occupant.tokens if digest not in revoked)
        if (key := occupant.key) and (was_host if key.is_reissued else key.device in signed_out):
            occupant.key = None
