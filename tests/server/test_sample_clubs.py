"""The backup of a club from each release since there were clubs. `scripts/sample_club.py` makes them."""

import json
import sys

import pytest

from dragontable.storage import backup
from tests.server.clients import Client, answer
from tests.server.deals import SAMPLES
from tests.serving import Server

# Or in time the sample's games would run past their deadlines.
AT_TIME = """
import runpy, sys, time
real, offset = time.time, float(sys.argv.pop(1)) - time.time()
time.time = lambda: real() + offset
runpy.run_module("dragontable", run_name="__main__")
"""


class EarlierServer(Server):
    def __init__(self, folder, wall, **flags):
        super().__init__(folder, **flags)
        self.wall = wall

    def command(self):
        return [sys.executable, "-c", AT_TIME, str(self.wall), *super().command()[3:]]


def as_far_as(found, kept):
    """Without the fields that later releases have added."""
    if isinstance(found, dict) and isinstance(kept, dict):
        return {key: as_far_as(value, kept[key]) for key, value in found.items() if key in kept}
    if isinstance(found, list) and isinstance(kept, list) and len(found) == len(kept):
        return list(map(as_far_as, found, kept))
    return found


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("data/revision-*")), ids=lambda path: path.name)
def test_a_releases_club_is_restored_whole_and_plays_on(sample, tmp_path, url):
    expected = json.loads((sample / "expected.json").read_text(encoding="utf-8"))
    server = EarlierServer(tmp_path, expected["made_at"], **({"database": url} if url else {}))
    backup.restore(sample / "database.sqlite3", server.data, url, False, print)
    server.start()
    try:
        with Client(server.url) as client:
            moves = []
            for kept in expected["answers"]:
                headers = {"Authorization": f"Bearer {kept['token']}"} if kept["token"] else {}
                found = answer(client.http.get(f"/api/{kept['path']}", headers=headers))
                assert as_far_as(found, kept["answer"]) == kept["answer"], kept["path"]
                moves += [(kept["path"], headers, move) for move in found.get("legal_moves", ())]

            path, headers, move = moves[0]
            answer(client.http.post(f"/api/{path}/moves", headers=headers, json={"id": "later", "move": move}))
            for way, secret in expected["sign_ins"].items():
                assert answer(client.http.post("/api/sign-in/check", json={way: secret}))["player"]["name"] == "Ann"
    finally:
        server.kill()
