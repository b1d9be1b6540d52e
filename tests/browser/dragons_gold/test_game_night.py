"""A TV and four phones, from the code to the winner."""

import json

from playwright.sync_api import expect

from tests.browser.dragons_gold.board import attack, button, compose, held, piece, play_until, propose_button, stage
from tests.browser.dragons_gold.scenes import record
from tests.browser.ending import totals
from tests.browser.pages import TV, check_big_screen, resize
from tests.browser.tables import Seat, call

NAMES = ["Ann", "Bo", "Cy", "小林さくら"]
# All four slay the first dragon. Any one adventurer slays each of the others.
DEAL = record(players=4, dragons="11/4/2" + " 1/2/0" * 11)


def type_code(page, code, way):
    page.get_by_label("Code or link").fill(code.lower())
    button(page, way).click()


def join(visit, server, table, code, name):
    page = visit()
    type_code(page, code, "Join")
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    expect(page.get_by_label("Your name")).to_have_count(0)
    [ticket] = json.loads(page.evaluate("localStorage['dragontable:/:tickets']"))
    return page, Seat(server.url, table, ticket["token"], None)


def test_a_tv_and_four_phones_play_a_whole_game(visit, server):
    new = {"game": "dragons-gold", "seats": ["human"] * 4, "source": {"record": DEAL}}
    table = call("POST", f"{server.url}/api/tables", new | {"settings": {"timer_seconds": 600}})["id"]
    code = call("GET", f"{server.url}/api/tables/{table}")["table"]["code"]
    tv, frames = visit(size="desktop"), []
    resize(tv, TV)
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(json.loads(frame))))
    type_code(tv, code, "Big screen")
    people = [join(visit, server, table, code, name) for name in NAMES[:3]]
    expect(tv.get_by_role("listitem")).to_contain_text([*NAMES[:3], "Open seat"])
    people.append(join(visit, server, table, code, NAMES[3]))
    phones = [page for page, _ in people]

    for phone in phones:
        attack(phone, "knight3", 1)
    stage(tv, "negotiate")
    piece(phones[1], "blue").click()
    button(phones[1], "I want the blue").click()
    expect(piece(tv, "blue").locator(".gold-claim")).to_be_visible()
    propose_button(phones[0]).click()
    button(phones[1], "Accept Ann’s proposal").click()
    expect(tv.get_by_text(f"still needs Cy and {NAMES[3]}")).to_be_visible()
    expect(tv.get_by_role("timer")).to_be_visible()
    check_big_screen(tv)
    for phone in phones[2:]:
        button(phone, "Accept Ann’s proposal").click()
    stage(tv, "attack")
    check_big_screen(tv)

    play_until(people, lambda view: view["stage"] == "market")
    compose(phones[0], next(iter(held(people[0][1]))), "purple")
    phones[0].get_by_role("button", name="Offer", exact=True).click()
    expect(tv.locator(".gold-slip")).to_have_count(1)
    check_big_screen(tv)
    for phone in phones:
        phone.locator(".gold-done").click()

    play_until(people, lambda view: view["stage"] == "over")
    scores = people[0][1].state()["result"]["scores"]
    assert [totals(page) for page in (tv, *phones)] == [scores] * 5
    check_big_screen(tv)
    views = [frame["view"] for frame in frames if frame["type"] == "update"]
    assert len(views) > 10
    assert not any(view["own"] for view in views)
