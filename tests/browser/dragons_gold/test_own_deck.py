import httpx
from playwright.sync_api import expect

from tests.browser.pages import check_both_sizes


def test_a_deck_is_shown_as_read_can_be_edited_and_is_never_lost(visit, server):
    page = visit("new/dragons-gold", expected_errors=["400"])
    summary, start = page.locator(".gold-own summary"), page.get_by_role("button", name="Start the game")
    summary.click()
    page.get_by_label("Your own dragons").fill("Known treasure,Hidden treasure,Strength,copies\n4,1,5,3\n8,2,10,1")
    expect(page.get_by_label("Dragon 4: Strength")).to_have_value("10")
    expect(page.get_by_label("Dragon 4: Shown")).to_have_value("8")

    page.get_by_label("Dragon 2: Hidden").fill("９９")
    expect(page.get_by_text("Row 2: Hidden treasure must be a whole number from 0 to 30")).to_be_visible()
    expect(page.get_by_label("Dragon 2: Hidden")).to_have_attribute("aria-invalid", "true")
    expect(start).to_be_disabled()
    check_both_sizes(page)
    page.reload()
    page.get_by_label("Dragon 2: Hidden").fill("9")
    page.get_by_role("button", name="Remove dragon 1").click()
    page.get_by_role("button", name="Add a dragon").click()
    page.get_by_label("Dragon 4: Strength").fill("20")
    expect(page.get_by_text("Row 4: Shown treasure is missing.")).to_be_visible()
    page.get_by_label("Dragon 4: Shown").fill("2")
    page.get_by_label("Dragon 4: Hidden").fill("0")
    expect(summary).to_contain_text("4 in use")
    page.reload()
    expect(summary).to_contain_text("4 in use")

    def start_and_return():
        start.click()
        page.wait_for_url("**/table/*")
        table = httpx.get(f"{server.url}/api/tables/{page.url.rpartition('/')[2]}", trust_env=False).json()
        page.goto(f"{server.url}/#/new/dragons-gold")
        return table["view"]["options"]["dragons"]

    summary.click()
    page.get_by_role("button", name="Use the built-in dragons").click()
    assert start_and_return() is None
    summary.click()
    page.get_by_role("button", name="Use my 4 dragons").click()
    assert [tuple(dragon.values()) for dragon in start_and_return()] == [(5, 4, 1), (5, 4, 9), (10, 8, 2), (20, 2, 0)]
