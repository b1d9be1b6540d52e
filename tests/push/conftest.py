from contextlib import closing

import pytest

from tests.push.club import Club
from tests.push_service import PushService


@pytest.fixture(scope="package")
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def club(tmp_path, service):
    with closing(Club(tmp_path, service)) as club:
        yield club
