import gc
import os
from uuid import uuid4

import pytest
import sqlalchemy as sa

from dragontable.storage import engines
from tests.needs import lacking

POSTGRES = "DRAGONTABLE_TEST_POSTGRES"

# Its idle threads spin, on the cores that other tests need. NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Collecting the tests makes a million objects that stay, and the collector would keep going over them.
gc.set_threshold(20_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture
def new_postgres():
    """Makes an empty PostgreSQL database, and gives its address."""
    if not os.environ.get(POSTGRES):
        lacking(f"needs {POSTGRES}, the address of a PostgreSQL server on which it may make databases")
    server, names = engines.postgres_url(os.environ[POSTGRES]), []
    with engines.connected(engines.postgres_engine(server)) as connection:
        admin = connection.execution_options(isolation_level="AUTOCOMMIT")

        def make():
            names.append(f"dragontable_test_{uuid4().hex}")
            admin.execute(sa.text(f"CREATE DATABASE {names[-1]}"))
            return server.set(database=names[-1]).render_as_string(hide_password=False)

        yield make
        for name in names:
            admin.execute(sa.text(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    """For `--database`: None for SQLite."""
    return request.getfixturevalue("new_postgres")() if request.param == "postgres" else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _unless_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _unless_skipped_in_ci((yield))


def _unless_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report
