"""A game is named in its own two folders and in the registry, and nowhere else. import-linter checks the imports."""

import re
from pathlib import Path

import pytest

from dragontable.games.registry import GAMES

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/dragontable"
GENERIC = ["core", "workers", "gamekit", "arena", "review", "envs", "protocol", "table", "cli"]
GENERIC += ["players", "ratings", "lobby", "tournaments", "storage", "runtime"]

NAMES = "|".join(re.sub(r"\W", ".?", name) for rules in GAMES.values() for name in (rules.name, rules.title))
# Words that only one of the games has.
WORDS = (
    r"dragon(?!table)|\bgold|loot|negotiat|haggl|market|slay|\blair|thie[fv]|wizard|magic|treasure|adventurer"
    r"|dwar[fv]|huntress|sorceress|troll|knight"
)


def mentions(pattern, files):
    return [
        f"{file.relative_to(ROOT)}:{number}: {line.strip()}"
        for file in files
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        if re.search(pattern, line, re.IGNORECASE)
    ]


def outside_the_games(folder, *suffixes):
    files = [file for file in folder.rglob("*") if file.suffix in suffixes]
    return [file for file in files if folder / "games" not in file.parent.parents and ".gen" not in file.suffixes]


def test_the_code_for_any_game_has_no_games_words():
    files = [file for folder in GENERIC for file in (PACKAGE / folder).rglob("*.py")]
    assert len(files) > 50
    assert mentions(WORDS, [*files, PACKAGE / "games/factory.py", PACKAGE / "games/start.py"]) == []


def test_python_names_each_game_in_one_line():
    found = mentions(NAMES, outside_the_games(PACKAGE, ".py"))
    assert [Path(line.partition(":")[0]).name for line in found] == ["registry.py"] * len(GAMES), found


def test_the_page_names_no_game_outside_its_folder():
    files = outside_the_games(ROOT / "web/src", ".ts", ".tsx", ".css", ".json")
    assert len(files) > 50
    assert mentions(NAMES, [*files, ROOT / "web/index.html"]) == []


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_its_folder_in_the_page(name):
    assert (ROOT / "web/src/games" / name / "game.tsx").is_file()
