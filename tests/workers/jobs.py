"""Jobs for the pool's tests."""

import os
import subprocess
import sys
import time
from pathlib import Path


def stall_once(marker):
    """The first run writes its process's id and stalls. A later one returns."""
    if Path(marker).exists():
        return os.getpid()
    Path(marker).write_text(str(os.getpid()))
    time.sleep(600)
    return None


def log_and(log, function, *args):
    with Path(log).open("a") as file:
        file.write("run\n")
    return function(*args)


def start_a_process():
    return subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid
