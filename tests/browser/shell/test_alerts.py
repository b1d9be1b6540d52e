"""Alerts and "Next game", from the offer at a slow table to the notification with the page closed."""

import json

from playwright.sync_api import expect

from tests.browser.heart import play
from tests.browser.pages import LAN_HOST, check_both_sizes, check_floors, until
from tests.browser.tables import Seat, call
from tests.push_service import PushService
from tests.server.deals import heart
from tests.serving import serving

# The browser's own `subscribe` would call its maker's push service. This one starts out with another server's key.
SUBSCRIBING = """if (window.PushManager) {
let subscription = { options: { applicationServerKey: new ArrayBuffer(65) }, toJSON: () => (%s), unsubscribe() {
  subscription = null;
}};
const made = subscription;
PushManager.prototype.getSubscription = async () => subscription;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  const key = Uint8Array.fromBase64(applicationServerKey, { alphabet: "base64url" });
  if (subscription && String(new Uint8Array(made.options.applicationServerKey)) !== String(key)) throw new Error("key");
  made.options.applicationServerKey = key.buffer;
  return (subscription = made);
};
window.notified = [];
window.Notification = class {
  static permission = "granted";
  static requestPermission = async () => "granted";
  constructor(title) { notified.push(title); }
};
}"""
# A browser without windows has nowhere to show them.
SHOWING = """
self.shown = [];
registration.getNotifications = async () => [];
registration.showNotification = async (title, { body, data }) => shown.push([title, body, data]);
0
"""


def slow_table(server, first, **settings):
    """With Bo in it, and the other seat open."""
    asked = {"game": "dragonheart", "seats": ["human"] * 2, "settings": {"pace": "slow", **settings}}
    table = call("POST", f"{server.url}/api/tables", asked | {"source": {"record": heart(a="troll3", b="troll3")}})[
        "id"
    ]
    seat = {"name": "Bo", "seat": "A" if first == "Bo" else "B"}
    return Seat(server.url, table, call("POST", f"{server.url}/api/tables/{table}/join", seat)["token"], None)


def post_as_ann(page, server, route):
    headers = {"X-Dragontable-Page": "http:"}
    assert page.request.post(f"{server.url}/api/{route}", data={"name": "Ann"}, headers=headers).ok


def test_a_slow_table_offers_alerts_which_come_once_in_the_players_language(visit, tmp_path):
    with PushService() as service, serving(tmp_path, push_services=service.url) as server:
        phone, page = service.browser(), visit(server.url + "/healthz")
        page.context.add_init_script(SUBSCRIBING % json.dumps(phone.subscription))
        bo, unhurried, urgent = (
            slow_table(server, first, **settings)
            for first, settings in (("Bo", {}), ("Ann", {}), ("Ann", {"deadline_seconds": 3_600}))
        )
        post_as_ann(page, server, "players")
        post_as_ann(page, server, f"tables/{bo.id}/join")
        page.goto(bo.link)
        page.get_by_role("button", name="Alerts").click()
        check_both_sizes(page)
        with page.context.expect_event("serviceworker") as started:
            page.get_by_role("button", name="Turn on").click()
        expect(page.get_by_role("button", name="Alerts")).to_have_count(0)
        expect(page.get_by_role("dialog")).to_have_count(0)

        # A forgotten tab neither swallows the alert nor gives one of its own.
        page.evaluate("void (document.hasFocus = () => false)")
        bo.play("play troll3")
        until(page, lambda: phone.pushes)
        assert (phone.kinds(), page.evaluate("notified")) == (["turn"], [])

        page.get_by_label("Table menu").click()
        page.get_by_role("combobox").select_option("ja")
        words = "caches.match('alert-words').then((stored) => stored.json())"
        until(page, lambda: page.evaluate(words)["language"] == "ja")
        page.goto("about:blank")
        page.context.set_offline(True)
        started.value.evaluate(SHOWING)
        deliver(page, server, phone.pushes[0].payload)
        until(page, lambda: started.value.evaluate("shown"))
        ((title, body, address),) = started.value.evaluate("shown")
        assert (title, body[-7:], address) == ("あなたの番です", "（相手：Bo）", bo.link)
        page.context.set_offline(False)

        page.goto(bo.link)
        page.get_by_label("テーブルメニュー").click()
        page.get_by_role("combobox").select_option("en")
        with page.expect_response(lambda response: response.request.method == "DELETE") as switched_off:
            page.get_by_label("Notify me when it’s my turn").click()
        assert switched_off.value.ok
        page.get_by_role("button", name="Close").click()

        for table in (unhurried, urgent):
            post_as_ann(page, server, f"tables/{table.id}/join")
        play(page, "troll3")
        following = page.get_by_role("link", name="Next game")
        expect(following).to_contain_text("2 waiting")
        check_floors(page)
        following.click()
        expect(page).to_have_url(urgent.link)
        expect(page).to_have_title("● Your turn · Dragonheart")
        expect(following).to_have_count(0)
        page.goto("about:blank")


def deliver(page, server, payload):
    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    tools.send("ServiceWorker.enable")
    until(page, lambda: found)
    to = {"origin": server.url, "registrationId": found[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(payload)})


def test_over_plain_http_the_menu_says_what_alerts_need(visit, server):
    bo = slow_table(server, "Bo")
    call("POST", f"{server.url}/api/tables/{bo.id}/join", {"name": "Ann"})
    page = visit(bo.link.replace("127.0.0.1", LAN_HOST))
    page.get_by_label("Table menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ask the host to start Dragontable with --online")
