"""A tournament's page, its big screen, and the way to each round's table."""

import re

from playwright.sync_api import expect

from tests.browser.pages import TV, check_big_screen, check_both_sizes, check_screen, resize
from tests.browser.tables import make_table
from tests.browser.tournament.scripted import Field, make_tournament


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def confirm(page, name):
    press(page, name)
    press(page.get_by_role("dialog", name=name), name)


def test_an_evening_from_the_form_to_the_podium(visit, server):
    page = visit(expected_errors=["400"], timezone_id="Asia/Tokyo")
    page.get_by_role("link", name="Organise a tournament").click()
    page.get_by_label("Dragonheart").check()
    page.get_by_label("Your name").fill("Olga")
    page.get_by_label("Title").fill("Friday <night>")
    page.get_by_label("Rounds").first.select_option("1")
    page.get_by_label("At a set time").check()
    usual = page.get_by_label("Date and time").input_value()
    page.get_by_label("Date and time").fill("2999-01-01T20:00")
    press(page, "Create and invite")
    expect(page.get_by_role("alert")).to_contain_text("at most 365 days ahead")
    check_screen(page)
    page.get_by_label("Date and time").fill(usual)
    press(page, "Create and invite")
    expect(page.get_by_role("heading", name=re.compile(r"Starts .* GMT\+9"))).to_be_visible()
    others = Field(server.url, page.url.rpartition("/")[2])
    others.join("Bo the Most Long-Winded of All Knights", "Cy", "=1+1")

    tv = visit(size="desktop")
    resize(tv, TV)
    tv.get_by_label("Code or link").fill(others.state()["code"].lower())
    press(tv, "Big screen")
    expect(tv.get_by_text("4 players")).to_be_visible()
    check_big_screen(tv)

    page.reload()
    confirm(page, "Start now")
    expect(page).to_have_title(re.compile("● Round 1 has begun"))
    # While the call to the table counts down.
    expect(tv.get_by_text("2 tables still playing")).to_be_visible()
    check_big_screen(tv)
    seats = others.seats().values()
    expect(page.locator(".table-note")).to_contain_text("Round 1 · Friday <night>")
    own = page.url.rpartition("/")[2]
    page.go_back()
    expect(page.get_by_role("heading", name="Your table is ready")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("link", name="Go to table").click()
    next(seat for seat in seats if seat.id == own).post("leave")
    expect(page.get_by_role("button", name="Rematch")).to_have_count(0)
    page.get_by_role("link", name="Standings").click()
    expect(page.get_by_role("heading", name="1 table still playing")).to_be_visible()

    page.get_by_role("listitem").filter(has_text="In play").get_by_role("button", name="Correct the result").click()
    page.get_by_label("Draw").check()
    press(page.get_by_role("dialog"), "Correct the result")

    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(page.get_by_role("region", name="What the organiser did")).to_contain_text("decided round 1")
    expect(tv.get_by_role("list", name="Podium").get_by_role("listitem").first).to_contain_text("Olga")
    check_both_sizes(page)
    check_big_screen(tv)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the standings").click()
    assert "Olga" in download.value.path().read_text(encoding="utf-8")


def test_a_round_takes_nobody_out_of_a_game_or_into_a_slow_one(visit, server):
    league = make_tournament(server, "dragonheart", "Lea", format="league")
    swiss = make_tournament(server, "dragonheart", "Sam")
    [casual, _] = make_table(server, "dragonheart", ["Ann", "Bo"])
    page = visit(f"tournament/{league.id}", seat=casual, expected_errors=["ERR_INTERNET_DISCONNECTED"])
    page.get_by_label("Your name").fill("Ann")
    press(page, "Join")
    expect(page.get_by_text("You’re in")).to_be_visible()
    page.context.set_offline(True)
    expect(page.get_by_text("No connection to the server")).to_be_visible()
    league.post("host", "start")
    page.context.set_offline(False)
    expect(page.get_by_role("link", name="Against Lea")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.goto(swiss.link)
    page.get_by_role("button", name="Join as Ann").click()
    expect(page.get_by_text("You’re in")).to_be_visible()
    page.goto(casual.link)
    expect(page.locator(".board-frame")).to_be_visible()
    swiss.post("host", "start")

    offer = page.get_by_role("link", name="Your round has begun")
    expect(offer).to_have_attribute("href", f"#/table/{swiss.seats()['Sam'].id}")
    expect(page.get_by_role("dialog")).to_have_count(0)
