"""The page works on a home network, behind a proxy, by keyboard and without colour."""

from playwright.sync_api import expect

import dragontable
from tests.browser.heart import click_a_move, play_to_the_end
from tests.browser.pages import LAN_HOST, announcements
from tests.browser.tables import make_table
from tests.proxying import proxying


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard never reaches {selector}")


def press(page, selector):
    tab_to(page, selector)
    page.keyboard.press("Enter")


def key_a_move(page):
    press(page, ".heart-held")
    page.locator(".heart-prompt button").first.wait_for()
    press(page, ".heart-prompt button")


def test_a_whole_game_by_keyboard_alone_over_plain_http(visit, server):
    page = visit(f"http://{LAN_HOST}:{server.port}/")
    assert page.evaluate("[isSecureContext, 'randomUUID' in crypto, 'clipboard' in navigator]") == [False] * 3
    page.locator(".box").first.wait_for()
    press(page, "[href='#/new/dragonheart']")
    page.locator(".new-table").wait_for()
    tab_to(page, "[type=radio]")
    page.keyboard.press("ArrowRight")
    tab_to(page, "[autocomplete=nickname]")
    page.keyboard.type("Ann\n")
    page.locator(".qr-code").wait_for()
    press(page, ".invitation button")
    expect(announcements(page)).to_contain_text("Link copied.")
    press(page, ".lobby-seat-empty")
    page.get_by_role("dialog").wait_for()
    tab_to(page, "dialog [type=radio]")
    page.keyboard.press("ArrowLeft")
    press(page, "dialog .button-plain")

    finale = play_to_the_end(page, key_a_move)

    expect(finale.get_by_role("row").first).to_contain_text("Total")


def test_a_whole_game_behind_a_tls_proxy_under_a_path(visit, server, tmp_path):
    with proxying(server, tmp_path) as url:
        page = visit(f"{url}/#/new/dragonheart", ignore_https_errors=True)
        page.get_by_label("Your name").fill("Ann")
        page.get_by_label("Seat B").select_option("random")
        page.get_by_role("button", name="Start the game").click()

        finale = play_to_the_end(page, click_a_move)

        with page.expect_download() as download:
            finale.get_by_label("Download the record").click()
        assert dragontable.read_record(download.value.path().read_text(encoding="utf-8")).result
        finale.get_by_label("Close").click()
        page.get_by_label("Table menu").click()
        page.get_by_role("button", name="Invite spectators").click()
        expect(page.get_by_label("Link", exact=True)).to_have_value(page.url)
        assert page.url.startswith(f"{url}/#/table/")
        [cookie] = page.context.cookies()
        assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == ("/games/api", True, True)
        # Or it would try to reconnect when the proxy stops, and log an error.
        page.close()


def test_every_seat_and_every_kind_of_card_has_a_shape_and_a_name_of_its_own(visit, server):
    def shapes(page, selector):
        page.locator(selector).first.wait_for()
        return set(page.locator(selector).evaluate_all("(paths) => paths.map((path) => path.getAttribute('d'))"))

    [ann] = make_table(server, "dragons-gold", ["Ann", "human", "novice", "novice", "random", "random"])
    page = visit(seat=ann)
    assert len(shapes(page, ".lobby-seats .portrait path:last-of-type")) == 5
    expect(page.locator(".lobby-seats bdi")).to_have_text(["Ann", "Open seat", "Moss", "Onyx", "Rook", "Sage"])
    expect(page.locator("[data-presence=bot]")).to_have_text(["Novice bot"] * 2 + ["Random bot"] * 2)

    page.goto(f"{server.url}/#/rules/dragonheart")
    assert len(shapes(page, ".heart-kinds .heart-card path")) == 9
    assert len(set(page.locator(".heart-kinds h4").all_inner_texts())) == 9
