"""What people do at a table, whatever its game."""

import re

from playwright.sync_api import expect

from tests.browser.heart import duel, play, prompt
from tests.browser.pages import announcements, check_screen
from tests.browser.shell.sounds import count_notes
from tests.browser.tables import make_table


def choose(page, action, *, confirm=False):
    page.get_by_label("Table menu").click()
    page.get_by_role("button", name=action).click()
    if confirm:
        page.get_by_role("dialog", name=action).get_by_role("button", name=action).click()


def test_a_friend_joins_by_the_link_with_just_a_name_and_a_latecomer_watches(visit):
    host = visit("new/dragonheart")
    host.get_by_label("A friend", exact=True).check()
    host.get_by_label("Your name").fill("Ann")
    host.get_by_role("button", name="Create table and invite").click()
    link = host.get_by_label("Link", exact=True).input_value()
    assert re.fullmatch(r"http://[\d.:]+/#/table/[\w-]+", link)
    assert host.url == link

    guest = visit(link)
    guest.get_by_label("Your name").fill("Bo")
    guest.get_by_role("button", name="Take a seat").click()

    for page in (host, guest):
        expect(page.locator(".heart-held")).to_have_count(5)
    spectator = visit(link, size="desktop")
    expect(spectator.get_by_text("You are watching")).to_be_visible()
    expect(spectator.locator(".heart-held")).to_have_count(0)
    expect(spectator.get_by_label("Say something")).to_have_count(0)
    check_screen(spectator)


def test_chat_reaches_a_phone_whose_chat_is_closed(visit, server):
    ann, bo = duel(server)
    page = visit(seat=ann)
    expect(prompt(page)).to_be_visible()

    bo.post("chat", {"text": "Good luck"})

    expect(announcements(page)).to_contain_text("Bo: Good luck")
    page.get_by_label("Log and chat, 1 unread").click()
    page.get_by_label("Say something").fill("You too")
    page.keyboard.press("Enter")
    expect(page.locator(".chat li > span")).to_have_text(["Bo Good luck", "Ann You too"])


def test_resigning_ends_the_game_and_a_rematch_brings_both_back(visit, server):
    ann, bo = duel(server)
    first, second = visit(seat=ann), visit(seat=bo)

    choose(first, "Resign", confirm=True)

    expect(second.get_by_role("dialog")).to_contain_text("You win!Ann resigned.")
    first.get_by_role("button", name="Rematch").click()
    expect(first.get_by_text("Waiting for 1 more player")).to_be_visible()
    second.get_by_role("button", name="Join the rematch").click()
    for page in (first, second):
        expect(page.locator(".heart-held:enabled")).to_have_count(5)
    assert first.url == second.url != ann.link


def test_the_host_pauses_swaps_a_seat_for_a_bot_and_deletes_the_table(visit, server):
    ann, bo = duel(server)
    host, guest = visit(seat=ann), visit(seat=bo)

    choose(host, "Pause the game")
    expect(guest.get_by_text("The host has paused the game.")).to_be_visible()
    expect(guest.get_by_role("button", name="Resume")).to_have_count(0)
    host.get_by_role("button", name="Resume").click()
    expect(guest.get_by_text("The host has paused the game.")).to_be_hidden()

    choose(host, "Change")
    host.get_by_label("Random").check()
    host.get_by_role("button", name="Put a bot in this seat").click()
    host.get_by_role("dialog", name="Put a bot").get_by_role("button", name="Put a bot").click()
    expect(guest.get_by_text("You are watching")).to_be_visible()
    guest.get_by_label("Close").click()

    host.get_by_role("button", name="Delete the table").click()
    host.get_by_role("dialog", name="Delete the table").get_by_role("button", name="Delete the table").click()
    expect(guest.get_by_role("alert")).to_contain_text("The host has deleted this table.")
    expect(host.get_by_role("heading", name="Dragontable")).to_be_visible()


def test_leaving_a_game_for_three_gives_the_seat_to_a_bot(visit, server):
    ann, bo, _ = make_table(server, "dragons-gold", ["Ann", "Bo", "Cy"])
    page = visit(seat=bo)

    choose(page, "Leave the game", confirm=True)

    expect(page.get_by_role("heading", name="Dragontable")).to_be_visible()
    assert ann.state()["table"]["seats"][1]["kind"] == "bot"


def test_my_games_shows_whose_turn_it_is(visit, server):
    ann, _ = duel(server, "troll1")
    page = visit(seat=ann)
    page.get_by_label("Home").click()
    games = page.get_by_role("region", name="My games")
    expect(games).to_contain_text("Dragonheartwith BoYour turn")
    expect(page).to_have_title("(1) Dragontable")

    games.get_by_role("link").click()
    play(page, "troll1")
    expect(prompt(page)).to_contain_text("Bo to play")
    page.get_by_label("Home").click()

    expect(games).to_contain_text("Waiting for Bo")


def test_the_turn_clock_and_the_countdown_for_an_absent_player_are_in_the_bar(visit, server):
    ann, bo = duel(server, turn_seconds=600)
    away, page = visit(seat=ann), visit(seat=bo)
    expect(prompt(away)).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d"))

    away.close()

    expect(page.get_by_role("banner")).to_contain_text(re.compile(r"Bot in \d+ s: Ann is away"))
    check_screen(page, axe=False)


def test_moves_make_a_sound_until_it_is_muted(visit, server):
    ann, bo = duel(server, "troll3 troll2", "fire2")
    page = visit(seat=ann)
    expect(prompt(page)).to_be_visible()
    notes = count_notes(page)
    play(page, "troll3")
    expect(prompt(page)).to_contain_text("Bo to play")
    assert notes() > 0

    page.get_by_label("Table menu").click()
    page.get_by_label("Sound").uncheck()
    page.keyboard.press("Escape")
    before = notes()
    bo.play("play fire2")
    expect(prompt(page)).to_contain_text("Your turn")
    play(page, "troll2")

    expect(prompt(page)).to_contain_text("Bo to play")
    assert notes() == before
