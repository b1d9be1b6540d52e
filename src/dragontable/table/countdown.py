"""Time as a table sees it, and the clock of one phase."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from dragontable.protocol.messages import Clock

GRACE = 1.0
"""A move that was on its way when the time ran out still counts."""


class Time(Struct, frozen=True, gc=False):
    uptime: float
    """Seconds for which this database has been served. Deadlines are in uptime, so downtime uses up none of them."""
    wall: int
    """Seconds since 1970, for what is shown as a date or expires by the calendar."""


class Countdown(Struct, frozen=True, gc=False):
    """`left` and `lead_in` are as of the uptime `since`, which is None while it is stopped."""

    kind: Literal["timer", "turn", "wait"]
    phase: int
    seconds: float
    left: float
    lead_in: float = 0
    since: float | None = None
    expires: bool = True
    """False in a timed phase among bots alone, which ends after their last round however long they think."""
    excuses: bool = False
    """For a wait: whether the game is called off if someone doesn't come."""

    @property
    def is_running(self) -> bool:
        return self.since is not None

    @property
    def deadline(self) -> float | None:
        return self.uptime_at(0) + GRACE if self.is_running and self.expires else None

    def uptime_at(self, seconds_left: float) -> float:
        """When a running clock shows that much."""
        assert self.since is not None
        return self.since + self.lead_in + self.left - seconds_left

    def started(self, uptime: float) -> Self:
        return replace(self, since=uptime)

    def stopped(self, uptime: float) -> Self:
        passed = 0 if self.since is None else uptime - self.since
        left = max(0.0, self.left - max(0.0, passed - self.lead_in))
        return replace(self, left=left, lead_in=max(0.0, self.lead_in - passed), since=None)

    def after_outage(self, uptime: float, least: float) -> Self:
        """Stopped as it stood then, with time added if little was left."""
        stopped = self.stopped(uptime)
        return replace(stopped, left=min(self.seconds, max(stopped.left, least)))

    def show(self, uptime: float) -> Clock | None:
        """A wait is shown with the table, not as a clock."""
        if self.kind == "wait":
            return None
        now = self.stopped(uptime)
        return Clock(self.kind, self.seconds, round(now.left, 2), round(now.lead_in, 2), self.is_running)
