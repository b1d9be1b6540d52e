"""Running many independent jobs, on this machine's cores or on a Dask cluster."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_WAITING_PER_WORKER = 4


class Executor(AbstractContextManager["Executor"]):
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


class Threads(Executor):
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
