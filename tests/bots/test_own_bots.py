"""Bots of one's own, by a module's name or a file's path."""

import json
import pickle
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from dragontable import BotError, make_bot
from dragontable.remote.visit import _name_for

BOT = """
class Bot:
    home = {home!r}

    def choose(self, observation, time_left):
        return observation.legal_moves[0]
"""


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])
    before = set(sys.modules)

    def write(name, top=""):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(top + BOT.format(home=name))
        return path

    yield write
    for name in set(sys.modules) - before:
        if str(tmp_path) in repr([sys.modules[name], vars(sys.modules[name]).get("__path__")]):
            del sys.modules[name]


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("mybot.py", "mybot:Bot"),
        ("mybot.py", "mybot.py:Bot"),
        ("mybot.py", " ./mybot.py: Bot "),
        ("my bots/v1.2-final.py", "my bots/v1.2-final.py:Bot"),
        ("C:/bots/mybot.py", "C:/bots/mybot.py:Bot"),
        ("mine/second.py", "mine.second:Bot"),
        ("greedy.py", "greedy:Bot"),
        ("greedy.py", "greedy.py:Bot"),
        ("master.py", "master:Bot"),
        ("test.py", "test:Bot"),
        ("test.py", "test.py:Bot"),
        ("random.py", "random:Bot"),
        ("time.py", "time:Bot"),
        ("numpy.py", "numpy.py:Bot"),
        ("json/__init__.py", "json:Bot"),
    ],
)
def test_a_bot_is_found_whatever_its_file_is_called(write, file, name):
    write(file)
    library = sys.modules["random"]
    bot = make_bot("dragonheart", name)
    assert bot.home == file
    assert type(pickle.loads(pickle.dumps(bot))) is type(bot) is type(make_bot("dragonheart", name))
    assert sys.modules["random"] is library
    assert _name_for(name) == "Bot"


def test_files_of_one_name_are_different_bots_and_can_import_their_neighbours(write):
    write("old/mybot.py")
    write("new/helper.py")
    path = write("new/mybot.py", "import helper")
    assert make_bot("dragonheart", "old/mybot.py:Bot").home == "old/mybot.py"
    assert make_bot("dragonheart", f"{path}:Bot").home == "new/mybot.py"


def test_a_module_called_py_is_still_a_module(write):
    write("mine/__init__.py")
    write("mine/py.py")
    assert make_bot("dragonheart", "mine.py:Bot").home == "mine/py.py"


def test_a_built_in_bot_keeps_its_name_beside_a_file(write):
    write("greedy.py")
    assert not hasattr(make_bot("dragonheart", "greedy"), "home")


def test_an_installed_bot_that_shadows_a_file_is_used_and_named(write, monkeypatch):
    write("mybot.py")
    monkeypatch.syspath_prepend(write("installed/mybot.py").parent)
    with pytest.warns(UserWarning, match=r"installed.mybot\.py shadows"):
        assert make_bot("dragonheart", "mybot:Bot").home == "installed/mybot.py"
    assert make_bot("dragonheart", "mybot.py:Bot").home == "mybot.py"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mybot.py", "names a file but no class"),
        ("mybot.py:Other", "no attribute 'Other'"),
        ("missing.py:Bot", "there is no file .*missing.py"),
        ("email/mine:Bot", "a path ends in .py"),
        ("email.mine:Bot", "the folder email is shadowed by .*email"),
        ("greedy:Bot", "not a budget for the built-in bot greedy.*greedy.py:Bot"),
        ("test:Bot", "No module named 'nowhere'"),
    ],
)
def test_a_bot_that_is_not_found_gets_the_reason(write, name, cause):
    write("mybot.py")
    write("email/mine.py")
    write("test.py", "import nowhere")
    with pytest.raises(BotError, match=cause):
        make_bot("dragonheart", name)


def test_a_league_plays_such_files_in_its_workers(write):
    names = ["mybot.py:Bot", "greedy:Bot", "test:Bot", "random:Bot", "greedy"]
    for file in ("mybot.py", "greedy.py", "test.py", "random.py"):
        write(file)
    # As the console script, since `python -m` would itself take random.py for the library.
    program = Path(sysconfig.get_path("scripts"), "dragontable")
    command = [program, "league", "dragonheart", *names, "--games", "2", "--jobs", "1", "--json"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    assert [(bot["name"], bot["games"], bot["forfeits"]) for bot in json.loads(ran.stdout)["bots"]] == [
        (name, 8, 0) for name in names
    ]
    assert "Traceback" not in ran.stderr
