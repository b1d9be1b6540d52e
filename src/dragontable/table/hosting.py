"""The host's powers. While the host is gone, the seated people have those that keep a game going.

At a strict table they end when play starts.
"""

from dataclasses import dataclass

from msgspec import UNSET, structs

from dragontable.core.errors import detailed
from dragontable.core.seats import Seat
from dragontable.protocol import messages as m
from dragontable.protocol.errors import ErrorCode, TableError, at_limit
from dragontable.protocol.limits import MAX_BOT_GAMES
from dragontable.table import credentials, faces, presence, settings, setups, voice
from dragontable.table.decision import Decision, check_in_lobby, check_not_over, say, spend
from dragontable.table.state import Table
from dragontable.table.stored import Occupant, Setup

SHORTEST_CLOCK = 30
"""In seconds, for those who stand in for the host."""


@dataclass(slots=True)
class Pause:
    token: str | None
    paused: bool

    def apply(self, table: Table, decision: Decision) -> None:
        authorise(table, decision, self.token)
        check_not_over(table)
        if table.setup.is_strict:
            raise not_at_strict_table("nobody can pause the game", "powers")
        if table.setup.paused and not self.paused and table.is_among_bots and not decision.room_for_bots:
            raise too_many_bot_games()
        table.setup.paused = self.paused
        table.phase_began = decision.now.uptime
        setups.save(table, decision)


@dataclass(slots=True)
class SetClocks:
    token: str | None
    asked: m.SetClocks

    def apply(self, table: Table, decision: Decision) -> None:
        stands_in = authorise(table, decision, self.token)
        check_not_over(table)
        changes = {name: value for name, value in structs.asdict(self.asked).items() if value is not UNSET}
        if stands_in and any(seconds and seconds < SHORTEST_CLOCK for seconds in changes.values()):
            raise TableError(ErrorCode.NOT_HOST, f"only the host can set a clock of under {SHORTEST_CLOCK} seconds")
        setup = table.setup
        changed = structs.replace(setup.settings, **changes)
        settings.check_pace(changed)
        if setup.is_strict:
            if any(setup.occupants[seat].player != setup.host_player for seat in setup.people):
                raise not_at_strict_table("the clocks can't change once someone else has sat down", "clocks")
            settings.check_rated_clocks(changed)
        setup.settings = changed
        setups.save(table, decision)


@dataclass(slots=True)
class SeatBot:
    token: str | None
    seat: Seat
    level: m.Level
    character: m.Character | None = None

    def apply(self, table: Table, decision: Decision) -> None:
        stands_in = authorise(table, decision, self.token, self.seat)
        check_not_over(table)
        seat, occupants = self.seat, table.setup.occupants
        if stands_in and table.setup.started and occupants[seat].level:
            raise TableError(ErrorCode.NOT_HOST, "only the host can change a bot during the game")
        others = occupants[:seat] + occupants[seat + 1 :]
        if not decision.room_for_bots and not occupants[seat].level and all(other.level for other in others):
            raise too_many_bot_games()
        if self.character:
            check_in_lobby(table, "a bot's character can be chosen")
            if self.character in map(faces.character_of, others):
                error = TableError(ErrorCode.SEAT_UNAVAILABLE, f"{self.character} already has a seat")
                raise detailed(error, "seats.character", name=self.character)
        if table.is_person(seat):
            say(table, decision, seat, notice=m.Notice.REPLACED)
        if table.setup.started:
            setups.hand_to_bot(occupants[seat], self.level)
        else:
            old = occupants[seat]
            occupants[seat] = faces.new_bot(seat, self.level, others, self.character or faces.character_of(old))
            if old.colour is not None:
                occupants[seat].colour = old.colour
            if not old.is_seated:
                setups.start_if_full(table, decision)
        setups.save(table, decision, "replaced")


@dataclass(slots=True)
class ReopenSeat:
    token: str | None
    seat: Seat

    def apply(self, table: Table, decision: Decision) -> None:
        authorise(table, decision, self.token, self.seat)
        check_in_lobby(table, "a seat can be opened")
        table.setup.occupants[self.seat] = Occupant()
        setups.save(table, decision, "reopened")


@dataclass(slots=True)
class Reissue:
    """This never passes on, because its link shows the seat's secrets."""

    token: str | None
    seat: Seat

    def apply(self, table: Table, decision: Decision) -> m.Link:
        credentials.check_host(table.setup, self.token)
        authorise(table, decision, self.token, self.seat)
        if table.setup.is_strict:
            raise not_at_strict_table("no seat can be reissued", "powers")
        occupant = table.setup.occupants[self.seat]
        # Or the host could look at a bot's hand.
        if not occupant.was_person:
            raise TableError(ErrorCode.SEAT_UNAVAILABLE, f"no person has had seat {self.seat.letter}")
        occupant.tokens = ()
        presence.forget(table, self.seat)
        link = setups.new_link(table, decision, occupant, is_reissued=True)
        say(table, decision, self.seat, notice=m.Notice.REISSUED)
        setups.save(table, decision, "reissued")
        return link


@dataclass(slots=True)
class SetVoice:
    """This never passes on, because players trust the link as the host's."""

    token: str | None
    pasted: str | None

    def apply(self, table: Table, decision: Decision) -> None:
        credentials.check_host(table.setup, self.token)
        presence.visit(table, decision, self.token)
        spend(table, decision, "changes to the table", "host")
        table.setup.voice_url = voice.read_link(self.pasted)
        setups.save(table, decision)


@dataclass(slots=True)
class Delete:
    token: str | None

    def apply(self, table: Table, decision: Decision) -> None:
        check_can_delete(table.setup, self.token)
        decision.change = setups.deletion(table.id, table.setup)


def check_can_delete(setup: Setup, token: str | None) -> None:
    credentials.check_host(setup, token)
    if setup.is_strict and setup.started:
        raise not_at_strict_table("a game that has started can't be deleted", "delete")


def not_at_strict_table(what: str, reason: str) -> TableError:
    return detailed(TableError(ErrorCode.NOT_ALLOWED, f"at a rated or tournament table, {what}"), f"rated.{reason}")


def too_many_bot_games() -> TableError:
    return at_limit(ErrorCode.TOO_MANY, "bot_games", MAX_BOT_GAMES, "bots can play {} games among themselves at once")


def authorise(table: Table, decision: Decision, token: str | None, target: Seat | None = None) -> bool:
    """Returns whether the token is that of a player who stands in for the host."""
    seat = presence.visit(table, decision, token)
    stands_in = seat is not None and table.presence.host_gone
    if not stands_in:
        credentials.check_host(table.setup, token)
    if table.setup.is_strict and table.setup.started:
        raise not_at_strict_table("the host has no powers once play has started", "powers")
    if target is not None:
        if target not in table.seats:
            raise TableError(ErrorCode.SEAT_UNAVAILABLE, f"this table has no seat {target.letter}")
        is_taken = table.is_person(target) and not table.setup.occupants[target].invited
        if stands_in and is_taken and target not in table.presence.covered:
            raise TableError(ErrorCode.NOT_HOST, "only the host can take the seat of someone who is playing")
    spend(table, decision, "changes to the table", "host")
    return stands_in
