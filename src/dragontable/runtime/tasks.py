"""Work in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from dragontable.protocol.errors import TableError

log = logging.getLogger("dragontable")


class Tasks:
    """Each runs until it ends or the server stops."""

    def __init__(self) -> None:
        self.running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self.running.add(task)
        task.add_done_callback(self._finish)

    def every(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    await job()
                except Exception as error:
                    _report(error)

        self.spawn(repeat())

    async def stop(self) -> None:
        while self.running:
            for task in self.running:
                task.cancel()
            await asyncio.wait(self.running)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self.running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)


def _report(error: BaseException) -> None:
    # A table that has gone, or a fault of the store, has been dealt with where it happened.
    if not isinstance(error, TableError):
        log.error("background work failed", exc_info=error)
