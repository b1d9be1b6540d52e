"""Sockets and requests that only look at a table."""

from dataclasses import dataclass

from dragontable.core.seats import Seat
from dragontable.protocol.errors import Dismissal, ErrorCode, TableError, at_limit
from dragontable.protocol.limits import MAX_SOCKETS_A_SEAT, MAX_SPECTATORS
from dragontable.table import credentials, presence
from dragontable.table.decision import Decision
from dragontable.table.state import Table, Viewer


@dataclass(slots=True)
class Visit:
    """A request that reads the table. Answers the token's seat."""

    token: str | None

    def apply(self, table: Table, decision: Decision) -> Seat | None:
        return presence.visit(table, decision, self.token)


@dataclass(slots=True)
class Connect:
    viewer: Viewer

    def apply(self, table: Table, decision: Decision) -> None:
        viewer, setup = self.viewer, table.setup
        viewer.seat = credentials.find_seat(setup, viewer.token)
        alike = [other for other in table.viewers if other.seat == viewer.seat]
        if viewer.seat is None and len(alike) >= MAX_SPECTATORS:
            raise at_limit(ErrorCode.TOO_MANY, "spectators", MAX_SPECTATORS, "a table has room for {} spectators")
        # The oldest gives way, so that dead connections can't lock someone out of their own seat.
        if viewer.seat is not None and len(alike) >= MAX_SOCKETS_A_SEAT:
            alike[0].dismissal = at_limit(
                ErrorCode.TOO_MANY, "connections", MAX_SOCKETS_A_SEAT, "a seat can have {} sockets"
            )
        viewer.is_host = credentials.is_host(setup, viewer.host_token or viewer.token)
        if viewer.is_host:
            presence.heard_from_host(table, decision)
        table.viewers.append(viewer)
        table.presence.is_steady = False
        decision.welcome = viewer


@dataclass(slots=True)
class Disconnect:
    viewer: Viewer

    def apply(self, table: Table, decision: Decision) -> None:
        viewer = self.viewer
        if viewer in table.viewers:
            table.viewers.remove(viewer)
            table.presence.is_steady = False
            if viewer.seat is not None:
                presence.forget(table, viewer.seat)
            if viewer.is_host:
                table.presence.host_heard_until = 0


@dataclass(slots=True)
class Sync:
    viewer: Viewer

    def apply(self, table: Table, decision: Decision) -> None:
        if self.viewer in table.viewers:
            decision.welcome = self.viewer


def check_tokens(table: Table, reason: Dismissal | None = None) -> None:
    """Move each viewer to its token's present seat, or dismiss it if the token has stopped working."""
    table.presence.is_steady = False
    for viewer in table.viewers:
        try:
            viewer.seat, viewer.dismissal = credentials.find_seat(table.setup, viewer.token), None
        except TableError as error:
            viewer.dismissal = TableError(error.code, str(error), reason)
