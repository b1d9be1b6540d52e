"""Devices, and what every screen has to get right on them."""

import shutil
import time
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

WEB = Path(__file__).parents[2] / "web"
PAGE = Path(str(files("dragontable") / "server" / "page"))
SIZES = {"phone": {"width": 360, "height": 640}, "desktop": {"width": 1440, "height": 900}}
FLOORS = ({"width": 360, "height": 640}, {"width": 640, "height": 360}, {"width": 320, "height": 568})
"""Every phase is played at these sizes, and at all but the last without scrolling."""
TV = {"width": 1920, "height": 1080}
LANGUAGES = ("en", "ja", "zh-TW")
PATIENCE_MS = 30_000
LAN_HOST = "table.test"
"""The browser finds this name on loopback, but doesn't trust it as it does `localhost`."""

# Each window would otherwise start two more renderers, which nearly doubles the cost of a test. Naming any feature
# replaces Playwright's own list, so the last two lines repeat what matters of that.
_NEEDLESS_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,DestroyProfileOnBrowserClose"
)

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    # The shell has no windows of its own to draw, which makes each test cheaper.
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch_chromium(*more_flags):
    with sync_playwright() as playwright:
        flags = [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu", *more_flags]
        flags.append(f"--disable-features={_NEEDLESS_FEATURES}")
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


def new_page(browser, *, size="phone", language="en", motion=False, **options):
    """Without `motion` nothing is animated, so that a test never waits for it."""
    context = browser.new_context(
        viewport=SIZES[size],
        locale=language,
        has_touch=size == "phone",
        reduced_motion="no-preference" if motion else "reduce",
        **options,
    )
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


def overflows(page):
    """Whatever makes the page scroll sideways, sticks out of the window, or spills out of a control."""
    return _run(page, "overflows")


def small_targets(page):
    """Controls under 44 px either way, but for links in running text."""
    return _run(page, "smallTargets")


def scrolls(page):
    """Whether the page or the board is taller than its room."""
    return _run(page, "scrolls")


def axe_violations(page):
    """What axe-core finds serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    return _run(page, "axeViolations")


def check_screen(page, *, axe=True):
    """Wait for the screen that you mean before calling this."""
    expect(page.locator(".spinner")).to_have_count(0)
    problems = overflows(page) + small_targets(page) + (axe_violations(page) if axe else [])
    assert not problems, "\n".join(problems)


def floor_problems(page, *, may_scroll=False):
    """At the page's present size."""
    checks = ["overflows", "smallTargets", "smallText", "overlaps", "strayScrollbars"]
    problems = _run(page, f"(() => [{', '.join(checks)}].flatMap((check) => check()))")
    return problems + (["scrolls"] if not may_scroll and scrolls(page) else [])


def check_floors(page, *, may_scroll=False):
    """On the smallest screens nothing is too small, covered or in need of scrolling. It leaves the size as it was."""
    before, problems = page.viewport_size, []
    for size in FLOORS:
        resize(page, size)
        found = floor_problems(page, may_scroll=may_scroll or size is FLOORS[-1])
        problems += [f"{size['width']}x{size['height']}: {problem}" for problem in found]
    resize(page, before)
    assert not problems, "\n".join(problems)


def check_big_screen(page):
    """At `TV` size. On a 50-inch set, 28 px makes capitals a centimetre tall, which three metres leave readable."""
    problems = floor_problems(page) + _run(page, "(() => smallText(28))")
    assert not problems, "\n".join(problems)


def resize(page, size):
    """To one of `SIZES` by name, or to any size."""
    page.set_viewport_size(SIZES[size] if isinstance(size, str) else size)
    # A test's own clock fakes animation frames, but an observer reports only in a real one, after media queries have.
    page.evaluate("new Promise((done) => new ResizeObserver(() => done()).observe(document.documentElement))")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def check_both_sizes(page):
    """Cheaper than visiting twice. It ends at the size that the page had, and runs the slow axe-core only there."""
    sizes = sorted(SIZES, key=lambda size: SIZES[size] == page.viewport_size)
    for size in sizes:
        resize(page, size)
        check_screen(page, axe=size == sizes[-1])


def until(page, condition):
    """Waits through the page, because Playwright runs a test's handlers only while it is being called."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        page.wait_for_timeout(20)


def announcements(page):
    """What a screen reader is told."""
    return page.get_by_test_id("announcer").last


def hint(page, game, move):
    """Asks for a hint, which is to be this move."""
    page.route("**/hint", lambda route: route.fulfill(json={"game": game, "move": move, "facts": []}), times=1)
    button = page.get_by_role("button", name="Hint")
    with page.expect_response("**/hint"):
        button.click()
    expect(button).to_have_attribute("aria-busy", "false")


def _run(page, check):
    return page.evaluate(f"() => {{ {checks()}; return {check}(); }}")


@cache
def checks():
    return Path(__file__).with_name("checks.js").read_text(encoding="utf-8")


@cache
def _axe():
    source = WEB / "node_modules" / "axe-core" / "axe.min.js"
    if not source.exists():
        pytest.fail("axe-core is missing: run `npm ci` in web/")
    return source.read_text(encoding="utf-8") + ";null"
