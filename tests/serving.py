"""A real server in a process of its own, on a free port of this machine."""

import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path


class Server:
    """`flags` are those of `dragontable serve`, as in `away_seconds=2`. Unless told otherwise, bots don't pause."""

    def __init__(self, folder, *, preexec_fn=None, **flags):
        self.data = Path(folder, "data")
        self.log_file = Path(folder, "server.log")
        self.flags = {"port": 0, "tempo": 0, "data": self.data} | flags
        self.preexec_fn = preexec_fn
        self.process = None
        self.url = None
        """Without a slash at the end."""

    @property
    def port(self):
        return self.flags["port"]

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    def command(self):
        flags = [
            f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}") for name, value in self.flags.items()
        ]
        return [sys.executable, "-m", "dragontable", "serve", *flags]

    def start(self):
        """After a stop or a kill, it comes back with the same port and data."""
        self.log_file.parent.mkdir(parents=True, exist_ok=True)
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=subprocess.PIPE, stderr=log, text=True, preexec_fn=self.preexec_fn
            )
        found = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert found, f"the server didn't start:\n{self.log}"
        self.url, self.flags["port"] = found[0], int(found[1])
        return self

    def stop(self):
        """Returns the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@contextmanager
def serving(folder, **flags):
    server = Server(folder, **flags).start()
    try:
        yield server
    finally:
        server.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def wait_for(condition, seconds=60):
    """The first true value of `condition()`."""
    deadline, pause = time.monotonic() + seconds, 0.01
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(pause)
        # Asking takes processor time from what is waited for.
        pause = min(pause * 1.5, 0.1)
    return value
