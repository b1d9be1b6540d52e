import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from dragontable.arena.play import run_arena
from tests.serving import serving

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(example, *arguments):
    command = [sys.executable, EXAMPLES / example, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def test_the_small_bot_beats_random(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    assert run_arena("dragonheart", ["grabber:Grabber", "random"], 100, seed=1, jobs=1).bots[0].low > 0.75


def test_the_searching_bot_beats_greedy(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    assert run_arena("dragonheart", ["searcher:Searcher", "greedy"], 12, seed=1, jobs=1).bots[0].win_rate > 0.6


@pytest.mark.skipif(not find_spec("pettingzoo") or not find_spec("sklearn"), reason="needs 'envs' and scikit-learn")
def test_the_training_run_learns_and_its_policy_enters_the_arena(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(EXAMPLES)
    untrained, *_, trained = map(int, re.findall(r"wins (\d+)%", run("learner.py")))
    assert trained > max(75, untrained + 25)
    assert run_arena("dragonheart", ["learner:Learner", "random"], 40, seed=1, jobs=1).bots[0].low > 0.5


def test_the_http_client_plays_a_whole_game(tmp_path):
    with serving(tmp_path) as server:
        assert re.search(r"Scores: \d+ \d+", run("http_client.py", server.url))
