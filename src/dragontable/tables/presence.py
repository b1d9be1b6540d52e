"""Who is at the table, and when a bot covers for someone who isn't."""

import asyncio
from time import monotonic
from typing import TYPE_CHECKING

from dragontable.core.seats import SEATS, Seat
from dragontable.protocol.messages import Notice
from dragontable.tables.stored import Change

if TYPE_CHECKING:
    from dragontable.tables.table import Table

POLLING_SECONDS = 90.0
"""A client with no socket is present for this long after each request."""


class Presence:
    __slots__ = ("_alarm", "_all_connected", "_cover_at", "_heard_until", "_table", "covered", "here")

    def __init__(self, table: "Table") -> None:
        self._table = table
        # By name, which stays with a person when lots are drawn for the seats.
        self._heard_until: dict[str | None, float] = {}
        self._cover_at: dict[Seat, float] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._all_connected: list[Seat | None] | None = None
        self.here: tuple[Seat, ...] = ()
        self.covered: tuple[Seat, ...] = ()

    def heard_from(self, seat: Seat) -> None:
        self._heard_until[self._table.charter.players[seat].name] = monotonic() + POLLING_SECONDS

    def saw_off(self, seat: Seat) -> None:
        self._heard_until.pop(self._table.charter.players[seat].name, None)

    def cover_in(self, seat: Seat) -> float | None:
        return round(max(0.0, self._cover_at[seat] - monotonic()), 1) if seat in self._cover_at else None

    def adjust(self, seating_changed: bool) -> bool:
        """Bring everything into line with the table. Returns whether anyone would see a difference."""
        table, now = self._table, monotonic()
        connected = table.audience.seats()
        # The usual case, and it comes with every move: everyone has a socket, and had one last time.
        if connected == self._all_connected and not seating_changed:
            return False
        before = self.here, self.covered, self._cover_at
        here, absent, alarms = [], [], []
        for seat, player in zip(SEATS, table.charter.players, strict=False):
            if seat in connected:
                here.append(seat)
            elif player.is_person and (until := self._heard_until.get(player.name, 0)) > now:
                here.append(seat)
                alarms.append(until)
            elif player.is_person:
                absent.append(seat)
        self.here = tuple(here)
        self._all_connected = None if absent or alarms or table.status != "playing" else connected
        if absent or self.covered or self._cover_at:
            self._count_down(absent, now)
        self._set_alarm(min([*alarms, *self._cover_at.values()], default=None), now)
        return before != (self.here, self.covered, self._cover_at)

    def stop(self) -> None:
        self._set_alarm(None, 0)

    def _count_down(self, absent: list[Seat], now: float) -> None:
        table = self._table
        # With nobody kept waiting there is nothing to unfreeze, and the game stays as it was left.
        if not (self.here and table.is_in_play and table.charter.settings.pace == "live"):
            absent = []
        self.covered = tuple(seat for seat in self.covered if seat in absent)
        self._cover_at = {
            seat: self._cover_at.get(seat, now + table.house.away_seconds)
            for seat in absent
            if seat in table.game.state.to_act and seat not in self.covered
        }

    def _set_alarm(self, at: float | None, now: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if at is None else asyncio.get_running_loop().call_later(at - now + 0.01, self._ring)

    def _ring(self) -> None:
        self._table.spawn(self._look_round())

    async def _look_round(self) -> None:
        table = self._table
        async with table:
            table.refresh()
            for seat in list(self._cover_at):
                if self.cover_in(seat) == 0:
                    self.covered += (seat,)
                    await table.commit(Change(chat=table.chat_line(seat, notice=Notice.COVERED)))
