"""The install leaves Numba out where it has no wheel."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.browser.tables import make_table
from tests.serving import serving, wait_for

RECORDS = Path(__file__).parents[1] / "samples" / "records"


@pytest.fixture(autouse=True)
def no_numba(tmp_path, monkeypatch):
    """For every process that the test starts."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = sys.modules['llvmlite'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.mark.parametrize(
    "arguments",
    [
        ["review", RECORDS / "dragonheart-01.txt"],
        ["review", RECORDS / "dragons-gold-01.txt"],
        ["arena", "dragonheart", "ismcts", "novice", "--jobs=1"],
        ["arena", "dragons-gold", "master", "fair", "fair", "--jobs=1"],
        ["train"],
    ],
)
def test_a_command_that_needs_it_says_so(arguments, tmp_path):
    run = subprocess.run(
        [sys.executable, "-m", "dragontable", *arguments], capture_output=True, text=True, cwd=tmp_path
    )
    assert run.returncode == 2
    assert "needs Numba, which isn't installed" in run.stderr
    assert "Traceback" not in run.stderr


def test_a_server_plays_the_masters_without_their_search_and_replays_but_does_not_review(tmp_path):
    with serving(tmp_path) as server:
        for game, seats in (("dragonheart", ["master", "Ann"]), ("dragons-gold", ["master", "Ann", "novice"])):
            (ann,) = make_table(server, game, seats, hints=True, bot_pace="instant")
            state = wait_for(lambda ann=ann: (state := ann.state())["legal_moves"] and state)
            assert ann.post("hint")["move"] in state["legal_moves"]
        with httpx.Client(base_url=f"{server.url}/api/reviews", trust_env=False, timeout=60) as client:
            key = client.post(
                f"{server.url}/api/reviews", content=(RECORDS / "dragonheart-01.txt").read_bytes()
            ).json()["id"]
            assert client.get(f"{key}/replay").is_success
            assert client.get(key).json()["code"] == "reviews_off"
    assert "Numba isn't installed" in server.log
    assert "failed" not in server.log
