"""A rated table, from the form to the ending."""

from playwright.sync_api import expect

from tests.browser.pages import check_both_sizes, check_floors, check_screen
from tests.browser.tables import Seat, call
from tests.serving import wait_for


def test_a_rated_game_over_days_says_what_is_at_stake(visit):
    host = visit("new/dragonheart")
    host.get_by_label("Your name").fill("Rated Ann")
    host.get_by_label("One device").check()
    host.get_by_role("checkbox", name="Rated The result").check()
    expect(host.get_by_role("alert").filter(has_text="share a device")).to_be_visible()
    host.get_by_label("A friend", exact=True).check()
    host.get_by_text("Pace, clocks and aids").click()
    host.get_by_label("Over days").check()
    host.get_by_label("3 days").check()
    expect(host.get_by_role("checkbox", name="Hints A rated game")).to_be_disabled()
    check_screen(host)
    host.get_by_role("button", name="Create table and invite").click()
    host.locator(".lobby").get_by_label("List in the public lobby").click()
    expect(host.locator(".terms")).to_contain_text("Public")

    guest = visit(host.url)
    expect(guest.locator(".stakes")).to_contain_text("3 days for each move. If you miss it")
    check_both_sizes(guest)
    guest.get_by_label("Your name").fill("Rated Bo")
    guest.get_by_role("button", name="Take a seat").click()
    expect(host.locator(".table-deadline")).to_contain_text("2 days 23 hr")
    expect(host.locator(".table-note")).to_have_text("Rated")
    check_floors(host)

    host.get_by_role("button", name="Table menu").click()
    for name in ("Pause the game", "Delete the table", "Change"):
        expect(host.get_by_role("button", name=name)).to_have_count(0)
    host.get_by_role("button", name="Resign").click()
    expect(host.get_by_text("you come last, and your rating falls")).to_be_visible()
    host.get_by_role("button", name="Resign").last.click()
    expect(guest.locator(".ending")).to_contain_text("Rated Ann resigned.")


def test_a_lobby_that_fills_while_a_player_is_away_waits_for_them(server, visit):
    def sit(player, table):
        joined = call("POST", f"{server.url}/api/tables/{table}/join", {"name": "-"}, player)
        return Seat(server.url, table, joined["token"], None)

    early, late = (call("POST", f"{server.url}/api/players", {"name": name})["token"] for name in ("Early", "Late"))
    asked = {"game": "dragonheart", "seats": ["human", "human"], "settings": {"rated": True}}
    table = call("POST", f"{server.url}/api/tables", asked, early)["id"]
    first = sit(early, table)
    page = visit(seat=first)
    expect(page.locator(".lobby")).to_be_visible()
    page.goto("about:blank")
    wait_for(lambda: not call("GET", f"{server.url}/api/tables/{table}")["table"]["seats"][0]["present"])
    sit(late, table)
    page.goto(f"{server.url}/#/screen/{table}")
    expect(page.locator(".table-warning")).to_contain_text("Waiting for Early: called off in")
    first.state()
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.locator(".table-warning")).to_have_count(0)
