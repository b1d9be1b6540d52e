"""A copy of the package with one more game: its folder, and one line in the registry."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import dragontable
from tests.processes import workers_of
from tests.server.clients import Client, answer
from tests.serving import serving, wait_for

ROOT = Path(__file__).parents[2]
LINE = "from dragontable.games.tricks.parts import Tricks  # noqa: F401\n"
RECORD = """game: tricks
format: 1
seat A: Ann
seat B: Bo
seat C: Cy
best: high
cards: 10 11 12 1 2 3 4 5 6 7 8 9
"""


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    games = shutil.copytree(Path(dragontable.__file__).parent, folder / "dragontable") / "games"
    shutil.copytree(Path(__file__).with_name("tricks"), games / "tricks")
    registry = games / "registry.py"
    registry.write_text(registry.read_text().replace("# isort: on", LINE + "# isort: on"))
    return folder


@pytest.fixture(autouse=True)
def _use_the_copy(copy, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(copy))


def run(*arguments):
    ran = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, cwd=ROOT)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def test_it_passes_the_conformance_suite():
    """pytest fails when `-k` selects nothing."""
    assert "skipped" not in run("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/conformance", "-k", "tricks")


def test_two_people_and_a_bot_play_it_through_a_server_that_restarts(tmp_path):
    with serving(tmp_path) as server, Client(server.url) as client:
        assert "TricksView" in client.http.get("/api/openapi.json").text
        table, ann, bo = client.table_from(RECORD, ["human", "human", "master"])
        hands = [visitor.state()["view"]["hand"] for visitor in (ann, bo, table.spectator)]
        assert hands == [[10, 11, 12], [1, 2, 3], []]
        assert bo.move("lay 1").json()["code"] == "not_your_turn"
        ann.play("lay 10")
        bo.play("lay 3")
        wait_for(lambda: table.events("took_trick"))
        assert workers_of(server.process.pid)

        server.kill()
        server.start()
        result = table.play_out(ann, bo)
        assert result["winners"] == ["A"]
        assert [event["card"] for event in table.events("laid")] == [10, 3, 6, 11, 1, 5, 12, 2, 4]
        assert result["scores"] == [sum(event["points"] for event in table.events("took_trick")), 0, 0]
        record = ann.get("record").text
        assert " ERROR " not in server.log
    (tmp_path / "game.txt").write_text(record)
    assert "The richest trick was worth" in run("-m", "dragontable", "review", tmp_path / "game.txt")


def test_bots_play_it_at_a_table_with_its_option(tmp_path):
    with serving(tmp_path) as server, Client(server.url) as client:
        (table,) = client.table("tricks", ["novice", "random"], options={"best": "low"})
        wait_for(lambda: table.spectator.state()["result"])
        assert answer(table.spectator.get())["view"]["options"] == {"best": "low"}


def test_its_option_is_a_flag_of_the_arena():
    command = "-m dragontable arena tricks master random --games 4 --jobs 1 --best low --json"
    report = json.loads(run(*command.split()))
    assert (report["options"], report["games"], report["forfeits"]) == ({"best": "low"}, 4, [])
