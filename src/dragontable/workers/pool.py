"""The server's pool of worker processes, with priorities and a time limit for each job."""

import asyncio
import heapq
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

from dragontable.workers.worker import ONE_THREAD, Worker, WorkerDiedError, WorkerError, pack

__all__ = ["WorkerError", "Workers"]

T = TypeVar("T")


class Workers:
    """Each process starts with its first job, and ends with the server, however that ends."""

    def __init__(self, size: int, niceness: int) -> None:
        self.size = size
        self._all = [Worker(ONE_THREAD, niceness=niceness) for _ in range(size)]
        self._idle = self._all.copy()
        self._queue: list[tuple[int, int, asyncio.Future[Worker]]] = []
        self._arrivals = count()
        self._running: set[asyncio.Task[Any]] = set()
        self._is_closed = False

    @property
    def waiting(self) -> int:
        return len(self._queue)

    async def run(self, function: Callable[..., T], *args: Any, timeout: float = 60, priority: int = 0) -> T:
        """Lower priorities go first. `timeout` counts from when a worker takes the job.

        A job whose process dies is run once more, so it must be safe to repeat. One that runs out of time is not.
        Raises the job's own `DragontableError`, and `WorkerError` for any other failure.
        """
        job = pack(function, *args)
        worker = await self._take(priority)
        task = asyncio.create_task(self._run_with_retry(worker, job, timeout))
        self._running.add(task)

        def finish(_: object) -> None:
            self._running.remove(task)
            self._release(worker)
            # If its caller has left, asyncio would log the failure as one that nobody handled.
            if not task.cancelled():
                task.exception()

        task.add_done_callback(finish)
        # A caller that leaves doesn't stop the job: a new process would have to load and compile again.
        result: T = await asyncio.shield(task)
        return result

    def close(self) -> None:
        """Jobs that are running or waiting raise `WorkerError`."""
        self._is_closed = True
        for worker in self._all:
            worker.kill(wait=True)

    async def _run_with_retry(self, worker: Worker, job: bytes, timeout: float) -> Any:
        with suppress(WorkerDiedError):
            return await self._run_once(worker, job, timeout)
        return await self._run_once(worker, job, timeout)

    async def _run_once(self, worker: Worker, job: bytes, timeout: float) -> Any:
        if self._is_closed:
            raise WorkerError("the pool is closed")
        (future,) = worker.submit(job)
        try:
            await asyncio.wait_for(_done(future), timeout)
        except TimeoutError:
            worker.kill()
            raise WorkerError(f"the job took too long: over {timeout:g} s") from None
        return worker.result(future)

    async def _take(self, priority: int) -> Worker:
        if self._idle:
            return self._idle.pop()
        turn: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (priority, next(self._arrivals), turn))
        try:
            return await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._release(turn.result())
            raise

    def _release(self, worker: Worker) -> None:
        while self._queue:
            turn = heapq.heappop(self._queue)[2]
            if not turn.done():
                turn.set_result(worker)
                return
        self._idle.append(worker)


async def _done(future: Future[bytes]) -> None:
    """Unlike `asyncio.wrap_future`, this leaves the result and the cancelling to the worker."""
    loop, event = asyncio.get_running_loop(), asyncio.Event()

    def wake(_: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(event.set)

    future.add_done_callback(wake)
    await event.wait()
