"""A real server, with one push service that works and one that never answers."""

import subprocess
import sys

from dragontable.runtime.push.sender import IN_FLIGHT
from tests.push_service import PushService
from tests.server.clients import Client, Visitor, answer, refusal
from tests.server.deals import heart
from tests.serving import serving, wait_for

ROUTE = "/api/push/subscriptions"


def test_a_stalled_service_holds_up_no_move_no_other_service_and_no_stop(tmp_path, service):
    with (
        PushService(is_stalled=True) as stalled,
        serving(tmp_path, push_services=f"{service.url},{stalled.url}", log_level="debug") as server,
        Client(server.url) as client,
    ):
        tokens = [answer(client.http.post("/api/players", json={"name": name}))["token"] for name in ("Ann", "Bo")]
        as_ann, as_bo = ({"Authorization": f"Bearer {token}"} for token in tokens)
        phone, stuck = service.browser(), [stalled.browser() for _ in range(3)]

        def subscribe(headers, browser, **changes):
            return client.http.post(ROUTE, json=browser.subscription | changes, headers=headers)

        assert refusal(subscribe({}, phone)) == (401, "no_player")
        assert subscribe(as_bo, phone, endpoint="https://other.example/a").json()["detail"]["reason"] == "push.service"
        assert subscribe(as_bo, phone, keys={"auth": "", "p256dh": ""}).json()["detail"]["reason"] == "push.keys"
        for headers, browser in [(as_bo, phone), *((as_ann, each) for each in stuck)]:
            answer(subscribe(headers, browser, expirationTime=None))

        for _ in range(IN_FLIGHT // len(stuck) + 2):
            table = client.lobby(source={"record": heart(a="troll3")}, settings={"pace": "slow"})
            ann, _ = (answer(Visitor(table, token).post("join", name="x"))["token"] for token in tokens)
        wait_for(lambda: sum(len(each.pushes) for each in stuck) >= IN_FLIGHT)
        Visitor(table, ann).play("play troll3")
        (push,) = wait_for(lambda: phone.pushes)
        assert (push.payload["kind"], push.server_key) == ("turn", answer(client.http.get("/api/push"))["key"])
        answer(client.http.delete(ROUTE, headers=as_bo))
        assert server.stop() == 0
        # No post has timed out, so all this was done while they were stalled.
        assert (sum(len(each.pushes) for each in stuck), " ERROR " in server.log) == (IN_FLIGHT, False)
        assert "/send/" not in server.log


def test_the_server_starts_without_the_libraries_for_push():
    code = "import sys, dragontable.server.run; sys.exit(bool({'webpush', 'jwt', 'cryptography'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
