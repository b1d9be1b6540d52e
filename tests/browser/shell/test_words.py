"""The page says what has really happened."""

import json

from playwright.sync_api import expect

from tests.browser.heart import duel
from tests.browser.pages import announcements, check_screen
from tests.browser.tables import call, make_table
from tests.serving import serving


def test_resigning_in_a_pause_ends_the_pause_and_is_called_resigning(visit, server):
    ann, bo = duel(server)
    ann.host("pause", {"paused": True})
    page = visit(seat=ann, size="desktop")
    expect(page.get_by_role("button", name="Resume")).to_be_visible()

    bo.post("leave")

    page.get_by_role("dialog", name="Final score").get_by_label("Close").click()
    expect(page.locator(".chat li")).to_have_text("Bo resigned.")
    expect(page.locator(".table-paused")).to_have_count(0)
    expect(page.get_by_text("has left")).to_have_count(0)


def test_a_deleted_table_is_not_called_a_bad_link_on_a_later_visit(visit, server):
    ann, bo = duel(server)
    call("DELETE", f"{server.url}/api/tables/{ann.id}", token=ann.host_token)

    expect(visit(seat=bo).get_by_role("alert")).to_have_text("This table is gone: it has been deleted, or has expired.")


def test_a_host_without_a_seat_is_offered_no_rematch(visit, server):
    ann, bo = duel(server)
    ann.host("seats/A/bot", {"level": "random"})
    bo.post("leave")
    ann.token = None

    finale = visit(seat=ann).get_by_role("dialog", name="Final score")

    expect(finale.get_by_role("link", name="Review")).to_be_visible()
    expect(finale.get_by_role("button", name="Rematch")).to_have_count(0)


def test_chat_from_between_visits_is_unread_until_it_has_been_seen(visit, server):
    ann, bo = duel(server)
    bo.post("chat", {"text": "Hello"})
    page = visit(seat=ann)
    page.get_by_label("Log and chat, 1 unread").click()
    expect(page.locator(".chat li")).to_contain_text(["Hello"])
    page.get_by_label("Close").click()
    page.get_by_label("Log and chat", exact=True).wait_for()
    page.get_by_label("Home").click()
    expect(page.locator(".my-game")).to_contain_text("just now")

    for text in ("Still there?", "Your move"):
        bo.post("chat", {"text": text})
    page.reload()

    expect(page.locator(".my-game")).to_contain_text("Unread chat")
    page.locator(".my-game").click()
    page.get_by_label("Log and chat, 2 unread").click()
    expect(page.locator(".chat li", has_text="Unread")).to_contain_text("Still there?")
    check_screen(page)


def test_the_servers_english_is_shown_only_to_readers_of_english(visit):
    for language, words in (("en", "room for 7 tables"), ("ja", "サーバーの上限に達しました")):
        page = visit("new/dragonheart", language=language, expected_errors=["Failed to load resource"])
        refusal = {"code": "too_many", "message": "this server has room for 7 tables"}
        page.route("**/api/tables", lambda route, _, refusal=refusal: route.fulfill(status=429, json=refusal))
        page.locator(".new-start button").click()
        expect(announcements(page)).to_contain_text(words)
    expect(announcements(page)).not_to_contain_text("server")


def test_a_limit_is_named_with_its_figure_in_the_readers_language(visit, tmp_path):
    with serving(tmp_path, tables_per_hour=1) as server:
        make_table(server, "dragonheart", ["Ann", "human"])
        page = visit(f"{server.url}/#/new/dragonheart", language="ja", expected_errors=["Failed to load resource"])
        page.locator(".new-start button").click()
        expect(announcements(page)).to_contain_text("上限は連続1回、その後は1時間に1回です")


def test_the_host_of_an_unreadable_table_can_delete_it(visit, server):
    [ann] = make_table(server, "dragonheart", ["Ann", "human"])
    page = visit("credits", seat=ann)
    goodbye = json.dumps({"type": "goodbye", "code": "unreadable_table", "message": ""})
    page.route_web_socket("**/socket", lambda socket: socket.on_message(lambda _: socket.send(goodbye)))
    page.reload()
    page.goto(ann.link)
    expect(page.get_by_role("alert")).to_contain_text("The server can’t read this table")

    page.get_by_role("button", name="Delete the table").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete the table").click()

    expect(page.locator(".home")).to_be_visible()
    assert call("POST", f"{server.url}/api/summaries", {"tables": [{"id": ann.id}]})["gone"] == [ann.id]
