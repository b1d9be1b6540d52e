"""One slip loses nothing."""

from playwright.sync_api import expect

from tests.browser.dragons_gold import board, scenes
from tests.browser.heart import duel, play, prompt
from tests.browser.pages import check_both_sizes
from tests.browser.tables import call, make_table


def test_swapping_out_a_player_asks_first_and_tells_them_why(visit, server):
    ann, bo = duel(server)
    host, guest = visit(seat=ann), visit(seat=bo)
    expect(prompt(guest)).to_be_visible()
    host.get_by_label("Table menu").click()
    host.get_by_role("button", name="Change").click()
    question = host.get_by_role("dialog", name="Put a bot in this seat")

    host.get_by_role("button", name="Put a bot in this seat").click()
    expect(question).to_contain_text("Bo is at the table right now")
    question.get_by_role("button", name="Cancel").click()
    assert ann.state()["table"]["seats"][1]["kind"] == "human"
    host.get_by_role("button", name="Put a bot in this seat").click()
    question.get_by_role("button", name="Put a bot in this seat").click()

    expect(guest.get_by_role("dialog", name="You no longer have a seat")).to_contain_text("The host has put a bot")
    check_both_sizes(guest)
    guest.get_by_label("Close").click()
    expect(guest.get_by_text("You are watching")).to_be_visible()


def test_only_a_hosts_personal_link_says_that_it_carries_the_hosts_powers(visit, server):
    for seat, warnings in zip(duel(server), (1, 0), strict=True):
        page = visit(seat=seat)
        page.get_by_label("Table menu").click()
        page.get_by_role("button", name="Play on another device").click()
        expect(page.get_by_text("It works once")).to_be_visible()
        expect(page.get_by_text("the host’s powers")).to_have_count(warnings)


def test_a_drag_across_a_sheets_edge_leaves_it_open_and_a_click_outside_closes_it(visit, server):
    page = visit(seat=duel(server)[0], size="desktop")
    page.get_by_label("Rules").click()
    inside, outside = (720, 450), (10, 450)
    expect(page.get_by_role("dialog")).to_be_visible()

    for start, end in ((inside, outside), (outside, inside)):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
        expect(page.get_by_role("dialog")).to_be_visible()

    page.mouse.click(*outside)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_chat_line_can_be_typed_on_while_play_starts(visit, server, size):
    [ann] = make_table(server, "dragonheart", ["Ann", "human"])
    page = visit(seat=ann, size=size)
    page.get_by_label("Say something").click()
    page.keyboard.type("Good l")

    call("POST", f"{server.url}/api/tables/{ann.id}/join", {"name": "Bo"})
    expect(prompt(page)).to_be_visible()
    page.keyboard.type("uck\n")

    expect(page.locator(".chat li")).to_have_text("Ann Good luck")


def test_the_focus_stays_on_the_board_after_a_move_in_each_game(visit, server):
    page = visit(seat=duel(server, "troll3")[0], size="desktop")
    play(page, "troll3")
    expect(prompt(page)).to_contain_text("Bo to play")
    expect(page.locator(".board-frame :focus")).to_have_count(1)

    ann, *_ = scenes.sit(server, scenes.record(dragons="1/4/1 8/5/3 9/7/2 6/3/3 7/4/3"))
    page = visit(seat=ann, size="desktop")
    board.attack(page, "knight4", 2)
    expect(page.locator("[data-prompt]")).to_contain_text("Bo")
    expect(page.locator(".board-frame :focus")).to_have_count(1)
