import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import dragontable
from dragontable import BotError, IllegalMoveError, OptionError, make_bot, new_game

ROOT = Path(__file__).parents[1]


class Mine:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, observation, time_left):
        return observation.legal_moves[0]


def test_importing_the_package_loads_no_server_and_no_numba():
    heavy = {"aiohttp", "sqlalchemy", "sqlite3", "loky", "numba", "numpy", "typer"}
    code = f"import sys, dragontable; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_documented_examples_run(page, capsys):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    for example in examples:
        exec(example, names)
    assert "scores" in capsys.readouterr().out


def test_everything_exported_is_documented():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in dragontable.__all__ if f"`{name}" not in manual] == []


def test_a_seed_gives_the_same_game():
    first, again, other = (new_game("dragons-gold", players=4, seed=seed).record() for seed in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "the games are"),
        ({"game": "dragons-gold", "players": 2}, "3 to 6 players, not 2"),
        ({"game": "dragons-gold", "players": "4"}, "not '4'"),
        ({"game": "dragonheart", "players": 3}, "for 2 players"),
        ({"game": "dragonheart", "magic": "on"}, "no option 'magic'"),
        ({"game": "dragons-gold", "scoring": "fancy"}, "basic or advanced"),
        ({"game": "dragonheart", "names": ["Ann", "two\nlines"]}, "line break"),
        ({"game": "dragonheart", "names": ["Ann", " "]}, "not empty"),
        ({"game": "dragonheart", "players": 2, "names": ["Ann"]}, "one for each player"),
    ],
)
def test_a_game_that_cannot_be_made_says_why(arguments, cause):
    with pytest.raises(OptionError, match=cause):
        new_game(**arguments)


@pytest.mark.parametrize("seat", [-1, 2, "A", None, 0.0])
def test_a_seat_is_a_number_at_the_table(seat):
    game = new_game("dragonheart")
    with pytest.raises(IllegalMoveError, match="no seat"):
        game.play(seat, game.legal_moves(0)[0])


@pytest.mark.parametrize("name", ["dragonheart", "dragons-gold"])
@pytest.mark.parametrize("move", [None, 3, "", "play", "x" * 1_000_000, ["attack"]], ids=lambda move: str(move)[:9])
def test_what_is_no_move_is_refused_briefly(name, move):
    with pytest.raises(IllegalMoveError) as caught:
        new_game(name).play(0, move)
    assert caught.value.code == "bad_notation"
    assert len(str(caught.value)) < 250


@pytest.mark.parametrize("name", ["dragonheart", "dragons-gold"])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_a_game_goes_its_own_way(name, clone):
    game = new_game(name, seed=1)
    before, twin = game.observe(0), clone(game)
    twin.play(0, twin.legal_moves(0)[0])
    assert game.observe(0) == before == clone(before) != twin.observe(0)


def test_a_bot_of_ones_own_is_named_by_module_and_class_and_gets_the_seed():
    assert make_bot("dragonheart", "tests.test_api:Mine", seed=5).seed == 5


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("wizard", "no bot 'wizard'"),
        ("random:5", "no budget"),
        ("master:0", "not a budget"),
        ("master:-5", "not a budget"),
        ("master:fast", "not a budget"),
        ("nowhere:Bot", "ModuleNotFoundError"),
        ("argparse:Namespace", "no method choose"),
    ],
)
def test_a_bot_that_cannot_be_made_says_why(name, cause):
    with pytest.raises(BotError, match=cause):
        make_bot("dragonheart", name)
