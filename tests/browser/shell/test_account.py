"""A player: made by a name, brought to other devices and addresses, and deleted."""

import json
import secrets

from playwright.sync_api import expect

from tests.browser.pages import LAN_HOST, check_both_sizes, check_screen
from tests.browser.tables import make_table


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_player_takes_their_games_to_another_device_and_another_address(visit, server):
    name = f"Ann {secrets.token_hex(3)}"
    [ann] = make_table(server, "dragonheart", [name, "human"], pace="slow")
    # A browser as the first release left it: a name and a ticket, and no player.
    laptop = visit(f"{server.url}/healthz", expected_errors=["404", "ERR_FAILED"])
    laptop.evaluate("(name) => { localStorage['dragontable:/:name'] = name }", json.dumps(name))
    ann.open_in(laptop)
    # One offer at a time.
    alerts = laptop.get_by_role("region", name="Alerts")
    expect(button(laptop, "Get a code")).to_be_visible()
    expect(alerts).to_have_count(0)
    button(laptop, "Get a code").click()
    code = laptop.get_by_role("textbox", name="Recovery code").input_value()
    button(laptop, "I have kept it").click()
    expect(laptop.get_by_role("note")).to_have_count(0)
    expect(alerts).to_be_visible()

    # The server's address has changed, and she has joined a table by name before thinking of her code.
    [bo] = make_table(server, "dragons-gold", ["Bo", "human", "human"])
    elsewhere = server.url.replace("127.0.0.1", LAN_HOST)
    phone = visit(f"{elsewhere}/#/table/{bo.id}", expected_errors=["401", "403"])
    phone.get_by_label("Your name").fill(name)
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("note")).to_contain_text(f"{name} 2")
    button(phone, "Yes, bring my games").click()
    for typed in ("0" * 20, code.replace(" ", "-")):
        phone.get_by_label("Recovery code").fill(typed)
        phone.keyboard.press("Enter")
        expect(phone.get_by_text("No player has this code")).to_have_count(int(typed == "0" * 20))
    expect(phone.get_by_role("note")).to_have_count(0)
    phone.get_by_role("link", name="Back").click()
    expect(phone.locator(".my-game")).to_have_count(2)
    phone.locator(".my-game", has_text="Dragonheart").click()
    expect(phone.get_by_role("button", name=f"Change {name}")).to_contain_text("you")

    # The server is away at first.
    laptop.route("**/api/me/devices", lambda route: route.abort())
    laptop.goto(f"{server.url}/#/account")
    expect(laptop.get_by_role("alert")).to_contain_text("Trying again")
    laptop.unroute("**/api/me/devices")
    laptop.evaluate("dispatchEvent(new Event('online'))")
    expect(button(laptop, "Sign out")).to_have_count(2)
    check_both_sizes(laptop)
    button(laptop, "Sign out").last.click()
    button(laptop.get_by_role("dialog"), "Sign out").click()
    expect(phone.get_by_role("alert")).to_contain_text("no longer holds a seat")

    button(laptop, "Add a device").click()
    phone.goto(laptop.get_by_label("Link", exact=True).input_value().replace(server.url, elsewhere))
    asking = phone.get_by_role("dialog", name="Sign in")
    expect(asking).to_contain_text(f"Play as {name}")
    assert phone.url == f"{elsewhere}/#/account"
    check_screen(phone, axe=False)
    button(asking, "Sign in").click()
    expect(phone.locator(".my-game")).to_have_count(2)

    phone.get_by_role("link", name=f"Account: {name}").click()
    phone.get_by_label("Your name").fill(f"{name}ie")
    button(phone, "Rename").click()
    expect(phone.get_by_role("heading", name=f"{name}ie")).to_be_visible()
    assert bo.state()["table"]["seats"][1]["name"] == f"{name}ie"
    button(phone, "Delete my player").click()
    button(phone.get_by_role("dialog"), "Delete my player").click()
    expect(phone.get_by_role("link", name="Sign in")).to_be_visible()
    expect(phone.locator(".my-game")).to_have_count(0)
    assert bo.state()["table"]["seats"][1]["kind"] == "open"
