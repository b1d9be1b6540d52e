"""What all the tables of one server share."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any

from dragontable.protocol.errors import TableError
from dragontable.tables.bot_pool import BotPool
from dragontable.tables.stored import Store

log = logging.getLogger("dragontable")


@dataclass
class House:
    store: Store
    bots: BotPool
    tempo: float = 1
    """Scales the pauses that are only there for people to follow the game."""
    away_seconds: float = 45
    moves_made: int = 0
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background, until it ends or the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        # A table that has gone, or a failed write, has been dealt with where it happened.
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, TableError):
            log.error("background work failed", exc_info=error)
