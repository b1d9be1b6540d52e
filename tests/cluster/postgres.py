"""A PostgreSQL server of one's own, which can be stopped, and links to it that can be cut."""

import asyncio
import os
import shutil
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from tests.needs import lacking
from tests.serving import free_port

# It refuses to run as root.
_USER = "postgres" if hasattr(os, "getuid") and os.getuid() == 0 else None


class Postgres:
    def __init__(self, programs, folder):
        self.port, self._programs, self._folder = free_port(), programs, folder
        self._run("initdb", "--auth=trust", "--username=dragontable", "--encoding=UTF8", "--no-locale", "--no-sync")

    def url(self, port=None):
        return f"postgresql://dragontable@127.0.0.1:{port or self.port}/postgres"

    @property
    def pid(self):
        return int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "-l", "log", "-o", f"-p {self.port} -h 127.0.0.1 -k ''")

    def stop(self, mode="fast"):
        """`immediate` is a crash."""
        self._run("pg_ctl", "stop", "-m", mode, check=False)

    def _run(self, program, *arguments, check=True):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=_USER, check=check, capture_output=True)


@contextmanager
def own_postgres():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    found = shutil.which("pg_ctl") or next(reversed(debians), None) or lacking("needs PostgreSQL's pg_ctl")
    with tempfile.TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        postgres = Postgres(Path(found).parent, folder)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop("immediate")


class Link:
    """Passes connections on to a port of this machine, from a thread of its own."""

    def __init__(self, target):
        self._target, self._ends, self._flowing = target, set(), asyncio.Event()
        self._flowing.set()
        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def reset(self):
        """Both ends of each connection learn at once that it is gone."""
        self._loop.call_soon_threadsafe(lambda: [end.transport.abort() for end in self._ends])

    def stall(self):
        """Neither end learns anything. What they send arrives after `resume`."""
        self._loop.call_soon_threadsafe(self._flowing.clear)

    def resume(self):
        self._loop.call_soon_threadsafe(self._flowing.set)

    def close(self):
        self._loop.call_soon_threadsafe(self._server.close)
        self.resume()
        self.reset()

    async def _join(self, reader, writer):
        ends = {writer}
        try:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
            ends.add(far_writer)
            self._ends |= ends
            await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))
        except OSError:
            pass
        finally:
            self._ends -= ends
            for end in ends:
                end.close()

    async def _copy(self, reader, writer):
        while data := await reader.read(65_536):
            await self._flowing.wait()
            writer.write(data)
        writer.close()
