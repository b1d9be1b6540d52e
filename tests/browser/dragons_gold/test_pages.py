"""The new table's options, and the score calculator."""

from playwright.sync_api import expect

from tests.browser.dragons_gold.board import button, stage
from tests.browser.pages import announcements, check_both_sizes
from tests.browser.tables import call


def test_the_advanced_game_is_one_tap_and_takes_the_players_own_dragons(server, visit):
    page = visit("new/dragons-gold", expected_errors=["400"])
    page.get_by_placeholder("Your name").fill("Ann")
    button(page, "Advanced").click()
    page.get_by_text("Single options").click()
    expect(page.get_by_role("radio", name="With", exact=True)).to_be_checked()

    page.locator(".gold-own summary").click()
    deck = page.get_by_label("Your own dragons")
    deck.fill("5, 4, 1\n99, 2, 2")
    expect(page.get_by_text("Row 2: Strength must be a whole number from 1 to 30")).to_be_visible()
    expect(button(page, "Start the game")).to_be_disabled()
    check_both_sizes(page)
    sheet = "ドラゴン\r\n強さ;表;裏\r\n\r\n" + "".join(f"{strength};3;1\r\n" for strength in (20, 21, 22, 23))
    page.locator("[type=file]").set_input_files(
        {"name": "dragons.csv", "mimeType": "text/csv", "buffer": sheet.encode("cp932")}
    )
    expect(deck).to_have_value("20, 3, 1\n21, 3, 1\n22, 3, 1\n23, 3, 1")
    button(page, "Start the game").click()

    stage(page, "attack")
    options = call("GET", f"{server.url}/api/tables/{page.url.rpartition('/')[2]}")["view"]["options"]
    assert (options["magic"], options["scoring"]) == ("on", "advanced")
    assert [dragon["strength"] for dragon in options["dragons"]] == [20, 21, 22, 23]


def test_what_is_wrong_with_a_deck_is_said_in_the_readers_language(visit):
    page = visit("new/dragons-gold", language="zh-TW", expected_errors=["400"])
    page.locator(".gold-own summary").click()
    for deck, cause in {
        b"5,4,1\n6,x,1": "第2列：公開財寶必須是0到30的整數",
        b"5,4,1\n6,,1": "第2列：缺少公開財寶",
        b"5,4,1\n6,1": "第2列：每隻惡龍要有3個數值",
        b"5,0,0": "第1列：這隻惡龍完全沒有財寶",
        b"5,4,1": "至少需要4隻惡龍",
        b"5,4,1\n" * 101: "第101列：惡龍最多100隻",
        b"PK\x03\x04": "這是活頁簿檔",
    }.items():
        page.locator("[type=file]").set_input_files({"name": "dragons.csv", "mimeType": "text/csv", "buffer": deck})
        expect(page.locator(".gold-setup [role=status]")).to_contain_text(cause)


def test_the_calculator_scores_a_published_example_and_times_a_minute(visit):
    page = visit("dragons-gold/calculator")
    page.get_by_label("Name").fill("Ann")
    for token, count in {"gold": "2", "silver": "3", "red": "４", "purple": "1"}.items():
        page.get_by_role("textbox", name=token).fill(count)
    for _ in range(2):
        button(page, "One black diamond more").click()
    expect(announcements(page)).to_contain_text("The box has only 1 black diamond")
    totals = page.locator("tfoot td")
    expect(totals).to_have_text(["32", "0", "0", "0"])
    expect(page.get_by_text("Ann wins.")).to_be_visible()

    page.get_by_role("radio", name="Advanced").check()
    page.get_by_role("radio", name="6", exact=True).check()
    page.clock.install()
    page.reload()
    expect(totals).to_have_text(["32", "0", "0", "0", "0", "0"])
    expect(page.get_by_role("row", name="black diamond")).to_contain_text("19")
    check_both_sizes(page)

    button(page, "Start").click()
    expect(button(page, "Pause")).to_be_visible()
    page.clock.run_for(61_000)
    expect(announcements(page)).to_contain_text("Time is up!")
    expect(page.get_by_role("timer")).to_have_text("0")


def test_the_calculator_keeps_the_screens_of_seats_that_are_put_aside(visit):
    page = visit("dragons-gold/calculator")
    totals, white = page.locator("tfoot td"), page.get_by_role("textbox", name="white")
    page.get_by_role("radio", name="Player 4").check()
    white.fill("4")
    page.get_by_role("radio", name="3", exact=True).check()
    expect(totals).to_have_text(["0", "0", "0"])
    white.fill("3")

    page.get_by_role("radio", name="4", exact=True).check()

    expect(page.locator(".problem")).to_have_text("The box has only 6 white.")
    page.get_by_role("radio", name="Player 1").check()
    button(page, "One white less").click()
    expect(totals).to_have_text(["0", "0", "0", "12"])


def test_the_calculator_says_when_the_server_is_away_and_recovers_by_itself(visit):
    page = visit("dragons-gold/calculator", expected_errors=["ERR_INTERNET_DISCONNECTED"])
    totals = page.locator("tfoot td")
    expect(totals).to_have_count(4)
    page.context.set_offline(True)
    page.get_by_role("textbox", name="gold").fill("2")

    expect(page.locator(".problem")).to_contain_text("The server can’t be reached")
    expect(page.locator(".gold-tab").first).to_contain_text("–")
    expect(totals).to_have_count(0)
    check_both_sizes(page)

    page.context.set_offline(False)
    expect(totals).to_have_text(["6", "0", "0", "0"])
    expect(page.locator(".problem")).to_have_count(0)
