import re

import pytest
from playwright.sync_api import expect

from dragontable import read_record
from tests.browser import heart
from tests.browser.dragons_gold import board as gold_board
from tests.browser.pages import LANGUAGES, announcements, check_both_sizes, check_floors, check_screen, resize, scrolls
from tests.browser.review.conftest import upload
from tests.browser.tables import make_table
from tests.review.records import blunder, gold_blunder, sample

# The review runs at the lowest priority, so on a busy machine it is the last thing to get done.
ANALYSIS_MS = 240_000


def button(page, name):
    return page.get_by_role("button", name=name)


def slider(page):
    return page.get_by_role("slider")


def analysed(page):
    page.locator(".review-totals").wait_for(timeout=ANALYSIS_MS)
    page.locator(".review-progress").wait_for(state="detached", timeout=ANALYSIS_MS)
    return page


def test_a_pasted_record_opens_before_its_analysis_and_a_bad_one_says_why(visit):
    page = visit("review", size="desktop", expected_errors=["400"])
    page.get_by_label("Or paste one").fill(sample("refused/four-ships"))
    page.get_by_role("button", name="Review", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("line 9", timeout=ANALYSIS_MS)
    check_both_sizes(page)
    page.route(re.compile(r"/api/reviews/\w+$"), lambda route: route.fulfill(json={"review": None}))
    page.get_by_label("Or paste one").fill(sample("dragonheart-01"))
    page.get_by_role("button", name="Review", exact=True).click()
    expect(page.get_by_text("The analysis is about to start")).to_be_visible()
    page.keyboard.press("End")
    expect(slider(page)).to_have_value("56")
    expect(heart.prompt(page)).to_contain_text("over")


def test_a_chosen_file_can_be_downloaded_again_as_the_same_game(visit, tmp_path):
    (tmp_path / "game.txt").write_text(blunder(), encoding="utf-16")
    page = visit("review")
    page.route(re.compile(r"/api/reviews/\w+$"), lambda route: route.fulfill(json={"review": None}))
    page.get_by_label("Choose a record").set_input_files(tmp_path / "game.txt")
    button(page, "Viewpoint, link and record").click(timeout=ANALYSIS_MS)
    check_screen(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert download.value.path().read_text() == read_record(blunder()).record()


def test_the_keys_step_through_the_game_and_the_address_follows(visit, heart_review):
    page = analysed(visit(heart_review, size="desktop"))
    page.keyboard.press("ArrowRight")
    expect(announcements(page)).to_contain_text("Move 1 of 4 · Ann plays a chest")
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("region", name="This move")).to_contain_text("Blunder")
    expect(page).to_have_url(re.compile(f"{heart_review}/3$"))
    page.keyboard.press("Home")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".review-present")).to_contain_text(re.compile("Inaccuracy|Mistake|Blunder|lucky|risk"))


def test_a_link_opens_its_move_through_its_seat_s_eyes(visit, heart_review):
    page = visit(f"{heart_review}/2/A", size="desktop")
    expect(page.locator(".heart-held[data-card=sorceress1]")).to_be_visible(timeout=ANALYSIS_MS)
    expect(slider(page)).to_have_value("2")
    rival_s_card = page.get_by_label("Fire dragon 4")
    expect(rival_s_card).to_have_count(0)
    page.get_by_label("Viewpoint").select_option(label="Everything face up")
    expect(rival_s_card).to_be_visible()
    button(page, "Link to this move").click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(re.compile(f"{heart_review}/2$"))


def test_on_a_phone_a_turning_point_leads_to_the_board_and_its_alternatives(visit, heart_review):
    page = analysed(visit(heart_review))
    point = button(page, re.compile("Blunder.*move 3"))
    expect(point).to_contain_text("Leaves 11 points of chests for a fire dragon, and the opponent has 4 unseen.")
    point.tap()
    expect(slider(page)).to_have_value("3")
    check_screen(page)
    assert not scrolls(page)
    page.locator("button.review-caption").tap()
    check_screen(page)
    button(page, re.compile("take the chests.*best")).tap()
    expect(page.locator(".heart-held[aria-pressed=true]")).to_have_attribute("data-card", "sorceress1")
    slider(page).tap(position={"x": 2, "y": 20})
    expect(page.locator("button.review-caption")).to_contain_text("The deal")


def test_the_totals_show_skill_with_its_error_and_where_it_comes_from(visit, server):
    page = analysed(visit(upload(server, "\n".join(sample("dragonheart-01").splitlines()[:22]))))
    expect(page.locator(".review-totals tbody td:last-child")).to_have_text([re.compile(r"^\d+ ±\d+$")] * 2)
    expect(page.get_by_text("calibrated on bots")).to_be_visible()
    check_screen(page, axe=False)


def test_a_mistake_can_be_tried_again_until_it_is_put_right(visit, heart_review):
    page = visit(f"{heart_review}/3/A/try")
    coach = page.get_by_role("region", name="Try again")
    expect(coach).to_contain_text("Find a better move", timeout=ANALYSIS_MS)
    heart.play(page, "sorceress1", button="petrified")
    expect(coach).to_contain_text("That was the move played")
    heart.play(page, "ship", button=re.compile("^Play(?! on)"))
    expect(coach).to_contain_text("Try another")
    check_both_sizes(page)
    check_floors(page)
    heart.play(page, "sorceress1", button="Take chests")
    expect(coach).to_contain_text(re.compile("That’s the best move!.*take the chests"))
    expect(page.locator(".heart-held[aria-pressed=true]")).to_have_attribute("data-card", "sorceress1")
    button(page, "Finish").click()
    expect(slider(page)).to_have_value("3")


def test_back_leads_from_a_puzzle_to_the_review_as_it_was(visit, heart_review):
    page = analysed(visit(heart_review, size="desktop"))
    slider(page).fill("3")
    card = page.get_by_role("region", name="This move")
    for leave in (page.go_back, button(page, "Back to the review").click):
        expect(card.locator(".review-choice").first).to_contain_text("played")
        expect(card.locator(".review-choice").first).to_be_in_viewport(ratio=1)
        card.get_by_role("button", name="Try again").click()
        expect(page.get_by_text("Find a better move")).to_be_visible()
        leave()
        expect(slider(page)).to_have_value("3")
        expect(page.get_by_label("Viewpoint")).to_have_value("")


@pytest.mark.parametrize("way", ["puzzle", "alternative"])
def test_playing_on_starts_before_the_mistake_when_the_board_shows_that(visit, heart_review, way):
    page = visit(f"{heart_review}/3" + "/A/try" * (way == "puzzle"), size="desktop")
    if way == "alternative":
        button(page, re.compile("take the chests.*best")).click(timeout=ANALYSIS_MS)
    button(page, "Play on from here").click(timeout=ANALYSIS_MS)
    expect(page.get_by_label("Play in place of")).to_have_value("A")
    page.get_by_role("dialog").get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/table/*")
    expect(page.locator(".heart-prompt-mine")).to_be_visible()
    expect(page.locator(".heart-held[data-card=sorceress1]")).to_be_visible()


def test_a_seat_s_view_names_nothing_that_the_seat_never_saw(visit, server, gold_review, heart_review):
    page = analysed(visit(f"{gold_review}/5/C", size="desktop"))
    expect(page.locator(".review-note")).to_have_text("Bo stole a token from Ann.")
    expect(page.locator(".review-dealings")).to_contain_text("Bo stole a token from Ann.")
    resize(page, "phone")
    expect(page.locator(".gold-screen")).to_be_visible()
    check_floors(page)
    resize(page, "desktop")
    page.get_by_label("Viewpoint").select_option("A")
    expect(page.locator(".review-note").get_by_label("1 gold")).to_be_visible()

    page.goto(f"{server.url}/#/{heart_review}/3")
    expect(page.locator(".review-choice").first).to_be_visible(timeout=ANALYSIS_MS)
    page.get_by_label("Viewpoint").select_option("B")
    expect(page.locator(".review-choice")).to_have_count(0)
    expect(page.get_by_role("region", name="Report")).not_to_contain_text("move 3")


def test_a_bot_has_the_name_and_the_face_that_it_had_at_the_table(visit, server):
    (ann,) = make_table(server, "dragonheart", ["Ann", "novice"])
    ann.post("leave")
    page = visit(f"review/{ann.id}")
    expect(page.get_by_text("Ann resigned, and Flint won.")).to_be_visible(timeout=ANALYSIS_MS)
    expect(page.locator(".review-totals .portrait").last).to_have_attribute("data-portrait", "flint")


def test_a_bad_record_is_explained_in_the_reader_s_language(visit):
    page = visit("review", language="ja", expected_errors=["400"])
    page.locator("textarea").fill(blunder("B play fire4"))
    page.locator("[type=submit]").click()
    expect(page.get_by_role("alert")).to_contain_text(
        "棋譜の10行目を読み込めません。「B play fire4」：", timeout=ANALYSIS_MS
    )
    expect(page.get_by_role("alert")).not_to_contain_text("turn")


def test_playing_on_opens_a_table_that_does_not_lead_back_to_its_deal(visit, heart_review):
    page = visit(f"{heart_review}/2", size="desktop")
    button(page, "Play on from here").click(timeout=ANALYSIS_MS)
    page.get_by_label("Novice").check()
    check_screen(page)
    page.get_by_role("dialog").get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".heart-prompt-mine")).to_be_visible()
    expect(heart.space(page, "chest")).to_contain_text("11")
    expect(page.locator(f"[href*='{heart_review}']")).to_have_count(0)


def test_a_hint_picks_the_cards_and_a_finished_table_leads_to_its_review(visit, server):
    ann, bo = heart.duel(
        server, "chest4 sorceress1", "chest4 chest3", ["A play chest4", "B play chest3 chest4"], hints=True
    )
    page = visit(seat=ann)
    button(page, "Hint").click()
    expect(page.locator(".heart-held[aria-pressed=true]")).to_have_attribute("data-card", "sorceress1")
    expect(announcements(page)).to_contain_text("Takes 11 points of chests.")
    bo.post("leave")
    page.get_by_role("link", name="Review").first.click()
    expect(page.get_by_text("Bo resigned, and Ann won.")).to_be_visible(timeout=ANALYSIS_MS)


def test_dragon_s_gold_reveals_the_shares_the_burnt_loot_the_close_majority_and_the_theft(visit, gold_review):
    page = analysed(visit(gold_review, size="desktop"))
    report = page.get_by_role("region", name="Report")
    expect(report).to_contain_text("Featherstonehaugh’s proposal would have saved it, but lacked Ann.")
    expect(report).to_contain_text("Bo had the most by one token, ahead of Ann.")
    page.get_by_text("Dragon by dragon").click()
    expect(report.get_by_label("83% of the loot for 33% of the attack")).to_be_visible()
    button(page, "Bo stole 1 gold from Ann").click()
    expect(slider(page)).to_have_value("5")


def test_dragon_s_gold_says_why_an_attack_was_bad_and_what_a_deal_did_and_sets_a_puzzle(visit, server):
    page = visit(f"{upload(server, gold_blunder())}/5", size="desktop")
    expect(page.locator(".review-deal")).to_contain_text(re.compile(r"Ann.*%.*Cy.*%"), timeout=ANALYSIS_MS)
    slider(page).fill("1")
    expect(page.locator(".review-choice").first).to_contain_text("It leaves the dragon in lair 1 for Bo to finish")
    page.locator(".review-card").get_by_role("button", name="Try again").click()
    coach = page.get_by_role("region", name="Try again")
    gold_board.attack(page, "thief", 3)
    expect(coach).to_contain_text("Try another")
    check_floors(page)
    gold_board.attack(page, "knight4", 1)
    expect(coach).to_contain_text(re.compile("That’s the best move!.*It slays the dragon alone"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_reviews_fit_in_every_language(visit, server, heart_review, gold_review, language):
    page = visit(heart_review, language=language)
    for review, move in ((heart_review, 3), (gold_review, 8)):
        page.goto(f"{server.url}/#/{review}")
        expect(slider(analysed(page))).to_have_attribute("max", "4" if review == heart_review else "11")
        slider(page).fill(str(move))
        check_screen(page, axe=language == "en")
        check_floors(page)
        page.locator(".review-tabs button").nth(1).click()
        check_floors(page)
        resize(page, "desktop")
        page.locator(".review-tabs button").last.click()
        check_screen(page, axe=language == "en")
        resize(page, "phone")


def test_a_link_to_no_game_says_so(visit):
    page = visit("review/nothing/12", expected_errors=["404"])
    expect(page.get_by_role("alert")).to_contain_text("There is no such game here")
