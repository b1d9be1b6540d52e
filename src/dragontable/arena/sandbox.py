"""Playing games in a worker process, and turning a bot that hangs or crashes it into a forfeit.

This guards against accidents, not against malice: a bot runs with all its user's rights.
"""

import os
import pickle
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from functools import cache
from importlib import metadata
from time import monotonic

import msgspec

from dragontable.arena.outcome import Forfeit, Outcome, forfeited
from dragontable.arena.plan import Fixture, Plan
from dragontable.arena.progress import NOBODY, WARMING_UP, Progress
from dragontable.arena.referee import play_game, too_slow
from dragontable.core.errors import BotError, DragontableError
from dragontable.workers.worker import ONE_THREAD, Worker, WorkerDiedError, pack

_POLL_SECONDS = 0.05
# A cluster's worker outlives a run that was killed, and nobody would tell the process to end.
_IDLE_SECONDS = 300
_FROM_OUTSIDE = (-9, -15)


class Run(msgspec.Struct, frozen=True):
    """What a sandbox is set up for. `folder` is the user's current one, which a cluster's worker may not have."""

    id: str
    release: str
    plan: Plan
    folder: str
    keep_records: bool


class _LostError(Exception):
    """The process is dead, or was killed for a bot that hung."""

    def __init__(self, cause: str, *, is_from_outside: bool) -> None:
        self.cause, self.is_from_outside = cause, is_from_outside


class Sandbox:
    """Plays a run's games for one thread. Any thread may stop it."""

    def __init__(self, run: Run) -> None:
        self._plan = run.plan
        self._progress = Progress()
        self._setup = pickle.dumps((run.plan, run.folder, self._progress.name, run.keep_records))
        threads = {name: os.environ.get(name, count) for name, count in ONE_THREAD.items()}
        # With a fixed hash seed, a bot that loops over a set does so in the same order in every process.
        self._worker = Worker(threads | {"PYTHONHASHSEED": "0"}, idle_seconds=_IDLE_SECONDS)
        self._is_stopped = False
        self._playing = threading.Lock()

    def play(self, fixtures: Sequence[Fixture]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        retried = None
        with self._playing:
            while left := fixtures[len(outcomes) :]:
                self._check_running()
                self._progress.start_game(WARMING_UP)
                futures = self._worker.submit(*(pack(play_game, self._setup, fixture) for fixture in left))
                try:
                    for fixture, future in zip(left, futures, strict=True):
                        outcomes.append(self._wait(fixture, future))
                except _LostError as lost:
                    # A bot isn't blamed for being killed from outside unless it happens again in the same game.
                    is_between_calls = self._progress.read_call().who == NOBODY
                    if retried == fixture or not (lost.is_from_outside or is_between_calls):
                        outcomes.append(self._blame(fixture, lost.cause))
                    retried = fixture
        return outcomes

    def stop(self) -> None:
        self._is_stopped = True
        with self._playing:
            self._worker.kill(wait=True)
            self._progress.delete()

    def _wait(self, fixture: Fixture, future: Future[bytes]) -> Outcome:
        watched, since = None, monotonic()
        while not wait([future], _POLL_SECONDS).done:
            self._check_running()
            call = self._progress.read_call()
            if call != watched:
                watched, since = call, monotonic()
            elif call.who != NOBODY and call.game in (fixture.number, WARMING_UP) and monotonic() - since > call.limit:
                self._worker.kill(wait=True)
                # If the bot answered in the last instant, the game has moved on, and is played again.
                raise _LostError(too_slow(call.limit), is_from_outside=self._progress.read_call() != call)
        try:
            outcome: Outcome = self._worker.result(future)
        except WorkerDiedError as error:
            raise _LostError(str(error), is_from_outside=error.status in _FROM_OUTSIDE) from None
        return outcome

    def _check_running(self) -> None:
        if self._is_stopped:
            raise DragontableError("the run was stopped")

    def _blame(self, fixture: Fixture, cause: str) -> Outcome:
        call = self._progress.read_call()
        if call.who == NOBODY:
            raise DragontableError(f"game {fixture.number} can't be played: {cause} while no bot was thinking")
        if call.game == WARMING_UP:
            raise BotError(f"can't make the bot {self._plan.bots[call.who]}: {cause}")
        record = self._plan.start(fixture).record() + self._progress.read_moves()
        return forfeited(fixture, Forfeit(call.who, cause), record)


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
        key = run.id, threading.get_ident()
        sandbox = _sandboxes[key] = _sandboxes.get(key) or Sandbox(run)
    return sandbox.play(fixtures)


def stop_sandboxes(run_id: str) -> None:
    with _registry:
        _finished.add(run_id)
        sandboxes = [_sandboxes.pop(key) for key in list(_sandboxes) if key[0] == run_id]
    for sandbox in sandboxes:
        sandbox.stop()
