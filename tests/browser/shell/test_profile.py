import secrets
import zipfile

from playwright.sync_api import expect

from tests.browser.pages import check_both_sizes, check_floors, check_screen
from tests.browser.tables import call


def test_a_rated_game_from_its_lobby_to_the_players_page_and_the_leaderboard(server, visit):
    names = [f"{name} {secrets.token_hex(2)}" for name in ("<b>Ann", "Bo")]
    ann, bo = (call("POST", f"{server.url}/api/players", {"name": name}) for name in names)
    page = visit(f"player/{ann['id']}")
    expect(page.get_by_text("No rated or tournament game yet.")).to_be_visible()
    page.context.add_cookies([{"name": "dragontable", "value": ann["token"], "url": server.url}])

    asked = {"game": "dragonheart", "seats": ["human", "human"], "settings": {"rated": True}}
    table = call("POST", f"{server.url}/api/tables", asked, ann["token"])["id"]
    call("POST", f"{server.url}/api/tables/{table}/join", {"name": names[0]}, ann["token"])
    page.goto(f"{server.url}/?signed-in#/table/{table}")
    expect(page.locator(".lobby-seat .seat-rating")).to_contain_text("1500?")
    seat = call("POST", f"{server.url}/api/tables/{table}/join", {"name": names[1]}, bo["token"])["token"]
    call("POST", f"{server.url}/api/tables/{table}/leave", {}, seat)
    expect(page.get_by_text("Your rating is now")).to_be_visible()
    rating = round(call("GET", f"{server.url}/api/players/{ann['id']}")["ratings"]["dragonheart"]["rating"])
    expect(page.locator(".own-rating")).to_contain_text(f"{rating}? (+{rating - 1500})")
    check_floors(page)

    page.goto(f"{server.url}/?signed-in#/")
    page.get_by_role("article", name="Dragonheart").get_by_role("link", name="Leaderboard").click()
    expect(page.get_by_text("Adept bot")).to_be_visible()
    expect(page.get_by_role("list", name="Provisional").locator("[aria-current]")).to_contain_text(f"{rating}?")
    check_both_sizes(page)
    page.get_by_role("link", name="Play rated").click()
    expect(page.get_by_role("checkbox", name="Rated")).to_be_checked()
    page.go_back()

    page.get_by_role("link", name=names[0]).click()
    expect(page.get_by_role("heading", name=names[0])).to_be_visible()
    expect(page.get_by_role("slider")).to_have_attribute("max", "1")
    expect(page.get_by_role("link", name="Opponent left")).to_have_attribute("href", f"#/review/{table}")
    challenge = page.get_by_role("link", name=f"Challenge {names[1]}")
    expect(challenge).to_have_attribute("href", f"#/challenge/{bo['id']}/dragonheart")
    check_both_sizes(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download all my games").click()
    assert [table in name for name in zipfile.ZipFile(saved.value.path()).namelist()] == [True]

    page.get_by_role("region", name="Opponents").get_by_role("link", name=names[1], exact=True).click()
    expect(page.locator(".versus")).to_contain_text("1 won · 0 lost")
    check_screen(page, axe=False)

    page.get_by_role("button", name="Block").click()
    page.get_by_role("dialog").get_by_role("button", name="Block").click()
    unblock = page.get_by_role("button", name=f"Unblock {names[1]}")
    expect(unblock).to_be_visible()
    expect(page.get_by_role("link", name="Challenge")).to_have_count(0)
    assert [each["id"] for each in call("GET", f"{server.url}/api/me/blocks", token=ann["token"])["players"]] == [
        bo["id"]
    ]
    unblock.click()
    page.get_by_role("link", name="Challenge").click()
    expect(page.get_by_label("Dragonheart")).to_be_checked()
