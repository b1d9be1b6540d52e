"""The one place where tables get the time."""

import asyncio
from collections.abc import Callable
from time import monotonic, time
from typing import Protocol

from dragontable.table.countdown import Time

_MARGIN = 0.002
"""Clocks tick coarsely, and an event loop's timer can fire a tick early."""


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Uptime goes on from where the last server left it."""

    def __init__(self, uptime: float, started_at: float | None = None) -> None:
        self.started_at = uptime if started_at is None else started_at
        """When the last time with no server ended."""
        self._offset = uptime + _MARGIN - monotonic()

    def now(self) -> Time:
        return Time(self._offset + monotonic(), int(time()))

    def advance(self, seconds: float) -> None:
        self._offset += seconds

    def call_at(self, uptime: float, callback: Callable[[], None]) -> Alarm:
        wait = uptime - self.now().uptime
        return asyncio.get_running_loop().call_later(wait + _MARGIN if wait > 0 else 0, callback)
