"""A seat can be moved, is alerted once, and may have any name."""

from playwright.sync_api import expect

from tests.browser.heart import deal, duel, play, prompt
from tests.browser.pages import announcements, check_both_sizes, overflows, until
from tests.browser.tables import make_table

# Stands in for the system's notifications, and for a player who is looking elsewhere.
UNWATCHED = """
window.notified = [];
window.Notification = class {
  static permission = "granted";
  static requestPermission = async () => "granted";
  constructor(title, { body }) { notified.push([title, body]); }
  close() {}
};
document.hasFocus = () => false;
delete window.PushManager;
"""


def link_on(page):
    return page.get_by_label("Link", exact=True).input_value()


def test_a_personal_link_moves_a_seat_once_and_leaves_no_key_in_the_address(visit, server):
    ann, _ = duel(server, "troll3")
    laptop = visit(seat=ann)
    laptop.get_by_label("Table menu").click()
    laptop.get_by_role("button", name="Play on another device").click()
    link = link_on(laptop)
    assert ann.token not in link
    check_both_sizes(laptop)

    phone = visit(link)
    play(phone, "troll3")

    expect(prompt(phone)).to_contain_text("Bo to play")
    assert phone.url == ann.link
    stranger = visit(link, expected_errors=["Failed to load resource"])
    expect(announcements(stranger)).to_contain_text("This personal link has been used")
    expect(stranger.get_by_text("You are watching")).to_be_visible()


def test_the_host_reissues_a_seat_and_its_old_device_only_watches(visit, server):
    ann, bo = duel(server, b="troll3")
    host, lost = visit(seat=ann), visit(seat=bo)
    expect(lost.locator(".heart-held")).to_have_count(5)
    host.get_by_label("Table menu").click()
    host.get_by_role("button", name="Change").click()
    host.get_by_role("button", name="Make a new link to this seat").click()
    host.get_by_role("dialog", name="Make a new link").get_by_role("button", name="Make a new link").click()
    link = link_on(host)

    # Opening it by mistake doesn't cost the host their own seat.
    host.goto(link)
    host.get_by_role("dialog", name="Switch seats").get_by_role("button", name="Close").click()
    found = visit(link)

    expect(found.get_by_role("button", name="Troll 3")).to_be_visible()
    expect(lost.get_by_text("You are watching")).to_be_visible()
    expect(lost.locator(".heart-held")).to_have_count(0)


def test_each_turn_brings_one_notification_over_all_tabs_with_no_secret_in_it(visit, server):
    ann, bo = duel(server, "troll3 troll2", "fire2")
    first = visit(seat=bo)
    first.context.add_init_script(UNWATCHED)
    first.reload()
    first.get_by_label("Table menu").click()
    first.get_by_label("Notify me when it’s my turn").click()
    forgotten = first.context.new_page()
    forgotten.goto(bo.link)
    expect(prompt(forgotten)).to_contain_text("Ann to play")

    def notified():
        return first.evaluate("notified") + forgotten.evaluate("notified")

    for turn, (move, answer) in enumerate([("play troll3", "play fire2"), ("play troll2", "play chest1")], 1):
        ann.play(move)
        for tab in (first, forgotten):
            expect(tab).to_have_title("● Your turn · Dragonheart")
        until(first, lambda turn=turn: len(notified()) >= turn)
        bo.play(answer)
        expect(first).to_have_title("Dragonheart · Dragontable")

    assert notified() == [["Your turn", "Dragonheart"]] * 2


def test_odd_names_and_chat_stay_text(visit, server):
    name, words = "<b>{name}</b> '中文' \"日本語\" 🐉 שלום #", "<img src=x> {count, plural} " + "w" * 400
    [ann] = make_table(server, "dragonheart", ["{0}'s <i>", "human"], record=deal("troll3", "fire2"))
    page = visit(ann.link, size="desktop")
    page.get_by_label("Your name").fill(name)
    expect(page.get_by_role("list", name="Seats")).to_contain_text("{0}'s <i>")
    page.get_by_role("button", name="Take a seat").click()
    expect(prompt(page)).to_contain_text("{0}'s <i> to play")
    ann.play("play troll3")
    expect(prompt(page)).to_contain_text("Your turn")
    play(page, "fire2")
    page.get_by_label("Say something").fill(words)
    page.keyboard.press("Enter")

    expect(page.locator(".chat li")).to_have_text(f"{name} {words}")
    # A name with right-to-left letters is isolated, so that it can't reorder its sentence.
    expect(page.get_by_role("region", name="Log", exact=True)).to_contain_text(f"\u2068{name}\u2069 plays a fire")
    expect(page.locator("img, i")).to_have_count(0)
    ann.post("leave")
    expect(page.get_by_role("dialog")).to_contain_text("{0}'s <i> resigned.")
    assert not overflows(page)


def test_a_name_with_nothing_to_see_is_refused_with_the_reason(visit, server):
    [ann] = make_table(server, "dragonheart", ["Ann", "human"])
    page = visit(ann.link, expected_errors=["Failed to load resource"])
    for name, reason in (("  ", "Enter your name first."), ("\u200b\u202e", "That name can’t be used.")):
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Take a seat").click()
        expect(announcements(page)).to_contain_text(reason)
