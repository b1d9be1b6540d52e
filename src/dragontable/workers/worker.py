"""One worker process, run by loky, which starts a fresh interpreter that inherits no socket, lock or thread.

Each worker has a loky executor to itself, because an executor fails all of its jobs when one process dies. loky also
starts two small helper processes, which free the workers' semaphores after a kill.
"""

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from threading import Lock
from typing import Any, cast

from loky import ProcessPoolExecutor
from loky.backend import get_context

from dragontable.core.errors import DragontableError
from dragontable.workers import child

# Every core has a process already, and a sum's rounding depends on how many threads share it.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_ENVIRONMENT = {
    "PYTHONUNBUFFERED": "1",
    "PYTHONSAFEPATH": "1",
    # Or loky would take a compiler or a large model for a leak, and replace the process.
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e18",
}
_start_lock = Lock()


class WorkerError(Exception):
    """A job raised an exception, took too long, or lost its process."""


class WorkerDiedError(WorkerError):
    def __init__(self, status: int | None) -> None:
        self.status = status
        """The process's exit status, or minus the number of the signal that ended it."""
        how = signal.strsignal(-status) if status and status < 0 else f"exit status {status}"
        super().__init__(f"its process died ({how})")


class _Context:
    """loky's context, which also keeps the process that it made, for its id and its exit status."""

    process: Any = None

    def Process(self, **arguments: Any) -> Any:  # noqa: N802
        self.process = get_context("loky").Process(**arguments)
        return self.process

    def __getattr__(self, name: str) -> Any:
        return getattr(get_context("loky"), name)


class Worker:
    """The process starts with the first job, and again with the first one after a `kill` or its death.

    On Linux it ends with the thread that started it, so submit from a thread that outlives it.
    """

    def __init__(self, environment: Mapping[str, str], *, niceness: int = 0, idle_seconds: float | None = None) -> None:
        self._environment = {**environment, **_ENVIRONMENT}
        self._niceness = niceness
        self._idle_seconds = idle_seconds
        self._context = _Context()
        self._executor: Any = None

    def submit(self, first: bytes, *others: bytes) -> list[Future[bytes]]:
        """Jobs come from `pack`, and run in order in one process. Read a finished one with `result`."""
        futures = [self._submit_to_live_process(first)]
        for job in others:
            try:
                futures.append(self._executor.submit(child.execute, job))
            except BrokenExecutor as error:
                futures.append(Future())
                futures[-1].set_exception(error)
        return futures

    def result(self, future: Future[bytes]) -> Any:
        """Raises the job's own `DragontableError`, and `WorkerError` for any other failure."""
        if future.cancelled() or future.exception():
            raise self._death()
        succeeded, value = pickle.loads(future.result())
        if not succeeded:
            raise value if isinstance(value, DragontableError) else WorkerError(value)
        return value

    def kill(self, *, wait: bool = False) -> None:
        """End the process, whatever its jobs have started, and the jobs that it had."""
        if self._executor and self._context.process.exitcode is None:
            self._kill_group()
        self._drop(wait)

    def _submit_to_live_process(self, job: bytes) -> Future[bytes]:
        if self._executor:
            with suppress(BrokenExecutor):
                return cast(Future[bytes], self._executor.submit(child.execute, job))
            self._drop()
        try:
            with _starting():
                executor = ProcessPoolExecutor(
                    1,
                    timeout=self._idle_seconds,
                    context=self._context,
                    initializer=child.set_up,
                    initargs=(os.getpid(), self._niceness),
                    env=self._environment,
                )
                with _ctrl_c_blocked():
                    future: Future[bytes] = executor.submit(child.execute, job)
        except OSError as error:
            raise WorkerError(f"can't start a worker: {error}") from None
        self._executor = executor
        return future

    def _death(self) -> WorkerError:
        if not self._executor:
            return WorkerError("the worker was stopped")
        self._kill_group()
        # Waiting lets loky collect the exit status.
        self._drop(wait=True)
        return WorkerDiedError(self._context.process.exitcode)

    def _kill_group(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._context.process.pid, signal.SIGKILL)

    def _drop(self, wait: bool = False) -> None:
        executor, self._executor = self._executor, None
        if executor:
            executor.shutdown(wait=wait, kill_workers=True)


def pack(function: Callable[..., Any], *args: Any) -> bytes:
    """A job. Pickling it here fixes its arguments as they are now, and raises to the caller if they can't be sent."""
    return pickle.dumps((function, args))


@contextmanager
def _starting() -> Iterator[None]:
    """Two settings of this whole process, changed for as long as it takes to start a worker."""
    this = multiprocessing.current_process()
    with _start_lock:
        was_daemon, safe_path = this.daemon, os.environ.get("PYTHONSAFEPATH")
        # A daemon, as Dask's workers are, may have no children lest they outlive it. Ours end with their parent.
        this.daemon = False
        # Or a `random.py` in the current folder would break loky's two helpers, which get this environment.
        os.environ["PYTHONSAFEPATH"] = "1"
        try:
            yield
        finally:
            this.daemon = was_daemon
            if safe_path is None:
                del os.environ["PYTHONSAFEPATH"]
            else:
                os.environ["PYTHONSAFEPATH"] = safe_path


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A new process inherits the block, so Ctrl-C can't interrupt it with a traceback while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    # Starting this helper lifts the block, so it must come first.
    resource_tracker.ensure_running()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
