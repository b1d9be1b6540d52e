"""Everything before play starts: codes, faces, the voice call, the number of seats, and seats on one device."""

from playwright.sync_api import expect

from tests.browser.heart import deal
from tests.browser.pages import announcements
from tests.browser.tables import call, make_table

REFUSED = ["Failed to load resource"]


def button(page, name):
    return page.get_by_role("button", name=name)


def names(page):
    return page.locator(".lobby-seats bdi")


def table_of(page, server):
    page.wait_for_url("**/#/table/*")
    expect(page.locator(".new-table")).to_have_count(0)
    return call("GET", f"{server.url}/api/tables/{page.url.rpartition('/')[2]}")["table"]


def find(page, text):
    page.get_by_label("Code or link").fill(text)
    page.keyboard.press("Enter")


def test_a_host_who_does_not_play_calls_out_the_code_and_starts_with_whoever_came(visit, server):
    host = visit("new/dragons-gold")
    host.get_by_label("Friends").check()
    host.get_by_label("I’m playing too").uncheck()
    host.get_by_label("Link to your voice call").fill("meet.example.org/dragons")
    button(host, "Create table and invite").click()
    code = host.locator(".lobby-code b").inner_text()
    table = table_of(host, server)["id"]
    call("POST", f"{server.url}/api/tables/{table}/join", {"name": "Ann", "portrait": "fox", "seat": "B"})

    guest = visit()
    find(guest, " ".join(code.lower()))
    expect(guest.get_by_role("radio", name="Fox: taken by Ann")).to_be_disabled()
    expect(guest.get_by_text("voice call")).to_have_count(0)
    guest.get_by_label("Your name").fill("Bo")
    guest.get_by_role("radio", name="Pirate").check()
    button(guest, "Take a seat").click()
    link = guest.get_by_role("link", name="Join the voice call meet.example.org")
    expect(link).to_have_attribute("href", "https://meet.example.org/dragons")
    assert (link.get_attribute("target"), link.get_attribute("rel")) == ("_blank", "noopener noreferrer")
    button(guest, "Change Bo").click()
    guest.get_by_role("radio", name="Witch").check()
    expect(host.locator("[data-portrait=witch]")).to_be_visible()
    button(guest, "Done").click()

    button(host, "Start, once there are 3").click(force=True)
    expect(announcements(host)).to_contain_text("It takes at least 3 players")
    button(host, "Add a seat").click()
    button(host, "Add a bot").last.click()
    host.get_by_role("radio", name="Rook").check()
    expect(host.get_by_role("dialog")).to_contain_text("bluffer")
    button(host, "Put a bot in this seat").click()
    button(host, "Start with 3 players").click()

    guest.get_by_label("Table menu").click()
    expect(link).to_be_visible()
    faces = {seat["name"]: seat["portrait"] for seat in table_of(host, server)["seats"]}
    assert faces == {"Ann": "fox", "Bo": "witch", "Rook": "rook"}
    guest.goto(f"{server.url}/#/new/dragonheart")
    expect(button(guest, "Portrait of Bo").locator("[data-portrait=witch]")).to_be_visible()


def test_a_code_opens_the_big_screen_and_tells_a_latecomer_that_play_has_started(visit, server):
    [ann] = make_table(server, "dragonheart", ["Ann", "human"])
    code = ann.state()["table"]["code"]
    page = visit(seat=ann)
    button(page, "Show it on a TV").click()
    expect(page.get_by_role("link", name="Open it here")).to_have_attribute("href", f"#/screen/{ann.id}")
    page = visit()
    page.get_by_label("Code or link").fill(code)
    button(page, "Big screen").click()
    expect(page.locator(".screen-code")).to_have_text(code)

    ann.post("join", {"name": "Bo"})
    page.goto(f"{server.url}/#/")
    find(page, code)

    expect(announcements(page)).to_contain_text("This game has already started. You can watch.")


def test_the_home_page_takes_a_personal_link_and_says_what_is_wrong_with_anything_else(visit, server):
    [ann] = make_table(server, "dragonheart", ["Ann", "human"])
    page = visit(expected_errors=REFUSED)
    for text, reason in (
        ("AEIOU", "No table or tournament has this code"),
        ("https://example.org", "Type the five letters"),
        ("https://example.org/#/table/k7m2x9qp4wzc", "for another server, not this one. Open it at example.org"),
        (f"{server.url}/#/table/k7m2", "This table doesn’t exist"),
    ):
        find(page, text)
        expect(page.get_by_role("alert")).to_contain_text(reason)

    # The same server, by another of its addresses.
    find(page, f"Your seat: https://example.org/#/table/{ann.id}/key/{ann.post('links', {})['key']}.")

    expect(button(page, "Change Ann")).to_contain_text("you")


def test_the_host_takes_seats_away_gives_up_their_own_and_sets_the_call(visit, server):
    [ann] = make_table(server, "dragons-gold", ["novice", "novice", "human", "Ann", "novice"])
    page = visit(seat=ann, expected_errors=REFUSED)
    for seat, left in (("Change Ember", 4), ("Open seat", 3)):
        button(page, seat).click()
        button(page, "Take this seat away").click()
        expect(names(page)).to_have_count(left)
    expect(names(page)).to_have_text(["Flint", "Ann", "Rook"])
    expect(page.get_by_role("status")).to_have_text("Ready for the host to start")

    button(page, "Add a link to your voice call").click()
    page.get_by_label("Link to your voice call").fill("http://meet.example.org")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must start with https://")
    page.get_by_label("Link to your voice call").fill("Join us: https://meet.example.org/a.")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Join the voice call")).to_have_attribute("href", "https://meet.example.org/a")

    button(page, "Change Ann").click()
    button(page.get_by_role("dialog"), "Give up my seat").click()
    expect(button(page, "Take a seat myself")).to_be_visible()


def test_players_on_this_device_are_added_and_removed_in_the_lobby(visit, server):
    [ann] = make_table(server, "dragons-gold", ["Ann", "human", "human", "human"])
    page = visit(seat=ann)
    for name in ("Bo", "Cy"):
        button(page, "Add a player on this device").click()
        page.get_by_label("Their name").fill(name)
        page.keyboard.press("Enter")
        expect(button(page, f"Change {name}")).to_contain_text("on this device")
    button(page, "Change Bo").click()
    button(page, "Remove this player").click()

    expect(names(page)).to_have_text(["Ann", "Open seat", "Cy", "Open seat"])
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_two_people_start_on_one_device_and_my_games_says_whose_turn_it_is(visit, server):
    page = visit("new/dragonheart")
    page.get_by_label("One device").check()
    page.get_by_label("Player 2’s name").fill("Bo")
    button(page, "Start the game").click()
    table = table_of(page, server)
    assert (table["status"], {seat["name"] for seat in table["seats"]}) == ("playing", {"Player 1", "Bo"})

    [ann] = make_table(server, "dragonheart", ["Ann", "human"], record=deal("troll3"))
    page = visit(seat=ann)
    button(page, "Add a player on this device").click()
    page.get_by_label("Their name").fill("Bo")
    page.keyboard.press("Enter")
    page.get_by_label("Table menu").wait_for()
    ann.play("play troll3")
    page.goto(f"{server.url}/#/")
    expect(page.locator(".my-game.entry-due")).to_contain_text("Turn here: Bo")


def test_each_new_table_brings_other_bots_unless_the_host_picks_one(visit, server):
    page, met = visit(), []
    for pick in (None, None, "Flint"):
        page.goto(f"{server.url}/#/new/dragonheart")
        if pick:
            button(page, "Bot’s character").click()
            page.get_by_role("radio", name=pick).check()
            button(page, "Done").click()
        button(page, "Start the game").click()
        met += [seat["name"] for seat in table_of(page, server)["seats"] if seat["level"]]
    assert met == ["Flint", "Moss", "Flint"]
