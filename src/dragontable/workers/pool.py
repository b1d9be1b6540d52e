"""A bounded pool of worker processes, which end when the server does, however it ends.

Run as a module, this is a worker. The standard library's pools have no priorities, can't stop one job that hangs, and
leave their processes behind after `kill -9`.
"""

import asyncio
import heapq
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import Any, TypeVar

from dragontable.core.errors import DragontableError

T = TypeVar("T")

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class WorkerError(Exception):
    """A job raised an exception, took too long, or lost its process."""


class _Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, job: bytes) -> tuple[bool, Any]:
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(self._niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | _ONE_THREAD,
                # Ctrl+C is for the server, which stops its workers itself.
                process_group=0,
            )
        process = self._process
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(job)
            process.stdin.flush()
            outcome: tuple[bool, Any] = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            process.kill()
            process.wait()
            return False, "the worker took too long, or died"
        return outcome

    def kill(self) -> None:
        if self._process:
            self._process.kill()


class Workers:
    """Each process starts with its first job."""

    def __init__(self, size: int, niceness: int) -> None:
        self.size = size
        self._all = [_Worker(niceness) for _ in range(size)]
        self._idle = self._all.copy()
        self._queue: list[tuple[int, int, asyncio.Future[_Worker]]] = []
        self._arrivals = count()
        self._threads = ThreadPoolExecutor(size, "worker")

    @property
    def waiting(self) -> int:
        return len(self._queue)

    async def run(self, function: Callable[..., T], *args: Any, timeout: float = 60, priority: int = 0) -> T:
        """Lower priorities go first. `timeout` counts from when a worker takes the job.

        Raises the job's own `DragontableError`, and `WorkerError` for any other failure.
        """
        job = pickle.dumps((function, args))
        worker, loop = await self._take(priority), asyncio.get_running_loop()
        alarm = loop.call_later(timeout, worker.kill)
        call = loop.run_in_executor(self._threads, worker.call, job)

        def finish(_: object) -> None:
            alarm.cancel()
            self._release(worker)

        call.add_done_callback(finish)
        try:
            succeeded, value = await asyncio.shield(call)
        except OSError as error:
            raise WorkerError(f"can't start a worker: {error}") from None
        if not succeeded:
            raise value if isinstance(value, DragontableError) else WorkerError(value)
        result: T = value
        return result

    def close(self) -> None:
        for worker in self._all:
            worker.kill()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _take(self, priority: int) -> _Worker:
        if self._idle:
            return self._idle.pop()
        turn: asyncio.Future[_Worker] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (priority, next(self._arrivals), turn))
        try:
            return await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._release(turn.result())
            raise

    def _release(self, worker: _Worker) -> None:
        while self._queue:
            turn = heapq.heappop(self._queue)[2]
            if not turn.done():
                turn.set_result(worker)
                return
        self._idle.append(worker)


def _serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Whatever a job prints must not get in among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    try:
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            try:
                answer = pickle.dumps((True, function(*args)))
            except DragontableError as error:
                answer = pickle.dumps((False, error))
            except Exception:
                answer = pickle.dumps((False, traceback.format_exc()))
            answers.write(answer)
            answers.flush()
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        # At once, without waiting for a thread that is still compiling.
        os._exit(0)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
