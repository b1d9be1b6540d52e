"""Watching a referee's process, and replacing it when a bot hangs or crashes it.

This guards against accidents, not against malice: a bot runs with all its user's rights.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib import metadata
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

import msgspec

from dragontable.arena.outcome import Forfeit, Outcome, forfeited
from dragontable.arena.plan import Fixture, Plan
from dragontable.arena.referee import too_slow
from dragontable.arena.slate import NOBODY, Slate
from dragontable.core.errors import BotError, DragontableError

_GLANCE = 0.05
_START = "import sys; sys.path[:] = sys.argv[1:]; from dragontable.arena.referee import serve; serve()"
# Every core has a process already, and a sum's rounding depends on how many threads share it.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_FROM_OUTSIDE = (-9, -15)


class Run(msgspec.Struct, frozen=True):
    """What a sandbox is set up for. `folder` is the user's current one, which a cluster's worker may not have."""

    id: str
    release: str
    plan: Plan
    folder: str
    keep_records: bool


class _LostError(Exception):
    """The process is dead. `who` is the bot that was running."""

    def __init__(self, who: int, cause: str, moves: str, is_own_doing: bool) -> None:
        self.who, self.cause, self.moves, self.is_own_doing = who, cause, moves, is_own_doing


class _Process:
    def __init__(self, run: Run) -> None:
        handle, self._path = tempfile.mkstemp(prefix="dragontable-")
        os.ftruncate(handle, Slate.SIZE)
        os.close(handle)
        self._slate = Slate(self._path)
        self._child = subprocess.Popen(
            [sys.executable, "-u", "-c", _START, *map(os.path.abspath, sys.path), run.folder, os.getcwd()],
            cwd=run.folder if os.path.isdir(run.folder) else None,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # With a fixed hash seed, a bot that loops over a set does so in the same order in every process.
            env={**_ONE_THREAD, **os.environ, "PYTHONHASHSEED": "0"},
            process_group=0,
        )
        self._replies: SimpleQueue[Any] = SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.send((run.plan, self._path, run.keep_records))

    def send(self, message: object) -> None:
        assert self._child.stdin
        with suppress(OSError):  # If it has died, `receive` says so.
            pickle.dump(message, self._child.stdin)
            self._child.stdin.flush()

    def receive(self) -> Any:
        watched, since = None, monotonic()
        while True:
            with suppress(Empty):
                return self._replies.get(timeout=_GLANCE)
            call = self._slate.read_call()
            if self._child.poll() is not None:
                self.kill()
                self._reader.join(5)
                if self._replies.empty():
                    raise self._crash(self._child.returncode)
            elif call != watched:
                watched, since = call, monotonic()
            elif call.who != NOBODY and monotonic() - since > call.limit and self._replies.empty():
                moves = self._slate.read()
                self.kill()
                raise _LostError(call.who, too_slow(call.limit), moves, True)

    def kill(self) -> None:
        """With whatever processes the bots have started."""
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()

    def close(self) -> None:
        if self._child.returncode is None:
            self.kill()
        self._slate.close()
        assert self._child.stdin
        with suppress(OSError):
            self._child.stdin.close()
        with suppress(OSError):
            os.unlink(self._path)

    def _crash(self, status: int) -> _LostError:
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        who = self._slate.read_call().who
        is_own_doing = who != NOBODY and status not in _FROM_OUTSIDE
        return _LostError(who, f"its process died ({how})", self._slate.read(), is_own_doing)

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._replies.put(pickle.load(pipe))


class Sandbox:
    """Plays a run's games for one thread. Any thread may stop it."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._process: _Process | None = None
        self._is_stopped = False
        self._playing = threading.Lock()
        self._changing = threading.Lock()

    def play(self, fixtures: Sequence[Fixture]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        retried = None
        with self._playing:
            while left := fixtures[len(outcomes) :]:
                process = self._process or self._start()
                process.send(left)
                try:
                    for _ in left:
                        outcomes.append(process.receive())
                except _LostError as lost:
                    self._discard()
                    fixture = fixtures[len(outcomes)]
                    # A bot isn't blamed for being killed from outside unless it happens again in the same game.
                    if lost.is_own_doing or retried == fixture:
                        outcomes.append(self._blame(fixture, lost))
                    retried = fixture
        return outcomes

    def stop(self) -> None:
        with self._changing:
            self._is_stopped = True
            if self._process:
                self._process.kill()
        with self._playing, suppress(DragontableError):
            self._discard()

    def _start(self) -> _Process:
        with self._changing:
            self._check_running()
            process = self._process = _Process(self._run)
        try:
            error = process.receive()
        except _LostError as lost:
            name = "the bots" if lost.who == NOBODY else f"the bot {self._run.plan.bots[lost.who]}"
            error = BotError(f"can't make {name}: {lost.cause}")
        if error:
            self._discard()
            raise error
        return process

    def _discard(self) -> None:
        with self._changing:
            if self._process:
                self._process.close()
            self._process = None
            self._check_running()

    def _check_running(self) -> None:
        if self._is_stopped:
            raise DragontableError("the run was stopped")

    def _blame(self, fixture: Fixture, lost: _LostError) -> Outcome:
        if lost.who == NOBODY:
            raise DragontableError(f"game {fixture.number} can't be played: {lost.cause} while no bot was thinking")
        return forfeited(fixture, Forfeit(lost.who, lost.cause), self._run.plan.start(fixture).record() + lost.moves)


# A thread's sandbox lives from one batch to the next, on a cluster's worker as on this machine.
_sandboxes: dict[tuple[str, int], Sandbox] = {}
_finished: set[str] = set()
_registry = threading.Lock()


@cache
def release() -> str:
    return metadata.version("dragontable")


def play_batch(run: Run, fixtures: Sequence[Fixture]) -> list[Outcome]:
    if run.release != release():
        raise DragontableError(f"a worker has Dragontable {release()}, not {run.release}, and would play other games")
    with _registry:
        if run.id in _finished:
            return []
        sandbox = _sandboxes.setdefault((run.id, threading.get_ident()), Sandbox(run))
    return sandbox.play(fixtures)


def stop_sandboxes(run_id: str) -> None:
    with _registry:
        _finished.add(run_id)
        sandboxes = [_sandboxes.pop(key) for key in list(_sandboxes) if key[0] == run_id]
    for sandbox in sandboxes:
        sandbox.stop()
