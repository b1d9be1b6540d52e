"""Those who watch a table as it changes. Every frame about the game is made here, from one viewer's sight of it."""

from typing import TYPE_CHECKING, Protocol

from dragontable.core.seats import Seat
from dragontable.core.wire import encode
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.frames import ServerFrame, UpdateFrame, WelcomeFrame
from dragontable.protocol.limits import MAX_SOCKETS_A_SEAT, MAX_SPECTATORS

if TYPE_CHECKING:
    from dragontable.tables.table import Table


class Outlet(Protocol):
    """The way to one client. Neither method waits or fails."""

    def send(self, frame: bytes) -> None: ...

    def dismiss(self, error: TableError) -> None: ...


class Watcher:
    __slots__ = ("events_sent", "outlet", "seat", "token", "version")

    def __init__(self, outlet: Outlet, token: str | None, seat: Seat | None) -> None:
        self.outlet, self.token, self.seat = outlet, token, seat
        self.version = 0
        self.events_sent = 0


class Audience:
    __slots__ = ("_table", "watchers")

    def __init__(self, table: "Table") -> None:
        self._table = table
        self.watchers: list[Watcher] = []

    def seats(self) -> list[Seat | None]:
        """One for each watcher: None for a spectator."""
        return [watcher.seat for watcher in self.watchers]

    def admit(self, watcher: Watcher) -> None:
        alike = [other for other in self.watchers if other.seat == watcher.seat]
        if watcher.seat is None and len(alike) >= MAX_SPECTATORS:
            raise TableError(ErrorCode.TOO_MANY, f"a table has room for {MAX_SPECTATORS} spectators")
        # The oldest gives way, so that dead connections can't lock someone out of their own seat.
        if watcher.seat is not None and len(alike) >= MAX_SOCKETS_A_SEAT:
            self._dismiss(alike[0], TableError(ErrorCode.TOO_MANY, f"a seat can have {MAX_SOCKETS_A_SEAT} sockets"))
        self.watchers.append(watcher)

    def check_tokens(self) -> None:
        """After a change of seating: move each watcher to its token's seat, or send it away."""
        for watcher in self.watchers.copy():
            try:
                watcher.seat = self._table.viewer(watcher.token)
            except TableError as error:
                self._dismiss(watcher, error)

    def dismiss_all(self, error: TableError) -> None:
        for watcher in self.watchers.copy():
            self._dismiss(watcher, error)

    def tell(self, frame: ServerFrame, but: Watcher | None = None) -> None:
        """Send something public."""
        data = encode(frame)
        for watcher in self.watchers:
            if watcher is not but:
                watcher.outlet.send(data)

    def welcome(self, watcher: Watcher) -> None:
        table = self._table
        state, events = table.state_for(watcher.seat), table.events_for(watcher.seat)
        watcher.version, watcher.events_sent = state.version, len(events)
        watcher.outlet.send(encode(WelcomeFrame(state, events, table.chat)))

    def update(self, clock_changed: bool, but: Watcher | None = None) -> None:
        """Catch up those who have something new to see. The others get nothing, not even an empty frame."""
        table = self._table
        result, clock = table.result, table.timekeeper.show()
        frames: dict[Seat | None, bytes] = {}
        for watcher in self.watchers:
            seat = watcher.seat
            version = table.version(seat)
            if watcher is but or (version == watcher.version and not clock_changed):
                continue
            if watcher.version == 0:
                self.welcome(watcher)
                continue
            events = table.events_for(seat)
            if seat not in frames:
                start, view, moves = watcher.events_sent, table.game.state.view(seat), table.legal_moves(seat)
                frames[seat] = encode(UpdateFrame(version, moves, result, view, clock, start, events[start:]))
            watcher.version, watcher.events_sent = version, len(events)
            watcher.outlet.send(frames[seat])

    def _dismiss(self, watcher: Watcher, error: TableError) -> None:
        self.watchers.remove(watcher)
        watcher.outlet.dismiss(error)
