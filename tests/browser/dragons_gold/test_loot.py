"""Negotiation, "I split, you choose", and the market."""

from playwright.sync_api import expect

from tests.browser.dragons_gold.board import (
    button,
    check_board,
    compose,
    decide,
    held,
    log,
    piece,
    proposal,
    propose_button,
    screen,
    share,
    stage,
)
from tests.browser.dragons_gold.scenes import SIX_PROPOSALS, market, record, sit, six_slayers, two_slayers
from tests.browser.pages import announcements, scrolls


def test_what_arrives_neither_wipes_a_draft_nor_moves_a_button(server, visit):
    ann, bo, *others = sit(server, six_slayers())
    page = visit(seat=ann)
    bo.play(SIX_PROPOSALS[1])
    proposal(page, "B").locator(".gold-shares").click()
    expect(screen(page)).to_contain_text("You would hold: 1 silver, 2 gold, 1 red, 1 blue, 1 green.")
    piece(page, "purple").click()
    share(page, "A").click()
    piece(page, "yellow").click()
    buttons = [button(page, "Accept Bo’s proposal"), propose_button(page), piece(page, "yellow")]
    places = [one.bounding_box() for one in buttons]

    for seat, move in zip(others, SIX_PROPOSALS[2:], strict=True):
        seat.play(move)
    bo.play(SIX_PROPOSALS[0])
    bo.post("chat", {"phrase": "last_offer"})
    expect(page.locator(".gold-chatter")).to_contain_text("Last offer.")

    assert [one.bounding_box() for one in buttons] == places
    assert not scrolls(page)
    expect(piece(page, "yellow")).to_have_attribute("aria-pressed", "true")
    expect(share(page, "A")).to_contain_text("1 gold, 1 purple")
    # Looking at another proposal only lays it over the draft.
    proposal(page, "C").locator(".gold-shares").click()
    expect(share(page, "A")).to_contain_text("now with 1 blue")
    button(page, "My draft").click()
    propose_button(page).click()
    expect(proposal(page, "A")).to_contain_text("Ann: 1 gold, 1 purple;")

    for seat in (bo, *others):
        seat.play("accept 7")
    stage(page, "rob")
    assert held(ann)["purple"] == 1


def test_a_tap_meant_for_a_replaced_proposal_does_not_accept_the_new_one(server, visit):
    ann, bo, _ = sit(server, two_slayers())
    bo.play("propose A=2gold+1white B=1silver+1blue")
    page = visit(seat=ann)
    accept = button(page, "Accept Bo’s proposal")
    # The tap lands in the instant in which the row changes.
    accept.evaluate(
        "(button) => new MutationObserver((_, watch) => { watch.disconnect(); button.click(); })"
        ".observe(button.parentElement, { subtree: true, childList: true })"
    )
    bo.play("propose A=none B=2gold+1white+1silver+1blue")
    expect(announcements(page)).to_contain_text("That has just changed")
    assert ann.state()["view"]["kill"]["proposals"][0]["backers"] == ["B"]
    accept.click()
    stage(page, "rob")


def test_a_split_is_made_and_a_phrase_is_said_by_keyboard_and_read_in_another_language(server, visit):
    ann, bo, _ = sit(server, two_slayers())
    page, other = visit(seat=ann, size="desktop"), visit(seat=bo, language="ja")
    stage(other, "negotiate")
    page.locator("[data-spot=phrases]").press("Enter")
    button(page, "I want the white.").press("Enter")
    expect(other.locator(".gold-chatter")).to_contain_text("白の宝石がほしい。")

    page.locator(".gold-piece").first.focus()
    for owner in "22211":
        page.keyboard.press(owner)
        page.keyboard.press("Tab")
    propose_button(page).press("Enter")
    button(other, "Annの提案に賛成").click()
    expect(page.locator("[data-prompt]")).to_be_focused()
    expect(screen(page)).to_contain_text("Your screen: 1 blue, 1 white.")


def test_the_weakest_slayer_splits_and_the_strongest_chooses(server, visit):
    ann, bo, _ = sit(server, two_slayers(division="choose"))
    splitter, chooser = visit(seat=ann), visit(seat=bo)
    expect(chooser.locator("[data-prompt]")).to_contain_text("Ann is making the piles")
    share(splitter, 1).click()
    piece(splitter, "blue").click()
    expect(share(splitter, 1)).to_contain_text("1 gold, 1 blue, 1 white")
    check_board(splitter)
    button(splitter, "Offer these piles").click()

    chooser.locator('[data-move="pick 1"]').click()
    expect(screen(chooser)).to_contain_text("You would hold: 1 gold, 1 blue, 1 white.")
    check_board(chooser)
    button(chooser, "Take pile 1").click()
    stage(splitter, "rob")
    assert held(ann) == {"silver": 1, "gold": 1}
    check_board(splitter)
    decide(splitter, "spare")
    expect(announcements(chooser)).to_contain_text("Ann’s thief robs nobody")


def test_in_the_market_an_offer_keeps_its_place_and_can_be_countered(server, visit):
    ann, bo, cy = sit(server, market())
    page = visit(seat=ann)
    compose(page, give="gold", want="white")
    bo.play("offer all give 1silver want 1gold")
    cy.play("offer A give 1silver want 6white", "offer all give 1silver want 1red", "show")
    offer = button(page, "Accept: give Cy 1 red for 1 silver")
    place = offer.bounding_box()
    expect(button(page, "Accept: give Cy 6 white")).to_be_disabled()
    bo.play("withdraw 1")
    expect(button(page, "Accept: give Bo")).to_have_count(0)
    assert offer.bounding_box() == place
    expect(page.locator(".gold-news")).to_contain_text("Cy showed")

    page.get_by_role("button", name="Offer", exact=True).click()
    expect(button(page, "Withdraw your offer of 1 gold for 1 white")).to_be_visible()
    button(page, "Cy’s offer: you give 1 red").click()
    compose(page, give="", want="silver")
    page.get_by_role("button", name="Offer", exact=True).click()
    expect(announcements(page)).to_contain_text("Ann offers Cy 1 red for 2 silver")

    before = held(ann)
    offer.click()
    expect(announcements(page)).to_contain_text("Cy gives Ann 1 silver for 1 red")
    assert held(ann)["silver"] == before["silver"] + 1


def test_without_memory_aids_the_page_forgets_what_the_others_took(server, visit):
    deal = record(
        *("A attack 1 knight4", "B attack 1 knight4", "C attack 1 knight4"),
        *("A attack 2 wizard", "B attack 2 wizard", "C attack 2 wizard"),
        dragons="1/1/0 9/1/0 9/1/0 9/1/0 1/1/0 1/1/0 9/1/0",
        bag="gold silver silver silver white blue",
    )
    for memory_aids in (True, False):
        page = visit(seat=sit(server, deal, memory_aids=memory_aids)[0], size="desktop")
        expect(log(page)).to_contain_text("Cy sends the wizard")
        assert ("white" in log(page).inner_text()) == memory_aids
        assert page.locator(".gold-seats [data-token=white]").count() == memory_aids
        page.locator(".gold-screen").click()
        white = page.get_by_role("row", name="white").get_by_role("cell")
        expect(white).to_have_text(["6", "most: 15", "", "1", ""] if memory_aids else ["6", "most: 15", ""])


def test_a_negotiation_shuts_the_sheet_of_a_lair_that_it_hides(server, visit):
    ann, bo, _ = sit(server, two_slayers().removesuffix("B attack 1 knight3"))
    page = visit(seat=ann)
    button(page, "Lair 2:").click()
    expect(page.get_by_role("dialog")).to_contain_text("8 more attack")
    bo.play("attack 1 knight3")
    propose_button(page).click()
    expect(proposal(page, "A")).to_contain_text("Backed by Ann")


def test_the_loot_is_lost_when_the_time_is_up(server, visit):
    ann, bo, _ = sit(server, two_slayers().removesuffix("B attack 1 knight3"), timer_seconds=1)
    page = visit(seat=ann)
    stage(page, "attack")
    bo.play("attack 1 knight3")
    expect(announcements(page)).to_contain_text("Time is up, and the loot leaves the game")
    assert held(ann) == {}
