"""The code that runs inside a worker process."""

import ctypes
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from threading import Thread

import psutil

from dragontable.core.errors import DragontableError

_PR_SET_PDEATHSIG = 1


def set_up(parent: int, niceness: int) -> None:
    # Ctrl-C is for the parent, which stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # Its own group lets the parent kill whatever a job has started, even after this process has died.
        os.setpgid(0, 0)
        os.nice(niceness)
    _end_with(parent)
    # Only the interpreter's start needed it. A job's own Python scripts should find the files beside them.
    os.environ.pop("PYTHONSAFEPATH", None)
    # A job reads nothing from the terminal, and what it prints stays out of the parent's standard output.
    with open(os.devnull) as nothing, suppress(OSError):
        os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)


def execute(job: bytes) -> bytes:
    """Returns whether the job succeeded, and its result, its `DragontableError` or its traceback."""
    try:
        function, args = pickle.loads(job)
        return pickle.dumps((True, function(*args)))
    except DragontableError as error:
        return pickle.dumps((False, error))
    except BaseException:
        return pickle.dumps((False, traceback.format_exc()))


def _end_with(parent: int) -> None:
    """End when the parent does, even after `kill -9`."""
    if sys.platform == "linux":
        # Unlike a thread, this works while a job holds the GIL.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(0)
    else:
        # Waiting for a pipe to close won't do: on Windows, importing NumPy hangs while a thread reads stdin.
        Thread(target=_wait_for_end, args=(parent,), daemon=True).start()


def _wait_for_end(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(0)
