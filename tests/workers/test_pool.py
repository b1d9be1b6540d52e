import asyncio
import gc
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from dragontable import RecordError
from dragontable.games.start import open_record
from dragontable.workers.pool import WorkerError, Workers
from tests.processes import has_ended, workers_of
from tests.serving import wait_for
from tests.workers import jobs


def run(test, size=1, niceness=0):
    with closing(Workers(size, niceness)) as workers:
        asyncio.run(test(workers))


async def pid_in(marker):
    return int(await asyncio.to_thread(wait_for, lambda: marker.exists() and marker.read_text()))


def test_urgent_jobs_go_first_and_one_process_serves_jobs_that_follow_each_other():
    async def test(workers):
        assert len({await workers.run(os.getpid) for _ in range(3)}) == 1
        finished = []

        async def job(priority):
            await workers.run(int, priority=priority)
            finished.append(priority)

        tasks = [asyncio.create_task(job(priority)) for priority in (3, 2, 0, 1)]
        await asyncio.sleep(0)
        assert workers.waiting == 3
        await asyncio.gather(*tasks)
        assert finished == [3, 0, 1, 2]

    run(test)


def test_a_job_that_fails_raises_to_its_caller_and_the_process_lives_on():
    async def test(workers):
        pid = await workers.run(os.getpid)
        with pytest.raises(RecordError):
            await workers.run(open_record, "not a record")
        with pytest.raises(WorkerError, match="ValueError"):
            await workers.run(int, "x")
        with pytest.raises(WorkerError, match="SystemExit"):
            await workers.run(sys.exit)
        with pytest.raises(WorkerError, match="pickle"):
            await workers.run(socket.socket)
        assert await workers.run(os.getpid) == pid

    run(test)


def test_a_job_that_takes_too_long_is_killed_with_what_it_started_and_not_repeated(tmp_path):
    async def test(workers):
        pid, started = await workers.run(os.getpid), await workers.run(jobs.start_a_process)
        with pytest.raises(WorkerError, match="too long"):
            await workers.run(jobs.stall_once, tmp_path / "marker", timeout=0.2)
        assert await workers.run(os.getpid) != pid
        wait_for(lambda: has_ended(pid) and has_ended(started))

    run(test)


def test_a_worker_that_is_killed_fails_no_job_whether_idle_or_busy(tmp_path):
    async def test(workers):
        os.kill(await workers.run(os.getpid), signal.SIGKILL)
        # More than a pipe holds.
        assert await workers.run(len, bytes(1_000_000)) == 1_000_000
        job = asyncio.create_task(workers.run(jobs.stall_once, tmp_path / "marker"))
        pid = await pid_in(tmp_path / "marker")
        os.kill(pid, signal.SIGTERM)
        assert await job not in (pid, None)

    run(test)


def test_a_job_that_always_kills_its_process_is_run_twice_and_harms_no_other(tmp_path):
    async def test(workers):
        other = asyncio.create_task(workers.run(jobs.stall_once, tmp_path / "marker"))
        pid = await pid_in(tmp_path / "marker")
        with pytest.raises(WorkerError, match="exit status 7"):
            await workers.run(jobs.log_and, tmp_path / "log", os._exit, 7)
        assert (tmp_path / "log").read_text() == "run\n" * 2
        assert not other.done()
        assert not has_ended(pid)

    run(test, size=2)


def test_closing_ends_the_processes_and_fails_the_jobs(tmp_path):
    async def test(workers):
        running = asyncio.create_task(workers.run(jobs.stall_once, tmp_path / "marker"))
        waiting = asyncio.create_task(workers.run(int))
        pid = await pid_in(tmp_path / "marker")
        workers.close()
        assert has_ended(pid)
        for job in (running, waiting):
            with pytest.raises(WorkerError):
                await job

    run(test)


def test_a_caller_that_leaves_costs_no_process_and_its_jobs_failure_is_not_logged(caplog):
    async def test(workers):
        pid = await workers.run(os.getpid)
        job = asyncio.create_task(workers.run(int, "no number"))
        await asyncio.sleep(0)
        job.cancel()
        assert await workers.run(os.getpid) == pid

    run(test)
    gc.collect()
    assert "never retrieved" not in caplog.text


def test_a_worker_is_started_late_and_shares_nothing_with_the_server(tmp_path, monkeypatch, capfd):
    (tmp_path / "random.py").write_text("raise SystemExit('this is not the library')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")

    async def test(workers):
        assert not set(psutil.Process().children()) - children
        with socket.create_server(("127.0.0.1", 0)) as listener, (tmp_path / "lock").open("w") as lock:
            for file in (listener, lock):
                os.set_inheritable(file.fileno(), True)
            worker = psutil.Process(await workers.run(os.getpid))
        assert not worker.net_connections()
        assert str(tmp_path / "lock") not in [file.path for file in worker.open_files()]
        assert worker.nice() == min(19, psutil.Process().nice() + 2)
        assert await workers.run(os.getenv, "OPENBLAS_NUM_THREADS") == "1"
        worker.send_signal(signal.SIGINT)
        await workers.run(print, "hello")
        assert await workers.run(os.getpid) == worker.pid

    children = set(psutil.Process().children())
    run(test, size=2, niceness=2)
    printed = capfd.readouterr()
    assert (printed.out, "hello" in printed.err) == ("", True)


def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(capfd):
    async def test(workers):
        before = set(workers_of(os.getpid()))
        job = asyncio.create_task(workers.run(os.getpid))
        while not (started := set(workers_of(os.getpid())) - before):
            await asyncio.sleep(0)
        (worker,) = started
        worker.send_signal(signal.SIGINT)
        assert await job == worker.pid

    run(test)
    assert "Traceback" not in capfd.readouterr().err


def test_nothing_outlives_a_parent_that_is_killed():
    script = """
import asyncio, os, time
from dragontable.workers.pool import Workers
async def main():
    workers = Workers(1, 0)
    print(await workers.run(os.getpid), flush=True)
    await workers.run(time.sleep, 600)
asyncio.run(main())
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        try:
            worker = int(parent.stdout.readline())
            children = [child.pid for child in psutil.Process(parent.pid).children()]
        finally:
            parent.kill()
    assert worker in children
    wait_for(lambda: all(map(has_ended, children)))
