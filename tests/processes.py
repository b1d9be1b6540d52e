"""Looking at the processes that a test has started."""

import psutil


def workers_of(pid):
    """A process's workers, without the helpers that free their semaphores."""
    children = [child for child in psutil.Process(pid).children() if not has_ended(child.pid)]
    return [child for child in children if "popen_loky" in " ".join(child.cmdline())]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
