import pytest

from tests.server.clients import Client
from tests.serving import Server, serving


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all the tests that leave it running."""
    with serving(tmp_path_factory.mktemp("server"), log_level="debug", players_per_hour=100_000) as server:
        yield server


@pytest.fixture
def client(server):
    logged = len(server.log)
    with Client(server.url) as client:
        yield client
    assert " ERROR " not in server.log[logged:]


@pytest.fixture
def start(tmp_path):
    """Starts a server of the test's own, and gives it with a client."""
    started = []

    def start(**flags):
        server = Server(tmp_path / str(len(started)), **flags).start()
        started.append((server, Client(server.url)))
        return started[-1]

    yield start
    for server, client in started:
        client.close()
        server.kill()
