"""Running jobs on a Dask cluster."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from time import monotonic
from typing import Any

from dragontable.core.errors import DragontableError
from dragontable.core.text import quote
from dragontable.workers.executor import Executor, Job, Result

try:
    from distributed import Client, KilledWorker
except ImportError:
    raise DragontableError('a cluster needs Dask: in a clone, pip install ".[cluster]"') from None

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 5


class Cluster(Executor):
    """Dask itself runs a lost worker's jobs again elsewhere."""

    def __init__(self, address: str) -> None:
        if not address.strip():
            raise DragontableError("the scheduler's address is empty: give one like tcp://HOST:8786")
        self._address = quote(address)
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError) as error:
            raise DragontableError(f"can't reach a Dask scheduler at {self._address}: {error}") from None
        self._count, self._counted = self._threads(), monotonic()
        if not self._count:
            print(f"Waiting for a worker to join the cluster at {self._address}.", file=sys.stderr)

    @property
    def count(self) -> int:
        if monotonic() - self._counted > _RECOUNT_SECONDS:
            self._count, self._counted = self._threads(), monotonic()
        return max(1, self._count)

    def tidy(self, function: Callable[[], None]) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(function, on_error="ignore")

    def _threads(self) -> int:
        self._check_connected()
        try:
            return sum(self._client.nthreads().values())
        except OSError:
            raise self._lost() from None

    def _submit(self, function: Callable[[Job], Result], job: Job) -> Any:
        self._check_connected()
        # Wrapped, or Dask would search the job's lists and tuples for tasks.
        return self._client.submit(_Call(function, job), pure=False)

    def _result(self, future: Any) -> Any:
        try:
            return future.result()
        except KilledWorker:
            raise DragontableError("a job has died with one worker after another: see the workers' logs") from None
        except (CancelledError, OSError):
            raise self._lost() from None

    def _check_connected(self) -> None:
        if self._client.status != "running":
            raise self._lost()

    def _lost(self) -> DragontableError:
        return DragontableError(f"lost the connection to the Dask scheduler at {self._address}")

    def __exit__(self, *error: object) -> None:
        with suppress(OSError):
            self._client.close()


class _Call:
    def __init__(self, function: Callable[[Any], Any], job: object) -> None:
        self._function, self._job = function, job
        self.__name__ = "dragontable"

    def __call__(self) -> Any:
        return self._function(self._job)
