"""From the home page to a game."""

import re

from playwright.sync_api import expect

from tests.browser.pages import check_both_sizes, check_screen
from tests.browser.tables import call, make_table

TABLE = re.compile("#/table/")


def test_a_first_time_visitor_plays_bots_after_two_taps(visit):
    page = visit()
    play = page.get_by_role("article", name="Dragonheart").get_by_role("link", name="Play", exact=True)

    for control in (play, page.get_by_role("button", name="Start the game")):
        control.tap()

    expect(page).to_have_url(TABLE)
    expect(page.locator(".board-frame")).to_be_visible()


def test_people_meet_by_seek_and_challenge(visit, server):
    def as_bo(method, path, body=None):
        return call(method, f"{server.url}/api/{path}", body, bo["token"])

    bo = call("POST", f"{server.url}/api/players", {"name": "<b>Bo</b>"})
    theirs = as_bo("POST", "seeks", {"game": "dragons-gold", "players": 3})["id"]
    make_table(server, "dragonheart", ["Host of the open", "human"], listed=True)
    page = visit()
    expect(page.get_by_role("link", name="Join Host of the open")).to_be_visible()
    check_both_sizes(page)

    page.get_by_role("button", name="Join <b>Bo</b>").tap()
    page.get_by_label("Your name").fill("Seeker")
    page.get_by_role("button", name="Continue").tap()
    page.wait_for_url(re.compile("#/seek/"))
    as_bo("POST", f"seeks/{theirs}/bots")
    page.reload()
    bots = page.get_by_role("button", name="Fill up with bots")
    expect(bots).to_be_visible()
    check_both_sizes(page)
    bots.tap()
    expect(page).to_have_url(TABLE)
    table = as_bo("GET", f"seeks/{theirs}")["table"]
    assert page.url.endswith(table)

    page.goto(f"{server.url}/#/challenge/{bo['id']}")
    page.get_by_label("Dragonheart").check()
    check_screen(page)
    page.get_by_role("button", name="Challenge <b>Bo</b>").tap()
    expect(page.get_by_role("heading", name="Waiting for <b>Bo</b> to answer")).to_be_visible()
    (challenge,) = as_bo("GET", "lobby")["mine"]
    as_bo("POST", f"seeks/{challenge['id']}/accept")
    expect(page).to_have_url(TABLE)

    body = {"rival": challenge["player"]["id"], "game": "dragonheart", "pace": "slow"}
    back = as_bo("POST", "challenges", body)["id"]
    page.goto(f"{server.url}/#/")
    page.get_by_role("region", name="Challenges").get_by_role("button", name="Decline").tap()
    expect(page.get_by_role("region", name="Challenges")).to_have_count(0)
    assert as_bo("GET", f"seeks/{back}")["status"] == "declined"


def test_leaving_the_screen_stops_the_search(visit, server):
    def waiting():
        return [pool for pool in call("GET", f"{server.url}/api/lobby")["waiting"] if pool["players"] == 6]

    page = visit("play/dragons-gold")
    page.get_by_label("6").check()
    page.get_by_role("button", name="Find players").tap()
    page.get_by_label("Your name").fill("Restless")
    page.get_by_role("button", name="Continue").tap()
    expect(page.get_by_role("heading", name="Looking for players")).to_be_visible()
    assert waiting()

    with page.expect_response("**/away"):
        page.get_by_role("link", name="Back").tap()

    assert not waiting()
