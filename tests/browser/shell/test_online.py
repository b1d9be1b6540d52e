"""The page of a server with `--online`, through a stand-in for the tunnel."""

import os
import signal
import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PATIENCE_MS, check_screen
from tests.browser.review.conftest import upload
from tests.browser.tables import make_table
from tests.review.records import gold
from tests.tunnelling import StandIn, read_until, serving_online

PARTY, REQUESTS_IN_FLIGHT = 20, 200
QUIET_MS = 200
SHORT_GAME = gold("1/1/0 1/1/0 1/1/0 1/1/0", "blue gold gold silver", "A attack 1 knight4")


@pytest.fixture(scope="module")
def online(chromium, tmp_path_factory):
    stand_in = StandIn(tmp_path_factory.mktemp("online"))
    with serving_online(stand_in) as server:
        read_until(server, "Friends anywhere")
        server.stand_in = stand_in
        yield server


def most_in_flight(page, address):
    """The most that a page can have open at once while it loads, as over HTTP/2 and on a bad line.

    No answer comes until the page has stopped asking. Fonts and pictures, which nothing waits for, come last of all.
    """
    held, slow, sockets, most = [], [], [], []

    def hold(route):
        kind = route.request.resource_type
        route.continue_() if kind == "document" else (slow if kind in ("font", "image") else held).append(route)

    # This also turns the cache off.
    page.route("**", hold)
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto(address, wait_until="commit")
    deadline, is_shown = time.monotonic() + 2 * PATIENCE_MS / 1000, False
    while held or not is_shown:
        assert time.monotonic() < deadline, "the page never finished loading"
        count = None
        while count != (count := len(held) + len(slow)):
            page.wait_for_timeout(QUIET_MS)
        # The browser fetches these by itself, out of a test's sight.
        asked = page.eval_on_selector_all("link[rel*=icon], link[rel=manifest]", "all => all.map((link) => link.href)")
        asked += [socket.url for socket in sockets if not socket.is_closed()]
        # With its cache on, a browser fetches a font or a picture once.
        asked += dict.fromkeys(route.request.url for route in slow)
        most = max(most, asked + [route.request.url for route in held], key=len)
        is_shown = not held and page.evaluate(
            "!!document.querySelector('#app *') && !document.querySelector('.spinner')"
        )
        while held:
            held.pop().continue_()
    for route in slow:
        route.continue_()
    return [address.rpartition("/")[2] for address in most]


@pytest.mark.parametrize(
    ("game", "screen"),
    [("dragons-gold", "lobby"), ("dragons-gold", "game"), ("dragonheart", "game"), ("dragons-gold", "review")],
)
def test_a_party_that_arrives_in_one_instant_stays_within_a_quick_tunnels_limit(visit, online, game, screen):
    tunnel = online.stand_in.runs[-1].url
    others = ["human" if screen == "lobby" else "random"] * (1 if game == "dragonheart" else 2)
    [ann] = make_table(online, game, ["Ann", *others])
    route = upload(online, SHORT_GAME) if screen == "review" else f"table/{ann.id}"
    # The page before must ask for nothing late, or that would be counted. The browser may ask for its /favicon.ico.
    page = visit(f"{tunnel}/healthz", expected_errors=["404"])
    if screen == "game":
        replace(ann, url=tunnel).keep_in(page)

    asked = most_in_flight(page, f"{tunnel}/?again#/{route}")

    print(len(asked), asked)
    assert any(name.endswith(".woff2") for name in asked)
    assert PARTY * len(asked) < REQUESTS_IN_FLIGHT, asked


def test_the_hosts_page_follows_the_tunnel_to_its_new_address_and_offers_links_for_those_cut_off(visit, online):
    ann, bo = make_table(online, "dragons-gold", ["Ann", "Bo", "human"])
    page, first = visit(seat=ann), online.stand_in.runs[-1]
    friend = visit(seat=replace(bo, url=first.url), expected_errors=["ERR_CONNECTION"])
    friend.get_by_role("button", name="Change Bo").wait_for()
    link = page.locator(".invitation input")
    expect(link).to_have_value(f"{first.address}#/table/{ann.id}")

    os.kill(first.pid, signal.SIGKILL)

    expect(page.get_by_text("Getting an address on the internet")).to_be_visible()
    expect(link).to_have_count(0)
    expect(page.locator(".lobby-code b")).to_be_visible()
    told = read_until(online, "Games are safe")
    address = online.stand_in.runs[-1].address
    assert address != first.address
    assert f"new address, {address}" in told
    expect(link).to_have_value(f"{address}#/table/{ann.id}")
    page.get_by_role("button", name="New link Bo").click()
    personal = page.get_by_role("dialog", name="Bo").get_by_label("Link", exact=True).input_value()
    check_screen(page)

    friend.goto(personal.replace(address, f"{online.stand_in.runs[-1].url}/"))

    expect(friend.get_by_role("button", name="Change Bo")).to_contain_text("you")
    expect(page.get_by_role("dialog")).to_have_count(0)
