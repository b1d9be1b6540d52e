import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import dragontable
from dragontable.arena.saved import SavedRun
from tests.serving import wait_for

SAMPLE = Path(__file__).parents[1] / "samples/arena/format-1"
SAMPLE_RUN = "league dragons-gold fair random entrants:Raises --players 3 --jobs 1 --save run"


@pytest.fixture
def sample(folder):
    return Path(shutil.copytree(SAMPLE, folder / "run"))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_resumes_to_the_same_result(run, folder, stop):
    command = "arena dragonheart entrants:Gated random --games 30 --seed 2 --jobs 1 --json"
    (folder / "gate").write_text("8")
    games = folder / "run/games.jsonl"
    with subprocess.Popen(
        [sys.executable, "-m", "dragontable", *command.split(), "--save", "run"],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as arena:
        try:
            wait_for(lambda: (folder / "waiting").exists() and games.exists() and games.read_text().count("\n") > 1)
        finally:
            arena.send_signal(stop)
        shown = arena.stdout.read()
    if stop == signal.SIGINT:
        assert arena.returncode == 130
        assert 0 < json.loads(shown)["games"] < 30
    (folder / "gate").unlink()
    with games.open("a") as file:
        file.write('{"number":9,"de')

    resumed = run(f"{command} --save run")
    assert "Resuming after" in resumed.err
    assert resumed.figures == run(command).figures
    for line in map(json.loads, games.read_text().splitlines()):
        record = (folder / f"run/records/{line['number']:06}.txt").read_text()
        assert list(dragontable.read_record(record).result.scores) == line["scores"]


def test_a_run_saved_by_the_first_release_opens_and_can_be_made_longer(run, sample):
    report = run(f"{SAMPLE_RUN} --json").json
    assert (report["seed"], report["games"], report["loots_settled"]) == (7, 3, 1)
    assert [bot["forfeits"] for bot in report["bots"]] == [0, 0, 1]
    assert run(f"{SAMPLE_RUN} --games 4 --json").json["games"] == 4


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--seed 8", "seed 7, not 8"),
        ("--magic on", "with options"),
        ("--games 2", "can only go up"),
        ("fair", "with bots"),
    ],
)
def test_another_run_never_overwrites_a_saved_one(run, sample, flags, cause):
    ran = run(f"{SAMPLE_RUN} {flags}")
    assert ran.status == 2
    assert cause in ran.err
    assert all((sample / name).read_bytes() == (SAMPLE / name).read_bytes() for name in ("run.json", "games.jsonl"))


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("run.json", '"format": 1', '"format": 2', "newer release"),
        ("run.json", "{", "", "run.json is damaged"),
        ("games.jsonl", '"number":2', '"number":1', "line 2 of"),
        ("games.jsonl", "{", "?", "line 1 of"),
    ],
)
def test_a_run_that_cannot_be_read_is_refused(run, sample, name, old, new, cause):
    (sample / name).write_text((sample / name).read_text().replace(old, new))
    assert cause in run(SAMPLE_RUN).err


def test_two_runs_cannot_share_a_folder(run, sample):
    with SavedRun(sample):
        assert "another run is using" in run(SAMPLE_RUN).err


@pytest.mark.parametrize(("place", "cause"), [(".", "holds other files"), ("entrants.py", "can't keep the run in")])
def test_a_run_is_not_saved_among_other_files(run, place, cause):
    assert cause in run(f"arena dragonheart random random --save {place}").err


def test_a_mistyped_bot_does_not_spoil_the_folder(run):
    assert run("arena dragonheart random randm --jobs 1 --save run").status == 2
    assert run("arena dragonheart random random --games 2 --jobs 1 --save run").status == 0
