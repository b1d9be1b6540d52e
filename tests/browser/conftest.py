"""A real browser on a real server. A test fails if any of its pages logs an error."""

import pytest

from tests.browser.pages import PAGE, SIZES, find_chromium, launch_chromium, new_page
from tests.needs import lacking
from tests.serving import serving


# Playwright keeps an event loop running, so it has to stop before the tests of other packages start.
@pytest.fixture(scope="package")
def chromium():
    if not find_chromium():
        lacking("browser tests need Chromium or Chrome on the PATH")
    if not (PAGE / "index.html").exists():
        lacking("the page isn't built: run `npm ci && npm run build` in web/")
    # A test's page is closed before optimising its scripts has paid off.
    with launch_chromium("--js-flags=--no-maglev --no-turbofan") as browser:
        yield browser


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    """Shared by the tests, with bots that don't pause. A test that stops a server starts its own."""
    with serving(tmp_path_factory.mktemp("browser"), players_per_hour=100_000) as server:
        yield server


@pytest.fixture(params=SIZES)
def size(request):
    """Runs a test at a phone's size and at a desktop's."""
    return request.param


@pytest.fixture
def visit(chromium, server):
    """Opens a route, or a whole address, on a device of its own. `seat` is one that `make_table` gave."""
    contexts, errors = [], []

    def visit(route="", *, seat=None, expected_errors=(), **device):
        def note(error):
            if not any(text in error for text in expected_errors):
                errors.append(error)

        page = new_page(chromium, **device)
        contexts.append(page.context)
        page.context.on("console", lambda message: message.type == "error" and note(message.text))
        page.context.on("weberror", lambda event: note(str(event.error)))
        if seat:
            seat.open_in(page, route)
        else:
            page.goto(route if "://" in route else f"{server.url}/#/{route}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors
