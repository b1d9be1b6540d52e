"""A table's deadline."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Literal

from dragontable.protocol.messages import Clock
from dragontable.tables.stored import ClockReading

GRACE = 1.0
"""A move that was on its way when the time ran out still counts."""
LEAD_IN = 2.5
"""For showing the loot."""
BOTS_ONLY_SECONDS = 20.0
REPRIEVE = 20.0
"""After the server was down or couldn't store, at least this much is left, so that people can come back."""


class Countdown:
    """The clock of one phase. It starts stopped."""

    __slots__ = ("_alarm", "_from", "_lead_in", "_left", "_ring", "kind", "phase", "seconds")

    def __init__(
        self,
        kind: Literal["timer", "turn"],
        phase: int,
        seconds: float,
        lead_in: float,
        ring: Callable[[], None] | None,
    ) -> None:
        self.kind, self.phase, self.seconds = kind, phase, seconds
        self._left, self._lead_in, self._ring = seconds, lead_in, ring
        self._from: float | None = None
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def is_running(self) -> bool:
        return self._from is not None

    @property
    def rings(self) -> bool:
        """A timed phase among bots alone is ended by their last round, however long they have to think."""
        return self._ring is not None

    @property
    def starts_in(self) -> float:
        return self._lead_in if self._from is None else max(0.0, self._from - monotonic())

    @property
    def seconds_left(self) -> float:
        return self._left if self._from is None else max(0.0, self._left - max(0.0, monotonic() - self._from))

    def start(self) -> None:
        self._from = monotonic() + self._lead_in
        if self._ring:
            self._alarm = asyncio.get_running_loop().call_later(self._lead_in + self._left + GRACE, self._ring)

    def stop(self) -> None:
        self._left, self._lead_in, self._from = self.seconds_left, self.starts_in, None
        if self._alarm:
            self._alarm.cancel()

    def resume_from(self, reading: ClockReading) -> None:
        self._left = min(self.seconds, max(reading.seconds_left, REPRIEVE))
        self._lead_in = 0

    def reading(self) -> ClockReading:
        return ClockReading(self.phase, self.seconds_left)

    def show(self) -> Clock:
        return Clock(self.kind, self.seconds, round(self.seconds_left, 2), round(self.starts_in, 2), self.is_running)
