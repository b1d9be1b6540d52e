"""Makes the sample of this release's database: `python -m scripts.sample_club tests/samples/data/revision-N`.

It is the backup of a small club, with what the API said of it. `tests/server/test_sample_clubs.py` asks again.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from dragontable.storage import backup
from tests.push_service import PushService
from tests.server.clients import Client, Table, Visitor, answer
from tests.server.deals import NEGOTIATION, SPLIT
from tests.serving import serving, wait_for

# These follow the clock, who is connected, or how strong a release's bots are.
PASSING = {"seconds_left", "expires_in", "waited", "present", "bots"}


class Club:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.questions: list[tuple[str | None, str]] = []

    def call(self, token: str | None, method: str, path: str, **body: object) -> Any:
        self.client.http.cookies.clear()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return answer(self.client.http.request(method, f"/api/{path}", headers=headers, json=body or None))

    def ask(self, token: str | None, *paths: str) -> None:
        self.questions += [(token, path) for path in paths]

    def seat(self, token: str, table: str) -> Visitor:
        visitor = Visitor(Table(self.client, table), self.call(token, "POST", f"tables/{table}/enter")["token"])
        self.ask(visitor.token, f"tables/{table}", f"tables/{table}/history")
        return visitor

    def table(self, tokens: list[str], game: str, **more: object) -> list[Visitor]:
        table = self.call(tokens[0], "POST", "tables", game=game, seats=["human"] * len(tokens), **more)["id"]
        for token in tokens:
            self.call(token, "POST", f"tables/{table}/join", name="-")
        return [self.seat(token, table) for token in tokens]


def fill(club: Club, subscription: dict[str, object]) -> dict[str, str]:
    """Returns the ways to sign in as the first player."""
    players = [club.call(None, "POST", "players", name=name) for name in ("Ann", "Bo", "竜", "Dee")]
    ann, bo, ryu, dee = (player["token"] for player in players)
    club.call(ann, "POST", "push/subscriptions", **subscription)
    club.call(ann, "POST", "me/blocks", player=players[3]["id"])

    seats = club.table([ann, bo], "dragonheart", settings={"rated": True})
    seats[0].table.play_out(*seats)
    club.ask(None, f"tables/{seats[0].table.id}/ratings")
    answer(club.table([ann, ryu], "dragonheart", settings={"rated": True})[1].post("leave"))
    seats = club.table([ann, bo, ryu], "dragons-gold", settings={"pace": "slow"}, source={"record": NEGOTIATION})
    seats[0].play(SPLIT)
    answer(seats[1].post("chat", text="Deal?"))

    club.ask(ryu, "seeks/" + club.call(ryu, "POST", "seeks", game="dragons-gold", pace="slow")["id"])
    challenge = club.call(bo, "POST", "challenges", rival=players[3]["id"], game="dragonheart", pace="slow")
    club.ask(dee, f"seeks/{challenge['id']}")

    league = "tournaments/" + club.call(ann, "POST", "tournaments", game="dragonheart", format="league")["id"]
    for token in (ann, bo, ryu, dee):
        club.call(token, "POST", f"{league}/join")
    club.call(ann, "POST", f"{league}/start")
    answer(club.seat(dee, wait_for(lambda: club.call(dee, "GET", league)["seat"])["table"]).post("leave"))
    club.ask(ann, league, "tournaments", "me", "me/tables", "me/blocks", "me/devices", "leaderboard/dragonheart")
    pages = "", "/games", "/opponents/dragonheart", "/statistics/dragonheart"
    club.ask(None, "push", *(f"players/{players[0]['id']}{page}" for page in pages))
    statistics = f"players/{players[0]['id']}/statistics/dragonheart"
    wait_for(lambda: club.call(None, "GET", statistics)["recent"]["pending"] == 0, 300)
    # For the other players' summaries.
    time.sleep(5)
    return {"code": club.call(ann, "POST", "me/recovery-code")["code"], "key": club.call(ann, "POST", "me/link")["key"]}


def lasting(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: lasting(part) for key, part in value.items() if key not in PASSING}
    return list(map(lasting, value)) if isinstance(value, list) else value


def main(folder: Path) -> None:
    folder.mkdir()
    with (
        tempfile.TemporaryDirectory() as scratch,
        PushService() as service,
        serving(scratch, push_services=service.url) as server,
        Client(server.url) as client,
    ):
        club = Club(client)
        sign_ins = fill(club, service.browser().subscription)
        answers = [
            {"token": token, "path": path, "answer": lasting(club.call(token, "GET", path))}
            for token, path in club.questions
        ]
        backup.back_up(server.data, None, folder / "database.sqlite3", False)
    expected = {"made_at": int(time.time()), "sign_ins": sign_ins, "answers": answers}
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
