"""The code in the pages for bot authors."""

import re
from pathlib import Path

import pytest

import dragontable
from dragontable.core.schedule import play_out
from dragontable.envs.coding import coding_of

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page):
    return re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    ("bot", "name", "options"), [("Hoarder", "dragonheart", {}), ("Haggler", "dragons-gold", {"magic": "on"})]
)
def test_the_guides_bots_play_a_whole_game(bot, name, options):
    names = {}
    exec(next(block for block in blocks("bot-authors.md") if f"class {bot}" in block), names)
    game = dragontable.new_game(name, **options)
    play_out(game, [names[bot]() for _ in range(game.players)])
    assert game.result


def test_the_environments_start_as_their_page_says():
    pytest.importorskip("pettingzoo", reason="needs the extra 'envs'")
    names = {}
    exec("\n".join(blocks("environments.md")), names)
    assert (names["table"].agents, names["gold"].num_players()) == ([], 5)


@pytest.mark.parametrize(("game", "heading"), [("dragonheart", "Dragonheart"), ("dragons-gold", "Dragon's Gold")])
def test_every_part_of_an_array_is_documented_in_its_order(game, heading):
    section = (DOCS / "environments.md").read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", section.partition("| Part |")[2], re.MULTILINE)
    coding = coding_of(game)
    assert re.findall(r"\w+", " ".join(cells)) == list(coding.LAYOUT.shapes)
    assert f"{len(coding.ACTIONS)} actions" in section
    assert f"{coding.LAYOUT.size:,} entries" in section
