from contextlib import ExitStack

import pytest

from benchmarks.serving.faults import FLAGS
from tests.cluster.site import three_servers
from tests.server.clients import Client

SOCKETS_PER_ADDRESS = 60


@pytest.fixture(scope="package")
def started(tmp_path_factory):
    pytest.importorskip("psycopg")
    with three_servers(tmp_path_factory.mktemp("site"), sockets_per_address=SOCKETS_PER_ADDRESS, **FLAGS) as site:
        yield site


@pytest.fixture
def site(started):
    """A test leaves all three servers running."""
    started.wait_until_whole()
    logged = [len(server.log) for server in started.servers]
    yield started
    for server, start in zip(started.servers, logged, strict=True):
        assert "Traceback" not in server.log[start:]


@pytest.fixture
def clients(site):
    """One for each server. A table is held by the server that made it."""
    with ExitStack() as stack:
        yield [stack.enter_context(Client(server.url)) for server in site.servers]
