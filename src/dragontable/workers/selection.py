"""Choosing where jobs run, as the flags `--jobs` and `--scheduler` ask."""

from dragontable.core.errors import OptionError
from dragontable.workers.executor import Executor, Threads

MAX_JOBS = 1024


def open_executor(jobs: int | None = None, scheduler: str | None = None) -> Executor:
    """`jobs` threads here (one a core if None), or the Dask cluster at an address. Use it in a `with`.

    So a job must release the GIL: by waiting for a process, as the arena's do, or in a compiled kernel.
    """
    if scheduler is not None:
        if jobs is not None:
            raise OptionError("give --jobs or --scheduler, not both: on a cluster, every worker's thread is used")
        from dragontable.workers.cluster import Cluster

        return Cluster(scheduler)
    if jobs is None:
        from loky import cpu_count

        jobs = int(cpu_count())
    if not 1 <= jobs <= MAX_JOBS:
        raise OptionError(f"the number of jobs is from 1 to {MAX_JOBS}, not {jobs}")
    return Threads(jobs)
