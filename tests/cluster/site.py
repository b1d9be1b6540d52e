"""Three real servers on one real PostgreSQL, behind real nginx, all on this machine."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from tests.cluster.postgres import Link, Postgres, own_postgres
from tests.proxying import round_robin
from tests.serving import Server, wait_for


class Site(NamedTuple):
    url: str
    postgres: Postgres
    servers: list[Server]
    links: list[Link]
    """Each server's way to the database."""

    def wait_until_whole(self):
        wait_for(lambda: all(figure(each, "servers") == len(self.servers) for each in self.servers))


def figure(server, name):
    lines = httpx.get(f"{server.url}/metrics", trust_env=False, verify=False, timeout=60).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"dragontable_{name} "))


@contextmanager
def three_servers(folder, **flags):
    """They start at once, on an empty database."""
    with ExitStack() as stack:
        postgres = stack.enter_context(own_postgres())
        links = [stack.enter_context(closing(Link(postgres.port))) for _ in range(3)]
        servers = [
            Server(Path(folder, f"server-{number}"), database=postgres.url(link.port), **flags)
            for number, link in enumerate(links)
        ]
        stack.callback(lambda: [each.kill() for each in servers if each.process])
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, servers))
        site = Site(stack.enter_context(round_robin(servers, Path(folder))), postgres, servers, links)
        site.wait_until_whole()
        yield site
