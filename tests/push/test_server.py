"""The routes and the flag, on a real server."""

import subprocess
import sys

from tests.server.clients import Client, Visitor, answer, refusal
from tests.server.deals import heart
from tests.serving import serving, wait_for

ROUTE = "/api/push/subscriptions"


def test_a_player_subscribes_and_is_told_of_their_turn(tmp_path, service):
    with serving(tmp_path, push_services=service.url, log_level="debug") as server, Client(server.url) as client:
        token = answer(client.http.post("/api/players", json={"name": "Ann"}))["token"]
        as_ann, phone = {"Authorization": f"Bearer {token}"}, service.browser()

        def subscribe(headers, **changes):
            return client.http.post(ROUTE, json=phone.subscription | changes, headers=headers)

        assert refusal(subscribe({})) == (401, "no_player")
        assert subscribe(as_ann, endpoint="https://other.example/a").json()["detail"]["reason"] == "push.service"
        assert subscribe(as_ann, keys={"auth": "", "p256dh": ""}).json()["detail"]["reason"] == "push.keys"
        answer(subscribe(as_ann, expirationTime=None))

        table = client.lobby(source={"record": heart()}, settings={"pace": "slow"})
        answer(Visitor(table, token).post("join", name="Ann"))
        table.join("Bo")
        (push,) = wait_for(lambda: phone.pushes)
        assert (push.payload["kind"], push.server_key) == ("turn", answer(client.http.get("/api/push"))["key"])
        answer(client.http.delete(ROUTE, headers=as_ann))
        assert server.stop() == 0
        assert (" ERROR " in server.log, "/send/" in server.log) == (False, False)


def test_the_server_starts_without_the_libraries_for_push():
    code = "import sys, dragontable.server.run; sys.exit(bool({'webpush', 'jwt', 'cryptography'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
