"""Running many independent jobs, on this machine's cores or on a Dask cluster."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from dragontable.core.errors import OptionError

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_JOBS = 1024
_WAITING_PER_WORKER = 4


class Workers(AbstractContextManager["Workers"]):
    """Somewhere to run jobs. A job that holds its own seed gives the same result wherever it runs."""

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """The results in the jobs' order. Only a few jobs are taken ahead, so there may be any number of them."""
        waiting: deque[Any] = deque()
        for job in jobs:
            waiting.append(self._submit(function, job))
            while len(waiting) >= _WAITING_PER_WORKER * self.count:
                yield self._result(waiting.popleft())
        while waiting:
            yield self._result(waiting.popleft())

    @property
    @abstractmethod
    def count(self) -> int:
        """How many jobs run at once."""

    def tidy(self, function: Callable[[], None]) -> None:
        """Call a function in every process that runs jobs, to free what they have kept there."""
        function()

    @abstractmethod
    def _submit(self, function: Callable[[Job], Result], job: Job) -> Any:
        """A future."""

    def _result(self, future: Any) -> Any:
        return future.result()


class _Threads(Workers):
    def __init__(self, count: int) -> None:
        self._count = count
        self._executor = ThreadPoolExecutor(count)

    @property
    def count(self) -> int:
        return self._count

    def _submit(self, function: Callable[[Job], Result], job: Job) -> Future[Result]:
        return self._executor.submit(function, job)

    def __exit__(self, *error: object) -> None:
        self._executor.shutdown(cancel_futures=True)


def open_workers(jobs: int | None = None, scheduler: str | None = None) -> Workers:
    """`jobs` threads here (one a core if None), or the Dask cluster at an address. Use it in a `with`.

    So a job must release the GIL: by waiting for a process, as the arena's do, or in a compiled kernel.
    """
    if scheduler is not None:
        if jobs is not None:
            raise OptionError("give --jobs or --scheduler, not both: on a cluster, every worker's thread is used")
        from dragontable.arena.cluster import Cluster

        return Cluster(scheduler)
    if jobs is None:
        from joblib import cpu_count

        jobs = int(cpu_count())
    if not 1 <= jobs <= MAX_JOBS:
        raise OptionError(f"the number of jobs is from 1 to {MAX_JOBS}, not {jobs}")
    return _Threads(jobs)
