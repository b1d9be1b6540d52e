"""Noticing that the players have been cut off from a server that is still running."""

from collections.abc import Callable

from dragontable.runtime.registry import Registry
from dragontable.table import waiting

ASLEEP_SECONDS = 60
"""A longer gap between two checks means that the computer has slept. Setting its clock forward looks the same."""


class Outages:
    def __init__(self, registry: Registry, tunnel_address: Callable[[], str | None]) -> None:
        self._registry, self._context, self._tunnel_address = registry, registry.context, tunnel_address
        self._checked_at, self._address = self._context.clock.now().wall, tunnel_address()

    async def check(self) -> None:
        """Call it every second or so. A table that isn't in memory learns of the outage when it is loaded."""
        context, now, address = self._context, self._context.clock.now(), self._tunnel_address()
        is_cut_off = now.wall - self._checked_at > ASLEEP_SECONDS or self._address not in (None, address)
        self._checked_at, self._address = now.wall, address
        if is_cut_off:
            context.cut_off_at = now.uptime
            for runner in self._registry:
                if waiting.minds_outage(runner.table):
                    context.tasks.spawn(runner.run(waiting.CutOff()))
