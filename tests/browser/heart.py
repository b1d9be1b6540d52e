"""Dragonheart deals written out, and the clicks that play them."""

from collections import Counter

from playwright.sync_api import expect

from dragontable.games.dragonheart.rules.cards import DECK
from tests.browser.tables import make_table


def deal(a="", b="", moves=()):
    """A record whose decks start with these cards. The rest follow in the order of the deck list."""
    lines = ["game: dragonheart", "format: 1", "seat A: Ann", "seat B: Bo"]
    for seat, top in (("A", a.split()), ("B", b.split())):
        rest = Counter(map(str, DECK)) - Counter(top)
        lines.append(f"deck {seat}: {' '.join([*top, *rest.elements()])}")
    return "\n".join([*lines, *moves])


def duel(server, a="", b="", moves=(), **settings):
    """Ann, who hosts and starts, and Bo."""
    return make_table(server, "dragonheart", ["Ann", "Bo"], record=deal(a, b, moves), **settings)


def select(page, *cards):
    for card in cards:
        page.locator(f".heart-held[data-card={card}][aria-pressed=false]").first.click()


def play(page, *cards, button="Play"):
    select(page, *cards)
    page.get_by_role("button", name=button).first.click()


def prompt(page):
    return page.locator(".heart-prompt")


def space(page, kind):
    return page.locator(f".heart-space[data-kind={kind}]")


def version(page):
    return page.locator(".table").get_attribute("data-version")


def play_to_the_end(page, take_turn):
    """Returns the final score's dialog."""
    finale = page.get_by_role("dialog", name="Final score")
    while True:
        page.locator(".heart-prompt-mine, .table-result").wait_for()
        if page.locator(".table-result").count():
            expect(finale).to_be_visible()
            return finale
        before = version(page)
        take_turn(page)
        page.locator(f".table:not([data-version='{before}'])").wait_for()


def click_a_move(page):
    page.locator(".heart-held").first.click()
    prompt(page).get_by_role("button").first.click()
