"""With a real scheduler and two workers, each a process of its own on the loopback address."""

import os
import subprocess
import sys
import threading
from contextlib import ExitStack

import numpy as np
import pytest

from tests.processes import workers_of
from tests.serving import wait_for

distributed = pytest.importorskip("distributed", reason="needs the extra 'cluster'")

WORKER = "-m distributed.cli.dask_worker --host 127.0.0.1 --nthreads 1 --no-nanny --dashboard-address 127.0.0.1:0"


@pytest.fixture
def cluster(folder):
    with ExitStack() as stack:
        scheduler = stack.enter_context(
            distributed.LocalCluster(
                n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", scheduler_kwargs={"dashboard": False}
            )
        )
        workers = []
        for _ in range(2):
            command = [sys.executable, *WORKER.split(), "--local-directory", folder, scheduler.scheduler_address]
            # Unlike here, so that its arithmetic may round otherwise.
            worker = subprocess.Popen(
                command, env=os.environ | {"OPENBLAS_NUM_THREADS": "2"}, stderr=subprocess.DEVNULL
            )
            workers.append(stack.enter_context(worker))
            stack.callback(worker.kill)
        wait_for(lambda: len(scheduler.scheduler.workers) == 2, 120)
        yield scheduler, workers


def test_an_arena_that_loses_a_worker_midway_has_the_results_of_a_local_one(run, folder, cluster):
    scheduler, (victim, survivor) = cluster
    command = "league dragonheart entrants:Assassin greedy entrants:Cheats --games 20 --seed 3 --json"
    local = run(f"{command} --jobs 1").figures
    (folder / "victim").write_text(str(victim.pid))
    assert run(f"{command} --scheduler {scheduler.scheduler_address}").figures == local
    assert victim.wait(30) < 0
    # Nothing is left on the cluster, neither results nor the referee's process.
    wait_for(lambda: not scheduler.scheduler.tasks)
    assert not workers_of(survivor.pid)


def test_self_play_that_loses_a_worker_midway_trains_the_same_weights(run, folder, cluster):
    scheduler, (victim, _) = cluster

    def kill_when_busy():
        wait_for(lambda: all(worker.processing for worker in list(scheduler.scheduler.workers.values())), 200)
        victim.kill()

    command = "train --games 600 --seed 4"
    assert run(f"{command} --jobs 1 --out local.npz").status == 0
    killer = threading.Thread(target=kill_when_busy, daemon=True)
    killer.start()
    assert run(f"{command} --scheduler {scheduler.scheduler_address} --out cluster.npz").status == 0
    assert victim.wait(30) < 0
    with np.load("local.npz") as local, np.load("cluster.npz") as remote:
        assert list(local) == list(remote)
        assert all(np.array_equal(local[name], remote[name]) for name in local)


def test_an_arena_runs_on_a_worker_that_a_nanny_started(run):
    """Such a worker, the kind that `dask worker` starts by default, is a daemon process."""
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster:
        ran = run(f"arena dragonheart entrants:Dies random --games 2 --json --scheduler {cluster.scheduler_address}")
    assert [bot["forfeits"] for bot in ran.json["bots"]] == [2, 0]


def test_an_address_that_is_none_is_refused(run):
    ran = run("arena dragonheart random random --scheduler nonsense://")
    assert ran.status == 2
    assert "can't reach a Dask scheduler" in ran.err
